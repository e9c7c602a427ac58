{format: 1, game: link, rules: {gravity: down}, grid: ["C C A B", ". . B A"]}
