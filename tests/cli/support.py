"""What the tests of the built tool share."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOL = os.environ.get("TILEPROOF", str(ROOT / "build/tileproof"))
UNDER_WINE = "UNDER_WINE" in os.environ

WON = {"game": "link", "grid": ["A A"]}
DEAD = {"game": "link", "grid": ["A B", "B A"]}
SPEC = {
    "game": "stack",
    "name": "p",
    "count": 6,
    "plays": 20,
    "deck": {"kinds": 6},
    "layout": {"tiles": 36, "layers": 3},
}


def needs_unix(feature):
    return unittest.skipIf(UNDER_WINE, f"it needs Unix's {feature}")


def pile(kinds, **more):
    """A single stack of tiles, top first."""
    return {"game": "stack", "tiles": [{"x": 0, "y": 0, "layer": -i, "kind": k} for i, k in enumerate(kinds)], **more}


class ToolTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.dir = Path(folder.name)

    def write(self, name, content):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, (str, bytes)) else json.dumps(content, ensure_ascii=False)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def read(self, name):
        return json.loads((self.dir / name).read_text())

    def run_tool(self, *arguments, code=0, **options):
        done = subprocess.run(
            [TOOL, *map(str, arguments)], cwd=self.dir, capture_output=True, encoding="utf-8", **options
        )
        verdicts = (0, 1, 3)
        self.assertIn(done.returncode, verdicts if code is None else [code], done.stdout + done.stderr)
        return done

    def verify(self, *arguments, code=0):
        lines = self.run_tool("verify", *arguments, "--format", "json", code=code).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def generate(self, spec, out, *flags, code=0):
        return self.run_tool("generate", self.write("spec.yaml", spec), "--out", out, *flags, code=code)

    def levels(self, pack):
        return [path.read_bytes() for path in sorted((self.dir / pack / "levels").glob("*.json"))]

    def files(self, folder):
        return {
            str(path.relative_to(self.dir / folder)): path.read_bytes()
            for path in (self.dir / folder).rglob("*")
            if path.is_file()
        }
