game: stack
name: tutorial
meta: {hint: tap}
tiles: [{id: a, x: 0, y: 0, layer: 0, kind: x, hidden: true}, {x: 0, y: 0, layer: 1, kind: x}, {x: 2, y: 0, layer: 0, kind: x}]
covers: [{upper: 1, lower: 0}]
solution: [1, 0, 2]
