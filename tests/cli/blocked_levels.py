"""A small level of each game with all its sorts of blocker."""

ROW = [{"x": x, "y": 0, "layer": 0, "kind": kind} for x, kind in enumerate("aaabbb")]
STACK = {
    "game": "stack",
    "tiles": [ROW[0] | {"lock": {"hits": 1, "by": "side"}}, ROW[1] | {"fuse": 4}, *ROW[2:]],
    "ties": [{"first": 3, "second": 4}],
}
LINK = {
    "game": "link",
    "grid": ["a # b b", "a c c ."],
    "frozen": ["0,2"],
    "stones": ["0,1"],
    "zones": [{"top": 0, "left": 1, "bottom": 1, "right": 3, "gravity": "down"}],
}
