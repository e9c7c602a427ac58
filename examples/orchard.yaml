# A Lianliankan campaign on shaped boards that grow, and then take the gravities in turn. Dead-locks are reshuffled,
# so only the clock can lose a level, and each gets the time limit that gives it its pass rate.
game: link
count: 40
rules: {reshuffles: unlimited, time_limit: auto}
deck: {kinds: {curve: {1: 8, 40: 30}}}
layout:
  width: {curve: {1: 8, 40: 18}}
  height: {curve: {1: 5, 20: 8}}
  shapes: [octagon, rectangle, heart, ring, cross, pyramid, arch]
difficulty:
  pass_rate:
    curve: {1: 95%, 40: 40%}
    spikes: {every: 10, by: 10%}
chapters:
  - {from: 21, rules: {gravity: [down, left, split_vertical, up, right, center_horizontal]}}
