"""Every example and export follows the schemas, and exports load in Unity and Godot."""
import json

import jsonschema
import yaml

from support import ROOT, SPEC, WON, ToolTest, pile

SCHEMAS = {path.as_uri(): json.loads(path.read_text()) for path in (ROOT / "schemas").glob("*.json")}
LAYOUT = {"game": "link", "deck": 2, "grid": ["? ?", "? ?"]}
CAMPAIGNS = (
    """game: stack, ship: layouts, deal_seeds: 2, max_dead: 50%, dealer: {window: {min: 2, max: {curve: {1: 9}}}},
    rules: {tray: [7, 8], match: {in_turn: [3]}},
    deck: {kinds: {min: 2, max: 4}, from: [a, b, c, d], introduce: {start: 3, every: 1}},
    layout: {tiles: {min: {curve: {1: 18, 9: 30}}, max: 36}, layers: {min: 2, max: 3}, towers: {in_turn: [0]}},
    chapters: [{from: 2, dealer: shuffle}]""",
    """game: stack, ship: deals, deck: {kinds: {in_turn: [3, {min: 3, max: 4}, [a, b]]}},
    layout: {tiles: {curve: [{level: 1, value: 24}], saw: {every: 2, by: 6}, rests: [{every: 3, by: 3}]},
      symmetry: {in_turn: [mirror, none]}},
    difficulty: {pass_rate: {curve: {1: 90%}, saw: {every: 2, by: 2%, mark: hard}, tolerance: 30%,
      rests: {every: 2, from: 1, by: 1%, mark: rest}}}""",
    "game: stack, deck: {a: {curve: {1: 6, 2: 9}}, b: 6}, layout: {width: {in_turn: [5, 6]}}",
    "game: stack, deck: 3, layout: {like: own}",
    """game: stack, rules: {sides: [true, false]}, deck: 4, layout: {tiles: 48},
    blockers: {ice: {count: {min: 1, max: 2}, hits: 2}, bombs: {count: 1, fuse: 9}, glue: {curve: {1: 1, 2: 2}}}""",
    "game: link, deck: 4, layout: {width: 8, height: 4}, blockers: {ice: 2, stones: {count: 2}, zones: 2}",
    """game: link, ship: layouts, dealer: {window: 6}, deck: {kinds: {curve: {1: 4, 2: 5}}},
    rules: {gravity: [down, left], outside: [true, false], reshuffles: {in_turn: [1, unlimited]},
      time_limit: {curve: {1: 200}}},
    layout: {width: {min: 6, max: 8}, height: {curve: {1: 6}}, shapes: [heart, pyramid]}""",
    """game: match3, rules: {moves: {curve: {1: 8, 2: 10}}, refill: [fall, in_place]}, deck: [a, b, c, d],
    layout: {width: {in_turn: [6, 7]}, height: 6, shapes: heart}, goal: {collect: {a: {curve: {1: 3, 2: 6}}}}""",
    "game: edge, rules: {fields: [true, false]}, deck: {tiles: {curve: {1: 4, 2: 5}}}, goal: {score: {in_turn: [2]}}",
)


def validator(name):
    uri = (ROOT / "schemas" / f"{name}.schema.json").as_uri()
    schema = SCHEMAS[uri]
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema, resolver=jsonschema.RefResolver(uri, schema, store=SCHEMAS))


