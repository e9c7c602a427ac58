# 200 levels, from one that the greedy player wins nine times in ten to one that it wins one time in seven.
game: stack
name: campaign
count: 200
seed: 1
boosters: {undo: 1, shuffle: 1, move_out: 1}
difficulty:
  player: greedy
  win_rate:
    curve:
      - {level: 1, value: 90%}
      - {level: 200, value: 15%}
    spikes: {every: 10, by: 8%}
    rests: {every: 10, from: 11, by: 5%}
chapters:
  - from: 1
    deck: {kinds: 8, from: &farm [carrot, corn, cabbage, grass, wool, bell, bucket, brush, shears, glove, milk, fire,
                                  stump, fork, hay, yarn]}
    layout: {tiles: 72, layers: 5}
  - from: 31
    deck: {kinds: 11, from: *farm}
    layout: {tiles: 108, layers: 7}
  - from: 81
    deck: {kinds: 12, from: *farm}
    layout: {tiles: 144, layers: 9}
  - from: 141
    deck: {kinds: 14, from: *farm}
    layout: {tiles: 180, layers: 12}
