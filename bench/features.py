#!/usr/bin/env python3
"""Times each feature as users call it, at a usual size and at ten times that.

A figure is the CPU time of the whole process. Growth is the time at the larger size over the time
at the usual one, both less Rondo's start-up: 10 is in proportion to the job.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import BENCH, ENVIRONMENT, RONDO, chosen, cpu_ms, medians, rivals

# The usual size, and what it counts. Each name is a script in features/.
FEATURES = {
    "json": (10_000, "records"),
    "buffer": (10_000, "frames"),
    "streams": (10_000, "lines"),
    "web-streams": (2_000, "chunks"),
    "readline": (20_000, "lines"),
    "listeners": (1_000, "listeners"),
    "inspect": (1_000, "records"),
    "url": (2_000, "links"),
    "fetch": (100, "requests"),
    "tls": (30, "connections"),
    "gzip": (3, "MB"),
    "regexp": (10_000, "lines"),
    "appends": (100_000, "pieces"),
    "map": (100_000, "entries"),
    "shift": (100_000, "items"),
    "lowering": (2, "MB"),
    "require": (300, "modules"),
    "express": (1_000, "requests"),
}
UNRIVALLED = {"shift"}  # on Node, the larger size takes minutes
# Each runs features/callbacks.js, with these words before it.
TOOLS = {
    "trace": ["trace", "-o", "trace.txt"],
    "view": ["view", "-o", "view.html"],
    "explore": ["explore", "--json"],
}
TOOL_CALLBACKS = 2_000
LEAST_LOWERING = 20  # MB a second
MOST_GROWTH = 15  # caches, and a sort's logarithm, account for some

MODULE = """const {{ limit }} = require('limits');
exports.Counter = class {{
  #count = {0};
  add(...steps) {{
    for (const step of steps) this.#count = Math.min(this.#count + step, limit);
    return this.#count;
  }}
  toString() {{
    return `counter {0}: ${{this.#count}}`;
  }}
}};
"""


def make_inputs() -> None:
    Path("modules/node_modules/limits").mkdir(parents=True)
    Path("modules/node_modules/limits/index.js").write_text("exports.limit = 1e9;\n")
    for number in range(FEATURES["require"][0] * 10):
        Path(f"modules/{number}.js").write_text(MODULE.format(number))
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout",
                    "key.pem", "-out", "cert.pem", "-subj", "/CN=localhost"],
                   check=True, capture_output=True)


def report(title: str, programs: list[list[str]], script: str, size: int) -> None:
    def commands(times: int) -> list[list[str]]:
        return [[*program, str(BENCH / "features" / script), str(size * times)]
                for program in programs]

    outputs = {subprocess.run(each, env=ENVIRONMENT, capture_output=True, check=True).stdout
               for each in commands(1)}
    if len(outputs) > 1:
        sys.exit(f"{script} does not print the same in every runtime")
    start, = medians(cpu_ms, [[RONDO, "-e", ""]], 3)
    usual, larger = (medians(cpu_ms, commands(times), 3) for times in (1, 10))
    growth = (larger[0] - start) / (usual[0] - start)
    verdict = "" if growth <= MOST_GROWTH else "  FASTER THAN ITS JOB"
    if script == "lowering.js":
        rate = size * 10 / (larger[0] / 1000)
        outcome = "met" if rate >= LEAST_LOWERING else "MISSED"
        verdict += f"  {rate:.0f} MB/s: {LEAST_LOWERING} {outcome}"
    print(f"{title:28}" + "".join(f"{figure:14.0f}" for figure in usual))
    print(f"{f'  ten times that: {growth:.1f}×':28}"
          + "".join(f"{figure:14.0f}" for figure in larger) + verdict, flush=True)


def main() -> None:
    names = chosen([*FEATURES, *TOOLS])
    print(f"{'ms CPU':28}" + "".join(f"{name:>14}" for name in ["rondo", *rivals()]))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        make_inputs()
        for name in names:
            if name in TOOLS:
                report(f"{name}: {TOOL_CALLBACKS:,} callbacks", [[RONDO, *TOOLS[name]]],
                       "callbacks.js", TOOL_CALLBACKS)
            else:
                size, unit = FEATURES[name]
                programs = [RONDO, *([] if name in UNRIVALLED else rivals().values())]
                report(f"{name}: {size:,} {unit}", [[each] for each in programs],
                       f"{name}.js", size)


if __name__ == "__main__":
    main()
