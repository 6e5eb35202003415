"""Says in words why a run failed: how it ended, and where its events left the reference's."""

from __future__ import annotations

import re
import signal
from itertools import zip_longest

from . import process
from .events import BROKEN

HISTORY = 8
MOST_FRAMES = 6

LIMITS = {
    'asleep': 'It hangs: every thread is asleep, and nothing is left that would wake one.',
    'spinning': 'It hangs: it uses the processor without end, as a loop that never stops does.',
    'memory': f'It was stopped for using more than {process.MOST_MEGABYTES} MB of memory.',
}

# What a sanitizer's report means. The first that matches is used.
CRASHES = [
    (r'Assertion `(.*)\' failed', r'An assertion failed: \1.'),
    (r'runtime error: (.*)', r'It did something undefined: \1.'),
    (r'heap-use-after-free', 'It used memory after that had been freed.'),
    (r'double-free', 'It freed the same memory twice.'),
    (r'stack-use-after-(return|scope)', 'It used a local variable that no longer exists.'),
    (r'buffer-(over|under)flow', 'It went outside an array.'),
    (r'stack-overflow', 'It overflowed the stack: a function calls itself without end.'),
    (r'SEGV on unknown address 0x0{9}', 'It crashed: it followed a NULL pointer.'),
    (r'data race', 'A data race: two threads used the same memory, and no mutex ordered them.'),
    (r'(?:Thread|Address)Sanitizer: (?!DEADLY)([^(\n]*?)(?: on | \(|\n)', r'It crashed: \1.'),
]
FRAME = re.compile(r'^\s*#\d+ (?:0x\w+ in )?(\w+) (?:.*/)?([\w.]+\.[ch]:\d+)')
OTHER_STACK = re.compile(r'^\s*(freed by|Previous (?:atomic )?(?:read|write))')
REPORT_START = re.compile(r'^(={10,}|\w+Sanitizer:DEADLY|.*runtime error: )', re.MULTILINE)


def backtrace(report: str) -> list[str]:
    """The stack of the fault and, if there is one, of the free or the access that it met."""
    lines: list[str] = []
    frames, is_wanted = 0, True
    for line in report.splitlines():
        if other := OTHER_STACK.match(line):
            lines.append('It was freed' if other[1] == 'freed by' else 'The other thread was')
            frames, is_wanted = 0, True
        elif not line.strip() and frames > 0:
            is_wanted = False
        elif (frame := FRAME.match(line)) and is_wanted and frames < MOST_FRAMES:
            if not re.search(r'sysdeps|sanitizer|csu/|nptl|stdlib/|assert/|steps\.c|duk_', line):
                lines.append(f'    {"from" if frames else "in"} {frame[1]} ({frame[2]})')
                frames += 1
    return lines


def ending_of(ending: process.Ending) -> list[str]:
    """Nothing, if the program came to an end of its own."""
    if ending.limit:
        return [LIMITS[ending.limit], *backtrace(ending.output)]
    if REPORT_START.search(ending.output) or ending.code == -signal.SIGABRT:
        for pattern, meaning in CRASHES:
            if match := re.search(pattern, ending.output):
                return [match.expand(meaning), *backtrace(ending.output)]
    if ending.code == -signal.SIGXFSZ:
        return ['It never stops: it was ended when its events or its output had filled a file.']
    if ending.code < 0:
        return [f'It crashed: {signal.strsignal(-ending.code)}.']
    return []


def divergence(expected: list[str], got: list[str], was_cut_short: bool,
               heading: str = 'Your trace leaves the reference\'s') -> list[str]:
    """The first event that differs, after the few that led to it."""
    pairs = enumerate(zip_longest(expected, got))
    at = next((index for index, (one, other) in pairs if one != other), None)
    if at is None or was_cut_short and not got:
        return []
    if was_cut_short and at == len(got):
        lines, last = ['The last events before that:'], []
    else:
        lines = [f'{heading} at event {at + 1}:']
        last = [f'  yours     {got[at] if at < len(got) else "(nothing more)"}']
    lines += [f'  {index + 1:>8}  {expected[index]}' for index in range(max(0, at - HISTORY), at)]
    lines.append(f'  expected  {expected[at] if at < len(expected) else "(nothing more)"}')
    return lines + last


def failure(expected: list[str], got: list[str], ending: process.Ending) -> list[str]:
    """Paragraphs, or none if the run has passed."""
    found = [line[len(BROKEN):] for line in got if line.startswith(BROKEN)][:40]
    cause = found or ending_of(ending)
    events = [line for line in got if not line.startswith(BROKEN)]
    difference = divergence(expected, events, bool(cause))
    if not cause and not difference:
        return []
    # A script's own output is in the trace already.
    output = REPORT_START.split(ending.output)[0].splitlines()
    printed = [f'    {line}' for line in output[-HISTORY:]
               if 'Assertion' not in line and not any(line in event for event in got)]
    parts = [cause, difference, ['The end of what it printed:', *printed] if printed else []]
    return ['\n'.join(line[:300] for line in part) for part in parts if part]
