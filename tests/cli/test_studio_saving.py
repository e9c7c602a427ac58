"""What the studio writes, and what it will not."""
import shutil

from studio_server import StudioTest
from support import ROOT, SPEC, UNDER_WINE, WON, pile

META = '{"id": 12345678901234567890, "zip": "007", "by": "<b>美</b>", "weight": 1.50}'


class Saving(StudioTest):
    def setUp(self):
        super().setUp()
        self.start()

    def text(self, name):
        return (self.dir / name).read_text()

    def edited(self, file, part=""):
        """With the first kind's tiles given the second kind."""
        document = self.open(file, part)
        level = document["level"]
        if level["game"] == "link":
            level["grid"] = [row.replace("A", "B") for row in level["grid"]]
        else:
            first, second, *_ = dict.fromkeys(tile["kind"] for tile in level["tiles"])
            level["tiles"] = [{**tile, "kind": second} if tile["kind"] == first else tile for tile in level["tiles"]]
        return document

    def test_each_form_that_is_written_stays_what_it_was(self):
        sources = {"link": {"game": "link", "grid": ["A A B", "C C B"]}, "stack": pile("111222333")}
        forms = {"json": "json", "yaml": "yaml", "tmx": "tmx", "csv": "csv", "sheep": "sheep.json"}
        for game, source in sources.items():
            for form, extension in forms.items():
                if (game, form) == ("link", "sheep"):
                    continue
                with self.subTest(game=game, form=form):
                    file = f"{form}/{game}.{extension}"
                    self.run_tool("convert", self.write(f"{game}.json", source), "--to", form, "--out", file)
                    document = self.edited(file)
                    self.assertEqual(self.call("save", **document)["outcome"], "saved")
                    self.assertEqual(self.open(file)["level"], document["level"])
                    again = self.run_tool("convert", file, "--to", form).stdout
                    self.assertEqual(self.text(file).lstrip("\ufeff"), again.lstrip("\ufeff"))

    def test_meta_a_schema_opening_comments_and_permissions_are_kept(self):
        self.write("a.json", '{"$schema": "../level.json", "game": "link", "grid": ["A A"], "meta": %s}' % META)
        self.write("a.yaml", "# By hand\ngame: link\ngrid: [A A]\nmeta: %s\n" % META)
        mode = 0o644 if UNDER_WINE else 0o640
        for file in ("a.json", "a.yaml"):
            (self.dir / file).chmod(mode)
            before = self.run_tool("convert", file, "--to", "json").stdout
            self.assertEqual(self.call("save", **self.edited(file))["outcome"], "saved")
            self.assertEqual(self.run_tool("convert", file, "--to", "json").stdout, before.replace("A A", "B B"))
            self.assertIn("12345678901234567890", self.text(file))
            self.assertEqual((self.dir / file).stat().st_mode & 0o777, mode)
        self.assertEqual(self.read("a.json")["$schema"], "../level.json")
        self.assertTrue(self.text("a.yaml").startswith("# By hand\n"))
        self.assertEqual(sorted(self.files(".")), ["a.json", "a.yaml"])

    def test_a_loss_is_named_and_nothing_is_written_until_it_is_accepted(self):
        self.write("tileproof.yaml", "game: link\n")
        cases = {
            "noted.yaml": ("game: link\ngrid: [A A] # the easy one\n", "its comments"),
            "titled.csv": ("Level one;\nA;A\n", "the sheet's own arrangement"),
        }
        for file, (text, loss) in cases.items():
            document = self.edited(self.write(file, text))
            refusal = self.call("save", **document)
            self.assertEqual(refusal["outcome"], "lossy")
            self.assertIn(loss, " ".join(refusal["losses"]))
            copied = self.call("save", **{**document, "file": refusal["copy"], "version": ""})
            self.assertEqual((copied["outcome"], self.text(file)), ("saved", text))
            self.assertEqual(self.call("save", **document, accept_losses=True)["outcome"], "saved")
            for saved in (file, refusal["copy"]):
                self.assertEqual(self.open(saved)["level"]["grid"], ["B B"])

    def test_a_form_that_is_only_read_is_never_replaced(self):
        self.write("tileproof.yaml", "game: link\n")
        document = self.edited(self.write("numbers.json", '[["A", "A"]]'))
        refusal = self.call("save", **document, accept_losses=True)
        self.assertEqual((refusal["outcome"], refusal["copy"]), ("unwritable", "numbers-copy.json"))
        self.assertEqual(self.text("numbers.json"), '[["A", "A"]]')

    def test_a_change_on_disk_is_never_overwritten(self):
        document = self.edited(self.write("a.json", WON))
        theirs = {"game": "link", "grid": ["C C"]}
        self.write("a.json", theirs)
        for version in (document["version"], ""):
            refusal = self.call("save", **{**document, "version": version}, accept_losses=True)
            self.assertEqual((refusal["outcome"], self.read("a.json")), ("conflict", theirs))
        self.assertEqual(self.call("save", **{**document, "version": refusal["version"]})["outcome"], "saved")
        (self.dir / "a.json").unlink()
        self.assertEqual(self.call("save", **document)["version"], "")
        self.assertEqual(self.files("."), {})

    def test_a_broken_file_is_replaced_only_once_its_loss_is_accepted(self):
        document = self.edited(self.write("a.json", WON))
        self.write("a.json", "{")
        document["version"] = self.call("save", **document)["version"]
        self.assertEqual((self.call("save", **document)["outcome"], self.text("a.json")), ("lossy", "{"))
        self.call("save", **document, accept_losses=True)
        self.assertEqual(self.read("a.json")["grid"], ["B B"])

    def test_a_read_only_file_and_a_folders_settings_are_left_alone(self):
        document = self.edited(self.write("a.json", WON))
        (self.dir / "a.json").chmod(0o444)
        self.assertIn("read-only", self.call("save", **document)["error"])
        for file, cause in (("tileproof.yaml", "settings"), ("run.sh", "must end in")):
            self.assertIn(cause, self.call("save", file=file, version="", level=WON)["error"])
        self.assertEqual((list(self.files(".")), self.read("a.json")), (["a.json"], WON))

    def test_a_generated_level_gets_a_solution_and_figures_of_its_new_board(self):
        self.generate({**SPEC, "count": 1}, "pack")
        file = "pack/levels/p-0001.json"
        before = self.read(file)
        document = self.edited(file)
        self.assertEqual(self.call("save", **self.open(file))["outcome"], "saved")
        refusal = self.call("save", **document)
        self.assertIn("manifest", refusal["losses"][0])
        self.assertEqual(refusal["copy"], "p-0001-copy.json")
        self.assertEqual(self.call("save", **document, accept_losses=True)["outcome"], "saved")
        after = self.read(file)
        self.assertNotEqual(after["difficulty"], before["difficulty"])
        self.run_tool("check", file, "--moves", " ".join(map(str, after["solution"])))

        document = self.open(file)
        del document["level"]["tiles"][0]
        self.assertIn("solution is left out", self.call("save", **document, accept_losses=True)["remarks"][0])
        self.assertNotIn("solution", self.read(file))

    def test_an_imported_level_is_saved_by_the_folders_exporter(self):
        shutil.copytree(ROOT / "examples/adapters/tile-match", self.dir / "own")
        file = next(entry["file"] for entry in self.call("list")["files"] if entry["file"].endswith(".json"))
        document = self.open(file)
        keys, tiles = set(self.read(file)), document["level"]["tiles"]
        plain = next(tile for tile in tiles if "lock" not in tile)
        plain["layer"] = max(tile["layer"] for tile in tiles) + 1
        self.assertEqual(self.call("save", **document, accept_losses=True)["outcome"], "saved")
        self.assertLessEqual(set(self.read(file)), keys)
        self.assertEqual(max(tile["layer"] for tile in self.open(file)["level"]["tiles"]), plain["layer"])

    def test_drafts_outlive_the_server_and_leave_nothing_behind(self):
        self.call("keep_draft", key="../a", draft="first")
        self.call("keep_draft", key="../a", draft="second")
        self.start()
        self.assertEqual(self.call("drafts")["drafts"], ["second"])
        self.assertEqual(self.call("list")["files"], [])
        self.call("keep_draft", key="../a", draft="")
        self.assertEqual(list(self.dir.iterdir()), [])
