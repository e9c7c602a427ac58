difficulty: {player: casual, win_rate: [10%, 20%]}
plays: 50
boosters: {shuffle: 1}
time_limit: 30
