{game: link, grid: ["A A B B"]}
