"""Soaks an HTTP server of our own on loopback: run.py RONDO [PERCENT]

The whole is 10,000 connections at once and 5 million requests, in ten rounds. After each round
every descriptor must be given back, and the later rounds may need no more memory than the earlier.
At the end the server must exit by itself, which it does only if no handle was left behind.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import time
from pathlib import Path

from clients import MOST_SILENT_SECONDS, Crowd, Failure

CONNECTIONS, REQUESTS, ROUNDS = 10_000, 5_000_000, 10
# The collector runs when the heap has grown by a proportion, so the peak differs between rounds.
MOST_GROWTH = 1.2


def descriptors(pid: int) -> int:
    return len(os.listdir(f'/proc/{pid}/fd'))


def resident_megabytes(pid: int) -> float:
    found = re.search(r'VmRSS:\s*(\d+)', Path(f'/proc/{pid}/status').read_text())
    if not found:
        raise Failure('the server has died')
    return int(found[1]) / 1024


def await_descriptors(pid: int, wanted: int) -> None:
    deadline = time.monotonic() + MOST_SILENT_SECONDS
    while (count := descriptors(pid)) != wanted:
        if count == 0 or time.monotonic() > deadline:
            raise Failure(f'the server has {count} descriptors, and should have {wanted}')
        time.sleep(0.02)


def soak(pid: int, port: int, connections: int, requests: int) -> None:
    crowd = Crowd(port)
    at_rest = descriptors(pid)
    memory = []
    for number in range(1, ROUNDS + 1):
        crowd.run(connections, requests // ROUNDS,
                  lambda: await_descriptors(pid, at_rest + connections))
        await_descriptors(pid, at_rest)
        memory.append(resident_megabytes(pid))
        print(f'round {number}: {crowd.requests} requests, {descriptors(pid)} descriptors, '
              f'{memory[-1]:.1f} MB', flush=True)
    print(f'{connections} at once;', ', '.join(f'{n} {kind}' for kind, n in crowd.counts.items()))
    if memory[-1] > max(memory[:ROUNDS // 2]) * MOST_GROWTH:
        raise Failure('the memory is still growing')


def main() -> None:
    parser = argparse.ArgumentParser(prog='./dev test soak', usage='%(prog)s [PERCENT]')
    parser.add_argument('rondo', help=argparse.SUPPRESS)
    parser.add_argument('percent', nargs='?', type=int, default=5, choices=range(1, 101),
                        metavar='PERCENT', help='how much of the whole to run (5)')
    options = parser.parse_args()
    connections = CONNECTIONS * options.percent // 100
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most < connections * 1.5:
        sys.exit(f'soak: this needs {connections * 1.5:.0f} descriptors; ulimit -Hn is {most}')
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    with subprocess.Popen([options.rondo, Path(__file__).with_name('server.js')],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdin and server.stdout
        try:
            port = int(server.stdout.readline())
            soak(server.pid, port, connections, REQUESTS * options.percent // 100)
            server.stdin.close()
            if code := server.wait(MOST_SILENT_SECONDS):
                raise Failure(f'the server ended with code {code}')
        except (Failure, OSError, subprocess.TimeoutExpired) as error:
            sys.exit(f'soak: {error}')
        finally:
            server.kill()


if __name__ == '__main__':
    main()
