"""Measures an HTTP server from outside, through /proc, while clients on loopback use it.

The server is a command that prints its port. Only its own CPU time and memory are counted.
"""

import os
import re
import resource
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from measure import ENVIRONMENT

IDLE_CONNECTIONS = 10_000


@contextmanager
def serving(command: list[str]) -> Iterator[tuple[int, int]]:
    """Yields the server's process id and port."""
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield server.pid, int(server.stdout.readline())
        finally:
            server.kill()


def cpu_us(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1e6 / os.sysconf("SC_CLK_TCK")


def memory_kb(process: int, field: str) -> int:
    return int(Path(f"/proc/{process}/status").read_text().partition(f"{field}:")[2].split()[0])


def load(port: int, seconds: int) -> int:
    """Returns how many requests were answered."""
    command = ["wrk", "-t1", "-c64", f"-d{seconds}s", f"http://127.0.0.1:{port}/"]
    report = subprocess.check_output(command, text=True)
    count = re.search(r"(\d+) requests in", report)
    if not count or "Non-2xx" in report or "Socket errors" in report:
        raise SystemExit(f"the server failed under load:\n{report}")
    return int(count[1])


def cpu_us_per_request(command: list[str]) -> float:
    with serving(command) as (process, port):
        load(port, 2)  # lets Node compile its hot code
        before = cpu_us(process)
        requests = load(port, 3)
        return (cpu_us(process) - before) / requests


def peak_mb_under_load(command: list[str]) -> float:
    with serving(command) as (process, port):
        load(port, 3)
        return memory_kb(process, "VmHWM") / 1024


def kb_per_idle_connection(command: list[str]) -> float:
    """Each connection makes one request and then stays open."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with serving(command) as (process, port), ExitStack() as connections:
        def connect() -> None:
            client = connections.enter_context(socket.create_connection(("127.0.0.1", port)))
            client.sendall(b"GET / HTTP/1.1\r\nHost: bench\r\n\r\n")
            client.recv(4096)

        connect()
        before = memory_kb(process, "VmRSS")
        for _ in range(IDLE_CONNECTIONS):
            connect()
        after = memory_kb(process, "VmRSS")
    return (after - before) / IDLE_CONNECTIONS
