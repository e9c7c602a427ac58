game: match3
name: match3
count: 2
plays: 20
rules: {moves: 6, refill: fall, specials: true, reshuffle: true}
deck: [R, G, B, Y]
layout: {width: 6, height: 5, shapes: [octagon], symmetry: none, jelly: 2, jelly_layers: 2, locks: 1, blockers: 1, blocker_hits: 2}
goal: {score: 12, collect: [{kind: R, count: 3}], jelly: 1, locks: all, blockers: all}
chapters:
  - from: 2
    rules: {refill: in_place, specials: false}
    layout: {width: 4, height: 4}
    goal: {score: 45}
    difficulty: {player: greedy, win_rate: [0.3, 0.8]}
