$schema: spec.schema.json
format: 1
game: stack
name: stack
count: 5
seed: 7
plays: 40
budget: {nodes: 100000, plays: 200000}
meta: {world: 1}
rules: {tray: 5, match: 3}
deck: {kinds: 4, from: [carrot, corn, wool, milk, hay]}
layout: {tiles: 18, layers: 3, width: 7, height: 7, shapes: [diamond], symmetry: mirror, towers: 1, piles: 1}
boosters: {undo: 1, shuffle: 1, move_out: 1, revive: 1}
chapters:
  - from: 2
    deck: [{kind: a, count: 6}, {kind: b, count: 3}, {kind: c, count: 3}, {kind: d, count: 3}]
    layout: {layers: 3, mask: ["? ? ?", "? ? ?", "? . ?"]}
    rules: {tray: 4}
    difficulty:
      player: casual
      win_rate:
        curve: [{level: 1, value: 70%}, {level: 5, value: 0.5}]
        spikes: {every: 2, by: 10%}
        rests: [{every: 3, from: 3, by: 10%}]
        tolerance: 15%
  - {from: 3, deck: {a: 3, b: 3, c: 3}, layout: {rows: [4, 3, 2]}, boosters: {undo: 1}, difficulty: {boosted_win_rate: [0.5, 1]}}
  - {from: 4, deck: [a, b], layout: {file: layout.yaml}, difficulty: null}
pinned:
  - {level: 5, file: tutorial.yaml}
