#!/usr/bin/env python3
"""What the event stream costs: with nobody listening, and with a trace going to a file.

A cost of 1% is below the noise of any clock, so that one is counted in instructions.
"""

import re
import statistics
import subprocess
import tempfile

from measure import BENCH, RONDO, cpu_ms, peak_mb

UNOBSERVED = str(BENCH.parent / "build-unobserved/rondo")
MIXED = str(BENCH / "scripts/mixed.js")
# Nothing but events: a turn of the loop for each empty callback.
WORST = str(BENCH / "scripts/immediates.js")


def instructions(command: list[str]) -> int:
    valgrind = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]
    result = subprocess.run([*valgrind, *command], capture_output=True, text=True, check=True)
    return int(re.findall(r"Collected : (\d+)", result.stderr)[-1])


def row(title: str, figure: str, target: str = "", is_met: bool = False) -> None:
    verdict = f"{target} {'met' if is_met else 'MISSED'}" if target else ""
    print(f"{title:54}{figure:>15}  {verdict}", flush=True)


def main() -> None:
    print("\nthe event stream")
    for name, script in ("mixed work", [MIXED, "10"]), ("empty immediates", [WORST]):
        ours, bare = (instructions([program, "--clock=virtual", *script])
                      for program in (RONDO, UNOBSERVED))
        cost = (ours / bare - 1) * 100
        target = "1%" if MIXED in script else ""
        row(f"no observer, {name}: instructions", f"{cost:+.2f}%", target, cost < 1)

    with tempfile.NamedTemporaryFile() as file:
        for name, path in ("mixed work", MIXED), ("empty immediates", WORST):
            for form in "text", "jsonl", "chrome":
                traced = [RONDO, "trace", f"--format={form}", "-o", file.name, path]
                ratio = statistics.median(cpu_ms(traced) / cpu_ms([RONDO, path]) for _ in range(3))
                target = "3×" if path == MIXED else ""
                row(f"{form} trace, {name}: CPU", f"{ratio:.2f}×", target, ratio <= 3)
        alone = peak_mb([RONDO, WORST])
        traced_mb = peak_mb([RONDO, "trace", "-o", file.name, WORST])
        row("memory for 500,000 iterations, alone and traced", f"{alone:.1f}, {traced_mb:.1f} MB")


if __name__ == "__main__":
    main()
