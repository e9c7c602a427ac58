{game: stack, rules: {tray: 3}, layers: [{grid: ["A A B B A B"]}]}
