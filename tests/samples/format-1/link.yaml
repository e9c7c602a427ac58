{format: 1, game: link, rules: {turns: 1, outside: false}, grid: ["A B A C", "C A B A"]}
