#!/usr/bin/env python3
"""Run by the build: writes the puzzles as one JSON array of [name, text].

    gather_puzzles.py OUTPUT FILE...
"""

import json
import sys
from pathlib import Path


def main(output: str, *files: str) -> None:
    puzzles = [[path.name, path.read_text("utf-8")] for path in map(Path, files)]
    Path(output).write_text(json.dumps(puzzles), "ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
