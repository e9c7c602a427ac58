"""Tiled maps are read as Tiled shows them, in XML and JSON alike."""
import json
import random

from support import ToolTest
from tiled_maps import (CELL, ENCODINGS, as_xml, encoded, object_layer, properties, tile, tile_layer, tiled_map,
                        tileset)

FRUIT = tileset(tile(0, kind="apple"), tile(1, kind="pear"), tile(2, wall=True), tile(3, blank=True))


class MapTest(ToolTest):
    def read_all(self, folder, *flags, code=0):
        """By each file's stem: its level, or None if it is refused; and all that was said of it."""
        done = self.run_tool("convert", folder, "--to", "json", "--out", f"{folder}-read", *flags, code=code)
        levels = {path.stem: json.loads(path.read_text()) for path in (self.dir / f"{folder}-read").rglob("*.json")}
        lines = [line for line in done.stderr.splitlines() if "left out: " not in line]
        return lambda stem: (levels.get(stem), "\n".join(line for line in lines if f"/{stem}." in line))


class Faults(MapTest):
    def require(self, cases, *flags):
        """A case is a map, what its level must have or None for a refusal, and the words that must be said."""
        folder = f"in{len(list(self.dir.iterdir()))}"
        for name, (drawn, *_) in cases.items():
            self.write(f"{folder}/{name}-x.tmx", as_xml(drawn))
            self.write(f"{folder}/{name}-j.tmj", drawn)
        result_of = self.read_all(folder, *flags, code=2 if any(case[1] is None for case in cases.values()) else 0)
        for name, (_, wanted, *words) in cases.items():
            for stem in (f"{name}-x", f"{name}-j"):
                with self.subTest(stem):
                    level, said = result_of(stem)
                    self.assertEqual(level is None, wanted is None, said)
                    for key, value in ({"grid": [wanted]} if isinstance(wanted, str) else wanted or {}).items():
                        self.assertEqual(level[key] if key in level else [t.get(key) for t in level["tiles"]], value)
                    self.assertEqual([word for word in words if word not in said], [], said)
                    self.assertEqual(bool(said), bool(words), said)

    def test_a_class_that_may_be_a_category_is_named_until_an_option_settles_it(self):
        classes = tileset(tile(0, "Fruit"), tile(1, "Fruit"), tile(2, "Bomb"), tile(3, "Bomb", hidden=True))
        shared = tiled_map(classes, tile_layer(1, 2, 3, 4))
        lone = tiled_map(classes, tile_layer(1, 2))
        bonus = tiled_map(classes, object_layer({"gid": 3}, {"gid": 3, "type": "Bonus"}))
        self.require({
            "shared": (shared, "Fruit Fruit Bomb Bomb", "'Fruit'", "--kinds-from"),
            "face-down": (tiled_map(classes, tile_layer(1, 1, 3, 4)), "Fruit Fruit Bomb Bomb"),
            "hidden": (tiled_map(classes, tile_layer(1, 2, **{"class": "hidden"})), "Fruit Fruit", "'Fruit'"),
            "lone": (lone, None, "are they one kind?", "--kinds-from"),
            "bonus": (bonus, "Bomb Bonus", "'Bonus'", "object 2"),
            "placeholder": (tiled_map(classes, object_layer({"gid": 9, "type": "a"}, {"gid": 9, "class": "b"})), "a b"),
            "settled": (tiled_map(classes, tile_layer(1, 2), kinds_from="pictures"), "1 2"),
            "sound": (tiled_map(tileset(*(tile(i, sound={"kind": "pop"}) for i in (0, 1))), tile_layer(1, 2, 3)),
                      "pop pop 3", "'pop'"),
        })
        self.require({"shared": (shared, "1 2 Bomb Bomb"), "bonus": (bonus, "Bomb Bomb")}, "--kinds-from", "pictures")
        self.require({"lone": (lone, "Fruit Fruit"), "bonus": (bonus, "Bomb Bonus")}, "--kinds-from", "classes")

    def test_an_object_inherits_and_overrides(self):
        def one(gid, class_name="", sets=FRUIT, game="link", **own):
            said = {"gid": gid, "type": class_name, "properties": properties(own)}
            return tiled_map(sets, object_layer(said, {"gid": 2}), game=game)

        marked = tileset(tile(0, "wall"), tile(2, kind="fig", wall=True), tile(3, hidden=True, fuse=3, lock=2))
        self.require({
            "kind-beats-class": (one(1, "Bonus"), "apple pear"),
            "wall-beats-class": (one(3, "Rock"), "# pear"),
            "class-wall": (one(1, "Wall"), "# pear"),
            "own-kind": (one(4, kind="fig"), "fig pear"),
            "no-wall": (one(3, sets=marked, wall=False), "fig 2"),
            "no-wall-by-class": (one(1, sets=marked, wall=False), "1 2"),
            "another-class": (one(1, "fig", sets=marked), "fig 2"),
            "no-blank": (one(4, blank=False), "4 pear"),
            "taken-back": (one(4, sets=marked, game="stack", hidden=False, fuse="", lock=0),
                           {"hidden": [False, False], "fuse": [None, None], "lock": [None, None]}),
            "ignored": (one(1, ignore=True), ". pear"),
            "own-word": (one(1, ignore="player"), "apple pear", "'ignore' must be true or false"),
            "no-truth": (one(1, wall="maybe"), None, "'wall' must be true or false"),
            "members-overruled": (one(1, kind="fig", sound={"kind": "pop"}, glow={"kind": "red"}), "fig pear"),
            "twice": (one(1, kind="a", Kind="b"), None, "two properties"),
        })

    def test_a_layer_speaks_by_its_class_too(self):
        def over(class_name, game="link"):
            return tiled_map(FRUIT, tile_layer(1, 0, **{"class": class_name}), tile_layer(0, 2), game=game)

        unlike = {"gid": 1, "properties": properties({"wall": False})}
        group = {"type": "group", "name": "G", "class": "Ignore", "layers": [tile_layer(9, 9)]}
        self.require({
            "ignore": (over("ignore"), ". pear"),
            "wall": (over("Wall"), "# pear"),
            "blank": (over("blank"), "? pear"),
            "hidden": (over("Face Down", "stack"), {"hidden": [True, False]}),
            "unlike": (tiled_map(FRUIT, object_layer({"gid": 1}, unlike, **{"class": "wall"})), "# apple"),
            "frozen": (over("Frozen"), {"frozen": ["0,0"]}),
            "stone": (over("stone"), {"grid": ["# pear"], "stones": ["0,0"]}),
            "other": (over("Gameplay"), "apple pear"),
            "group": (tiled_map(FRUIT, group, tile_layer(1, 1)), "apple apple"),
            "kind": (tiled_map(FRUIT, tile_layer(1, properties=properties({"kind": "x"}))), "apple", "layer's 'kind'"),
        })

    def test_layers_are_left_out_by_name(self):
        drawn = tiled_map(FRUIT, tile_layer(900, 9, name="Back Drop"), tile_layer(5, 6))
        self.require({"a": (drawn, "5 ?")}, "--ignore-layers", "back drop,notes", "--blank", "6")
        self.write("a.tmj", drawn)
        said = self.run_tool("convert", "a.tmj", "--to", "json", "--ignore-layers", "Back Drop,notes")
        self.assertEqual(said.stderr.count("no such layer"), 1)
        self.assertIn("names 'notes'", said.stderr)

    def test_a_layer_that_no_map_of_a_folder_has_is_named(self):
        self.write("in/a.tmj", tiled_map(FRUIT, tile_layer(900, 9, name="Back Drop"), tile_layer(1, 1)))
        self.write("in/b.tmj", tiled_map(FRUIT, tile_layer(1, 1)))
        said = self.run_tool("verify", "in", "--ignore-layers", "back drop,notes").stderr
        self.assertEqual(said.count("warning"), 1)
        self.assertIn("--ignore-layers is not applied: no level has the layer or sheet 'notes'", said)
        self.write("in/tileproof.yaml", "ignore_layers: [back drop, notes]")
        self.assertNotIn("warning", self.run_tool("verify", "in").stderr)

    def test_a_mask_is_named_and_can_be_dealt(self):
        mask = tiled_map(FRUIT, tile_layer(5, 5, 5, 5))
        self.require({"mask": (mask, "5 5 5 5", "--blank"), "named": (tiled_map(FRUIT, tile_layer(1, 1, 1, 1)), {})})
        deck = [{"kind": "a", "count": 2}, {"kind": "b", "count": 2}]
        self.require({"layout": (mask, {"grid": ["? ? ? ?"], "deck": deck})}, "--blank", "5", "--deck", "a,b")

    def test_templates_bring_their_tilesets(self):
        for name, kind in (("fruit", "apple"), ("veg", "leek")):
            self.write(f"art/{name}/tiles.tsx", as_xml(tileset(tile(0, kind=kind), name=name, type="tileset")))
            for gid in (1, 2, 17):
                template = {"type": "template", "tileset": {"firstgid": 1, "source": f"{name}/tiles.tsx"}}
                self.write(f"art/{name}{gid}.tj", template | {"object": {"gid": gid, "type": "Food" * (gid == 1)}})

        def using(sets, *objects):
            return tiled_map(sets, object_layer(*(
                {"template": f"../art/{own}.tj"} if isinstance(own, str) else own for own in objects
            )))

        listed = [{"source": "../art/fruit/tiles.tsx"}, {"firstgid": 17, "source": "..\\art\\.\\veg\\tiles.tsx"}]
        self.require({
            "one-file-name": (using(listed, "fruit1", "veg1", "fruit2", "veg2", {"gid": 18}), "apple leek 2 18 18"),
            "unlisted": (using(listed[:1], "veg1", "veg2", {"gid": 2}), "leek 18 2"),
            "embedded": (using(tileset(name="veg", firstgid=5), "veg2", {"gid": 6}, "fruit2"), "6 6 22"),
            "own-tile": (using(FRUIT, {"template": "../art/veg1.tj", "gid": 2}, "veg1"), "pear leek"),
            "no-such-tile": (using(listed, "veg17"), None, "id 16", "veg/tiles.tsx"),
            "gone": (using(listed, "nuts"), None, "needs '../art/nuts.tj'"),
        })

    def test_a_tile_that_no_tileset_has_is_refused(self):
        collection = {"tilecount": 2, "tiles": [{"id": 0, "image": "a.png"}, {"id": 7, "image": "b.png"}]}
        self.require({
            "last": (tiled_map(FRUIT, tile_layer(16, 1)), "16 apple"),
            "points": (tiled_map(FRUIT | {"firstgid": 1.0}, tile_layer(1.0, 2.0)), "apple pear"),
            "past": (tiled_map(FRUIT, tile_layer(1, 17)), None, "tile 17", "x 1 y 0"),
            "between": (tiled_map([FRUIT, tileset(firstgid=30)], object_layer({"gid": 20})), None, "tile 20"),
            "collection": (tiled_map(collection, tile_layer(1, 8)), "1 8"),
            "gap": (tiled_map(collection, tile_layer(1, 2)), None, "tile 2"),
            "no-image": (tiled_map(tileset(tilecount=0), tile_layer(40, 1)), "40 1"),
        })

    def test_properties_keep_their_types(self):
        notes = {"zip": "010", "build": "12", "flag": "true", "count": 12, "speed": 1.5, "on": True, "text": "a\nb",
                 "reward": {"Gold Coins": 5, "chest": {"code": "7"}}}
        members = tileset(tile(0, data={"kind": "fig", "hidden": True}, lock={"hits": 2, "by": "side"}))
        row = tile_layer(1, 1)
        size = {"width": 30, "height": 20}
        self.require({
            "meta": (tiled_map(FRUIT, row, **notes), {"meta": notes}),
            "alike": (tiled_map(FRUIT, row, level_id=1, LevelId=2), {"meta": {"levelid": 1, "LevelId": 2}}),
            "rules": (tiled_map(FRUIT, row, game="stack", rules={"Tray": 5}), {"rules": {"tray": 5, "match": 3}}),
            "all-rules": (tiled_map(FRUIT, row, game="stack", setup={"tray": 5}), {"rules": {"tray": 5, "match": 3}}),
            "tile": (tiled_map(FRUIT, row, game="stack", tile=size), {"tile": size}),
            "maybe-rules": (tiled_map(FRUIT, row, physics={"gravity": 9.8}), "apple apple", "'physics'", "'gravity'"),
            "members": (tiled_map(members, tile_layer(1), game="stack"),
                        {"kind": ["fig"], "hidden": [True], "lock": [{"hits": 2, "by": "side"}]}),
            "odd-members": (tiled_map(tileset(tile(0, fuse={"turns": 2})), row, game="stack"), {}, "'fuse' must be"),
        })

    def test_lists_and_the_properties_of_old_json(self):
        items = '<property name="stars" type="list"><item type="int" value="5"/><item value="6"/></property>'
        plain = as_xml(tiled_map(FRUIT, tile_layer(1)))
        self.write("in/list.tmx", plain.replace("</properties>", items + "</properties>", 1))
        old = {"tileproperties": {"1": {"kind": "fig"}}, "tiles": {"0": {"type": "wall"}}}
        self.write("in/old.json", tiled_map(old, tile_layer(1, 2)) | {"properties": {"game": "link"}})
        result_of = self.read_all("in")
        self.assertEqual(result_of("list")[0]["meta"], {"stars": [5, "6"]})
        self.assertEqual(result_of("old")[0]["grid"], ["# fig"])

    def test_a_project_supplies_what_a_map_does_not_repeat(self):
        def class_type(name, **members):
            return {"name": name, "type": "class", "members": properties(members)}

        self.write("types.xml", '<objecttypes><objecttype name="Bomb"><property name="fuse" type="int" default="4"/>'
                                "</objecttype></objecttypes>")
        self.write("game.tiled-project", {"objectTypesFile": "types.xml", "propertyTypes": [
            class_type("Rock", wall=True, kind=""), class_type("Decor", ignore=True), class_type("Small", tray=4),
            class_type("Lock", hits=3, by="match"), {"name": "Kind", "type": "enum", "values": ["fig", "nut"]},
        ]})
        typed = [{"name": "kind", "type": "int", "propertytype": "Kind", "value": 1},
                 {"name": "lock", "type": "class", "propertytype": "Lock", "value": {"by": "side"}}]
        tiles = tileset(tile(0, "Rock", kind="granite"), tile(1, "Rock", wall=False), tile(2, "Bomb"),
                        {"id": 3, "properties": typed})
        self.require({
            "defaults": (tiled_map(tiles, tile_layer(9, 9, **{"class": "Decor"}), tile_layer(1, 2)), "# Rock"),
            "members": (tiled_map(tiles, tile_layer(3, 4), game="stack") | {"class": "Small"}, {
                "kind": ["Bomb", "nut"], "fuse": [4, None], "lock": [None, {"hits": 3, "by": "side"}],
                "rules": {"tray": 4, "match": 3, "sides": False},
            }),
        })
        self.write("game.tiled-project", "{")
        self.require({"broken": (tiled_map(tiles, tile_layer(3)), "Bomb", "game.tiled-project")})

    def test_what_looks_unlike_what_is_read_draws_a_warning(self):
        def beside(game="link", **own):
            return tiled_map(FRUIT, object_layer({"gid": 1}, own), game=game, size=(4, 1))

        box = {"width": CELL, "height": CELL}
        zone = box | {"y": 0, "properties": properties({"gravity": "down"})}
        sliver = tiled_map(FRUIT, tile_layer(1), tile_layer(2, offsetx=CELL - 0.25), game="stack")
        self.require({
            "invisible": (beside(gid=2, visible=False), "apple pear . .", "object 2", "invisible"),
            "invisible-note": (beside(visible=False), "apple . . ."),
            "invisible-zone": (beside(visible=False, **zone), {}, "object 2", "invisible"),
            "clear-layer": (tiled_map(FRUIT, tile_layer(1, opacity=0)), "apple", "'L' is not shown"),
            "round-zone": (beside(ellipse=True, **zone), {"format": 1}, "straight rectangle"),
            "drawn-wall": (beside(type="wall", **box), "apple . . .", "'wall'", "without a picture"),
            "drawn-tile": (beside(type="apple", **box), "apple . . .", "object 2", "no picture"),
            "stretched": (beside(gid=3, width=3 * CELL), "apple . # .", "object 2", "several cells"),
            "outside": (beside(gid=2, x=4 * CELL), "apple . . . pear", "object 2", "outside the map"),
            "large-art": (tiled_map(tileset(tilewidth=64, tileheight=64), tile_layer(1, 2)), "1 2"),
            "backdrop": (tiled_map(FRUIT, tile_layer(*[5] * 9), tile_layer(1), game="stack"), {}, "--ignore-layers"),
            "number": (tiled_map(tileset(tile(0, kind=2)), tile_layer(1, 2)), "2 2", "tile 1 is named '2'"),
            "number-class": (tiled_map(tileset(tile(0, "2")), tile_layer(1, 2, 3)), "2 2 3", "tile 1 is named '2'"),
            "number-face-down": (tiled_map(tileset(tile(0, kind=2, hidden=True)), tile_layer(1, 2), game="stack"), {}),
            "class-frozen": (beside(gid=2, type="Frozen"), "apple pear . .", "does not freeze", "object 2"),
            "sliver": (sliver, {"covered_by": [[1], []]}, "less than a pixel"),
        })


