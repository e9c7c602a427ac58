# For a game that deals when the level starts. It ships layouts with their decks, and the curve holds over the
# game's own shuffles. Each also lists 20 seeds that are proved solvable and near its pass rate.
game: stack
count: 40
ship: layouts
deal_seeds: 20
max_dead: 5%
deck: {kinds: {min: 4, max: 14}}
layout: {tiles: {min: 36, max: 120}}
difficulty:
  pass_rate:
    curve: {1: 90%, 40: 45%}
    saw: {every: 5, by: 16%, mark: hard}
