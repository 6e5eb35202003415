#!/usr/bin/env python3
"""Calls through a native addon: the CPU time of each, with the script's own loop.

Every runtime loads the same file, built from bench/addon/addon.c.
"""

import tempfile

from measure import BENCH, RONDO, chosen, cpu_ms, medians, output, rivals

RUNS = 3
LOADING_RUNS = 15


def print_row(name: str, figures: list[float], decimals: int = 0) -> None:
    print(f"{name:34}" + "".join(f"{figure:17,.{decimals}f}" for figure in figures), flush=True)


def main() -> None:
    programs = {"Rondo": RONDO} | rivals()
    with tempfile.TemporaryDirectory() as folder:
        addon = f"{folder}/addon.node"
        output([RONDO, "addon", "build", str(BENCH / "addon/addon.c"), "-o", addon])
        script = [str(BENCH / "addon/calls.js"), addon]
        names = chosen(output([RONDO, *script]).splitlines())
        print(f"{'ns of CPU':34}" + "".join(f"{name:>17}" for name in programs))
        for name in names:
            commands = [[program, *script, name] for program in programs.values()]
            print_row(name, medians(lambda command: float(output(command)), commands, RUNS))
        commands = [[program, "-e", f"require({addon!r})"] for program in programs.values()]
        print_row("start and load it, in ms", medians(cpu_ms, commands, LOADING_RUNS), 1)


if __name__ == "__main__":
    main()
