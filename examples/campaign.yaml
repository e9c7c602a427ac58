# 200 levels, from a 6-tile tutorial to boards that three attempts in ten pass. The generator chooses each
# level's kinds, so that a fair shuffle has the pass rate. Every tenth level is hard, larger, and marked.
game: stack
count: 200
deck:
  kinds: {min: 2, max: 16}
  from: [carrot, corn, cabbage, grass, wool, bell, bucket, brush, shears, glove, milk, fire, stump, fork, hay, yarn]
  introduce: {start: 8, every: 4}
layout:
  tiles: {curve: {1: 6, 2: 18, 5: 48, 30: 78, 200: 162}, spikes: {every: 10, by: 24}}
difficulty:
  pass_rate:
    curve: {1: 100%, 3: 100%, 10: 88%, 200: 30%}
    saw: {every: 5, from: 11, by: 10%}
    spikes: {every: 10, by: 8%, mark: hard}
