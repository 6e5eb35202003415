#!/usr/bin/env python3
"""Times `rondo explore`: how many schedules it runs in a second, and the classroom examples.

A search uses every processor, so its wall time holds only on a quiet machine. The CPU time, of all
its processes, holds on any.
"""

import json
import statistics
import subprocess
import sys

from measure import BENCH, ENVIRONMENT, RONDO, chosen, run

ROOT = BENCH.parent
RUNS = 5
LEAST_SCHEDULES_A_SECOND = 500
MOST_CLASSROOM_MS = 1000

SMALL_SCRIPTS = {
    "timers": "for (const ms of [4, 3, 2, 1, 2, 3]) setTimeout(() => console.log(ms), ms);",
    "files": "for (const n of 'abcdef') fs.readFile('/dev/null', () => console.log(n));",
}
CLASSROOM = [ROOT / "examples/phases.js", *sorted(ROOT.glob("examples/puzzles/*.*js")),
             *sorted(ROOT.glob("tests/explore/racy/*.js"))]


def measure(words: list[str], runs: int) -> tuple[int, float, float]:
    """How many schedules were run, and the median wall and CPU times in milliseconds."""
    command = [RONDO, "explore", "--json", *words]
    found = json.loads(subprocess.check_output(command, env=ENVIRONMENT, stderr=subprocess.DEVNULL))
    walls, processors = zip(*(run(command) for _ in range(runs)))
    return found["runs"], statistics.median(walls), statistics.median(processors)


def time_rate() -> bool:
    print("| script | schedules | a second | CPU ms each |\n|---|---:|---:|---:|")
    is_met = True
    for name, source in SMALL_SCRIPTS.items():
        schedules, wall, processor = measure(["-e", source], RUNS)
        rate = schedules / wall * 1000
        is_met &= rate >= LEAST_SCHEDULES_A_SECOND
        print(f"| {name} | {schedules} | {rate:.0f} | {processor / schedules:.2f} |")
    return is_met


def time_classroom() -> bool:
    figures = {path.name: measure([str(path)], 1) for path in CLASSROOM}
    slowest = sorted(figures, key=lambda name: -figures[name][1])
    print(f"\n| the slowest of {len(figures)} examples | schedules | ms | CPU ms |")
    print("|---|---:|---:|---:|")
    for name in slowest[:5]:
        schedules, wall, processor = figures[name]
        print(f"| {name} | {schedules} | {wall:.0f} | {processor:.0f} |")
    return figures[slowest[0]][1] < MOST_CLASSROOM_MS


BENCHMARKS = {"rate": time_rate, "classroom": time_classroom}

if __name__ == "__main__":
    missed = [name for name in chosen(BENCHMARKS) if not BENCHMARKS[name]()]
    if missed:
        sys.exit(f"below the target: {' '.join(missed)}")
