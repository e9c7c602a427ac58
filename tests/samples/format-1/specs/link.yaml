game: link
name: link
count: 4
plays: 40
rules: {turns: 2, outside: true, gravity: none}
deck: {kinds: 4}
layout: {width: 4, height: 3}
time_limit: 60
boosters: {shuffle: 1}
chapters:
  - {from: 2, rules: {turns: 1, outside: false}, layout: {width: 4, height: 4}, difficulty: {score: [30, 60]}}
  - {from: 3, rules: {gravity: down}, layout: {grid: ["? ? # ?", "? ? ? .", "? ? ? ?"]}, time_limit: 9, difficulty: {timed_win_rate: [0.1, 1]}}
  - {from: 4, layout: {files: [../link.yaml]}, deck: [A, B], difficulty: null}
