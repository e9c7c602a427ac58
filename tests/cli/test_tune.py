"""Pass rates at the command line: in verify, bands and specs, and tuning a level to one."""
from support import DEAD, ToolTest, pile

STACK = {"game": "stack", "name": "s", "count": 1, "deck": {"kinds": 11}, "layout": {"tiles": 66, "layers": 6}}
MATCH3 = {
    "game": "match3", "name": "m", "count": 1, "plays": 50, "rules": {"moves": 12}, "deck": 5,
    "goal": {"score": 90}, "layout": {"width": 6, "height": 6},
}
EDGE = {
    "game": "edge", "name": "e", "count": 1, "plays": 50, "deck": {"tiles": 9}, "goal": {"score": 3},
    "layout": {"width": 5, "height": 5},
}


class PassRateTest(ToolTest):
    def made(self, spec):
        self.generate(spec, "pack")
        return self.read(f"pack/levels/{spec['name']}-0001.json")

    def pass_rate(self, name):
        return self.verify(name, "--pass-rate")[0]["pass_rate"]["value"]

    def test_verify_gives_a_pass_rate_only_on_request(self):
        easy, dead = self.write("easy.json", pile("AAABBB")), self.write("dead.json", DEAD)
        self.assertNotIn("pass_rate", self.verify(easy)[0])
        rates = [line["pass_rate"] for line in self.verify(easy, dead, "--pass-rate", code=1)]
        self.assertEqual([(rate["value"], rate["grade"]) for rate in rates], [(1, "trivial"), (0, "dead")])
        self.assertIn("pass rate 100%", self.run_tool("verify", easy, "--pass-rate").stdout)

    def test_a_band_of_pass_rates_fails_a_level_and_repair_points_to_tune(self):
        level = self.write("levels/a.json", pile("AAABBB"))
        self.write("levels/tileproof.yaml", {"difficulty": {"pass_rate": ["20%", "50%"]}})
        self.assertIn("pass rate 100.0%, where 20% to 50%", self.verify(level, code=1)[0]["reason"])
        self.assertIn("tileproof tune", self.run_tool("repair", level, "--out", "b.json").stdout)
        self.write("levels/tileproof.yaml", {"difficulty": {"pass_rate": ["90%", "100%"]}})
        self.assertNotIn("reason", self.verify(level)[0])
        self.assertNotIn("tileproof tune", self.run_tool("repair", level, "--out", "c.json").stdout)

    def test_a_spec_aims_at_a_pass_rate(self):
        level = self.made(STACK | {"difficulty": {"pass_rate": [0.3, 0.4]}})
        self.assertEqual(level["difficulty"]["target"]["measure"], "pass_rate")
        self.assertAlmostEqual(self.pass_rate("pack/levels/s-0001.json"), 0.35, delta=0.08)

    def test_tuning_changes_only_the_kinds_that_it_lists(self):
        level = self.made(STACK) | {"name": "Größe 7", "meta": {"author": "0012"}}
        name = self.write("a.json", level)
        before = self.pass_rate(name)
        wanted = round(before + (0.25 if before < 0.5 else -0.25), 2)
        said = self.run_tool("tune", name, "--pass-rate", wanted, "--out", "b.json").stdout
        tuned = self.read("b.json")
        self.assertAlmostEqual(tuned["difficulty"]["pass_rate"]["value"], wanted, delta=0.0301)
        self.run_tool("check", "b.json")
        changed = [i for i, (a, b) in enumerate(zip(level["tiles"], tuned["tiles"])) if a != b]
        self.assertTrue(2 <= len(changed) <= 8, changed)
        for tile in changed:
            self.assertRegex(said, rf"tile {tile}\b")

        def without_the_deal(level):
            kinds = sorted(tile["kind"] for tile in level["tiles"])
            tiles = [tile | {"kind": None} for tile in level["tiles"]]
            return level | {"tiles": tiles, "kinds": kinds, "solution": None, "difficulty": None}

        self.assertEqual(without_the_deal(tuned), without_the_deal(level))

    def test_tuning_turns_the_dial_of_a_game_with_a_goal(self):
        for spec, key, dial in ((MATCH3, "rules", "moves"), (EDGE, "goal", "score")):
            with self.subTest(spec["game"]):
                self.generate(spec, spec["game"])
                name = f"{spec['game']}/levels/{spec['name']}-0001.json"
                level = self.read(name)
                rates = self.verify(name, "--pass-rate")[0]["pass_rate"]["by_dial"]
                wanted = min(rates, key=lambda rate: abs(rate - 0.7))
                self.run_tool("tune", name, "--pass-rate", wanted, "--out", f"{dial}.json")
                tuned = self.read(f"{dial}.json")
                self.assertAlmostEqual(self.pass_rate(f"{dial}.json"), wanted, delta=0.06)
                self.assertNotEqual(tuned[key][dial], level[key][dial])
                self.run_tool("check", f"{dial}.json")
                tuned[key][dial] = level[key][dial]
                self.assertEqual(*({**each, "solution": None, "difficulty": None} for each in (tuned, level)))

    def test_tuning_that_fails_writes_nothing_and_says_why(self):
        for kinds, cause in (("AAABBB", "nearest pass rate"), ("AAABB", "`repair` first")):
            name = self.write("a.json", pile(kinds))
            self.assertIn(cause, self.run_tool("tune", name, "--pass-rate", "40%", "--out", "b.json", code=1).stdout)
            self.assertFalse((self.dir / "b.json").exists())

    def test_tuning_calls_a_dead_level_dead_and_leaves_one_that_is_near_enough(self):
        said = self.run_tool("tune", self.write("a.json", DEAD), "--pass-rate", "98%", "--out", "b.json").stdout
        self.assertIn("a.json: pass rate 0%: dead", said)
        said = self.run_tool("tune", "b.json", "--pass-rate", "97.5%", "--out", "c.json").stdout
        self.assertIn("no change is needed", said)

    def test_tuning_refuses_bad_usage_and_keeps_files(self):
        name, other = self.write("a.json", pile("AAABBB")), self.write("b.json", "mine")
        for rate, out, cause in (("60", "c.json", "--pass-rate"), ("1", name, name), ("1", other, "--force")):
            self.assertIn(cause, self.run_tool("tune", name, "--pass-rate", rate, "--out", out, code=2).stderr)
        self.assertEqual((self.dir / other).read_text(), "mine")
