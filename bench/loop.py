#!/usr/bin/env python3
"""Times Rondo's C library beside libuv, in one run, and prints the ratios.

The workloads are bench/loop/workloads.c, and names on the command line choose among them. Each
time is the median of runs that take turns. Each ratio is the median of the turns' own ratios, since
a virtual machine's speed shifts between turns. The verdict is on wall time, so it needs a quiet
machine; CPU time is that of all threads. `./dev bench loop` installs libuv and runs this.
"""

import os
import statistics
import subprocess
from pathlib import Path

from measure import chosen

SOURCE = Path(__file__).resolve().parent / "loop"
BUILD = SOURCE.parent.parent / "build"
RUNS = int(os.environ.get("RUNS", 11))

# Each workload's title, and how many times faster than libuv it should be.
WORKLOADS: dict[str, tuple[str, int]] = {
    "timers-ascending": ("1,000,000 timers, ascending", 4),
    "timers-random": ("1,000,000 timers, random", 4),
    "jobs": ("1,000,000 jobs, 1,000 at once", 2),
    "jobs-100": ("1,000,000 jobs, 100 at once", 2),
    "jobs-serial": ("30,000 jobs, one by one", 1),
    "wakeups": ("10,000 wake-ups, 10,000 handles", 2),
    "wakeups-1000": ("20,000 wake-ups, 1,000 handles", 2),
    "iterations": ("2,000,000 empty iterations", 1),
    "iterations-watching": ("the same, watching a socket", 1),
    "ping-pong": ("50,000 round trips, 1 client", 1),
    "ping-pong-100": ("50,000 round trips, 100 clients", 1),
    "bulk": ("1 GiB in writes of 64 KiB", 1),
    "bulk-large": ("1 GiB in writes of 4 MiB", 1),
    "accepts": ("10,000 accepts, 32 at once", 1),
}


def build(libuv: Path) -> list[Path]:
    """Returns our program and the rival's."""
    ours = BUILD / "bench/loop/workloads"
    theirs = ours.with_name("workloads-libuv")
    subprocess.run(["ninja", "--quiet", "-C", BUILD, ours.relative_to(BUILD)], check=True)
    subprocess.run(["cc", "-O2", "-g", "-pthread", SOURCE / "workloads.c", SOURCE / "libuv.c",
                    f"-I{libuv}/include", f"-L{libuv}/lib", f"-Wl,-rpath,{libuv}/lib", "-luv",
                    "-o", theirs], check=True)
    return [ours, theirs]


def measure(program: Path, name: str) -> list[float]:
    """Returns the wall time, the CPU time and the number of sleeps."""
    return [float(word) for word in subprocess.check_output([program, name]).split()]


def report(programs: list[Path], name: str) -> None:
    title, target = WORKLOADS[name]
    runs = [[measure(program, name) for program in programs] for _ in range(RUNS)]
    ours, theirs = ([statistics.median(column) for column in zip(*rows)] for rows in zip(*runs))
    ratios = [statistics.median(rival[i] / rondo[i] for rondo, rival in runs) for i in (0, 1)]
    times = "".join(f"{ours[i]:8.1f}{theirs[i]:8.1f}{ratios[i]:7.2f}×" for i in (0, 1))
    verdict = "met" if ratios[0] >= target else "MISSED"
    print(f"{title:32}{times}{ours[2]:8.0f}{theirs[2]:8.0f}  {target}× {verdict}", flush=True)


def main() -> None:
    names = chosen(WORKLOADS)
    libuv = Path(os.environ["RONDO_RIVALS"]) / "libuv"
    programs = build(libuv)
    version = subprocess.check_output(
        ["pkg-config", "--modversion", libuv / "lib/pkgconfig/libuv.pc"], text=True).strip()
    both = f"{'rondo':>8}{'libuv':>8}"
    print(f"{'':32}{'wall time, ms':>16}{'CPU time, ms':>24}{'sleeps':>24}")
    print(f"{'against libuv ' + version:32}{both}{'':8}{both}{'':8}{both}  target")
    for name in names:
        report(programs, name)


if __name__ == "__main__":
    main()
