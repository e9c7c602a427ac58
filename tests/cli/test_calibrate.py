"""Fitting a crowd to telemetry, and using it."""
import json
import shutil

from support import DEAD, SPEC, WON, ToolTest, pile
from test_schemas import validator

LEVELS = SPEC | {"count": 24, "deck": {"kinds": 9}, "layout": {"tiles": 54, "layers": 6}}
BEGINNERS = {"format": 1, "calibrated_for": "stack", "weights": [1] + [0] * 10}
EXPERTS = BEGINNERS | {"weights": [0] * 9 + [1, 0]}
LEARNERS = BEGINNERS | {"weights": [0] * 4 + [1] + [0] * 6, "drift": {"per_level": 0.03, "first": 1, "last": 24}}


class CrowdTest(ToolTest):
    def pass_rates(self, *arguments):
        self.run_tool("report", *arguments, "--out", "report.json")
        return {level["name"]: level["difficulty"]["pass_rate"] for level in self.read("report.json")["levels"]}

    def error(self, *arguments):
        return self.run_tool(*arguments, code=2).stderr


class Fitting(CrowdTest):
    def telemetry_of(self, crowd):
        self.generate(LEVELS, "pack")
        rates = self.pass_rates("pack", "--crowd", self.write("people.json", crowd), "--seed", 7)
        rows = [f"{name},1000,{round(1000 * rate['value'])}\n" for name, rate in rates.items()]
        self.write("t.csv", "level,attempts,wins\n" + "".join(rows))
        return rates

    def test_a_planted_crowd_is_found_whatever_the_jobs(self):
        truth = self.telemetry_of(LEARNERS)
        text = self.run_tool("calibrate", "t.csv", "pack", "--out", "a.json", "--jobs", 1).stdout
        done = self.run_tool("calibrate", "t.csv", "pack", "--out", "b.json", "--jobs", 3, "--format", "json")
        fit = json.loads(done.stdout)
        self.assertEqual(self.read("a.json"), self.read("b.json"))
        self.assertEqual(self.read("a.json"), fit["crowd"])
        validator("crowd").validate(fit["crowd"])
        self.assertAlmostEqual(fit["crowd"]["drift"]["per_level"], 0.03, delta=0.008)
        self.assertLess(fit["error_after"], fit["error_before"] / 2)
        self.assertIn(f"{100 * fit['error_before']:.1f} points before, {100 * fit['error_after']:.1f} after", text)
        self.assertIn("Skill rises", text)
        plot = [line.split("|")[1] for line in text.splitlines() if "|" in line]
        self.assertEqual(sum(int(mark) for line in plot for mark in line if mark.isdigit()), 24)
        for name, rate in self.pass_rates("pack", "--crowd", "a.json").items():
            self.assertTrue(rate["calibrated"])
            self.assertAlmostEqual(rate["value"], truth[name]["value"], delta=0.09)


