"""Blockers as designers mark them, and through the commands."""
import json

from blocked_levels import LINK, STACK
from support import ROOT, ToolTest, pile


def properties(**values):
    types = {bool: "bool", int: "int", str: "string"}
    return [{"name": name, "type": types[type(value)], "value": value} for name, value in values.items()]


def tiled(game, width, height, tiles, layers):
    """A map of cells one pixel wide. `tiles` are the properties of the tiles from 1 on."""
    tileset = {"firstgid": 1, "tiles": [{"id": i, "properties": properties(**own)} for i, own in enumerate(tiles)]}
    return {
        "type": "map", "width": width, "height": height, "tilewidth": 1, "tileheight": 1,
        "properties": properties(game=game), "tilesets": [tileset],
        "layers": [{"type": "tilelayer", "width": width, "height": height} | layer for layer in layers],
    }


class Blockers(ToolTest):
    def exported(self, name, *flags):
        return json.loads(self.run_tool("convert", name, "--to", "json", *flags).stdout)

    def require_same_board(self, native, files, *flags):
        digest = self.verify(self.write("native.json", native))[0]["digest"]
        for name, content in files.items():
            with self.subTest(name):
                self.assertEqual(self.verify(self.write(name, content), *flags)[0]["digest"], digest)

    def test_only_boards_with_blockers_are_format_2_and_they_come_back_whole(self):
        for level in (STACK, LINK):
            export = self.exported(self.write("level.json", level))
            self.assertEqual(export["format"], 2)
            self.require_same_board(level, {"export.json": export})
            said = self.run_tool("verify", self.write("old.json", level | {"format": 1})).stderr
            self.assertIn("would ignore its blockers", said)
        idle = pile("aaa", ties=[], rules={"sides": False})
        idle["tiles"][0] |= {"lock": {"hits": 0, "by": ""}, "fuse": 0}
        bare = self.exported(self.write("level.json", pile("aaa")))
        self.assertEqual(self.exported(self.write("level.json", idle)), bare)
        sheep = self.run_tool("convert", self.write("level.json", STACK), "--to", "sheep")
        self.assertIn("the blockers, which may change the verdict", sheep.stderr)

    def test_stack_blockers_in_drawn_layers_sheets_and_tiled(self):
        objects = [{"id": x + 1, "gid": 1 + x // 3, "x": x, "y": 1, "width": 1, "height": 1} for x in range(6)]
        objects[0]["properties"] = properties(lock=1, lock_by="side")
        objects[1]["properties"] = properties(fuse=4)
        objects[3]["properties"] = [{"name": "tie", "type": "object", "value": 5}]
        objects[4]["properties"] = [{"name": "tie_to", "type": "int", "value": 4}]
        kinds = [{"kind": "a"}, {"kind": "b"}]
        overlays = [{"lock": 1, "lock_by": "side"}, {"fuse": 4}, {"tie": "x"}]
        self.require_same_board(STACK, {
            "drawn.yaml": "game: stack\nlayers: [{grid: [a a a b b b], blockers: [chain bomb4 . glue1 glue1 .]}]",
            "list.csv": "x,y,layer,kind,Lock,Lock by,Fuse,Tie\n0,0,0,a,1,side,,\n1,0,0,a,,,4,\n2,0,0,a,0,,0,FALSE\n"
                        "3,0,0,b,,,,A\n4,0,0,b,,,,A\n5,0,0,b,,,,\n",
            "objects.tmj": tiled("stack", 6, 1, kinds, [{"type": "objectgroup", "objects": objects}]),
            "overlays.tmj": tiled("stack", 6, 1, kinds + overlays, [
                {"data": [1, 1, 1, 2, 2, 2]}, {"data": [3, 4, 0, 5, 5, 0], "properties": properties(overlay=True)},
            ]),
        })

    def test_link_blockers_in_sheets_and_tiled(self):
        zone = {"id": 1, "x": 1.1, "y": -0.2, "width": 3.2, "height": 2.1, "properties": properties(gravity="down")}
        tiles = [{"kind": "a"}, {"kind": "b"}, {"kind": "c"}, {"stone": True}, {"overlay": True, "frozen": True}]
        self.require_same_board(LINK, {
            "grid.csv": "a,#+stone+zone_down,b + Ice,b\na,c,c,.+zone_down\n",
            "list.csv": "x,y,kind,frozen,stone,zone\n0,0,a,,,\n1,0,,,yes,down\n2,0,b,TRUE,,\n3,0,b,FALSE,,down\n"
                        "0,1,a,,,\n1,1,c,,,down\n2,1,c,,,\n",
            "map.tmj": tiled("link", 4, 2, tiles, [
                {"data": [1, 4, 2, 2, 1, 3, 3, 0]}, {"data": [0, 0, 5, 0, 0, 0, 0, 0]},
                {"type": "objectgroup", "objects": [zone]},
            ]),
        }, "--game", "link")
        plus = self.exported(self.write("plus.csv", "1+1,1+1\nthumbs+up,thumbs+up\n"), "--game", "link")
        self.assertEqual((plus["format"], plus["grid"]), (1, ["1+1 1+1", "thumbs+up thumbs+up"]))

    def test_marks_that_cannot_be_read_are_named(self):
        drawn = "game: stack\nlayers: [{grid: [a a a .], blockers: [%s]}]"
        for name, content, cause in (
            ("a.yaml", drawn % "glue1 . . .", "the tie '1' is on 1 tile"),
            ("b.yaml", drawn % ". . . ice", "lies on no tile"),
            ("c.yaml", drawn % "ice . .", "'blockers' is 3 by 1"),
            ("d.yaml", drawn % "bsuh . . .", "did you mean 'bush'"),
            ("e.yaml", drawn % "ice+bush . . .", "two locks"),
            ("f.csv", "x,y,layer,kind,lock_by\n0,0,0,a,side\n", "'lock_by' needs a 'lock'"),
            ("g.tmj", tiled("link", 3, 1, [{}, {"overlay": True, "frozen": True}], [{"data": [1, 1, 2]}]), "no tile"),
        ):
            self.assertIn(cause, self.verify(self.write(name, content), code=2)[0]["reason"])
        idle = self.write("idle.tmj", tiled("link", 2, 1, [{"fuse": 3}], [{"data": [1, 1]}]))
        self.assertIn("'fuse' is ignored, since link takes no blocker", self.run_tool("verify", idle).stderr)

    def test_an_overlay_goes_to_the_tile_that_it_lies_on_squarely(self):
        layers = [
            {"data": [1, 1, 0]},
            {"data": [1, 0, 0], "offsetx": 0.3},
            {"data": [2, 0, 0], "properties": properties(overlay=True)},
        ]
        tiles = self.exported(self.write("map.tmj", tiled("stack", 3, 1, [{}, {"fuse": 5}], layers)))["tiles"]
        self.assertEqual([tile.get("fuse") for tile in tiles], [5, None, None])

    def test_what_cannot_mean_a_blocker_is_left_out_with_a_warning(self):
        def three(tile=None, layer=None, shape=None):
            layers = [{"data": [1, 1, 1], "properties": properties(**layer or {})}]
            if shape:
                layers.append({"type": "objectgroup", "objects": [{"x": 0, "y": 0, "properties": properties(**shape)}]})
            return tiled("stack", 3, 1, [tile or {}], layers)

        for name, content, warning in (
            ("a.tmj", three(layer={"lock": True}), "a blocker is ignored: 'lock' must be"),
            ("b.tmj", three(layer={"overlay": True}), "counts as a tile"),
            ("c.tmj", three(layer={"gravity": "down"}), "a layer's 'gravity' is ignored"),
            ("d.tmj", three(shape={"gravity": "9.8"}), "this object's gravity is ignored"),
            ("e.tmj", three(shape={"frozen": True}), "'frozen' is ignored on an object that is no tile"),
            ("f.tmj", three(tile={"bomb": 1}), "it takes 'lock', 'lock_by', 'fuse'"),
            ("g.csv", "x,y,kind,zone\n0,0,a,1\n1,0,a,1\n", "a blocker is ignored: unknown zone '1'"),
        ):
            done = self.run_tool("convert", self.write(name, content), "--to", "json", "--game", "link")
            self.assertEqual((json.loads(done.stdout)["format"], done.stderr.count(warning)), (1, 1), done.stderr)
        merged = self.write("h.csv", "a+zone_up,b,c,d+zone_up\na+zone_up,b,c,d+zone_up\n")
        self.assertIn("make one zone", self.run_tool("verify", merged, "--game", "link").stderr)

    def test_a_layout_whose_blocker_cannot_work_is_dead_without_a_deal(self):
        layout = "game: stack\ndeck: 1\nlayers: [{grid: ['? ? ?'], blockers: [bush2 . .]}]"
        result = self.verify(self.write("layout.yaml", layout), "--proofs", "proofs", code=1)[0]
        self.assertIn("needs 2 neighbours taken, and has only 1", result["reason"])
        self.run_tool("check", "layout.yaml", "--proof", result["proof"])
        self.assertNotIn("boosted", self.verify("layout.yaml", "--boosters", "move_out=1", code=1)[0])
        self.assertIn("no deal can be won: the lock", self.run_tool("survey", "layout.yaml").stderr)
        spec = {"game": "stack", "layout": {"file": "layout.yaml"}}
        self.assertIn("no deal of 'layout.yaml' can be won", self.generate(spec, "pack", code=2).stderr)
        self.run_tool("report", "layout.yaml", "--out", "report.json", code=1)
        self.run_tool("repair", "layout.yaml", "--deal-seed", "1,2,3,4", "--out", "mended.json", code=1)

    def test_boosters_have_a_verdict_of_their_own(self):
        level = self.write("dead.json", pile("abcdeabcde", rules={"tray": 4, "match": 2}))
        self.assertEqual(self.verify(level, "--boosters", "slot=1", code=1)[0]["boosted"]["verdict"], "unsolvable")
        for boosters, word in (("slot=2", "slot"), ("move_out=1", "move_out")):
            result = self.verify(level, "--boosters", boosters, code=1)[0]
            self.assertEqual((result["verdict"], result["boosted"]["verdict"]), ("unsolvable", "solvable"))
            moves = " ".join(result["boosted"]["solution"])
            self.assertIn(word, moves)
            self.run_tool("check", level, "--moves", moves, "--boosters", boosters)
            self.assertIn("illegal", self.run_tool("check", level, "--moves", moves, code=1).stdout)
        said = self.run_tool("verify", level, "--boosters", "slot=2", code=1).stdout
        self.assertIn("with boosters it is solvable: slot after move 3 and slot after move 4", said)
        self.assertNotIn("boosted", self.verify(level, code=1)[0])
        link = self.write("link.json", LINK)
        self.assertIn("link has no tray", self.run_tool("verify", link, "--boosters", "slot=1").stderr)
        self.assertIn("'undo'", self.run_tool("verify", level, "--boosters", "undo=1", code=2).stderr)

    def test_play_shows_the_counters(self):
        said = self.run_tool("play", self.write("level.json", STACK), input="4\nquit\n").stdout
        for text in ("Tile 0 has a lock that needs 1 hit by side.", "a fuse of 4 moves", "a tie to tile 4", "1!3"):
            self.assertIn(text, said)

    def test_tune_and_reports_keep_and_price_the_blockers(self):
        level = ROOT / "examples/levels/mahjong.yaml"
        self.run_tool("tune", level, "--pass-rate", "0.5", "--out", "tuned.json")
        self.run_tool("report", "tuned.json", "--out", "report.json")
        self.assertTrue(self.read("tuned.json")["rules"]["sides"])
        difficulty = self.read("report.json")["levels"][0]["difficulty"]
        cost = difficulty["blockers"]["pass_rate_without"] - difficulty["pass_rate"]["value"]
        self.assertAlmostEqual(difficulty["blockers"]["cost"], cost, places=3)
        self.assertGreater(cost, 0.1)
