#!/usr/bin/env python3
"""Checks that each folder includes only the folders that CMakeLists.txt lets it use."""
import re
import sys
from pathlib import Path

# Only `store` opens files and only `cli` prints, both through `system`, which alone asks what system it is on.
RESERVED = {
    "store": re.compile(r"\bOpenFile\b"),
    "cli": re.compile(r"\bwrite_to\("),
    "system": re.compile(
        r"<([fi]o?stream|(fcntl|unistd|windows|pthread|sys/\w+)\.h)>|\bstd(out|err)\b|\b(fmt::print|printf|fopen)\("
        r"|^#if|\bthread_local\b|\bjthread\b"
    ),
}


def direct_uses(cmake: str) -> dict[str, list[str]]:
    calls = re.findall(r"tileproof_folder\((\w+)(?: USES ([a-z ]+))?", cmake)
    return {folder: uses.split() for folder, uses in calls}


def allowed(folder: str, uses: dict[str, list[str]]) -> set[str]:
    return {folder}.union(*(allowed(other, uses) for other in uses[folder]))


def faults(root: Path) -> list[str]:
    uses = direct_uses((root / "CMakeLists.txt").read_text())
    found = [] if uses else ["CMakeLists.txt names no folder"]
    for folder in uses:
        for path in sorted((root / folder).rglob("*.[ch]pp")):
            for number, line in enumerate(path.read_text().splitlines(), 1):
                where = f"{path.relative_to(root)}:{number}"
                include = re.match(r'#include "([^/"]+)/', line)
                if include and include[1] not in allowed(folder, uses):
                    found.append(f"{where}: {folder} may not include {include[1]}")
                found += [
                    f"{where}: only {owner} may do this"
                    for owner, pattern in RESERVED.items()
                    if folder not in (owner, "system") and pattern.search(line)
                ]
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent)) or 0)
