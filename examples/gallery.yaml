# Sixty layouts that grow, to look at: scripts/contact_sheet.py draws them side by side.
game: stack
count: 60
deck: {kinds: 8}
layout:
  tiles: {curve: {1: 30, 60: 120}}
