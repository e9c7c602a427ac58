# Mahjong with a tray: pairs match, the tray holds three, and a tile is free only with its left or right side open.
game: stack
rules: {tray: 4, match: 2, sides: true}
layers:
  - grid: |
      东 五 六 西 南 九 一 八
      四 一 三 二 六 八 西 七
      二 五 东 一 九 八 四 三
      二 四 七 一 二 四 五 五
  - offset: {x: 1, y: 1}
    grid: |
      八 七 南 东 西 六
      东 西 六 南 九 七
  - offset: {x: 2, y: 1.5}
    grid: |
      南 三 九 三
