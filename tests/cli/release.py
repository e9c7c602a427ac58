"""Describes what a build of the tool takes and prints, so that a later build can be held to a release.

`TILEPROOF=RELEASED_TOOL python3 release.py >../samples/format-1/interface.json` makes the record.
"""
import csv
import json
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from support import ROOT, TOOL

SAMPLES = ROOT / "tests/samples/format-1"
COMMANDS = "generate merge verify check explain play report survey repair convert".split()
PACKS = "pack packs/stack packs/link packs/match3 packs/edge packs/kept packs/shard-1"
DEAD = "stack.yaml link.yaml falling.yaml odd.yaml match3.yaml edge.yaml"
SEARCH = "--jobs 1 --nodes 100000 --timeout 600 --memory 64 --engine dfs"
HINTS = "--game match3 --rules moves=2 --goal score=3,R=3 --deck R,G,B --empty 0 --wall Y --tile 8,8"

# Each runs in a fresh copy of the samples. What it prints is described, and so is what it writes under `out`.
CALLS = [
    *(f"generate specs/{name}.yaml --out out" for name in ("stack", "link", "match3", "edge", "rejected")),
    "generate spec.yaml --out out --keep pack --count 4 --seed 9 --reroll 2 --shard 2/2 --jobs 2",
    "generate stack.yaml --out out",
    "merge packs/shard-1 packs/shard-2 --out out --jobs 1",
    "merge packs/shard-1 --out out",
    f"verify {PACKS} --format json",
    f"verify {DEAD} --format json --proofs proofs {SEARCH}",
    "verify sheets ../designers --format json",
    "verify banded --format json",
    "verify searches/stack.yaml --deal-seed 1,2,3,4 --nodes 1 --format json",
    "verify missing.yaml --format json",
    f"verify sheets/match3/board.csv {HINTS} --format json",
    "verify pack link.yaml missing.yaml --format junit",
    "verify link.yaml --format github",
    *(f"check {level} --proof {level}.proof --format json" for level in DEAD.split()),
    "check link.yaml --proof falling.yaml.proof --format json",
    *(f"check packs/{game}/levels/{game}-0001.json --format json" for game in ("stack", "link", "match3", "edge")),
    "check specs/tutorial.yaml --moves 1 --format json",
    "check specs/tutorial.yaml --moves 0 --format json",
    "check stack.yaml --moves '5 4 2' --format json",
    "explain specs/tutorial.yaml --moves 1 --format json",
    "explain trap.yaml --moves '0 2' --format json",
    "explain stack.yaml --format json",
    "explain searches/stack.yaml --deal-seed 1,2,3,4 --nodes 1 --format json",
    "play specs/tutorial.yaml",
    "play link.yaml",
    f"report {PACKS} {DEAD} sheets/gbk.csv --out out/r.json --plays 20 --seed 2 --boosters shuffle=1 --time-limit 9",
    "report pack --out out/r.csv --plays 20",
    "report packs/link link.yaml --out out/r.json --plays 40 --baseline reports/baseline.json",
    "report packs/stack packs/link packs/match3 packs/edge --out r.html --plays 40 --baseline reports/baseline.json"
    " --fail-on-drift",
    *(f"report pack --plays 5 --out reports/{own}" for own in ("baseline.json", "report.csv", "start-of-report.html")),
    "survey searches/stack.yaml --deals 20 --seed 3 --seeds reports/seeds.txt --format json",
    "survey searches/stack.yaml --deals 20 --at-least 99%",
    *(f"repair {level} --out out/level.json --jobs 1" for level in ("stack.yaml", "falling.yaml")),
    "repair stack.yaml --out link.yaml",
    "repair stack.yaml --out link.yaml --force",
    "convert packs/stack --to json --strip --out out",
    "convert specs/layout.yaml --to json",
    "convert packs/stack/levels/stack-0001.json --to sheep",
    "convert link.yaml --to yaml --out stack.yaml --force",
    "convert link.yaml --to png",
]

# The fields whose values are promised too. The others may follow the solver and the players.
LASTING = {"game", "verdict", "digest", "result", "losing_move", "deals", "solvable", "unsolvable"}


def flags_of(*command):
    """Each flag in the help, and each choice of its value."""
    text = subprocess.run([TOOL, *command, "--help"], capture_output=True, encoding="utf-8", check=True).stdout
    flags = set()
    for flag, choices in re.findall(r"^ +(?:-h, *)?(--[a-z-]+)(?: (\w+(?:\|\w+)+))?", text, re.MULTILINE):
        flags |= {flag} | {f"{flag} {choice}" for choice in choices.split("|") if choice}
    return sorted(flags)


def json_fields(value, path=""):
    if isinstance(value, dict):
        return set().union(*(json_fields(item, f"{path}.{key}") for key, item in value.items()))
    if isinstance(value, list):
        return set().union(*(json_fields(item, path + "[]") for item in value))
    return {f"{path}:" + {str: "text", bool: "flag", int: "number", float: "number"}.get(type(value), "null")}


def xml_fields(element, path=""):
    path += "/" + element.tag
    return {f"{path}@{name}" for name in element.attrib}.union(*(xml_fields(child, path) for child in element))


def json_values(text):
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        yield value
        text = text[end:]


def copy_samples(folder):
    shutil.copytree(SAMPLES.parent, folder / "samples")
    return folder / "samples" / SAMPLES.name


def describe(call):
    with tempfile.TemporaryDirectory() as scratch:
        folder = copy_samples(Path(scratch))
        out = folder / "out"
        out.mkdir()
        done = subprocess.run([TOOL, *shlex.split(call)], cwd=folder, input="", capture_output=True, encoding="utf-8")
        printed = list(json_values(done.stdout)) if done.stdout.startswith("{") else []
        fields = json_fields(printed)
        if done.stdout.startswith("<"):
            fields = xml_fields(ElementTree.fromstring(done.stdout))
        for path in out.rglob("*.json"):
            fields |= json_fields(json.loads(path.read_text("utf-8")))
        tables = [path.read_text("utf-8-sig").splitlines() for path in out.glob("*.csv")]
        return {
            "code": done.returncode,
            "values": [" ".join(f"{key}={row[key]}" for key in sorted(LASTING & set(row))) for row in printed],
            "fields": " ".join(sorted(fields)),
            "columns": " ".join(next(csv.reader(tables[0]))) if tables else "",
        }


if __name__ == "__main__":
    flags = {command: flags_of(*command.split()) for command in ["", *COMMANDS]}
    calls = {call: {key: part for key, part in describe(call).items() if part or key == "code"} for call in CALLS}
    print(json.dumps({"flags": flags, "calls": calls}, indent=1))
