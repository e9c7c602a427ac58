"""Undealt layouts, through survey, verify, report and packs."""
import json
import xml.etree.ElementTree as ElementTree

from support import WON, ToolTest, needs_unix, pile

# A tray of 4 clears 8 of the 20 orders of this deck, and leaves a player no choice.
COLUMN = pile("??????", rules={"tray": 4}, deck={"kinds": 2})
PILES = {"game": "stack", "tiles": [{"x": i % 6, "y": 0, "layer": i // 6} for i in range(36)]}
SHIPS = {"game": "stack", "name": "s", "count": 3, "plays": 40, "ship": "layouts", "deck": {"kinds": 4},
         "layout": {"tiles": 24}}


class LayoutTest(ToolTest):
    def survey(self, *arguments, code=0):
        lines = self.run_tool("survey", *arguments, "--format", "json", code=code).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def seeds_of_column(self):
        """Seeds that can be won, and one that cannot."""
        self.run_tool("survey", self.write("column.json", COLUMN), "--deals", 20, "--seeds", "good.txt")
        seeds = (f"{123456789 * i},987654321,555555555,1" for i in range(1, 30))
        dead = next(s for s in seeds if self.run_tool("verify", "column.json", "--deal-seed", s, code=None).returncode)
        return (self.dir / "good.txt").read_text().split(), dead


class Survey(LayoutTest):
    def test_gives_the_pass_rate_its_spread_and_the_dead_share(self):
        [row] = self.survey(self.write("a.json", COLUMN), "--deals", 400)
        self.assertAlmostEqual(row["pass_rate"]["value"], 0.4, delta=0.03)
        self.assertAlmostEqual(row["dead_share"], 0.6, delta=0.08)
        self.assertEqual((row["spread"]["unlucky"], row["spread"]["lucky"], row["kinds"]), (0, 1, 2))

    def test_a_report_shows_the_same(self):
        self.write("a.json", {**PILES, "deck": {"kinds": 8}})
        [surveyed] = self.survey("a.json")
        self.run_tool("report", "a.json", "--out", "r.json")
        [row] = self.read("r.json")["levels"]
        self.assertEqual(row["difficulty"]["pass_rate"], surveyed["pass_rate"])
        self.assertEqual(row["difficulty"]["deals"], {key: surveyed[key] for key in row["difficulty"]["deals"]})
        self.assertEqual((row["verdict"], row["deal_seed"]), ("solvable", surveyed["solvable_seed"]))

    def test_a_sweep_names_the_nearest_number_of_kinds(self):
        done = self.run_tool("survey", self.write("a.json", PILES), "--kinds", "7..14", "--pass-rate", "40%",
                             "--deals", 5, "--format", "json")
        row = json.loads(done.stdout)
        rates = {item["kinds"]: item["pass_rate"]["value"] for item in row["sweep"]}
        self.assertEqual(list(rates), list(range(7, 13)))
        self.assertIn("--kinds is cut to 7..12", done.stderr)
        self.assertGreater(rates[7], rates[12] + 0.2)
        self.assertEqual(row["nearest_kinds"], min(rates, key=lambda kinds: abs(rates[kinds] - 0.4)))
        [alone] = self.survey(self.write("a.json", {**PILES, "deck": {"kinds": row["kinds"]}}), "--deals", 5)
        self.assertEqual(alone["pass_rate"], row["pass_rate"])

    def test_a_sweep_replaces_the_deck_of_a_spec(self):
        for deck in ({}, {"deck": {"kinds": {"min": 2, "max": 5}}}):
            spec = self.write("a.json", {"game": "link", "layout": {"width": 4, "height": 4}, **deck})
            [row] = self.survey(spec, "--kinds", "2..3", "--deals", 5)
            self.assertEqual([item["kinds"] for item in row["sweep"]], [2, 3])

    def test_a_deck_that_no_deal_clears_is_named(self):
        done = self.run_tool("survey", self.write("a.json", pile("??????", deck={"a": 4, "b": 2})), "--deals", 5)
        self.assertRegex(done.stderr, "no deal can be won: .*'a'")

    def test_bad_options_are_named(self):
        self.write("a.json", PILES)
        for flags, message in ((["--kinds", "9..5"], "such as 5..12"), (["--pass-rate", "0.5"], "--kinds 5..12"),
                               ([], "such as {kinds: 7}")):
            done = self.run_tool("survey", "a.json", *flags, code=2)
            self.assertIn(message, done.stdout + done.stderr)

    @needs_unix("file names")
    def test_a_folder_with_a_band_in_the_formats_for_ci(self):
        self.write("d/easy.json", pile("???", deck={"kinds": 1}))
        self.write("d/hard <&>.json", COLUMN)
        self.write("d/dealt.json", WON)
        self.write("d/spec.json", SHIPS)
        done = self.run_tool("survey", "d")
        self.assertIn("dealt.json: skipped", done.stderr)
        self.assertIn("2 layouts; 2 other files skipped", done.stderr)
        self.write("d/tileproof.yaml", "difficulty: {pass_rate: [0.8, 1]}")
        self.assertEqual(["reason" in row for row in self.survey("d", code=1)], [False, True])
        suite = ElementTree.fromstring(self.run_tool("survey", "d", "--format", "junit", code=1).stdout)
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "1"))
        self.assertEqual(suite.find(".//testcase[failure]").get("name"), "d/hard <&>.json")
        annotations = self.run_tool("survey", "d", "--format", "github", code=1).stdout
        self.assertRegex(annotations, r"::error file=d/hard <&>.json.*title=off target::.*but pass rate")
        self.write("e/dealt.json", WON)
        self.assertIn("no undealt layout", self.run_tool("survey", "e", code=2).stdout)

    def test_a_spec_is_surveyed_with_its_own_crowd(self):
        spec = {"game": "stack", "deck": {"kinds": 8}, "layout": {"file": self.write("a.json", PILES)}}
        crowd = {"format": 1, "calibrated_for": "stack", "weights": [1] + [0] * 10}
        [usual] = self.survey(self.write("usual.json", spec), "--deals", 5)
        [weak] = self.survey(self.write("weak.json", {**spec, "crowd": self.write("c.json", crowd)}), "--deals", 5)
        self.assertLess(weak["pass_rate"]["high"], usual["pass_rate"]["low"])


class ListedSeeds(LayoutTest):
    def test_verify_decides_each(self):
        good, dead = self.seeds_of_column()
        [row] = self.verify(self.write("a.json", {**COLUMN, "deal_seeds": good}), "--pass-rate")
        self.assertEqual(row["deal_seeds"], [{"seed": seed, "verdict": "solvable", "pass_rate": 1} for seed in good])
        self.run_tool("check", "a.json", "--deal-seed", row["deal_seed"], "--moves", " ".join(row["solution"]))

        [row] = self.verify(self.write("b.json", {**COLUMN, "deal_seeds": [*good, dead]}), "--proofs", "p", code=1)
        self.assertEqual((row["verdict"], row["deal_seed"]), ("unsolvable", dead))
        self.assertIn(f"with deal seed {dead}", row["reason"])
        self.run_tool("check", "b.json", "--deal-seed", dead, "--proof", row["proof"])
        self.run_tool("check", "b.json", "--proof", row["proof"])
        self.assertIn("another level", self.run_tool("check", "a.json", "--proof", row["proof"], code=1).stdout)
        self.assertIn(f"--deal-seed {good[0]}", self.run_tool("check", "b.json", code=2).stderr)

    def test_no_sample_calls_a_layout_unsolvable(self):
        _, dead = self.seeds_of_column()
        self.assertIn("--deal-seed", self.verify("column.json", code=2)[0]["reason"])
        stale = {**COLUMN, "difficulty": {"deals": {"solvable_seed": dead}}}
        self.assertEqual(self.verify(self.write("a.json", stale), code=3)[0]["verdict"], "unknown")
        self.write("b.json", pile("?" * 30, rules={"tray": 3}, deck={"kinds": 10}))
        self.run_tool("report", "b.json", "--out", "r.json", "--plays", 20, code=3)
        self.assertEqual(self.read("r.json")["levels"][0]["difficulty"]["deals"]["dead_share"], 1)
        self.write("c.json", pile("??????", deck={"a": 4, "b": 2}))
        self.run_tool("report", "c.json", "--out", "r.json", "--plays", 20, code=1)

    def test_a_deal_keeps_nothing_that_was_said_of_all_deals(self):
        self.generate({**SHIPS, "count": 1, "deal_seeds": 2, "dealer": {"window": 5}}, "pack")
        layout = self.read("pack/levels/s-0001.json")
        convert = ["convert", "pack/levels/s-0001.json", "--to"]
        dealt = json.loads(self.run_tool(*convert, "json", "--deal-seed", layout["deal_seeds"][0]).stdout)
        self.assertEqual((layout["format"], dealt["format"]), (2, 1))
        self.assertEqual(layout.keys() - dealt.keys(), {"deck", "dealer", "deal_seeds", "difficulty"})
        stripped = json.loads(self.run_tool(*convert, "json", "--strip").stdout)
        self.assertEqual(layout.keys() - stripped.keys(), {"difficulty"})
        self.assertRegex(self.run_tool(*convert, "sheep").stderr, "(?s)the dealer.*the deal seeds")


class Packs(LayoutTest):
    def test_layouts_verify_shard_and_are_kept(self):
        for name, spec in (("bare", SHIPS), ("listed", {**SHIPS, "deal_seeds": 3})):
            self.generate(spec, name, "--jobs", 1)
            self.assertEqual({tile["kind"] for tile in self.read(f"{name}/levels/s-0001.json")["tiles"]}, {"?"})
            self.assertEqual([row["verdict"] for row in self.verify(name)], ["solvable"] * 3)
        for shard in (1, 2):
            self.generate(spec, f"part{shard}", "--shard", f"{shard}/2", "--jobs", 3)
        self.run_tool("merge", "part1", "part2", "--out", "merged")
        self.assertEqual(self.levels("merged"), self.levels("listed"))

        edited = self.read("listed/levels/s-0002.json")
        self.write("listed/levels/s-0002.json", {**edited, "deal_seeds": edited["deal_seeds"][:1]})
        self.assertIn("was edited; it is kept", self.generate(spec, "more", "--keep", "listed").stderr)
        self.write("listed/levels/s-0002.json", {**edited, "rules": {"tray": 2}})
        self.assertIn("with deal seed", self.generate(spec, "none", "--keep", "listed", code=2).stderr)

    def test_link_layouts_may_repeat_and_get_their_clocks(self):
        curve = {"curve": {1: 0.8}, "spikes": {"every": 3, "by": 0.4, "mark": "hard"}, "tolerance": 0.1}
        self.generate({**SHIPS, "game": "link", "plays": 200, "layout": {"width": 8, "height": 6}, "deck": 12,
                       "rules": {"reshuffles": "unlimited"}, "difficulty": {"pass_rate": curve}}, "pack")
        levels = [json.loads(text) for text in self.levels("pack")]
        self.assertEqual([level.get("mark") for level in levels], [None, None, "hard"])
        self.assertLess(levels[2]["rules"]["time_limit"], levels[0]["rules"]["time_limit"])
        self.assertEqual(levels[0]["grid"], ["? ? ? ? ? ? ? ?"] * 6)

    def test_a_layout_or_a_deal_may_be_pinned(self):
        pins = [{"level": 1, "file": self.write("a.json", pile("AAA"))},
                {"level": 2, "file": self.write("b.json", COLUMN)}]
        self.generate({**SHIPS, "deal_seeds": 4, "pinned": pins}, "pack")
        self.assertEqual([len(row.get("deal_seeds", [])) for row in self.verify("pack")], [0, 4, 4])
        self.assertEqual(len(self.survey("pack", "--deals", 5)), 2)

    def test_dead_deals_are_told_unless_seeds_are_listed(self):
        spec = {**SHIPS, "count": 1, "rules": {"tray": 4}, "deck": 2, "layout": {"file": self.write("a.json", COLUMN)}}
        self.assertRegex(self.generate(spec, "bare").stdout, r"up to [567]\d% of a layout's deals are dead")
        self.assertNotIn("dead", self.generate({**spec, "deal_seeds": 2}, "listed").stdout)

    def test_two_numbers_are_two_kinds_with_a_warning(self):
        done = self.generate({**SHIPS, "count": 1, "deck": {"kinds": [5, 12]}}, "pack")
        self.assertRegex(done.stderr, r"spec.yaml:1:\d+: these are two kinds.*\{min: 5, max: 12\}")
        self.assertEqual([entry["kind"] for entry in self.read("pack/levels/s-0001.json")["deck"]], ["5", "12"])

    def test_a_count_past_what_the_curves_allow_is_refused_before_the_work(self):
        spec = {**SHIPS, "deck": {"kinds": {"curve": {1: 1, 20: 20}}}}
        self.assertIn("(at level 9)", self.generate(spec, "pack", "--count", 12, code=2).stderr)
        self.assertFalse((self.dir / "pack").exists())

    def test_a_layout_out_of_reach_is_foretold_and_rejected(self):
        done = self.generate({**SHIPS, "count": 1, "deck": 2, "difficulty": {"pass_rate": 0.2}}, "pack", code=1)
        self.assertIn("level 1 cannot be reached fairly", done.stderr)
        self.assertIn("give the kinds and the size a wide range", done.stdout)
        self.assertIn("deals", self.read("pack/rejected/s-0001.json")["difficulty"])
