{format: 1, game: stack, rules: {tray: 3}, layers: [{grid: ["A B"]}, {grid: ["B A"], offset: {x: 0.5}}, {grid: ["A"]}, {grid: ["B"]}]}
