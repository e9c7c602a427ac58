"""Link with reshuffles and a clock, from files and options to packs and play."""
import json

from support import DEAD, ROOT, WON, ToolTest
from test_schemas import validator

SAMPLE = ROOT / "tests/samples/format-2/link.json"
CAMPAIGN = {
    "game": "link",
    "name": "p",
    "count": 5,
    "rules": {"reshuffles": "unlimited", "time_limit": "auto"},
    "deck": {"kinds": 12},
    "layout": {"width": 8, "height": 6},
    "difficulty": {"pass_rate": {"curve": [{"level": 1, "value": 0.9}, {"level": 5, "value": 0.3}]}},
}


def tiled_map(**properties):
    return {
        "type": "map",
        "orientation": "orthogonal",
        "width": 6,
        "height": 1,
        "tilewidth": 8,
        "tileheight": 8,
        "tilesets": [{"firstgid": 1, "name": "t", "tilewidth": 8, "tileheight": 8, "tilecount": 1}],
        "layers": [{"type": "tilelayer", "width": 6, "height": 1, "data": [1] * 6}],
        "properties": [{"name": name, "value": value} for name, value in properties.items()],
    }


class LinkClock(ToolTest):
    def converted(self, *arguments):
        return json.loads(self.run_tool("convert", *arguments, "--to", "json").stdout)

    def test_the_format_2_sample_opens_and_is_written_as_it_was(self):
        validator("level").validate(json.loads(SAMPLE.read_text()))
        self.run_tool("check", SAMPLE)
        self.run_tool("convert", SAMPLE, "--to", "yaml", "--out", "a.yaml")
        self.assertEqual(self.run_tool("convert", "a.yaml", "--to", "json").stdout, SAMPLE.read_text())
        text = self.run_tool("verify", SAMPLE).stdout
        self.assertRegex(text, r"reshuffles unlimited, time limit \d+ s.*without reshuffles or the clock")

    def test_a_campaign_follows_its_curve_and_is_made_again_from_its_manifest(self):
        validator("spec").validate(CAMPAIGN)
        self.generate(CAMPAIGN, "pack")
        self.assertEqual(self.read("pack/manifest.json")["format"], 1)
        self.run_tool("report", "pack", "--out", "r.json", "--seed", 77)
        rates = [level["difficulty"]["pass_rate"]["value"] for level in self.read("r.json")["levels"]]
        self.assertEqual(len(rates), 5)
        for rate, asked in zip(rates, (0.9, 0.75, 0.6, 0.45, 0.3)):
            self.assertAlmostEqual(rate, asked, delta=0.06)
        for level in map(json.loads, self.levels("pack")):
            validator("level").validate(level)
            self.assertEqual((level["format"], level["rules"]["reshuffles"]), (2, -1))
            self.assertGreater(level["rules"]["time_limit"], 0)
        self.run_tool("generate", "pack/manifest.json", "--out", "again", "--jobs", 1)
        self.assertEqual(self.levels("again"), self.levels("pack"))

    def test_the_clock_of_a_packs_chapters_or_of_a_folder_counts_in_the_pass_rate(self):
        spec = {key: CAMPAIGN[key] for key in ("game", "name", "deck", "layout")}
        self.generate(spec | {"count": 2, "time_limit": 3000, "chapters": [{"from": 2, "time_limit": 5}]}, "pack")
        first, second = (line["pass_rate"]["value"] for line in self.verify("pack", "--pass-rate"))
        self.assertEqual((first > 0.5, second), (True, 0))
        name = self.write("loose/a.json", self.read("pack/levels/p-0001.json"))
        self.write("loose/tileproof.yaml", {"time_limit": 5})
        self.assertEqual(self.verify(name, "--pass-rate")[0]["pass_rate"]["value"], 0)

    def test_no_limit_is_advised_for_a_level_that_needs_a_reshuffle(self):
        name = self.write("a.json", DEAD | {"rules": {"reshuffles": 1, "time_limit": 60}})
        for rate in ("30%", "100%"):
            said = self.run_tool("tune", name, "--pass-rate", rate, "--out", "b.json", code=1).stdout
            self.assertIn("`repair` first", said)

    def test_tune_writes_the_level_with_another_limit(self):
        out = self.run_tool("tune", SAMPLE, "--pass-rate", "30%", "--out", "b.json").stdout
        before, after = json.loads(SAMPLE.read_text()), self.read("b.json")
        old, new = (level["rules"].pop("time_limit") for level in (before, after))
        self.assertLess(new, old)
        self.assertIn(f"change the time limit from {old} to {new} s", out)
        for key in ("format", "name", "rules", "grid"):
            self.assertEqual(after[key], before[key])

    def test_sheets_and_maps_get_the_rules_from_options_settings_and_properties(self):
        self.write("in/a.csv", "A,A\nB,B\n")
        self.write("in/tileproof.yaml", {"game": "link", "rules": {"reshuffles": 2}})
        rules = self.converted("in/a.csv", "--rules", "time_limit=45")["rules"]
        self.assertEqual((rules["reshuffles"], rules["time_limit"]), (2, 45))
        error = self.run_tool("verify", "in", "--rules", "reshuffles=many", code=2).stderr
        self.assertIn("'unlimited' or a whole number", error)

        link = self.converted(self.write("link.tmj", tiled_map(game="link", rule_time_limit=45)))
        self.assertEqual((link["format"], link["rules"]["time_limit"]), (2, 45))

    def test_a_maps_own_time_limit_stays_a_note(self):
        for game in ("link", "stack"):
            name = self.write("a.tmj", tiled_map(game=game, time_limit="2:30"))
            done = self.run_tool("convert", name, "--to", "json")
            level = json.loads(done.stdout)
            self.assertEqual((level["format"], level["meta"]), (1, {"timelimit": "2:30"}))
            self.assertEqual("'rule_time_limit'" in done.stderr, game == "link")

    def test_a_level_that_needs_a_reshuffle_is_unsolvable_but_not_dead(self):
        self.write("a.json", DEAD | {"rules": {"reshuffles": 1}})
        (verdict,) = self.verify("a.json", "--pass-rate", "--proofs", "proofs", code=1)
        self.assertEqual(verdict["verdict"], "unsolvable")
        self.assertIn("without reshuffles", verdict["caveat"])
        self.assertEqual(verdict["pass_rate"]["value"], 1)
        self.assertEqual(json.loads((self.dir / verdict["proof"]).read_bytes().split(b"\n")[0])["format"], 1)
        self.run_tool("check", self.write("plain.json", DEAD), "--proof", verdict["proof"])

    def test_the_schema_refuses_what_the_tool_refuses(self):
        for rules in ({"reshuffles": 100}, {"reshuffles": "all"}, {"time_limit": "auto"}, {"time_limit": 0.5}):
            self.assertFalse(validator("level").is_valid(WON | {"rules": rules}))
            self.verify(self.write("a.json", WON | {"rules": rules}), code=2)
