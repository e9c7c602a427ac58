"""Layouts that are designed like a folder of a studio's own."""
import json
import shutil

from support import WON, ToolTest


def studio_level(across, down):
    """A pyramid in half steps, of tiles 90 by 120."""
    tiles = [
        {"x": 45 * (layer + 2 * col) - 200, "y": 60 * (layer + 2 * row) + 7, "layer": layer, "kind": "?"}
        for layer in range(min(across, down))
        for row in range(down - layer)
        for col in range(across - layer)
    ]
    return {"game": "stack", "tile": {"width": 90, "height": 120}, "tiles": tiles}


def spec_like(**layout):
    layout = {"like": "ours", "tiles": 36, **layout}
    return {"game": "stack", "name": "p", "count": 4, "plays": 5, "deck": {"kinds": 3}, "layout": layout}


def places_of(level):
    left, top = (min(tile[axis] for tile in level["tiles"]) for axis in "xy")
    return sorted((tile["x"] - left, tile["y"] - top, tile["layer"]) for tile in level["tiles"])


class LikeTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.studio = [studio_level(5, 3), studio_level(4, 4), studio_level(3, 6)]
        for number, level in enumerate(self.studio):
            self.write(f"ours/{number}.json", level)

    def made(self, spec):
        self.generate(spec, "pack")
        return [json.loads(text) for text in self.levels("pack")]

    def test_layouts_keep_the_studios_units_grid_and_screen_and_copy_none(self):
        self.write("ours/notes.json", {"author": "Ann"})
        for level in self.made(spec_like(tiles=30)):
            self.assertEqual(level["tile"], {"width": 90, "height": 120})
            self.assertEqual({(tile["x"] % 45, tile["y"] % 60) for tile in level["tiles"]}, {(0, 0)})
            self.assertTrue(all(x <= 4 * 90 and y <= 5 * 120 for x, y, _ in places_of(level)))
            self.assertNotIn(places_of(level), map(places_of, self.studio))

    def test_gaps_between_the_studios_tiles_are_kept(self):
        for number, level in enumerate(self.studio):
            self.write(f"ours/{number}.json", level | {"tile": {"width": 86, "height": 112}})
        for level in self.made(spec_like(tiles=30)):
            self.assertEqual(level["tile"], {"width": 86, "height": 112})
            self.assertEqual({(tile["x"] % 45, tile["y"] % 60) for tile in level["tiles"]}, {(0, 0)})

    def test_the_specs_own_keys_overrule_it(self):
        for level in self.made(spec_like(width=3, layers=7)):
            self.assertLessEqual(max(x for x, _, _ in places_of(level)), 2 * 90)
            self.assertEqual(len({tile["layer"] for tile in level["tiles"]}), 7)

    def test_the_manifest_holds_the_measures_and_needs_no_folder(self):
        self.generate(spec_like() | {"chapters": [{"from": 3, "layout": {"like": "ours", "tiles": 24}}]}, "pack")
        spec = self.read("pack/manifest.json")["spec"]
        like = spec["layout"]["like"]
        self.assertEqual([like[key] for key in ("tiles", "width", "height", "grid")], [{"min": 26, "max": 32}, 5, 6, 2])
        self.assertEqual(spec["chapters"][0]["layout"]["like"], like)
        shutil.rmtree(self.dir / "ours")
        self.generate(spec, "again")
        self.assertEqual(self.levels("again"), self.levels("pack"))

    def test_a_level_of_another_game_is_left_out_with_a_warning(self):
        self.write("ours/pairs.json", WON)
        self.assertRegex(self.generate(spec_like(), "pack").stderr, r"pairs\.json: this is a link level")

    def test_errors_name_the_file_the_place_and_the_cause(self):
        self.write("links/pairs.json", WON)
        self.write("broken/1.yaml", "game: stack\ntiles:\n  - {x: left, y: 0, layer: 0, kind: a}\n")
        self.write("pixels/1.json", {"game": "stack", "tiles": studio_level(2, 2)["tiles"]})
        for like, message in [
            ("nowhere", r"spec\.yaml:1:\d+: there is no folder nowhere"),
            ("links", r"spec\.yaml:1:\d+: there is no stack level in links"),
            (["ours"], r"spec\.yaml:1:\d+: 'like' must be the name of a folder"),
            ("broken", r"1\.yaml:3:\d+: 'x' must be"),
            ("pixels", r"1\.json: this layout is 91 by 121 tiles"),
        ]:
            with self.subTest(like):
                self.assertRegex(self.generate(spec_like(like=like), "pack", code=2).stderr, message)
