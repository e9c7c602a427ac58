{format: 1, game: link, grid: ["A A A", "B . B"]}
