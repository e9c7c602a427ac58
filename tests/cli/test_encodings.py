"""The ways to name a sheet's encoding."""
from support import WON, ToolTest

SHEET = "Größe,Größe\n".encode("cp1252")


class Encodings(ToolTest):
    def test_the_option_comes_before_the_folders_settings(self):
        self.write("tileproof.yaml", "{game: link, encoding: windows-1252}")
        done = self.run_tool("convert", self.write("a.csv", SHEET), "--to", "json")
        self.assertEqual(("Größe Größe" in done.stdout, done.stderr), (True, ""))
        self.assertIn("GrцЯe", self.run_tool("convert", "a.csv", "--to", "json", "--encoding", "cp1251").stdout)

    def test_a_guess_is_named_by_every_way_to_a_sheet(self):
        self.write("spec.yaml", {"game": "link", "count": 1, "deck": ["A"], "layout": {"file": "a.csv"}})
        self.write("a.csv", SHEET)
        for call in ("verify a.csv --game link", "generate spec.yaml --out pack", "convert spec.yaml --to json"):
            with self.subTest(call):
                self.assertRegex(self.run_tool(*call.split()).stderr, r"a\.csv: .* GB18030; .*--encoding")
                named = call.replace("pack", "other").split() + ["--encoding", "windows-1252"]
                self.assertNotIn("GB18030", self.run_tool(*named).stderr)

    def test_an_unknown_name_is_refused_where_it_stands(self):
        self.write("a.csv", SHEET)
        for name in ("klingon", "utf-8//IGNORE", "?"):
            self.assertIn(f"'{name}'", self.run_tool("verify", "a.csv", "--encoding", name, code=2).stderr)
        self.write("tileproof.yaml", "game: link\nencoding: klingon\n")
        reason = self.verify("a.csv", code=2)[0]["reason"]
        self.assertIn("tileproof.yaml:2:11: this system knows no encoding 'klingon'", reason)

    def test_the_option_is_not_ignored_in_silence(self):
        done = self.run_tool("verify", self.write("a.json", WON), "--encoding", "gbk")
        self.assertIn("--encoding is not applied", done.stderr)
