"""Runs a program that may never end, under limits of time and memory.

A program is judged by the processor time that it uses and by whether it is asleep, so a busy
machine changes no mark. The wall clock is only the last resort.
"""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from .jail import Jail, libc

MOST_MEGABYTES = 1024
MOST_FILE_BYTES = 32 << 20
MOST_SECONDS_ASLEEP = 1.5  # no check sleeps for more than a tenth of this
MOST_SECONDS = 60  # for what neither works nor sleeps soundly
LOOK_EVERY_SECONDS = 0.1
KEPT_OUTPUT_BYTES = 4 << 20
ADDR_NO_RANDOMIZE = 0x40000


@dataclass
class Ending:
    code: int  # or minus the signal
    output: str  # the end of stdout and stderr
    limit: str = ''  # "asleep", "spinning" or "memory", if it was stopped


@dataclass
class Usage:
    processor_seconds: float = 0
    megabytes: float = 0
    is_running: bool = False


def status_of(path: Path) -> list[str]:
    """The fields of a stat file of proc(5), from the state on."""
    return (path / 'stat').read_bytes().rpartition(b')')[2].decode().split()


def usage_of_session(session: int) -> Usage:
    usage = Usage()
    for process in filter(str.isdigit, os.listdir('/proc')):
        with contextlib.suppress(OSError, IndexError):  # it has just ended
            if os.getsid(int(process)) != session:
                continue
            path = Path('/proc', process)
            fields = status_of(path)
            usage.processor_seconds += sum(map(int, fields[11:15])) / os.sysconf('SC_CLK_TCK')
            usage.megabytes += int(fields[21]) * os.sysconf('SC_PAGE_SIZE') / 2**20
            usage.is_running |= any(status_of(task)[0] in 'RD' for task in path.glob('task/*'))
    return usage


def has_ended(process: subprocess.Popen[bytes], within_seconds: float) -> bool:
    try:
        process.wait(within_seconds)
    except subprocess.TimeoutExpired:
        return False
    return True


def supervise(process: subprocess.Popen[bytes], processor_seconds: float) -> str:
    """Returns when the process has ended, or with the limit that it has passed."""
    started = time.monotonic()
    before, looks_asleep = Usage(), 0
    while not has_ended(process, LOOK_EVERY_SECONDS):
        usage = usage_of_session(process.pid)
        has_worked = usage.is_running or usage.processor_seconds != before.processor_seconds
        before, looks_asleep = usage, 0 if has_worked else looks_asleep + 1
        if usage.megabytes > MOST_MEGABYTES:
            return 'memory'
        if usage.processor_seconds > processor_seconds:
            return 'spinning'
        if looks_asleep * LOOK_EVERY_SECONDS > MOST_SECONDS_ASLEEP:
            return 'asleep'
        if time.monotonic() - started > MOST_SECONDS:
            return 'asleep'
    return ''


def environment_in(folder: Path) -> dict[str, str]:
    # With handle_abort, a sanitizer answers SIGABRT with a backtrace: that is where a hang is.
    return {
        'PATH': os.environ.get('PATH', os.defpath),
        'HOME': str(folder),
        'TMPDIR': str(folder),
        'LC_ALL': 'C.UTF-8',
        'CC': os.environ.get('CC', 'cc'),
        'ASAN_OPTIONS': 'detect_leaks=0:handle_abort=1:detect_stack_use_after_return=1',
        'UBSAN_OPTIONS': 'print_stacktrace=1',
        'TSAN_OPTIONS': 'halt_on_error=1:handle_abort=1:atexit_sleep_ms=0',
    }


def start(command: list[str], folder: Path, environment: dict[str, str], output: IO[bytes],
          jail: Jail | None) -> subprocess.Popen[bytes]:
    """Needs a thread of its own, since what it does to that thread cannot be undone."""
    # Older sanitizers fail at random on kernels that scatter memory widely.
    libc.personality(ADDR_NO_RANDOMIZE)
    if jail:
        jail.enter(writable=Path(environment['TMPDIR']))
    user = jail.user if jail else None
    limits = ['prlimit', '--core=0', f'--fsize={MOST_FILE_BYTES}']
    limits += ['--nproc=512'] if user else []
    return subprocess.Popen(
        [*limits, '--', *command], cwd=folder, env=environment, start_new_session=True,
        stdin=subprocess.DEVNULL, stdout=output, stderr=output,
        user=user, group=user, extra_groups=[] if user else None)


def run(command: list[str], folder: Path, environment: dict[str, str], processor_seconds: float,
        jail: Jail | None) -> Ending:
    """Whatever the program has started is ended with it."""
    with tempfile.TemporaryFile() as output, ThreadPoolExecutor(1) as thread:
        process = thread.submit(start, command, folder, environment, output, jail).result()
        try:
            limit = supervise(process, processor_seconds)
            if limit in ('asleep', 'spinning'):
                process.send_signal(signal.SIGABRT)
                has_ended(process, 5)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        output.seek(max(0, output.seek(0, os.SEEK_END) - KEPT_OUTPUT_BYTES))
        return Ending(process.returncode, output.read().decode(errors='replace'), limit)
