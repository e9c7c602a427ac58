{game: link, name: rejected, count: 1, plays: 20, deck: {kinds: 1}, layout: {width: 2, height: 2}, difficulty: {win_rate: [0.1, 0.2]}, budget: {plays: 500}}
