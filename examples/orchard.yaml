# A Lianliankan campaign on boards that grow and then gain gravity. Dead-locks are reshuffled, so only the clock can
# lose a level, and each gets the time limit that gives it its pass rate.
game: link
name: orchard
count: 40
seed: 1
rules: {reshuffles: unlimited, time_limit: auto}
difficulty:
  pass_rate:
    curve:
      - {level: 1, value: 95%}
      - {level: 40, value: 40%}
    spikes: {every: 10, by: 10%}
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
