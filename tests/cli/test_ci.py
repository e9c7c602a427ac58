"""What the tool says to a CI system, and the band that a folder may set."""
import csv
import os
import re
import shlex
import string
from xml.etree import ElementTree

import yaml

from support import DEAD, ROOT, WON, ToolTest, needs_unix, pile

LOOSE = {
    "game": "stack",
    "rules": {"tray": 5},
    "tiles": [{"x": i, "y": 0, "layer": 0, "kind": str(i % 3)} for i in range(9)],
}
OTHER_FORMAT = {"id": 2, "cells": [{"x": x, "y": 0, "type": 1} for x in range(12)]}
FOUR_CARROTS = """game: stack
tiles:
  - {x: 0, y: 0, layer: 0, kind: corn}
  - {x: 1, y: 0, layer: 0, kind: corn}
  - {x: 2, y: 0, layer: 0, kind: corn}
  - {x: 3, y: 0, layer: 0, kind: "<b>|100%"}
"""


class ContinuousIntegration(ToolTest):
    @needs_unix("file names")
    def test_junit_is_well_formed_whatever_the_names(self):
        self.write("in/a.json", WON)
        self.write('in/b<&"\x01\ufffe.yaml', FOUR_CARROTS)
        self.write(os.fsdecode(b"in/c\xff.json"), "{")
        self.write("in/d.json", pile("AAABBB" * 40))
        flags = ["--format", "junit", "--engine", "plain", "--nodes", 100]
        root = ElementTree.fromstring(self.run_tool("verify", "in", *flags, code=2, errors="replace").stdout)
        self.assertEqual([root[0].get(key) for key in ("tests", "failures", "errors")], ["4", "2", "1"])
        self.assertEqual(
            [(case.get("name"), [(fault.tag, fault.get("type")) for fault in case]) for case in root[0]],
            [
                ("in/a.json", []),
                ('in/b<&"\\x01\ufffd.yaml', [("failure", "unsolvable")]),
                ("in/c\ufffd.json", [("error", "error")]),
                ("in/d.json", [("failure", "unknown")]),
            ],
        )
        self.assertIn("'<b>|100%'", root[0][1][0].get("message"))

    @needs_unix("file names")
    def test_github_annotates_the_right_file_and_line_and_adds_to_the_summary(self):
        self.write("in/a,b:c\n::d.yaml", FOUR_CARROTS)
        self.write("in/grid.yaml", "game: link\ngrid: |\n  A A\n\n  B C\n")
        self.write("in/sheets/one.csv", "A,A")
        self.write("in/sheets/tileproof.yaml", "game: link\nrules: {truns: 1}")
        self.write("in/won.json", WON)
        self.write("summary.md", "earlier\n")
        variables = {"GITHUB_STEP_SUMMARY": "summary.md", "GITHUB_WORKSPACE": str(self.dir.resolve().parent)}
        lines = self.run_tool("verify", "in", "--format", "github", code=2, env=variables).stdout.splitlines()
        self.assertEqual(
            [line.split("::")[1].replace(self.dir.name, "TOP") for line in lines],
            [
                "error file=TOP/in/a%2Cb%3Ac%0A%3A%3Ad.yaml,line=6,col=5,title=unsolvable",
                "error file=TOP/in/grid.yaml,line=5,col=1,title=unsolvable",
                "error file=TOP/in/sheets/tileproof.yaml,line=2,col=9,title=error",
            ],
        )
        self.assertIn("100%25", lines[0])
        summary = (self.dir / "summary.md").read_text()
        self.assertTrue(summary.startswith("earlier\n"))
        self.assertIn("3 levels: 1 solvable, 2 unsolvable; 1 error", summary)
        self.assertIn("'&#60;b&#62;&#124;100%'", summary)

    def test_github_annotates_a_sheets_own_line(self):
        sheet = self.write("a.csv", "x,y,layer,kind\n0,0,0,A\n1,0,0,A\n2,0,0,A\n3,0,0,B\n")
        self.assertIn("file=a.csv,line=5,", self.run_tool("verify", sheet, "--format", "github", code=1).stdout)

    def test_a_solvable_level_outside_its_folders_band_fails(self):
        self.write("in/easy.json", pile("AAABBB"))
        self.write("in/tileproof.yaml", "difficulty: {win_rate: [20%, 50%]}")
        self.write("in/tutorial/easy.json", pile("AAABBB"))
        self.write("in/tutorial/tileproof.yaml", "difficulty: {score: [0, 10]}\nplays: 20")
        results = self.verify("in", code=1)
        self.assertEqual([r["verdict"] for r in results], ["solvable", "solvable"])
        self.assertIn("greedy win rate 100.0%, where 20% to 50% is asked for", results[0]["reason"])
        self.assertNotIn("reason", results[1])
        self.assertIn('type="off target"', self.run_tool("verify", "in", "--format", "junit", code=1).stdout)
        self.run_tool("report", "in", "--out", "r.csv", code=1)

    def test_a_reports_own_games_and_its_bands_do_not_move_each_other(self):
        self.write("in/easy.json", pile("AAABBB"))
        self.write("in/tileproof.yaml", "difficulty: {win_rate: [10%, 60%]}\nplays: 50")
        for flags, plays in (([], 1000), (["--plays", 2], 2)):
            self.run_tool("report", "in", "--out", "r.json", *flags, code=1)
            self.assertEqual(self.read("r.json")["levels"][0]["difficulty"]["players"][0]["plays"], plays)

    def test_a_band_that_cannot_be_measured_is_an_error_in_its_own_file(self):
        self.write("won.json", WON)
        self.write("dead.json", DEAD)
        for band, cause in (("{timed_win_rate: 0.5}", "needs a 'time_limit'"), ("{score: [9, 1]}", "lower end")):
            self.write("tileproof.yaml", f"difficulty: {band}")
            self.assertRegex(self.verify("won.json", code=2)[0]["reason"], f"tileproof.yaml:1:.*{cause}")

    def test_a_band_may_be_a_curve_over_the_levels_numbers(self):
        curve = "{curve: {1: 100%, 9: 20%}, rests: {every: 10, by: 80%}, tolerance: 5%}"
        self.write("in/tileproof.yaml", f"difficulty: {{win_rate: {curve}}}\nplays: 20")
        for file, name in {"a-01": "", "b-09": "", "c-10": "", "d-01": "named 5", "e-09": "meadow", "f": ""}.items():
            self.write(f"in/{file}.json", pile("AAABBB", name=name))
        reasons = [result.get("reason", "") for result in self.verify("in", code=2)]
        asked = [re.findall(r"where (\d+% to \d+%)", reason) for reason in reasons[:-1]]
        self.assertEqual(asked, [[], ["15% to 25%"], [], ["55% to 65%"], ["15% to 25%"]])
        self.assertRegex(reasons[-1], "tileproof.yaml:1:.*goes by level number.*in/f.json")

    def test_githubs_summary_has_the_warnings_past_its_ten_annotations(self):
        files = [self.write(f"in/{number:02}.json", WON | {"solution": ["9,9-0,0"]}) for number in range(12)]
        lines = self.run_tool("verify", "in", "--format", "github", env={"GITHUB_STEP_SUMMARY": "s.md"}).stdout
        self.assertEqual(re.findall(r"title=warning::(\S+): ", lines), files)
        rows = re.findall(r"^\| (\S+) \| .*solution is stale", (self.dir / "s.md").read_text(), re.MULTILINE)
        self.assertEqual(rows, files)

    def test_github_hears_of_files_that_are_skipped(self):
        self.write("in/a.json", pile("???", deck=1))
        self.write("in/dealt.json", WON)
        self.write("in/other.json", OTHER_FORMAT)
        survey = ("survey", "in", "--deals", 2, "--format", "github")
        done = self.run_tool(*survey, env={"GITHUB_STEP_SUMMARY": "s.md"})
        self.assertEqual(re.findall("::warning file=(.*?),", done.stdout), ["in/dealt.json", "in/other.json"])
        self.assertIn("| in/other.json |", (self.dir / "s.md").read_text())
        self.assertEqual(self.run_tool(*survey, "--strict", code=2).stdout.count("::error"), 2)

    @needs_unix("file names")
    def test_files_whose_names_are_not_utf_8_do_not_escape_drift(self):
        first, second, third = (os.fsdecode(b"in/" + name.encode("gbk") + b".json") for name in "啊阿埃")
        self.write(second, LOOSE)
        self.write(third, WON)
        self.run_tool("report", "in", "--out", "base.json", "--plays", 100)
        compare = ("report", "in", "--out", "r.csv", "--plays", 100, "--baseline", "base.json", "--fail-on-drift")
        self.write(first, pile("AAA"))
        self.assertEqual(self.run_tool(*compare, errors="surrogateescape").stdout, f"{first}: new\n")
        cases = ElementTree.fromstring(self.run_tool("verify", "in", "--format", "junit").stdout)[0]
        self.assertEqual(len({case.get("name") for case in cases}), 3)
        (self.dir / first).unlink()
        self.write(second, LOOSE | {"rules": {"tray": 7}})
        base = self.read("base.json")
        for row in base["levels"]:
            del row["file_bytes"]
        for baseline in (self.read("base.json"), base):
            self.write("base.json", baseline)
            changes = self.run_tool(*compare, code=1, errors="surrogateescape").stdout.splitlines()
            self.assertEqual([line.split(":")[0] for line in changes], [second])

    def test_the_examples_checks_pass_good_files_and_fail_a_skipped_one(self):
        self.write("levels/a.json", WON)
        self.write("layouts/a.json", pile("???", deck=1))
        self.run_tool("report", "levels", "--out", "baseline.json")
        checks = []
        for service, section in (("github", "env"), ("gitlab", "variables")):
            text = (ROOT / f"examples/ci/{service}.yml").read_text()
            self.assertNotRegex(text, r"\b(vars|secrets)\.")
            for command in re.findall(r"(?:run:|-) tileproof ((?:verify|report|survey) [^>\n]*)", text):
                checks.append(shlex.split(string.Template(command).substitute(yaml.safe_load(text)[section])))
        self.assertEqual([check[0] for check in checks], ["verify", "report", "survey"] * 2)
        for check in checks:
            self.run_tool(*check)
        for folder in ("levels", "layouts"):
            self.write(f"{folder}/b.json", OTHER_FORMAT)
        for check in checks:
            self.run_tool(*check, code=2)


