"""Two builds make the same files in levels/. TILEPROOF and OTHER_TILEPROOF name them.

LEVELS says how many levels of each example to make. The examples start gently, so SPECS has what they come to later.
"""
import os
import re
import subprocess

from support import ROOT, ToolTest

STACK = {"game": "stack", "deck": {"kinds": 9}, "layout": {"tiles": 72}}
LINK = {"game": "link", "deck": ["胡萝卜", "🍐", *"abcdefgh"], "layout": {"width": 8, "height": 6}}
SPECS = {
    "blocked-stack": STACK | {
        "blockers": dict.fromkeys(["ice", "crates", "bushes", "chains", "bombs", "glue"], 2),
        "difficulty": {"pass_rate": [0.2, 0.5]},
    },
    "scored-stack": STACK | {"difficulty": {"score": [40, 60]}},
    "falling-link": LINK | {"rules": {"gravity": ["down", "split_vertical"]}, "difficulty": {"win_rate": [0.2, 0.8]}},
    "blocked-link": LINK | {"blockers": {"ice": 4, "stones": 2, "zones": 2}, "rules": {"time_limit": 90}},
    "link-layouts": LINK | {"ship": "layouts", "dealer": {"window": 6}, "deal_seeds": 3},
    "blocked-match3": {
        "game": "match3",
        "rules": {"specials": True},
        "deck": 5,
        "layout": {"width": 7, "height": 7, "jelly": 6, "locks": 2, "blockers": 3},
        "goal": {"jelly": "all"},
        "difficulty": {"pass_rate": [0.3, 0.7]},
    },
}


class SameBytes(ToolTest):
    def check(self, name, spec):
        with self.subTest(name):
            file = self.write(f"{name}.yaml", spec)
            self.run_tool("generate", file, "--out", f"one/{name}")
            other = [os.environ["OTHER_TILEPROOF"], "generate", file, "--out", f"other/{name}"]
            subprocess.run(other, cwd=self.dir, check=True, stdout=subprocess.DEVNULL)
            self.assertTrue(self.levels(f"one/{name}"))
            self.assertEqual(self.files(f"one/{name}/levels"), self.files(f"other/{name}/levels"))

    def test_the_examples(self):
        for path in sorted((ROOT / "examples").glob("*.yaml")):
            self.check(path.stem, re.sub(r"(?m)^count: \d+", f"count: {os.environ.get('LEVELS', 1)}", path.read_text()))

    def test_blockers_gravity_and_other_aims(self):
        for name, spec in SPECS.items():
            self.check(name, spec | {"count": 2, "plays": 100})
