game: match3
rules: {moves: 3}
goal: {score: 3}
deck: [R, G, B, Y]
