#!/usr/bin/env python3
"""Tests of packs that take too long for CI. Each prints what it measured. TILEPROOF names the tool."""
import argparse
import json
import os
import random
import resource
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOL = os.path.abspath(os.environ.get("TILEPROOF", ROOT / "build/tileproof"))

STACK = {"game": "stack", "name": "p", "plays": 20, "deck": 6, "layout": {"tiles": 36, "layers": 3}}
# It has fewer different levels than it asks for, so some are made again and some rejected.
CRAMPED = {"game": "link", "name": "p", "count": 50, "plays": 5, "deck": 3, "layout": {"width": 6, "height": 1}}


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {fault}")


def spec(name: str, keys: object) -> str:
    Path(name).write_text(json.dumps(keys))
    return name


def run(*arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([TOOL, *arguments], capture_output=True, text=True)


def make(*arguments: str) -> None:
    done = run(*arguments)
    require(done.returncode in (0, 1), done.stderr)


def stop(arguments: list[str], after: float, how: signal.Signals) -> float | None:
    """How long the tool took to end once it was signalled, or None if it had ended already."""
    with subprocess.Popen(
        [TOOL, *arguments],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        time.sleep(after)
        start = time.monotonic()
        process.send_signal(how)
        return time.monotonic() - start if process.wait() == -how else None


def files(folder: str) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def finish(command: list[str], out: str, before: dict[Path, bytes]) -> None:
    """Runs a command that was cut short again. It must give the folder `whole`, and leave finished levels be."""
    held, whole = files(out), files("whole")
    if run("verify", out).returncode != 2:
        visible = {path: content for path, content in held.items() if not path.name.startswith(".")}
        require(visible in (before, whole), f"verify took the unfinished {out} for a pack")
    if held == whole:
        return
    done = [Path(out) / path for path in held if path.parts[0] == "levels" and held[path] == whole.get(path)]
    stamps = [path.stat().st_mtime_ns for path in done]
    make(*command, "--out", out)
    require(files(out) == whole, f"{command} gave other bytes after it was cut short")
    require([path.stat().st_mtime_ns for path in done] == stamps, f"{command} wrote a finished level again")


def kills() -> None:
    stack, cramped = spec("stack.json", STACK | {"count": 40}), spec("cramped.json", CRAMPED)
    make("generate", stack, "--out", "shipped")
    for part in "12":
        make("generate", cramped, "--shard", f"{part}/2", "--out", f"shard-{part}")
    for times, start, command in (
        (100, None, ["generate", stack]),
        (25, None, ["generate", cramped]),
        (25, None, ["merge", "shard-1", "shard-2"]),
        (25, "shipped", ["generate", stack, "--seed", "2"]),
        (25, "shipped", ["generate", stack, "--count", "50", "--reroll", "3,20"]),
    ):

        def reset(folder: str) -> dict[Path, bytes]:
            shutil.rmtree(folder, ignore_errors=True)
            if start:
                shutil.copytree(start, folder)
            return files(folder)

        reset("whole")
        began = time.monotonic()
        make(*command, "--out", "whole")
        seconds, landed = time.monotonic() - began, 0
        while landed < times:
            before = reset("pack")
            if stop([*command, "--out", "pack"], random.uniform(0, seconds), signal.SIGKILL) is not None:
                landed += 1
                finish(command, "pack", before)
        print(f"{' '.join(command)}: {times} kills at random moments, each finished to the same bytes")


def disk() -> None:
    """It mounts a small file system, so it needs root."""
    command = ["generate", spec("stack.json", STACK | {"count": 20})]
    make(*command, "--out", "whole")
    os.mkdir("disk")
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", "disk"], check=True)
    try:
        for pages in range(256):
            shutil.rmtree("disk/pack", ignore_errors=True)
            Path("disk/ballast").write_bytes(bytes(2**20 - 4096 * pages))
            done = run(*command, "--out", "disk/pack")
            if done.returncode == 0:
                break
            require(done.returncode == 2 and "No space left" in done.stderr, done.stderr)
            os.remove("disk/ballast")
            finish(command, "disk/pack", {})
        require(pages > 0 and files("disk/pack") == files("whole"), "the pack that just fits is another")
    finally:
        subprocess.run(["umount", "disk"], check=True)
    print(f"a disk that fills at each of {pages} points, 4 KiB apart: each finished to the same bytes")


def signals() -> None:
    tiles = {"game": "stack", "deck": 17, "layout": {"tiles": 300, "layers": 24}}
    make("generate", spec("deep.json", tiles | {"count": 1, "plays": 1}), "--out", "deep")
    for command in (
        ["generate", str(ROOT / "examples/campaign.yaml"), "--out", "pack"],
        ["verify", *["deep"] * 1000, "--engine", "plain"],
        ["report", "deep", "--plays", "1000000", "--out", "report.html"],
    ):
        waits = [stop(command, random.uniform(0.2, 1.5), how) for how in [signal.SIGINT, signal.SIGTERM] * 3]
        require(all(wait is not None and wait < 1 for wait in waits), f"{command[0]} stopped after {waits}")
        print(f"{command[0]}: SIGINT and SIGTERM stop it within {max(filter(None, waits)) * 1000:.0f} ms")


def cost(*arguments: str) -> tuple[float, float]:
    """Processor seconds and peak MiB. A child of this process would start with Python's own peak."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(["time", "-f%M", "-opeak", TOOL, *arguments, "--jobs=1"], capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, int(Path("peak").read_text()) / 1024


def scale() -> None:
    """It needs GNU time. Ten small runs stand round the large one, so that other load weighs on both alike."""
    costs: dict[tuple[str, int], list[tuple[float, float]]] = {}
    for turn, count in enumerate([1000] * 5 + [10_000] + [1000] * 5):
        source, pack = spec("stack.json", STACK | {"count": count}), f"pack-{turn}"
        costs.setdefault(("generate", count), []).append(cost("generate", source, "--out", pack))
        costs.setdefault(("verify", count), []).extend(cost("verify", pack) for _ in range(3))
    for command in ("generate", "verify"):
        seconds, peak = map(statistics.fmean, zip(*costs[command, 1000]))
        more_seconds, higher_peak = map(statistics.fmean, zip(*costs[command, 10_000]))
        print(
            f"{command}: 1,000 levels take {seconds:.2f} s and {peak:.1f} MiB, and 10,000 take {more_seconds:.2f} s "
            f"and {higher_peak:.1f} MiB: {more_seconds / seconds:.1f} and {higher_peak / peak:.2f} times as much"
        )
        require(more_seconds <= 11 * seconds and higher_peak < 2 * peak, f"{command} does not scale")


def main() -> None:
    parts = {part.__name__: part for part in (kills, disk, signals, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="+", choices=parts)
    for name in parser.parse_args().part:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            parts[name]()


if __name__ == "__main__":
    main()
