# A triple-tile campaign that brings its blockers in one by one. The level that introduces one has no other, and is a
# rest on the curve.
game: stack
count: 60
deck:
  kinds: {min: 3, max: 14}
layout:
  tiles: {curve: {1: 24, 10: 66, 60: 132}}
blockers:
  glue: {from: 4, count: {curve: {4: 2, 60: 4}}}
  ice: {from: 12, count: {min: 2, max: 4}, hits: 3}
  bushes: {from: 22, count: 2}
  chains: {from: 32, count: 2}
  crates: {from: 42, count: 2}
  bombs: {from: 52, count: 2, fuse: 8}
difficulty:
  pass_rate:
    curve: {1: 100%, 10: 80%, 60: 35%}
    spikes: {every: 10, by: 8%, mark: hard}
