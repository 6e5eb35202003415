"""Ways to measure a command, and the runtimes whose commands are measured.

CPU time is user plus system, of all threads.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

BENCH = Path(__file__).resolve().parent
RONDO = os.environ.get("RONDO", str(BENCH.parent / "build/rondo"))
# NODE_EXTRA_CA_CERTS alone would more than double Node's start-up.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("NODE_")}
ENVIRONMENT["DO_NOT_TRACK"] = "1"  # for Bun

Measure = Callable[[list[str]], float]


@cache
def rivals() -> dict[str, str]:
    """Node 20, which the targets are set against; then those in the folder that ./dev names."""
    folder = os.environ.get("RONDO_RIVALS")
    programs = ["node", *([f"{folder}/node/bin/node", f"{folder}/bun/bin/bun"] if folder else [])]
    versions = [output([each, "--version"]) for each in programs]
    return {f"{Path(program).name} {version.strip().lstrip('v')}": program
            for program, version in zip(programs, versions)}


def output(command: list[str]) -> str:
    return subprocess.check_output(command, env=ENVIRONMENT, text=True)


def run(command: list[str]) -> tuple[float, float]:
    """Returns the wall and the CPU time in milliseconds."""
    quiet = [(os.POSIX_SPAWN_OPEN, output, os.devnull, os.O_WRONLY, 0) for output in (1, 2)]
    start = time.perf_counter()
    process = os.posix_spawnp(command[0], command, ENVIRONMENT, file_actions=quiet)
    _, status, usage = os.wait4(process, 0)
    wall = time.perf_counter() - start
    if status != 0:
        sys.exit(f"this failed: {' '.join(command)}")
    return wall * 1000, (usage.ru_utime + usage.ru_stime) * 1000


def wall_ms(command: list[str]) -> float:
    return run(command)[0]


def cpu_ms(command: list[str]) -> float:
    return run(command)[1]


def peak_mb(command: list[str]) -> float:
    """A child's peak includes its parent's at the fork, so the parent is the small GNU time."""
    result = subprocess.run(["time", "-f", "%M", *command], env=ENVIRONMENT, check=True,
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return int(result.stderr.split()[-1]) / 1024


def medians(measure: Measure, commands: list[list[str]], runs: int) -> list[float]:
    """The commands take turns, so that all meet the same machine."""
    turns = [[measure(command) for command in commands] for _ in range(runs)]
    return [statistics.median(figures) for figures in zip(*turns)]


def chosen(known: Iterable[str]) -> list[str]:
    """The names on the command line, or else all."""
    names = list(known)
    if not set(sys.argv[1:]) <= set(names):
        sys.exit(f"the benchmarks here are: {' '.join(names)}")
    return sys.argv[1:] or names
