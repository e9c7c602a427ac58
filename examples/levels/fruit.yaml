# A hand-written link level. Taking the wrong pair first leads to a dead-lock.
game: link
rules: {outside: true}
grid: |
  梨 桃 杏 枣
  梨 杏 枣 桃
  枣 杏 桃 梨
  杏 枣 梨 桃
