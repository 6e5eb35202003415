#!/usr/bin/env python3
"""Runs the script tests: tests/scripts/AREA/NAME.js must print NAME.out and exit with NAME.code.

The expected files are written by --record from what `node` does, and --node checks them again.
Scripts in a folder named `rondo` use what only Rondo has, so `node` is not asked about them.
A script that needs what this system lacks says so on stderr, and exits with 77 to be skipped.
"""

import argparse
import difflib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from environment import ENVIRONMENT

TESTS = Path(__file__).resolve().parent
TIME_LIMIT_SECONDS = 60
EXIT_SKIPPED = 77
TRIES_OF_NODE = 20
# Watching a script must not change what it prints.
TOOLS = {
    "trace": ["trace"],
    "view": ["view", "-o", os.devnull],
    "step": ["step"],
}


def find_scripts(places: list[Path]) -> list[Path]:
    found = [place for place in places if not place.is_dir()]
    found += [path for place in places for path in place.rglob("*.*js")]
    return sorted(path.resolve() for path in found if "fixtures" not in path.parts)


def read_skips(file: Path) -> dict[Path, str]:
    """Each line is `AREA/NAME.js: why the platform cannot run it`, or a comment."""
    skips = {}
    for line in file.read_text(encoding="utf-8").splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        name, _, reason = line.partition(": ")
        script = TESTS / "scripts" / name
        if not script.is_file() or not reason.strip():
            sys.exit(f"{file}: this line must name a script test and give a reason: {line}")
        skips[script] = reason
    return skips


def run(program: list[str], script: Path) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([*program, script.name], cwd=script.parent, env=ENVIRONMENT, check=False,
                          stdin=subprocess.DEVNULL, capture_output=True, timeout=TIME_LIMIT_SECONDS)


def record(program: list[str], script: Path) -> str:
    result = run(program, script)
    if not result.stdout:
        return "it printed nothing\n" + result.stderr.decode(errors="replace")
    script.with_suffix(".out").write_bytes(result.stdout)
    script.with_suffix(".code").unlink(missing_ok=True)
    if result.returncode != 0:
        script.with_suffix(".code").write_text(f"{result.returncode}\n")
        print(f"note: {script.name} exits with {result.returncode}")
    return ""


def check(program: list[str], script: Path, skipped: dict[Path, str]) -> str:
    """Returns what is wrong, or nothing. A script that asks to be skipped is added to those."""
    out_file, code_file = script.with_suffix(".out"), script.with_suffix(".code")
    if not out_file.exists():
        return f"{out_file.name} is missing: write it with --record"
    expected, code = out_file.read_bytes(), int(code_file.read_text()) if code_file.exists() else 0
    try:
        result = run(program, script)
    except subprocess.TimeoutExpired:
        return f"still running after {TIME_LIMIT_SECONDS} s"
    if result.returncode == EXIT_SKIPPED and not result.stdout:
        skipped[script] = result.stderr.decode(errors="replace").strip()
        return ""
    if result.stdout == expected and result.returncode == code:
        return ""
    wanted, got = (text.decode(errors="replace").splitlines() for text in (expected, result.stdout))
    report = list(difflib.unified_diff(wanted, got, "expected", "actual", lineterm="", n=1))[:40]
    if result.returncode != code:
        report.append(f"exit code {result.returncode}, expected {code}")
    return "\n".join(report + result.stderr.decode(errors="replace").splitlines()[:30])


def check_node(program: list[str], script: Path, skipped: dict[Path, str]) -> str:
    """Where Node races, the expected file is one of its answers, so it may be asked again."""
    for misses in range(TRIES_OF_NODE):
        problem = check(program, script, skipped)
        if not problem and misses:
            print(f"note: {script.name} races in node, which agreed on try {misses + 1}")
        if not problem or problem.startswith("still running"):
            break
    return problem


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", type=Path, default=[TESTS / "scripts"])
    parser.add_argument("--rondo", type=Path, default=TESTS.parent / "build/rondo")
    parser.add_argument("--node", action="store_true", help="run `node` in place of Rondo")
    parser.add_argument("--record", action="store_true", help="write the expected files")
    parser.add_argument("--under", choices=TOOLS, help="run each under this tool of Rondo's")
    parser.add_argument("--wrapper", help="the program that runs Rondo, such as Wine")
    parser.add_argument("--skip", type=Path, action="append", default=[],
                        help="a file of scripts to leave out, with reasons")
    arguments = parser.parse_args()

    scripts = find_scripts(arguments.places)
    program = [str(arguments.rondo.resolve()), *TOOLS.get(arguments.under, [])]
    if arguments.wrapper:
        program.insert(0, arguments.wrapper)
    skips = {script: why for file in arguments.skip for script, why in read_skips(file).items()}
    skipped = {script: skips[script] for script in scripts if script in skips}
    scripts = [script for script in scripts if script not in skips]
    if arguments.node or arguments.record:
        program = ["node"]
        scripts = [script for script in scripts if script.parent.name != "rondo"]
    checker = partial(check_node if arguments.node else check, skipped=skipped)
    action = record if arguments.record else checker
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        problems = list(pool.map(lambda script: action(program, script), scripts))

    for script, problem in zip(scripts, problems):
        if problem:
            print(f"FAILED {os.path.relpath(script)}\n{problem}\n")
    failed = sum(1 for problem in problems if problem)
    for script, why in skipped.items():
        print(f"skipped {os.path.relpath(script)}: {why}")
    print(f"scripts: {len(scripts - skipped.keys()) - failed} passed, {failed} failed"
          + (f", {len(skipped)} skipped" if skipped else ""))
    return 1 if failed or not scripts else 0


if __name__ == "__main__":
    sys.exit(main())
