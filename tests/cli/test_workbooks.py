from support import WON, ToolTest
from workbooks import DOUBTFUL, GRID, LAYERS, LIST, PLAIN, REFUSED, SPELLINGS, UNITS, Raw, sheet, styled, workbook

LINK = ("--game", "link")


class Workbooks(ToolTest):
    def digest_of(self, level):
        return self.verify(self.write("own.json", level), code=None)[0]["digest"]

    def test_every_spelling_gives_the_same_board_with_no_doubt(self):
        names = [self.write(f"{name}.xlsx", content) for name, content in SPELLINGS.items()]
        names.append(self.write("renamed.bytes", SPELLINGS["plain"]))
        expected = self.digest_of({"game": "link", "grid": [" ".join(row) for row in GRID]})
        digests = {result["file"]: result["digest"] for result in self.verify(*names, *LINK, "--strict")}
        self.assertEqual(digests, dict.fromkeys(names, expected))

    def test_numbers_read_as_excel_shows_them(self):
        rows = [[3, "3", Raw("><v>3.0</v>"), Raw("><v>0.3E1</v>")], [0.1 + 0.2, "0.3", styled(UNITS, 7), 7]]
        rows.append([Raw(' t="b"><v>1</v>'), "TRUE", "_xD83C__xDF4E_", "🍎"])
        self.write("a.xlsx", workbook(sheet(rows)))
        self.run_tool("convert", "a.xlsx", *LINK, "--to", "json", "--out", "a.json")
        self.assertEqual(self.read("a.json")["grid"], ["3 3 3 3", "0.3 0.3 7 7", "TRUE TRUE 🍎 🍎"])

    def test_a_merged_title_is_no_tile(self):
        for title in ("The first level", "L1"):
            self.write("a.xlsx", workbook(sheet([[title], []] + GRID, merges=["A1:D1"])))
            titled, plain = self.verify("a.xlsx", self.write("b.xlsx", SPELLINGS["plain"]), *LINK)
            self.assertEqual(titled["digest"], plain["digest"])

    def test_what_looks_like_another_board_gets_a_warning(self):
        names = [self.write(f"{name}.xlsx", content) for name, (content, _) in DOUBTFUL.items()]
        warnings = self.run_tool("verify", *names, *LINK).stderr.splitlines()
        for name, (_, part) in DOUBTFUL.items():
            self.assertIn(part, "".join(line for line in warnings if f" {name}.xlsx" in line))
        self.verify("hidden-sheet.xlsx", *LINK, "--strict", "--ignore-layers", "old")
        [misspelt] = self.verify("hidden-sheet.xlsx", *LINK, "--strict", "--ignore-layers", "old,olde", code=2)
        self.assertIn("names 'olde', but the workbook has no such sheet; did you mean 'old'?", misspelt["reason"])

    def test_a_refusal_names_its_cause(self):
        names = [self.write(f"{name}.xlsx", content) for name, (content, _) in REFUSED.items()]
        results = self.verify(*names, *LINK, code=2)
        for result, (_, part) in zip(results, REFUSED.values(), strict=True):
            self.assertIn(part, result.get("reason", result["file"] + " was read"))

    def test_each_sheet_is_a_level_and_a_broken_one_hides_no_other(self):
        sheets = {"won": PLAIN, "notes": sheet([["Ask before editing"]]), "dead": sheet(["AB", "BA"])}
        self.write("a.xlsx", workbook(sheets))
        results = self.verify("a.xlsx", *LINK, code=2)
        self.assertEqual([r["part"] for r in results], list(sheets))
        self.assertEqual([r["verdict"] for r in results], ["solvable", "error", "unsolvable"])
        self.assertIn("--ignore-layers", results[1]["reason"])
        self.assertEqual(len(self.verify("a.xlsx", *LINK, "--ignore-layers", "notes", code=1)), 2)

    def test_a_sheet_that_no_workbook_of_a_folder_has_is_named(self):
        books = {"one": ({"a": PLAIN}, "link"), "many": ({"a": PLAIN, "b": PLAIN}, "link"), "layers": (LAYERS, "stack")}
        for folder, (sheets, game) in books.items():
            self.write(f"{folder}/a.xlsx", workbook({**sheets, "notes": sheet([["Ask before editing"]])}))
            done = self.run_tool("verify", folder, "--game", game, "--ignore-layers", "notes,old", code=None)
            [said] = [line for line in done.stderr.splitlines() if "not applied" in line]
            self.assertIn("no level has the layer or sheet 'old'", said)

    def test_sheets_are_layers_if_so_named_or_said(self):
        expected = self.digest_of({"game": "stack", "layers": [{"grid": ["1 1 1", "2 2 ."]}, {"grid": [". 2"]}]})
        self.write("named.xlsx", workbook(LAYERS))
        self.write("bare.xlsx", workbook(dict(zip("ab", LAYERS.values()))))
        self.write("upturned.xlsx", workbook(dict(reversed(LAYERS.items()))))
        named, bare, upturned = self.verify("named.xlsx", "bare.xlsx", "upturned.xlsx", "--game", "stack", code=2)
        self.assertEqual(named["digest"], expected)
        self.assertIn("--sheets layers", bare["reason"])
        self.assertIn("does 'Layer 2' lie under 'Layer 1'?", upturned["reason"])
        self.assertEqual(self.verify("bare.xlsx", "--game", "stack", "--sheets", "layers")[0]["digest"], expected)
        self.write("worded.xlsx", workbook(dict(zip(["Sky (upper)", "Flowers"], LAYERS.values()))))
        self.assertIn("lie under", self.verify("worded.xlsx", "--game=stack", "--sheets=layers", code=2)[0]["reason"])

    def test_in_a_folder_a_workbook_is_read_once_its_game_is_known(self):
        self.write("d/a.json", WON)
        self.write("d/grid.xlsx", SPELLINGS["plain"])
        self.write("d/list.xlsx", workbook(sheet(LIST)))
        lock = self.write("d/~$grid.xlsx", "\x05Alice")
        self.assertEqual([r["name"] for r in self.verify("d")], ["a", "list"])
        self.assertEqual([r["name"] for r in self.verify("d", *LINK)], ["a", "grid", "list"])
        self.assertIn("the lock that Excel keeps", self.verify(lock, code=2)[0]["reason"])
