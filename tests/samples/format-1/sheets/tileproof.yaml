game: link
rules: {turns: 2, tray: 5}
empty: 0
wall: 9
tile: {width: 64, height: 64}
