"""A producer's questions, in a JSON report and in verdicts."""
from review_levels import FORK, guessing_game
from support import DEAD, ROOT, SPEC, ToolTest, pile


def face_down(level):
    return level | {"tiles": [tile | {"hidden": True} for tile in level["tiles"]]}


class Review(ToolTest):
    def rows(self, *arguments, code=0):
        self.run_tool("report", *arguments, "--out", "r.json", code=code)
        return self.read("r.json")["levels"]

    def test_an_unfair_level_is_told_from_a_hard_one(self):
        # The piles are as blind face up, since no corner shows. One face-down tile at the very end is not to blame.
        hard = guessing_game(hidden=False)
        hard["tiles"][-1]["hidden"] = True
        levels = [guessing_game(), hard, face_down(pile("AAABBB")), guessing_game(hidden=False)]
        rows = self.rows(*(self.write(f"{i}.json", level) for i, level in enumerate(levels)), "--plays", 20)
        self.assertEqual([row.get("fairness", {}).get("finding") for row in rows], ["unfair", "hard", "fair", None])
        self.assertEqual(["caveat" in row for row in rows], [True, True, False, False])
        self.assertEqual(rows[2]["fairness"]["face_down"], 5)

    def test_a_win_that_rests_on_face_down_tiles_says_so(self):
        level = self.write("a.json", face_down(pile("AAABBB")))
        caveat = "the solver saw 5 face-down tiles, which a player cannot"
        self.assertEqual(self.verify(level)[0]["caveat"], caveat)
        self.assertIn(caveat, self.run_tool("verify", level).stdout)
        self.assertIn("saw 2 face-down tiles", self.run_tool("explain", level, "--moves", "0 1 2").stdout)
        self.assertNotIn("face-down", self.run_tool("explain", level, "--moves", "0 1 2 3 4").stdout)
        self.assertNotIn("caveat", self.verify(self.write("dead.json", face_down(pile("AAAB"))), code=1)[0])

        unfair = self.write("b.json", guessing_game())
        self.assertNotIn("fairness", self.verify(unfair)[0])
        self.assertEqual(self.verify(unfair, "--pass-rate")[0]["fairness"]["finding"], "unfair")
        self.assertIn("; unfair: the simulated expert", self.run_tool("verify", unfair, "--pass-rate").stdout)

    def test_explain_agrees_on_the_typical_loss_of_each_game(self):
        files = [self.write("guess.json", guessing_game())]
        files += [ROOT / "examples/levels" / name for name in ("fruit.yaml", "crates.yaml", "village.yaml")]
        for file, row in zip(files, self.rows(*files, "--plays", 200)):
            with self.subTest(row["game"]):
                losses, game = row["losses"], row["losses"]["typical"]
                self.assertEqual(losses["games"], len(losses["losing_moves"]) + losses["undecided"])
                said = self.run_tool("explain", file, "--moves", " ".join(game["moves"]), code=1).stdout
                self.assertRegex(said, rf"Move {game['losing_move']} \(\S+\) lost the game")
                rescued = game["moves"][: game["losing_move"] - 1] + [game["rescue"]]
                self.run_tool("explain", file, "--moves", " ".join(rescued))

    def test_the_answers_do_not_depend_on_threads_or_other_files(self):
        files = [self.write("a.json", FORK), self.write("b.json", guessing_game())]
        self.assertEqual(self.rows(*files, "--plays", 200, "--jobs", 2)[1], *self.rows(files[1], "--plays", 200))

    def test_games_lost_to_the_clock_have_no_losing_move(self):
        level = self.write("a.json", {"game": "link", "grid": [" ".join("AABBCCDDEEFF")]})
        losses = self.rows(level, "--time-limit", 1)[0]["losses"]
        self.assertEqual((losses["games"], losses["to_the_clock"], losses["traps"]), (20, 20, []))
        self.assertNotIn("losing_move", losses)

    def test_reshuffles_leave_a_level_neither_dead_nor_trapped(self):
        levels = [DEAD | {"rules": {"reshuffles": 9, "time_limit": limit}} for limit in (60, 1)]
        levels += [FORK | {"rules": FORK["rules"] | {"reshuffles": 1}}, DEAD]
        rows = self.rows(*(self.write(f"{i}.json", level) for i, level in enumerate(levels)), "--plays", 50, code=1)
        grades = [row["difficulty"]["pass_rate"]["grade"] for row in rows]
        self.assertEqual((grades[:2], grades[3]), (["trivial", "brutal"], "dead"))
        self.assertEqual((rows[2]["verdict"], "losses" in rows[2]), ("solvable", False))

    def test_a_level_names_the_closest_of_those_before_it(self):
        grids = {"a": "A A B B C C", "b": "A B B C C A", "c": "C C A A B B", "d": "C C A A B B", "e": "B A A C C B"}
        for name, row in grids.items():
            self.write(f"in/{name}.json", {"game": "link", "grid": [row, "# . . . . ."]})
        self.write("in/f.json", {"game": "link", "grid": ["A A B B C C", ". . . . . #"]})
        self.write("in/g.json", '{"game": "link"')
        self.assertEqual(
            [tuple(row.get("alike", {}).values()) for row in self.rows("in", "--plays", 10, code=2)],
            [
                (),
                (),
                ("in/a.json", "renamed"),
                ("in/c.json", "equal"),
                ("in/b.json", "renamed"),
                ("in/a.json", "mirrored"),
                (),
            ],
        )

    def test_skill_is_told_from_luck(self):
        self.generate(SPEC | {"count": 1, "deck": {"kinds": 12}, "layout": {"tiles": 108, "layers": 7}}, "p")
        # A blind choice between two piles of one height, of which only the first can be started.
        second = [tile | {"x": 2} for tile in pile("BCC")["tiles"]]
        toss = {"game": "stack", "rules": {"tray": 2, "match": 2}, "tiles": pile("AAB")["tiles"] + second}
        rows = self.rows("p", self.write("a.json", pile("AAA")), self.write("toss.json", toss))
        self.assertEqual([row["skill"]["finding"] for row in rows], ["skill", "anyone wins", "luck"])
