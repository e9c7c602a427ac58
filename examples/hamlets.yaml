# An edge campaign of puzzles that grow from 8 tiles to 24. Each gets the goal score that puts it on the curve.
game: edge
name: hamlets
count: 30
seed: 1
rules: {followers: 4}
difficulty:
  pass_rate:
    curve:
      - {level: 1, value: 90%}
      - {level: 30, value: 35%}
    tolerance: 5%
chapters:
  - {from: 1, deck: {tiles: 8}, layout: {width: 5, height: 5, shapes: [octagon, rectangle]}}
  - {from: 7, deck: {tiles: 12}, layout: {width: 6, height: 6, shapes: [octagon, cross], down: 2}}
  - {from: 13, deck: {tiles: 16}, layout: {width: 7, height: 7, shapes: [diamond, arch], down: 2}}
  - {from: 19, deck: {tiles: 20}, layout: {width: 7, height: 7, shapes: [ring, octagon], down: 3}}
  - {from: 25, deck: {tiles: 24}, layout: {width: 7, height: 7, shapes: [cross, hourglass, octagon], down: 3}}
