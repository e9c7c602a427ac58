# A match3 campaign. No move limit is given, so each level gets the one that puts it on the curve.
game: match3
name: jellies
count: 30
seed: 1
rules: {specials: true, reshuffle: true}
deck: [🍓, 🍋, 🍇, 🥝, 🫐]
difficulty:
  pass_rate:
    curve:
      - {level: 1, value: 90%}
      - {level: 30, value: 35%}
    tolerance: 5%
chapters:
  - from: 1
    layout: {width: 8, height: 8, shapes: [rectangle, octagon, cross]}
    goal: {collect: {🍓: 30, 🍋: 30}}
  - from: 9
    layout: {width: 9, height: 9, shapes: [octagon, ring, arch], jelly: 16, locks: 4}
    goal: {jelly: all}
  - from: 19
    layout: {width: 9, height: 9, shapes: [rectangle, hourglass, octagon], jelly: 12, jelly_layers: 2, blockers: 8, blocker_hits: 3}
    goal: {jelly: all, blockers: all}
