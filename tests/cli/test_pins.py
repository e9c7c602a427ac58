"""The boards that a seed makes, and the positions that each engine searches.

A refactoring leaves these figures alone. A change that means to move one writes the new figure here, and says why.
"""
from support import ROOT, ToolTest

# A spec, a difficulty to aim at, and the start of its first two levels' digests without and with that aim.
BOARDS = {
    "stack": (
        {"deck": {"kinds": 9}, "layout": {"tiles": 72, "layers": 5}},
        {"win_rate": [0.3, 0.5]},
        ["5ef58621f5f68899", "e3de4435b771f79e"],
        ["e6265269313b9b12", "ae02f5cb3333fbb0"],
    ),
    "link": (
        {"deck": {"kinds": 9}, "layout": {"width": 6, "height": 6}, "rules": {"outside": False}},
        {"win_rate": [0.4, 0.7]},
        ["4d2429fad2a457b1", "7178085af8512dca"],
        ["2ed33b4e7489acac", "c6d875408a159daa"],
    ),
    "match3": (
        {"deck": {"kinds": 5}, "layout": {"width": 6, "height": 6}, "rules": {"moves": 8}, "goal": {"score": 50}},
        {"win_rate": [0.3, 0.7]},
        ["359f8d00393e4e01", "5fb0e2cb4530cf18"],
        ["13575b18e6f827ce", "2d0e082078e7d26e"],
    ),
    "edge": (
        {"deck": {"tiles": 6}, "layout": {"width": 4, "height": 4}},
        {"score": [40, 70]},
        ["3c11a956f2d50eea", "6b20bca005d1f664"],
        ["bed012cca0471b31", "f9d6104b8ae0a8b0"],
    ),
}

# For each layout in the samples and each engine, the nodes on six deals.
NODES = {
    "stack": {
        "auto": [273, 60, 53, 59, 28, 51],
        "dfs": [272, 34, 26, 25, 20, 23],
        "plain": [165, 990, 244, 44, 516, 1390],
    },
    "link": {
        "auto": [52, 33, 55, 33, 7, 33],
        "dfs": [32, 32, 32, 32, 48, 32],
        "plain": [32, 32, 32, 32, 48, 32],
    },
    "falling": {
        "auto": [415, 79, 39, 42, 55, 132],
        "dfs": [307, 34, 34, 36, 48, 124],
        "plain": [307, 34, 34, 36, 48, 124],
    },
    "match3": {
        "auto": [93, 93, 93, 93, 93, 93],
        "dfs": [82, 82, 82, 82, 82, 82],
        "plain": [82, 82, 82, 82, 82, 82],
    },
    "edge": {
        "auto": [5, 2257, 249, 1014, 10940, 5],
        "dfs": [5, 1470, 199, 1005, 6365, 5],
        "plain": [5, 13139, 743, 2538, 20049, 5],
    },
}


class Pins(ToolTest):
    def test_a_seed_makes_the_same_boards(self):
        for game, (spec, aim, shuffled, aimed) in BOARDS.items():
            for difficulty, digests in ((None, shuffled), (aim, aimed)):
                with self.subTest(game=game, difficulty=difficulty):
                    pack = game + digests[0]
                    self.generate({"game": game, "count": 2, "plays": 100, **spec, "difficulty": difficulty}, pack)
                    self.assertEqual([row["digest"][:16] for row in self.verify(pack)], digests)

    def test_each_engine_searches_the_same_positions(self):
        for layout, engines in NODES.items():
            for engine, nodes in engines.items():
                with self.subTest(layout=layout, engine=engine):
                    self.assertEqual([self.nodes(layout, engine, deal) for deal in range(1, 7)], nodes)

    def nodes(self, layout, engine, deal):
        seed = ",".join([str(123456789 * deal)] * 4)
        level = ROOT / f"tests/samples/format-1/searches/{layout}.yaml"
        flags = ["--deal-seed", seed, "--jobs", 1, "--nodes", 20000, "--engine", engine]
        return self.verify(level, *flags, code=None)[0]["nodes"]
