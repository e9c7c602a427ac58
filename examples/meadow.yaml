# A hundred Sheep-a-Sheep-style levels, each on a layout of its own.
game: stack
name: meadow
count: 100
seed: 1
rules: {tray: 7}
deck:
  kinds: 12
  from: [carrot, corn, cabbage, grass, wool, bell, bucket, brush, shears, glove, milk, fire, stump, fork, hay, yarn]
layout: {tiles: 144, layers: 8}