class Telemetry(CrowdTest):
    def setUp(self):
        super().setUp()
        for number in range(1, 9):
            self.write(f"levels/l{number}.json", pile("AAA"))
        self.rows = "level,attempts,wins\n" + "".join(f"l{number},100,100\n" for number in range(1, 9))

    def calibrate(self, rows, *flags, out="crowd.json", code=0):
        return self.run_tool("calibrate", self.write("t.csv", rows), "levels", "--out", out, *flags, code=code)

    def test_bad_rows_are_refused_and_nothing_is_written(self):
        self.write("levels/more/l8.json", pile("BBB"))
        self.write("levels/link.json", WON)
        rows = self.rows.replace("l8", "more/l8")
        for text, message in (
            (rows + "l9,5,1\nl10,5,1\n", "t.csv:10:1: no level is called 'l9' or 'l10'"),
            (rows + "l1,5,6\n", "t.csv:10:3: 'l1' has more wins than attempts"),
            (self.rows, "t.csv:9:1: 'l8' may be levels/l8.json or levels/more/l8.json"),
            (rows + "link,5,1\n", "t.csv:10:1: levels/link.json is link, but levels/l1.json is stack"),
            (rows.replace("l2,100,100", "l2,0,0"), "t.csv: too few rows: there are results for 7 levels"),
            ("", "t.csv: the file is empty"),
        ):
            self.assertIn(message, self.calibrate(text, code=2).stderr)
        self.assertEqual(sorted(path.name for path in self.dir.iterdir()), ["levels", "t.csv"])

    def test_all_that_is_left_out_or_added_up_is_told(self):
        self.write("levels/new.json", pile("AAA"))
        rows = "\ufeff" + (self.rows + "L1.json,50,50\nTotal,850,850\n").replace(",", ";").replace("\n", "\r\n")
        done = self.calibrate(rows, "--skip-unknown", "--format", "json")
        self.assertEqual([level["attempts"] for level in json.loads(done.stdout)["levels"]], [150] + [100] * 7)
        self.assertIn("t.csv:10:1: added 1 row to an earlier row of the same level: 'L1.json'", done.stderr)
        self.assertIn("t.csv:11:1: left out 1 row, since no level is called 'Total'", done.stderr)
        self.assertIn("left out 1 level for which there is no row with attempts: levels/new.json", done.stderr)

    def test_levels_that_stand_out_and_dead_ones(self):
        self.write("levels/dead.json", pile("ABCDEFG" * 3))
        self.write("levels/lost.json", pile("ABCDEFG" * 3))
        done = self.calibrate(self.rows.replace("l3,100,100", "l3,100,20") + "dead,100,60\nlost,100,0\n")
        self.assertIn("t.csv:10:1: levels/dead.json is proved unsolvable, but people won 60 of 100", done.stderr)
        self.assertNotIn("lost", done.stderr + done.stdout)
        self.assertIn("1 level much harder than predicted:\n  l3: 20% of 100 attempts won, 100% predicted", done.stdout)
        self.assertIn("1 level much easier than predicted:\n  dead: 60% of 100 attempts won, 0% predicted", done.stdout)

    def test_people_beyond_the_crowd(self):
        self.assertNotIn("beyond", self.calibrate(self.rows).stdout)
        self.assertIn("less often than its beginners", self.calibrate(self.rows.replace(",100\n", ",50\n")).stdout)

    def test_the_encoding_is_that_of_the_telemetry(self):
        self.write("levels/l1.json", pile("AAA", name="草地"))
        self.write("t.csv", self.rows.replace("l1", "草地").encode("gbk"))
        files = sorted((self.dir / "levels").iterdir())
        self.assertEqual(self.run_tool("calibrate", "t.csv", *files, "--encoding", "gbk", "--out", "c.json").stderr, "")

    def test_the_clock_counts(self):
        for number in range(1, 9):
            self.write(f"levels/l{number}.json", {"game": "link", "grid": ["A A B B C C"]})
        for flags, predicted in (([], 1), (["--time-limit", 0.01], 0)):
            fit = json.loads(self.calibrate(self.rows, "--format", "json", *flags).stdout)
            self.assertEqual((fit["crowd"]["calibrated_for"], fit["levels"][0]["after"]), ("link", predicted))

    def test_a_broken_level_is_an_error_but_the_rest_are_fitted(self):
        self.write("levels/broken.json", pile("AAA", trey=7))
        self.assertIn("broken.json:1", self.calibrate(self.rows, code=2).stderr)
        validator("crowd").validate(self.read("crowd.json"))

    def test_only_a_crowd_file_is_replaced(self):
        self.write("crowd.json", EXPERTS)
        self.calibrate(self.rows)
        self.assertNotEqual(self.read("crowd.json"), EXPERTS)
        self.write("spec.json", SPEC | {"crowd": EXPERTS})
        before = self.files(".")
        for out in ("t.csv", "levels/l1.json", "spec.json", "levels", "new.yaml"):
            self.assertIn(out + ": ", self.calibrate(self.rows, out=out, code=2).stderr)
        self.assertEqual(self.files("."), before)

    def test_telemetry_and_crowd_may_lie_among_the_levels(self):
        self.write("levels/tileproof.yaml", "crowd: crowd.json")
        self.verify("levels")
        self.assertIn("tileproof.yaml:1:8: there is no crowd file", self.error("report", "levels", "--out", "r.csv"))
        self.run_tool("calibrate", self.write("levels/t.csv", self.rows), "levels", "--out", "levels/crowd.json")
        self.assertEqual([rate["calibrated"] for rate in self.pass_rates("levels").values()], [True] * 8)
        self.assertIn("this is a crowd", self.verify("levels/crowd.json", code=2)[0]["reason"])
        self.assertIn("this is telemetry", self.verify("levels/t.csv", code=2)[0]["reason"])


