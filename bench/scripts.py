#!/usr/bin/env python3
"""Times scripts on Rondo and its rivals, in one run, and prints the ratios.

Each figure is the median of several runs. Names on the command line choose among the benchmarks.
"""

from dataclasses import dataclass

import servers
from measure import BENCH, RONDO, Measure, chosen, cpu_ms, medians, peak_mb, rivals, wall_ms


@dataclass
class Benchmark:
    name: str
    title: str
    script: str  # with its arguments
    target: float | None  # how many times better than Node 20
    measure: Measure = cpu_ms
    unit: str = "ms CPU"
    runs: int = 7
    most: float | None = None  # a target that does not depend on Node


BENCHMARKS = [
    Benchmark("start", "one immediate: time", "start.js", 8, wall_ms, "ms", runs=101),
    Benchmark("memory", "one immediate: memory", "start.js", 7, peak_mb, "MB"),
    Benchmark("express-start", "Express, up to listen: time", "express_start.js", 1, wall_ms, "ms",
              runs=21),
    Benchmark("timers", "300,000 timers", "timers.js", 2),
    Benchmark("immediates", "chain of 500,000 immediates", "immediates.js", 2),
    Benchmark("console", "200,000 console.log lines", "console.js", 2),
    Benchmark("read-file", "40,000 readFile, 100 at once", "read_file.js 100", 2),
    Benchmark("read-file-serial", "40,000 readFile, one by one", "read_file.js 1", 2, runs=3),
    Benchmark("http", "HTTP hello, wrk -c64: a request", "http_hello.js", 1.4,
              servers.cpu_us_per_request, "µs CPU", runs=3),
    Benchmark("http-memory", "HTTP hello, wrk -c64: memory", "http_hello.js", 5,
              servers.peak_mb_under_load, "MB", runs=1),
    Benchmark("idle", "each of 10,000 idle connections", "http_hello.js", None,
              servers.kb_per_idle_connection, "KB", runs=1, most=4),
    Benchmark("ping-pong", "50,000 TCP round trips", "tcp_ping_pong.js", 1, runs=3),
    Benchmark("gzip-stream", "1 GB file, gzip, socket: memory", "gzip_to_socket.js", None,
              peak_mb, "MB", runs=1, most=32),
    Benchmark("awaits", "500,000 awaits", "awaits.js", 1 / 15),
    Benchmark("ticks", "chain of 500,000 ticks", "ticks.js", 1 / 15),
    Benchmark("compute", "plain computation", "compute.js", None, runs=3),
]


def report(benchmark: Benchmark) -> None:
    script, *arguments = benchmark.script.split()
    path = str(BENCH / "scripts" / script)
    commands = [[program, path, *arguments] for program in (RONDO, *rivals().values())]
    ours, *theirs = medians(benchmark.measure, commands, benchmark.runs)
    verdict = ""
    if benchmark.target:
        is_met = theirs[0] / ours >= benchmark.target
        verdict = f"{benchmark.target:.2g}× {'met' if is_met else 'MISSED'}"
    if benchmark.most:
        verdict = f"under {benchmark.most:g} {'met' if ours < benchmark.most else 'MISSED'}"
    figures = "".join(f"{figure:10.1f}{figure / ours:6.2f}×" for figure in theirs)
    print(f"{benchmark.title:34}{benchmark.unit:7}{ours:9.1f}{figures}  {verdict}", flush=True)


def main() -> None:
    wanted = chosen(benchmark.name for benchmark in BENCHMARKS)
    print(f"{'each ratio is the rival ÷ Rondo':41}{'rondo':>9}"
          + "".join(f"{name:>17}" for name in rivals()) + "  target, against the first")
    for benchmark in BENCHMARKS:
        if benchmark.name in wanted:
            report(benchmark)


if __name__ == "__main__":
    main()