class FilesOfManyLevels(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("in/tileproof.yaml", "import: each.jq")
        self.write("in/each.jq", ".levels[]")
        self.write_levels(one=LOOSE, two=WON, three=WON)

    def write_levels(self, **levels):
        self.write("in/all.json", {"levels": [level | {"name": name} for name, level in levels.items()]})

    def test_drift_follows_each_level(self):
        self.run_tool("report", "in", "--out", "base.json", "--plays", 100)
        compare = ("report", "in", "--out", "r.csv", "--plays", 100, "--baseline", "base.json", "--fail-on-drift")
        self.write_levels(added=WON, two=WON, one=LOOSE)
        self.assertEqual(self.run_tool(*compare).stdout, "in/all.json[added]: new\nin/all.json[three]: gone\n")
        self.write_levels(two=WON, three=WON, one=LOOSE | {"rules": {"tray": 7}})
        self.assertRegex(self.run_tool(*compare, code=1).stdout, r"\Ain/all.json\[one\]: .* went from .*\n\Z")
        self.write_levels(one=LOOSE | {"rules": {"tray": 7}})
        self.assertIn("went from", self.run_tool(*compare, code=1).stdout)

    def test_reports_give_the_file_and_the_part(self):
        for out in ("r.csv", "r.json", "r.html"):
            self.run_tool("report", "in", "--out", out, "--plays", 10)
        with open(self.dir / "r.csv", encoding="utf-8-sig", newline="") as file:
            table = list(csv.DictReader(file))
        places = [("in/all.json", name) for name in ("one", "two", "three")]
        for rows in (table, self.read("r.json")["levels"]):
            self.assertEqual([(row["file"], row["part"]) for row in rows], places)
        self.assertEqual(table[2]["alike"], "in/all.json[two]")
        self.assertIn("in/all.json[three]", (self.dir / "r.html").read_text())

    def test_junit_and_github_name_the_level_and_point_at_its_file(self):
        self.write_levels(one=WON, two=DEAD)
        cases = ElementTree.fromstring(self.run_tool("verify", "in", "--format", "junit", code=1).stdout)[0]
        self.assertEqual(
            [(case.get("file"), case.get("name"), len(case)) for case in cases],
            [("in/all.json", "in/all.json[one]", 0), ("in/all.json", "in/all.json[two]", 1)],
        )
        done = self.run_tool("verify", "in", "--format", "github", code=1, env={"GITHUB_STEP_SUMMARY": "s.md"})
        self.assertRegex(done.stdout, r"^::error file=in/all.json,.*::in/all.json\[two\]: unsolvable")
        self.assertIn("| in/all.json&#91;two&#93; | unsolvable |", (self.dir / "s.md").read_text())
