"""What `verify` says to a CI system, and the band that a folder may set."""
import os
from xml.etree import ElementTree

from support import DEAD, WON, ToolTest, pile

FOUR_CARROTS = """game: stack
tiles:
  - {x: 0, y: 0, layer: 0, kind: corn}
  - {x: 1, y: 0, layer: 0, kind: corn}
  - {x: 2, y: 0, layer: 0, kind: corn}
  - {x: 3, y: 0, layer: 0, kind: "<b>|100%"}
"""


class ContinuousIntegration(ToolTest):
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