class Using(CrowdTest):
    def setUp(self):
        super().setUp()
        self.write("weak.json", BEGINNERS)
        self.write("strong.json", EXPERTS)

    def test_bad_crowds_are_refused_by_the_tool_and_the_schema(self):
        self.write("a.json", pile("AAA"))
        for crowd, message in (
            (EXPERTS | {"format": 99}, "format 99 is newer"),
            (EXPERTS | {"wieghts": []}, "did you mean 'weights'?"),
            (EXPERTS | {"weights": [1] * 10}, "a list of 11 numbers"),
            (EXPERTS | {"weights": [0] * 11}, "must be above 0"),
            (EXPERTS | {"weights": [-1] + [1] * 10}, "a number from 0"),
            (EXPERTS | {"calibrated_for": "chess"}, "'chess'"),
            (EXPERTS | {"drift": {"per_level": 0.1}}, "'first' is missing"),
            (EXPERTS | {"odds": 0}, "'odds' must be a number from 0.01 to 100"),
            (EXPERTS | {"styles": {"diging": 1}}, "did you mean 'digging'?"),
            (EXPERTS | {"styles": {}}, "at least one of the styles"),
            (WON, "this is not a crowd"),
        ):
            self.assertFalse(validator("crowd").is_valid(crowd))
            error = self.error("verify", "a.json", "--crowd", self.write("c.json", crowd))
            self.assertIn("c.json:1:", error)
            self.assertIn(message, error)

    def test_a_crowd_of_another_game_is_refused(self):
        self.write("dead.json", DEAD)
        self.write("link.yaml", {"game": "link", "deck": {"kinds": 2}, "layout": {"width": 2, "height": 2}})
        for command in (
            ["verify", "dead.json"],
            ["report", "dead.json", "--out", "r.json"],
            ["repair", "dead.json", "--out", "r.json"],
            ["tune", "dead.json", "--pass-rate", 0.5, "--out", "r.json"],
            ["generate", "link.yaml", "--out", "r.json"],
        ):
            done = self.run_tool(*command, "--crowd", "weak.json", code=2)
            message = f"{command[1]}: this is link, but the crowd in weak.json is calibrated for stack"
            self.assertIn(message, done.stdout + done.stderr)
            self.assertFalse((self.dir / "r.json").exists())
        spec = self.read("link.yaml") | {"crowd": "weak.json"}
        self.assertIn("its crowd is calibrated for stack", self.generate(spec, "pack", code=2).stderr)

    def test_the_option_overrules_the_folder_which_overrules_the_pack(self):
        self.generate(LEVELS | {"count": 1, "crowd": "weak.json"}, "game/pack")
        weak, strong = (self.pass_rates("game", "--crowd", name) for name in ("weak.json", "strong.json"))
        self.assertLess(weak["p-0001"]["value"], strong["p-0001"]["value"] - 0.1)
        self.assertEqual(self.pass_rates("game"), weak)
        self.write("game/tileproof.yaml", "crowd: ../strong.json")
        self.assertEqual(self.pass_rates("game"), strong)
        self.assertEqual(self.pass_rates("game", "--crowd", "weak.json"), weak)
        self.assertEqual(self.verify("game", "--crowd", "weak.json")[0]["pass_rate"], weak["p-0001"])

    def test_tune_and_repair_go_by_the_crowd(self):
        self.generate(LEVELS | {"count": 1}, "pack")
        self.run_tool("tune", "pack/levels/p-0001.json", "--pass-rate", 0.5, "--crowd", "weak.json", "--out", "t.json")
        self.assertAlmostEqual(self.pass_rates("t.json", "--crowd", "weak.json")["p-0001"]["value"], 0.5, delta=0.07)
        self.assertGreater(self.pass_rates("t.json")["p-0001"]["value"], 0.6)
        self.run_tool("repair", self.write("dead.json", pile("ABCDEFG" * 3)), "--crowd", "weak.json", "--out", "r.json")
        self.assertTrue(self.read("r.json")["difficulty"]["pass_rate"]["calibrated"])

    def test_generation_follows_the_drift(self):
        crowd = LEARNERS | {"drift": {"per_level": 0.8, "first": 1, "last": 2}}
        self.generate(LEVELS | {"count": 2, "plays": 500, "crowd": crowd, "difficulty": {"pass_rate": [0.4, 0.6]}}, "p")
        for text, skill in zip(self.levels("p"), (0, 8), strict=True):
            rate = json.loads(text)["difficulty"]["pass_rate"]
            self.assertTrue(rate["calibrated"])
            self.assertAlmostEqual(rate["value"], rate["by_skill"][skill], delta=0.002)
            self.assertAlmostEqual(rate["value"], 0.5, delta=0.1)

    def test_odds_move_pass_rates_and_all_that_aims_at_them(self):
        self.write("odds.json", EXPERTS | {"weights": [1] * 11, "odds": 0.25})
        aim = {"count": 1, "plays": 300, "difficulty": {"pass_rate": [0.25, 0.35]}}
        self.generate(LEVELS | aim, "stack", "--crowd", "odds.json")
        jewels = {"game": "match3", "deck": {"kinds": 5}, "layout": {"width": 6, "height": 6}, "goal": {"score": 90}}
        self.generate(jewels | aim | {"crowd": self.read("odds.json") | {"calibrated_for": "match3"}}, "match3")
        for pack in ("stack", "match3"):
            rate = json.loads(self.levels(pack)[0])["difficulty"]["pass_rate"]
            simulated = sum(rate["by_skill"]) / 11
            self.assertAlmostEqual(rate["value"] / (1 - rate["value"]), simulated / (1 - simulated) / 4, delta=0.005)
            self.assertAlmostEqual(rate["value"], 0.3, delta=0.05)

    def test_the_manifest_holds_the_crowd_however_it_was_given(self):
        self.generate(SPEC, "plain")
        self.assertNotIn("crowd", self.read("plain/manifest.json")["spec"])
        self.write("specs/c.json", LEARNERS)
        self.run_tool("generate", self.write("specs/a.yaml", SPEC | {"crowd": "c.json"}), "--out", "by-key")
        self.generate(SPEC | {"crowd": "missing.json"}, "by-option", "--crowd", "specs/c.json")
        self.run_tool("generate", "plain/manifest.json", "--out", "from-plain", "--crowd", "specs/c.json")
        self.write("specs/tileproof.yaml", "crowd: c.json")
        self.run_tool("generate", self.write("specs/b.yaml", SPEC), "--out", "by-folder")
        shutil.rmtree(self.dir / "specs")
        self.write("tileproof.yaml", "crowd: weak.json")
        self.run_tool("generate", "by-key/manifest.json", "--out", "again")
        self.assertEqual(self.files("again"), self.files("by-key"))
        self.assertNotEqual(self.levels("plain"), self.levels("by-key"))
        for pack in ("by-key", "by-option", "from-plain", "by-folder"):
            manifest = self.read(f"{pack}/manifest.json")
            validator("manifest").validate(manifest)
            self.assertEqual(manifest["spec"]["crowd"], LEARNERS)
            self.assertEqual(manifest, self.read("again/manifest.json"))

    def test_shards_and_kept_packs_notice_another_crowd(self):
        self.generate(SPEC, "whole", "--crowd", "weak.json")
        for out, shard, crowd in (("s1", "1/2", "weak"), ("s2", "2/2", "weak"), ("other", "2/2", "strong")):
            self.generate(SPEC, out, "--shard", shard, "--crowd", f"{crowd}.json")
        self.assertIn("made with another crowd", self.error("merge", "s1", "other", "--out", "pack"))
        self.run_tool("merge", "s1", "s2", "--out", "pack")
        self.assertEqual(self.files("pack"), self.files("whole"))

        done = self.generate(SPEC, "more", "--keep", "pack", "--count", 7, "--crowd", "strong.json")
        self.assertIn("made with another crowd", done.stderr)
        self.assertEqual(self.levels("more")[:6], self.levels("pack"))
        self.run_tool("generate", "more/manifest.json", "--out", "again")
        self.assertEqual(self.files("again"), self.files("more"))

        self.assertIn("crowd", self.generate(SPEC, "pack", "--reroll", 1, code=2).stderr)
        entry = self.read("pack/manifest.json")["levels"][0]
        self.write("pack/unfinished.jsonl", '{"unfinished": "p"}\n' + json.dumps(entry))
        done = self.generate(SPEC, "pack", "--crowd", "strong.json")
        self.assertIn("made with another crowd, and is being replaced", done.stderr)
        self.assertIn("the unfinished run here had another spec, seed, crowd", done.stderr)
        self.assertEqual(self.levels("pack")[1::2], self.levels("other"))
