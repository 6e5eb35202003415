#!/usr/bin/env python3
"""Measures Rondo against a checkout of test262, and fails if a folder misses its target.

Each test runs in a process of its own, by way of host.js, and passes only if it does in each of
its modes. The table is Markdown, for docs/test262.md.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent

TARGETS = {"language": 92} | {
    f"built-ins/{name}": 90 for name in "Promise Map Set WeakMap Array String Object".split()
}

# The only reasons to leave a test out, with the names that test262's features.txt has for them.
LEFT_OUT = {
    "BigInt": "BigInt",
    "SharedArrayBuffer and Atomics": "SharedArrayBuffer Atomics Atomics.pause Atomics.waitAsync",
    "other realms": "cross-realm ShadowRealm",
    "later than ES2023": """
        Array.fromAsync array-grouping arraybuffer-transfer await-dictionary canonical-tz
        decorators Error.isError error-stack-accessor explicit-resource-management export-defer
        Float16Array immutable-arraybuffer import-attributes import-bytes import-defer import-text
        iterator-chunking iterator-helpers iterator-includes iterator-sequencing
        Iterator.prototype.join joint-iteration json-modules json-parse-with-source legacy-regexp
        Math.sumPrecise nonextensible-applies-to-private promise-try promise-with-resolvers
        RegExp.escape regexp-duplicate-named-groups regexp-modifiers regexp-v-flag
        resizable-arraybuffer set-methods source-phase-imports source-phase-imports-module-source
        String.prototype.isWellFormed String.prototype.toWellFormed Temporal uint8array-base64
        upsert""",
}
REASONS = {feature: reason for reason, names in LEFT_OUT.items() for feature in names.split()}


@dataclass
class Test:
    name: str  # its path below test/
    path: Path
    flags: list[str]
    features: list[str]
    includes: list[str]
    negative: str | None  # "PHASE TYPE"

    def reason_to_leave_out(self) -> str | None:
        if "intl402" in self.name.split("/"):
            return "Intl"
        return next((REASONS[feature] for feature in self.features if feature in REASONS), None)

    def modes(self) -> list[str]:
        only = {"module": "module", "raw": "sloppy", "noStrict": "sloppy", "onlyStrict": "strict"}
        return [mode for flag, mode in only.items() if flag in self.flags][:1] or [
            "sloppy", "strict"]

    def harness(self) -> list[str]:
        if "raw" in self.flags:
            return []
        done = ["doneprintHandle.js"] if "async" in self.flags else []
        return ["assert.js", "sta.js", *done, *self.includes]


def read_test(path: Path, tests: Path) -> Test:
    """The front matter is YAML, but these four keys hold nothing but words."""
    front = path.read_text("utf-8", "replace").partition("/*---")[2].partition("---*/")[0]

    def words(key: str) -> list[str]:
        found = re.search(rf"^ ?{key}:(.*(?:\n(?:[ \t]{{2}}| ?-).*)*)", front, re.MULTILINE)
        return re.findall(r"\w[\w./-]*", re.sub("#.*", "", found[1])) if found else []

    pairs = words("negative")
    negative = dict(zip(pairs[::2], pairs[1::2]))
    return Test(path.relative_to(tests).as_posix(), path, words("flags"), words("features"),
                words("includes"), f"{negative['phase']} {negative['type']}" if pairs else None)


def find_tests(tests: Path, names: list[str]) -> list[Test]:
    paths: set[Path] = set()
    for path in (tests / name for name in names):
        if not path.exists():
            sys.exit(f"there is no {path}: is that a checkout of test262?")
        paths.update(path.rglob("*.js") if path.is_dir() else [path])
    return [read_test(path, tests) for path in sorted(paths) if "_FIXTURE" not in path.name]


def move_importers(tests: list[Test], scratch: Path) -> None:
    """Every file that a test imports is a module, which here takes a package.json to say."""
    (scratch / "package.json").write_text('{"type": "module"}')
    for test in tests:
        if "module" in test.flags or "dynamic-import" in test.features:
            copy = scratch / test.name
            if not copy.exists():
                shutil.copytree(test.path.parent, copy.parent, dirs_exist_ok=True)
            test.path = copy


def judge(test: Test, lines: list[str]) -> str | None:
    """What was wrong with the output of host.js, if anything."""
    threw = next((line for line in lines if line.startswith("test262: threw ")), None)
    if test.negative:
        if threw and threw.startswith(f"test262: threw {test.negative} "):
            return None
        return f"expected {test.negative}, but {threw or 'nothing was thrown'}"
    failure = next((line for line in lines if line.startswith("Test262:AsyncTestFailure")), None)
    if threw or failure:
        return threw or failure
    if "test262: evaluated" not in lines:
        return "its evaluation never ended"
    if "async" in test.flags and "Test262:AsyncTestComplete" not in lines:
        return "it never called $DONE"
    return None


def run_test(test: Test, options: argparse.Namespace) -> str | None:
    harness = [options.checkout / "harness" / name for name in test.harness()]
    for mode in test.modes():
        command = [options.rondo, "--expose-gc", HERE / "host.js", mode, test.path, *harness]
        try:
            result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True,
                                    encoding="utf-8", errors="replace", timeout=options.timeout)
        except subprocess.TimeoutExpired:
            return f"{mode}: timed out"
        if result.returncode != 0:
            return f"{mode}: exit code {result.returncode}: {' '.join(result.stderr.split())[:200]}"
        if problem := judge(test, result.stdout.split("\n")):
            return f"{mode}: {problem}"
    return None


def report(outcomes: dict[str, str]) -> bool:
    """Prints the table, and says whether each target was met. An outcome is a column's name."""
    folders: dict[str, Counter[str]] = defaultdict(Counter)
    for name, outcome in outcomes.items():
        parts = name.split("/")[:-1]
        for depth in range(1, min(len(parts), 2) + 1):
            folders["/".join(parts[:depth])][outcome] += 1
    print("| Folder | Passed | Failed | Rate | Left out | Target |\n|---|--:|--:|--:|--:|---|")
    all_met = True
    for folder, counts in sorted(folders.items()):
        passed, failed = counts["passed"], counts["failed"]
        rate = f"{1000 * passed // (passed + failed) / 10}%" if passed + failed else ""
        verdict = ""
        if folder in TARGETS and passed + failed:
            is_met = 100 * passed >= TARGETS[folder] * (passed + failed)
            all_met &= is_met
            verdict = f"{TARGETS[folder]}% {'met' if is_met else 'MISSED'}"
        print(f"| {folder} | {passed} | {failed} | {rate} | {counts['left out']} | {verdict} |")
    return all_met


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=lambda text: Path(text).resolve())
    parser.add_argument("names", nargs="*", default=["."], help="folders or files below test/")
    parser.add_argument("--failures", type=Path, help="write each failure and its cause there")
    parser.add_argument("--rondo", default=os.environ.get("RONDO", HERE / "../../build/rondo"))
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--timeout", type=float, default=60, help="seconds for one run")
    return parser.parse_intermixed_args()


def main() -> None:
    options = read_options()
    tests = find_tests(options.checkout / "test", options.names)
    chosen = [test for test in tests if not test.reason_to_leave_out()]
    if not chosen:
        sys.exit("there is no test to run")
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        move_importers(chosen, Path(scratch))
        results = pool.map(lambda test: run_test(test, options), chosen)
        problems = {test.name: problem for test, problem in zip(chosen, results)}
    if options.failures:
        lines = [f"{name} {problem}\n" for name, problem in problems.items() if problem]
        options.failures.write_text("".join(lines), "utf-8")
    outcomes = {test.name: "left out" for test in tests}
    outcomes |= {name: "failed" if problem else "passed" for name, problem in problems.items()}
    all_met = report(outcomes)
    print("\n| Left out | Tests |\n|---|--:|")
    for reason, count in Counter(filter(None, map(Test.reason_to_leave_out, tests))).most_common():
        print(f"| {reason} | {count} |")
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
