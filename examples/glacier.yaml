# An Onet campaign that brings in ice, then gravity in zones, and then stones that fall in them. Dead-locks are
# reshuffled, and each level gets the time limit that gives it its pass rate.
game: link
count: 30
rules: {reshuffles: unlimited, time_limit: auto}
deck: {kinds: {curve: {1: 10, 30: 22}}}
layout:
  width: {curve: {1: 8, 30: 14}}
  height: {curve: {1: 5, 15: 7}}
  shapes: [rectangle, octagon]
blockers:
  ice: {from: 4, count: {curve: {4: 2, 30: 8}}}
  zones: {from: 12, count: {in_turn: [1, 2, 3]}}
  stones: {from: 20, count: {min: 2, max: 6}}
difficulty:
  pass_rate:
    curve: {1: 95%, 30: 45%}
