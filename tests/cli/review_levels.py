"""Levels whose answers to a producer's questions are known by construction."""

# Only the upright pair in the middle dead-locks.
FORK = {"game": "link", "rules": {"turns": 0, "outside": False}, "grid": ["A A .", "B A B", ". A ."]}


def guessing_game(hidden=True, piles=30):
    """Each pile can be started only after the one before it, and nothing that shows says which is the first."""
    kinds = [[0, 0, 0, 1]] + [[i, i, i + 1, "x", "x", "x"] for i in range(1, piles)] + [[piles, piles]]
    tiles = [
        {"x": 2 * (i % 8), "y": 2 * (i // 8), "layer": -depth, "kind": str(kind), "hidden": hidden}
        for i, pile in enumerate(kinds)
        for depth, kind in enumerate(pile)
    ]
    return {"game": "stack", "rules": {"tray": 4}, "tiles": tiles}
