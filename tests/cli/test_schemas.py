"""Every example and export follows the schemas, and exports load in Unity and Godot."""
import json

import jsonschema
import yaml

from support import ROOT, SPEC, WON, ToolTest, pile

SCHEMAS = {path.as_uri(): json.loads(path.read_text()) for path in (ROOT / "schemas").glob("*.json")}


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
            self.run_tool("check", f"{spec.stem}/levels/{spec.stem}-0001.json")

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