KINDS = ["apple", "010", "7", "梨", "a&<b>", "no"]
ANCHORS = {"unspecified": (0, 1), "topleft": (0, 0), "center": (0.5, 0.5), "bottom": (0.5, 1), "right": (1, 0.5)}
FAULTS = {
    "no tileset has": lambda drawn, gid: drawn["layers"].append(object_layer({"gid": 5000})),
    "rotated": lambda drawn, gid: drawn["layers"].append(object_layer({"gid": gid, "rotation": 90})),
    "orthogonal": lambda drawn, gid: drawn.update(orientation="isometric"),
    "needs 'gone.tsx'": lambda drawn, gid: drawn["tilesets"].append({"firstgid": 4000, "source": "gone.tsx"}),
    "cells long": lambda drawn, gid: drawn["layers"].append(tile_layer(gid, gid, width=3)),
}


class Designer:
    """Draws one board in Tiled, in ways of its own."""

    def __init__(self, test, name, chance):
        self.test, self.name, self.chance = test, name, chance
        self.is_xml = chance.random() < 0.6
        self.is_infinite = chance.random() < 0.3
        self.anchor = chance.choice(list(ANCHORS))
        self.tiles = {}  # of each content: its global id, its id in its tileset, and that one's path
        self.objects = 0
        contents = chance.sample(KINDS + ["#"], len(KINDS) + 1)
        self.tilesets = [self.tileset(contents[:3], 1), self.tileset(contents[3:], chance.randint(17, 99))]

    def save(self, stem, extensions, node, as_markup):
        text = as_xml(node) if as_markup else json.dumps(node, indent=self.chance.choice([None, 1]))
        if self.chance.random() < 0.3:
            text = text.replace("\n", "\r\n")
        path = f"{stem}.{extensions[0] if as_markup else extensions[1]}"
        self.test.write(f"in/{path}", text.encode(self.chance.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])))
        return path

    def named_tile(self, number, content):
        word = "wall" if content == "#" else content
        own = {"wall": True} if content == "#" else {self.chance.choice(["kind", "Kind"]): content}
        return self.chance.choice([
            tile(number, word), {"id": number, "class": word}, tile(number, **own), tile(number, "Piece", **own),
            tile(number, data=own),
        ])

    def tileset(self, contents, first):
        numbers = self.chance.sample(range(16), len(contents))
        own = tileset(*map(self.named_tile, numbers, contents), name=f"set{first}", objectalignment=self.anchor)
        if self.chance.random() < 0.3:
            del own["image"]
            own |= {"tilecount": len(contents), "tiles": [one | {"image": "a.png"} for one in own["tiles"]]}
        stem = f"{self.name}-art/{first}/tiles"
        path = self.save(stem, ("tsx", "tsj"), own | {"type": "tileset"}, self.chance.random() < 0.5)
        self.tiles |= {content: (first + number, number, path) for number, content in zip(numbers, contents)}
        return {"firstgid": first} | self.chance.choice([own, {"source": path}])

    def gid(self, content):
        return 0 if content == "." else self.tiles[content][0] | self.chance.choice([0, 0, 1 << 31, 3 << 30])

    def tile_layer(self, grid):
        encoding = self.chance.choice([one for one in ENCODINGS if self.is_xml or one != "xml"])
        layer = {"type": "tilelayer", "width": len(grid[0]), "height": len(grid), "encoding": encoding}
        if encoding not in ("csv", "xml"):
            layer |= {"encoding": "base64", "compression": encoding.replace("base64", "")}
        if not self.is_infinite:
            return layer | {"data": encoded([self.gid(cell) for row in grid for cell in row], encoding)}
        return layer | {"chunks": [
            {"x": -1, "y": y, "width": len(row) + 1, "height": 1, "data": encoded([0, *map(self.gid, row)], encoding)}
            for y, row in enumerate(grid)
        ]}

    def tile_object(self, x, y, content):
        self.objects += 1
        across, down = ANCHORS[self.anchor]
        own = {"id": self.objects, "x": (x + across) * CELL, "y": (y + down) * CELL}
        size = self.chance.choice([{}, {"width": CELL, "height": CELL}])
        if self.chance.random() < 0.7:
            return own | size | {"gid": self.gid(content)}
        _, number, path = self.tiles[content]
        source = {"firstgid": 1, "source": path.removeprefix(f"{self.name}-art/")}
        template = {"type": "template", "tileset": source, "object": size | {"gid": number + 1}}
        stem = f"{self.name}-art/{self.objects}"
        return own | {"template": self.save(stem, ("tx", "tj"), template, self.chance.random() < 0.5)}

    def layer(self, grid, offset):
        if self.chance.random() < 0.5:
            layer = self.tile_layer(grid)
        else:
            cells = [(x, y, cell) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell != "."]
            layer = object_layer(*(self.tile_object(*cell) for cell in cells), {"id": 999, "name": "a remark"})
        if self.chance.random() < 0.7:
            return layer | {"offsetx": offset}
        return {"type": "group", "offsetx": offset - 5, "layers": [layer | {"offsetx": 5}]}

    def backdrop(self, width, height):
        way = self.chance.choice([{"class": "ignore"}, {"name": "Floor"}, {"properties": properties({"ignore": True})}])
        return self.tile_layer([["apple"] * width] * height) | way

    def draw(self, game, layers, fault):
        size = len(layers[0][0][0]), len(layers[0][0])
        drawn_layers = [self.layer(grid, offset) for grid, offset in layers]
        for extra in (self.backdrop(*size), {"type": "imagelayer", "image": "sky.png"}):
            if self.chance.random() < 0.4:
                drawn_layers.insert(self.chance.randint(0, len(drawn_layers)), extra)
        drawn = tiled_map(self.tilesets, *drawn_layers, game=game, size=size) | {"infinite": self.is_infinite}
        if fault:
            FAULTS[fault](drawn, self.gid("apple"))
        self.save(self.name, ("tmx", self.chance.choice(["tmj", "json"])), drawn, self.is_xml)


