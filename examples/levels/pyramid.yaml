# A hand-written stack level, drawn layer by layer from the bottom up.
game: stack
rules: {tray: 5}
layers:
  - hidden: true
    grid: |
      wool  corn  bell  corn
      bell  wool  corn  wool
  - offset: {x: 0.5, y: 0.5}
    grid: |
      hay   bell  hay
  - offset: {x: 1.5, y: 0}
    grid: ["hay"]
