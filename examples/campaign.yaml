# 200 levels, from one that nine attempts in ten pass to one that three in ten do.
game: stack
name: campaign
count: 200
seed: 1
boosters: {undo: 1, shuffle: 1, move_out: 1}
difficulty:
  pass_rate:
    curve:
      - {level: 1, value: 90%}
      - {level: 200, value: 30%}
    spikes: {every: 10, by: 12%}
    rests: {every: 10, from: 11, by: 8%}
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
