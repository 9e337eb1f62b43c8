#!/usr/bin/env python3
"""Writes a folder of packs that is ten times a given pack, for timing a large build.

The first is the pack itself. Each other has its entities, spawn rules, loot and trades under new
names, with every decimal, weight and priority changed, so that what holds one is not shared.
"""

import argparse
import json
import re
import shutil
import uuid
from pathlib import Path

FOLDERS = ["entities", "spawn_rules", "loot_tables", "trading"]
IDENTIFIER = re.compile(r'("identifier"\s*:\s*")minecraft:')
TABLE = re.compile(r'"(loot_tables|trading)/')
DECIMAL = re.compile(r"(?<=[\s:,\[])-?\d+\.\d+(?=[\s,\]}])")
RANK = re.compile(r'("(?:weight|priority)"\s*:\s*)(\d+)\b')


def varied(text: str, number: int) -> str:
    """A file's text, for one copy. It is not parsed, because packs have comments."""
    text = IDENTIFIER.sub(rf"\1copy{number}:", text)
    text = TABLE.sub(rf'"\1/copy{number}/', text)
    text = DECIMAL.sub(lambda it: f"{float(it[0]) * (1 - number / 1000):.6f}", text)
    return RANK.sub(lambda it: f"{it[1]}{int(it[2]) + number}", text)


def write_copy(pack: Path, out: Path, number: int) -> None:
    """Writes one renamed copy of the pack."""
    for folder in FOLDERS:
        for file in (pack / folder).rglob("*.json"):
            copy = out / folder / f"copy{number}" / file.relative_to(pack / folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(varied(file.read_text("utf-8"), number), "utf-8")
    header = {"name": out.name, "uuid": str(uuid.UUID(int=number)), "version": [1, 0, 0]}
    (out / "manifest.json").write_text(json.dumps({"format_version": 2, "header": header}))


def main() -> None:
    """Runs the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path, help="the folder of a pack, such as Mojang's")
    parser.add_argument("out", type=Path, help="a new folder, to name in MOBKILN_PACKS")
    args = parser.parse_args()
    if args.out.exists() or not (args.pack / "manifest.json").is_file():
        parser.error("the pack must have a manifest.json, and the output folder must not exist")
    shutil.copytree(args.pack, args.out / "copy0")
    for number in range(1, 10):
        write_copy(args.pack, args.out / f"copy{number}", number)


if __name__ == "__main__":
    main()