class Schemas(ToolTest):
    def require_engine_friendly(self, value, in_list=False):
        self.assertFalse(in_list and isinstance(value, list))
        self.assertFalse(isinstance(value, int) and abs(value) >= 2**31)
        for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
            self.require_engine_friendly(item, isinstance(value, list))

    def test_example_specs_and_their_packs(self):
        specs = sorted((ROOT / "examples").glob("*.yaml"))
        self.assertGreaterEqual(len(specs), 5)
        for spec in specs:
            validator("spec").validate(yaml.safe_load(spec.read_text()))
            self.run_tool("generate", spec, "--out", spec.stem, "--count", 1)
            validator("manifest").validate(self.read(f"{spec.stem}/manifest.json"))
            level = json.loads(self.levels(spec.stem)[0])
            validator("level").validate(level)
            self.require_engine_friendly(level)
            self.run_tool("check" if "solution" in level else "verify", f"{spec.stem}/levels/{spec.stem}-0001.json")

    def test_specs_whose_values_follow_the_levels(self):
        self.write("own/a.json", {"game": "stack", "layers": [{"grid": ["? ? ? ?"] * 3}] * 2})
        for number, text in enumerate(CAMPAIGNS):
            with self.subTest(text):
                text = f"{{name: p, count: 2, plays: 20, {text}}}"
                validator("spec").validate(yaml.safe_load(text))
                self.generate(text, f"pack{number}")
                validator("manifest").validate(self.read(f"pack{number}/manifest.json"))
                for level in map(json.loads, self.levels(f"pack{number}")):
                    validator("level").validate(level)
                    self.require_engine_friendly(level)

    def test_layouts_as_written_and_as_exported(self):
        for layout in (
            pile("??????", deck={"kinds": 2}, dealer={"window": 4}, deal_seeds=["1,2,3,4", [5, 6, 7, 2**32 - 1]]),
            pile("??????", deck={"kinds": 2, "from": ["a", "b"]}, dealer="shuffle", mark="hard"),
            LAYOUT | {"deck": ["a", "b"], "dealer": {"window": 1}},
            LAYOUT,
        ):
            validator("level").validate(layout)
            exported = json.loads(self.run_tool("convert", self.write("a.json", layout), "--to", "json").stdout)
            validator("level").validate(exported)
            self.require_engine_friendly(exported)
            self.assertEqual(exported["format"], 2 if "dealer" in exported else 1)

    def test_example_levels(self):
        levels = sorted((ROOT / "examples/levels").glob("*.yaml"))
        self.assertGreaterEqual(len(levels), 2)
        for level in levels:
            validator("level").validate(yaml.safe_load(level.read_text()))
        self.verify(ROOT / "examples/levels")

    def test_the_schemas_refuse_what_the_tool_refuses(self):
        for level in (
            WON | {"rules": {"tray": 7}},
            pile("AAA", rules={"trey": 7}),
            pile("AAA", format=3),
            {"game": "link"},
        ):
            self.assertFalse(validator("level").is_valid(level))
            self.verify(self.write("a.json", level), code=2)
        for spec in (SPEC | {"cuont": 1}, SPEC | {"layout": {"tiles": 36, "layers": 0}}):
            self.assertFalse(validator("spec").is_valid(spec))
            self.generate(spec, "pack", code=2)

    def test_they_refuse_the_same_dealing(self):
        for keys in (
            {"dealer": "window"},
            {"dealer": {"window": 0}},
            {"dealer": {"window": {"min": 2, "max": 9}}},
            {"deck": {"kinds": 2, "from": ["a", "b"], "introduce": {"start": 1, "every": 2}}},
            {"deal_seeds": ["1,2,3"]},
            {"deal_seeds": [[1, 2, 3, 2**32]]},
            {"mark": ["hard"]},
        ):
            with self.subTest(keys):
                self.assertFalse(validator("level").is_valid(LAYOUT | keys))
                self.run_tool("convert", self.write("a.json", LAYOUT | keys), "--to", "json", code=2)
        for keys in (
            {"ship": "boards"},
            {"deal_seeds": 3},
            {"ship": "deals", "max_dead": "5%"},
            {"ship": "layouts", "max_dead": 5},
            {"dealer": {"window": {"min": 0, "max": 9}}},
            {"deck": {"kinds": {"min": 5}}},
            {"deck": {"kinds": 2, "from": ["a", "b"], "introduce": {"start": 2}}},
            {"layout": {"tiles": [36, 48]}},
            {"layout": {"tiles": {"curve": {}}}},
            {"layout": {"tiles": {"curve": {"0": 36}}}},
            {"layout": {"tiles": {"in_turn": []}}},
            {"layout": {"tiles": {"curve": {"1": 36}, "spikes": {"every": 2, "by": 3, "mark": "hard"}}}},
            {"layout": {"tiles": 36, "symmetry": {"in_turn": ["mirorr", "none"]}}},
            {"rules": {"tray": []}},
            {"rules": {"tray": ["seven"]}},
            {"difficulty": {"pass_rate": {"curve": {"1": 0.5}, "saw": {"every": 1, "by": 0.1}}}},
        ):
            with self.subTest(keys):
                self.assertFalse(validator("spec").is_valid(SPEC | keys))
                self.generate(SPEC | keys, "pack", code=2)
