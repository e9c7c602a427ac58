game: edge
name: edge
count: 3
plays: 20
rules: {players: 1, followers: 2, fields: true, unfinished: true, discard: false}
tiles: [{id: gate, edges: CFRF, cities: [N], roads: [S], fields: ["234:N", "567:N"], pennant: false, cloister: false}]
deck: {tiles: 4}
layout: {width: 4, height: 4, shapes: [rectangle], down: 2}
goal: {score: 90%, closed: false}
chapters:
  - {from: 2, deck: {tiles: 4, from: [gate, E, U, V, B]}, goal: {score: best}}
  - {from: 3, deck: {tiles: 5}, goal: {}, difficulty: {score: [30, 70]}}
