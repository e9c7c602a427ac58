# The classic one-dimensional puzzle: rows of 8, 9 and 10 tiles, each under two of the row above.
game: stack
name: classic
count: 10
seed: 1
deck: [A, B, C, D, E, F, G, H, I]
layout: {rows: [8, 9, 10]}
