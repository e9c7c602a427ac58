# A Lianliankan campaign whose score rises, on boards that grow and then gain gravity.
game: link
name: orchard
count: 40
seed: 1
time_limit: 300
boosters: {shuffle: 2}
difficulty:
  score:
    curve:
      - {level: 1, value: 10}
      - {level: 40, value: 55}
    tolerance: 2
chapters:
  - from: 1
    deck: {kinds: 8, from: [🍎, 🍐, 🍊, 🍋, 🍌, 🍉, 🍇, 🍓, 🍒, 🍑, 🍍, 🥝]}
    layout:
      grid: |
        . ? ? ? ? ? ? .
        ? ? ? ? ? ? ? ?
        ? ? ? # # ? ? ?
        ? ? ? ? ? ? ? ?
        . ? ? ? ? ? ? .
  - from: 11
    deck: {kinds: 18}
    layout: {width: 12, height: 7}
  - from: 26
    rules: {gravity: down}
    deck: {kinds: 30}
    layout: {width: 18, height: 8}
