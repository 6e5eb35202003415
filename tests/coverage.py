#!/usr/bin/env python3
"""Says how many lines of src/loop and src/io have been run, and fails if either is under 90%.

Usage: coverage.py BUILD_FOLDER [--lines]

It counts the files that this platform compiles. With --lines it lists those that were not run.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LEAST = 90

# For each file, whether each of its lines was run, by any program.
Coverage = dict[str, dict[int, bool]]


def read_coverage(build: Path) -> Coverage:
    """Starts from the compiler's notes, so that a file that never ran counts too."""
    notes = [*build.glob("src/loop/**/*.gcno"), *build.glob("src/io/**/*.gcno"),
             *build.glob("tests/**/*src_io_*.gcno")]
    reports = subprocess.run(["gcov", "--json-format", "--stdout", *notes],
                             capture_output=True, text=True, check=True).stdout
    coverage: Coverage = defaultdict(dict)
    for report in reports.splitlines():
        for file in json.loads(report)["files"]:
            path = (build / file["file"]).resolve()
            if not path.is_relative_to(ROOT):
                continue
            lines = coverage[path.relative_to(ROOT).as_posix()]
            for line in file["lines"]:
                number = line["line_number"]
                lines[number] = lines.get(number, False) or line["count"] > 0
    return coverage


def report(name: str, lines: list[bool]) -> float:
    percentage = 100 * sum(lines) / len(lines)
    print(f"{name:36}{sum(lines):5} of {len(lines):4}  {percentage:5.1f}%")
    return percentage


def main() -> None:
    coverage = read_coverage(Path(sys.argv[1]).resolve())
    percentages = []
    for folder in ("src/loop/", "src/io/"):
        files = {name: lines for name, lines in coverage.items() if name.startswith(folder)}
        for name, lines in sorted(files.items()):
            missed = sorted(number for number, was_run in lines.items() if not was_run)
            if missed and "--lines" in sys.argv:
                print(f"{name}:", *missed)
        were_run = [was_run for lines in files.values() for was_run in lines.values()]
        percentages.append(report(folder, were_run))
    if min(percentages) < LEAST:
        sys.exit(f"less than {LEAST}% is covered: --lines lists the rest")


if __name__ == "__main__":
    main()
