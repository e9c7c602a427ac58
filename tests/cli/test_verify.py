from support import DEAD, SPEC, WON, ToolTest, needs_unix, pile


class Verify(ToolTest):
    def test_the_first_exit_code_that_applies_wins_and_every_file_is_reported(self):
        won, dead, bad = self.write("w.json", WON), self.write("d.json", DEAD), self.write("b.yaml", "game: [")
        long = self.write("l.json", pile("AAABBB" * 40))
        budget = ["--engine", "plain", "--nodes", 100]
        self.verify(won)
        self.assertIn("--nodes", self.verify(won, long, *budget, code=3)[1]["reason"])
        self.verify(long, dead, *budget, code=1)
        results = self.verify(bad, dead, "missing.json", won, "--jobs", 4, code=2)
        self.assertEqual([r["verdict"] for r in results], ["error", "unsolvable", "error", "solvable"])
        self.assertTrue(results[0]["reason"].startswith("b.yaml:"))

    def test_bad_usage_exits_with_2(self):
        won = self.write("w.json", WON)
        for arguments in (
            [],
            ["verfy"],
            ["verify"],
            ["verify", won, "--jobs", "0"],
            ["verify", won, "--timeout", "nan"],
            ["verify", won, "--nodes", "-1"],
            ["verify", won, "--engine", "fast"],
            ["verify", won, "--x"],
            ["report", won],
            ["report", won, "--out", "r.pdf"],
            ["check", won],
        ):
            done = self.run_tool(*arguments, code=2)
            self.assertEqual((done.stdout, bool(done.stderr)), ("", True), arguments)

    def test_a_text_verdict_names_its_rules(self):
        self.assertEqual(
            self.run_tool("verify", self.write("a.json", pile("AAA"))).stdout,
            "a.json: solvable in 3 moves (stack; tray 7, match 3)\n",
        )

    def test_a_folder_skips_what_is_plainly_no_level(self):
        for name, content in {
            "b/z.JSON": WON,
            "a.yml": WON,
            "spec.yaml": SPEC,
            "a.png": b"\x89PNG",
            "a.yml.meta": "x",
            "package.json": {"name": "x", "game": "Ours"},
            "notes.txt": "game: on\n\t[",
            ".git/x.json": DEAD,
        }.items():
            self.write("in/" + name, content)
        (self.dir / "in/b/loop").symlink_to("..")
        self.assertEqual([r["file"] for r in self.verify("in")], ["in/a.yml", "in/b/z.JSON"])
        self.assertIn("5 other files skipped", self.run_tool("verify", "in").stderr)
        self.write("in/cut.json", '{"game": "link", "gr')
        self.assertEqual([r["verdict"] for r in self.verify("in", code=2)], ["solvable", "solvable", "error"])

    @needs_unix("links")
    def test_two_dots_after_a_link_lead_above_its_target(self):
        self.write("a/out.json", WON)
        self.write("b/real", "")
        self.write("b/sub/dead.json", DEAD)
        (self.dir / "a/link").symlink_to("../b/sub")
        (self.dir / "b/out.json").symlink_to("real")
        self.run_tool("convert", "b/sub/dead.json", "--to", "json", "--out", "a/link/../out.json")
        self.assertEqual((self.read("a/out.json"), self.read("b/real")["grid"]), (WON, DEAD["grid"]))
        self.write("a/in/won.json", WON)
        self.write("b/in/dead.json", DEAD)
        self.assertEqual(len(self.verify("a/in", "a/link/../in", code=1)), 2)

    def test_a_path_without_levels_is_bad_input(self):
        self.write("art/a.png", b"\x89PNG")
        results = self.verify("art", self.write("w.json", WON), code=2)
        self.assertEqual([r["verdict"] for r in results], ["error", "solvable"])

    def test_a_stale_solution_is_not_trusted(self):
        done = self.run_tool("verify", self.write("a.json", DEAD | {"solution": ["0,0-1,1", "0,1-1,0"]}), code=1)
        self.assertIn("stale", done.stderr)

    def test_layouts_and_specs_are_dealt_by_seed(self):
        tiles = [{"rolNum": 8 * i} for i in range(6)]
        layout = self.write("map.json", {"blockTypeData": {"1": 1, "2": 1}, "levelData": {"1": tiles}})
        self.assertIn("--deal-seed", self.verify(layout, code=2)[0]["reason"])
        spec = self.write("spec.yaml", {"game": "stack", "deck": ["1", "2"], "layout": {"file": layout}})
        seeded = self.write("seeded.json", self.read(layout) | {"map_seed": [9, 8, 7, 4000000000]})
        results = self.verify(layout, spec, "--deal-seed", "9,8,7,4000000000") + self.verify(seeded)
        self.assertEqual(len({r["digest"] for r in results}), 1)

    def test_check_and_explain(self):
        level = self.write("a.json", {"game": "link", "rules": {"turns": 0}, "grid": ["A A", "A B", "A B"]})
        self.assertIn(
            '"result": "unfinished"', self.run_tool("check", level, "--moves", "", "--format", "json", code=1).stdout
        )
        self.run_tool("check", level, "--moves", "0,0-0,1 1,0-2,0 1,1-2,1")
        self.assertIn(
            "Move 2 (0,0-1,0) lost the game",
            self.run_tool("explain", level, "--moves", "1,1-2,1 0,0-1,0", code=1).stdout,
        )
        self.assertIn("move 1", self.run_tool("explain", level, "--moves", "0,0-2,1", code=2).stderr)
