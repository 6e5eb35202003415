#!/usr/bin/env python3
"""Holds `rondo explore` to its word. Each check is a function here, and says what it checks."""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import generate

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from environment import ENVIRONMENT  # noqa: E402
from run_scripts import EXIT_SKIPPED  # noqa: E402

HERE = Path(__file__).resolve().parent
SCRIPTS = HERE.parent / "scripts"
RACY = sorted((HERE / "racy").glob("*.js"))
RONDO = os.environ.get("RONDO", str(HERE.parents[1] / "build/rondo"))
DEFAULT_DELAY_MS = 4
GUARD_STOPPED = 2

Item = TypeVar("Item")
Outcome = tuple[str, int]


def run(command: list[str], script: Path, **variables: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run([*command, script.name], cwd=script.parent, check=False, timeout=600,
                              env=ENVIRONMENT | {"TMPDIR": folder} | variables, errors="replace",
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")


def explore(script: Path, *options: str) -> Any:
    """The JSON, or None if the guard stopped the search."""
    result = run([RONDO, "explore", "--json", "--timeout=300", *options], script)
    if result.returncode == GUARD_STOPPED and "stopped before the script could" in result.stderr:
        return None
    return json.loads(result.stdout)


def outcomes(found: Any) -> set[Outcome]:
    return {(each["stdout"], each["exitCode"]) for each in found["outcomes"]}


def for_each(work: Callable[[Item], str], items: Iterable[Item], at_once: int = 2) -> list[str]:
    with ThreadPoolExecutor(at_once) as pool:
        return [problem for problem in pool.map(work, items) if problem]


def check_node(runs: int) -> list[str]:
    """All that `node` prints for a racy script is among the explorer's outcomes.

    Half of the runs are made eight at a time, as load. No stall is longer than the run that it is
    in, so the model is widened to that if need be.
    """
    seen_count, found_count, widened = 0, 0, []
    problems = []
    for script in RACY:
        seen: dict[Outcome, float] = {}

        def sample(_: int, script: Path = script, seen: dict[Outcome, float] = seen) -> str:
            began = time.monotonic()
            result = run(["node"], script)
            outcome, took = (result.stdout, result.returncode), time.monotonic() - began
            seen[outcome] = min(took, seen.get(outcome, took))
            return ""

        for_each(sample, range(runs // 2))
        for_each(sample, range(runs - runs // 2), at_once=8)
        found = explore(script)
        if not found["complete"] or len(found["outcomes"]) < 2:
            problems.append(f"{script.name}: no race, or an incomplete search: {found}")
        if missing := seen.keys() - outcomes(found):
            widened.append(script.stem)
            delay = round(max(seen[outcome] for outcome in missing) * 1000)
            found = explore(script, f"--delay={delay}")
            problems += [f"{script.name}: only node gives {outcome}, even with --delay={delay}"
                         for outcome in seen.keys() - outcomes(found)]
        seen_count += len(seen)
        found_count += len(found["outcomes"])
    print(f"{len(RACY)} racy scripts, {runs} runs of node each: it gave {seen_count} of "
          f"{found_count} outcomes; a wider model for {len(widened)}: {' '.join(widened)}")
    return problems


def check_replay(times: int) -> list[str]:
    """Each outcome's schedule prints the same bytes again, every time."""
    pairs = [(script, outcome) for script in RACY for outcome in explore(script)["outcomes"]]

    def replay(pair: tuple[Path, Any]) -> str:
        script, outcome = pair
        for _ in range(times):
            result = run([RONDO, f"--schedule={outcome['schedule']}"], script)
            if (result.stdout, result.returncode) != (outcome["stdout"], outcome["exitCode"]):
                return f"{script.name}: {outcome} was replayed as {result}"
        return ""

    print(f"{len(pairs)} schedules, replayed {times} times each")
    return for_each(replay, pairs)


def check_single(most_runs: int) -> list[str]:
    """A script test has exactly one outcome, the one that `node` gave; but for those listed."""
    lines = (HERE / "not_single.txt").read_text(encoding="utf-8").splitlines()
    listed = {line.partition(": ")[0] for line in lines if line and not line.startswith("#")}
    scripts = [path for path in sorted(SCRIPTS.rglob("*.*js")) if "fixtures" not in path.parts]
    verdicts: list[str] = []

    def one(script: Path) -> str:
        name = script.relative_to(SCRIPTS).as_posix()
        found = None if name in listed else explore(script, f"--runs={most_runs}")
        # A test that comes to wait for ever has a second outcome, and that is no excuse for it.
        if not found or any("waits for in the end" not in each for each in found["outside"]):
            verdicts.append("listed" if name in listed else "outside the model")
            return ""
        if outcomes(found) == {("", EXIT_SKIPPED)}:
            verdicts.append("skipped")
            return ""
        verdicts.append("complete" if found["complete"] else "incomplete")
        code_file = script.with_suffix(".code")
        expected = (script.with_suffix(".out").read_text(encoding="utf-8", errors="replace"),
                    int(code_file.read_text()) if code_file.exists() else 0)
        others = [each for each in found["outcomes"]
                  if (each["stdout"].replace("\r\n", "\n").replace("\r", "\n"),
                      each["exitCode"]) != expected]
        return f"{name}: {others[0]['schedule']}: {others[0]['choices']}" if others else ""

    problems = for_each(one, scripts)
    print(f"{len(scripts)} script tests, up to {most_runs} schedules each: " +
          ", ".join(f"{verdicts.count(each)} {each}" for each in sorted(set(verdicts))))
    return problems


def check_pruning(programs: int) -> list[str]:
    """Whatever a schedule drawn blindly gives, within the model, a complete search has found."""
    tried: list[str] = []

    def one(seed: int) -> str:
        chance = random.Random(seed)
        source = generate.program(chance)
        with tempfile.TemporaryDirectory() as folder:
            script = Path(folder, "program.js")
            script.write_text(source)
            found = explore(script, "--runs=1500")
            for _ in range(60 if found["complete"] else 0):
                schedule = generate.schedule(chance, "job((" in source)
                result = run([RONDO, "trace", f"--schedule={schedule}"], script, TIMED="1")
                delays = re.findall(r"(\d+) ms pass|waited (\d+) ms", result.stderr)
                if "asks for" in result.stderr:
                    continue
                if sum(int(stall or wait) for stall, wait in delays) > DEFAULT_DELAY_MS:
                    continue
                tried.append(schedule)
                if (result.stdout, 0) not in outcomes(found):
                    return f"program {seed}: {schedule} gives {result.stdout!r}:\n{source}"
        return ""

    problems = for_each(one, range(programs))
    print(f"{programs} generated programs, {len(tried)} blind schedules within the model")
    return problems if tried else ["no blind schedule was within the model"]


# Each check, how much of it CI has time for, and how much --full does.
CHECKS = {
    "node": (check_node, 10, 200),
    "replay": (check_replay, 3, 100),
    "single": (check_single, 8, 300),
    "pruning": (check_pruning, 25, 600),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", help=f"of {', '.join(CHECKS)}; all by default")
    parser.add_argument("--full", action="store_true", help="many more runs of each")
    parser.add_argument("--size", type=int, help="exactly this many")
    options = parser.parse_args()
    if not set(options.checks) <= set(CHECKS):
        parser.error("no such check")
    has_failed = False
    for name in options.checks or CHECKS:
        check, quick, full = CHECKS[name]
        for problem in check(options.size or (full if options.full else quick)):
            print(f"FAILED {name}: {problem}")
            has_failed = True
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
