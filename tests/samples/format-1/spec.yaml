{format: 1, game: stack, name: old, count: 2, plays: 20, deck: {kinds: 3}, layout: {tiles: 12, layers: 3}}