def random_grid(chance, width, height, others):
    """Its corners hold tiles, since an infinite map ends where they do."""
    grid = [[chance.choice(KINDS + others) for _ in range(width)] for _ in range(height)]
    grid[0][0], grid[-1][-1] = chance.sample(KINDS, 2)
    return grid


def random_board(chance):
    """Its game, its layers with their offsets, and what must be read."""
    width, height = chance.randint(2, 4), chance.randint(1, 3)
    game = chance.choice(["link", "stack"])
    if game == "link":
        grid = random_grid(chance, width, height, [".", "#"])
        sides = [[chance.randrange(2) for _ in row] for row in grid]
        parts = [[[cell if side == part else "." for cell, side in zip(*rows)] for rows in zip(grid, sides)]
                 for part in (0, 1)]
        return game, [(part, 0) for part in parts], [" ".join(row) for row in grid]
    layers = [(random_grid(chance, width, height, ["."]), chance.choice([0, CELL // 2, -CELL])) for _ in range(3)]
    return game, layers, [
        (x * CELL + offset, y * CELL, number, cell)
        for number, (grid, offset) in enumerate(layers)
        for y, row in enumerate(grid) for x, cell in enumerate(row) if cell != "."
    ]


class AnyDrawing(MapTest):
    def test_a_board_is_the_same_however_it_is_drawn(self):
        chance = random.Random(1)
        wanted = {}
        for name in (f"map{number}" for number in range(150)):
            game, layers, board = random_board(chance)
            fault = chance.choice(list(FAULTS)) if chance.random() < 0.15 else None
            Designer(self, name, chance).draw(game, layers, fault)
            wanted[name] = fault or board
        result_of = self.read_all("in", "--ignore-layers", "Floor", code=2)
        for name, board in wanted.items():
            level, said = result_of(name)
            with self.subTest(name):
                if isinstance(board, str):
                    self.assertIsNone(level)
                    self.assertIn(board, said)
                    continue
                self.assertEqual(said, "")
                tiles = [(tile["x"], tile["y"], tile["layer"], tile["kind"]) for tile in level.get("tiles", [])]
                self.assertEqual(level.get("grid", tiles), board)
