game: edge
rules: {followers: 1}
goal: {score: 9}
deck: [E, U, M, V, H]
grid: [". . .", ". D/0 .", ". . ."]
