game: stack
tile: {width: 2, height: 2}
deck: {a: 3, b: 3}
layers: [{grid: ["? ? ?"], hidden: true}, {grid: ["? ?"], offset: {x: 1, y: 0}}, {grid: ["?"], offset: {x: 2}}]
