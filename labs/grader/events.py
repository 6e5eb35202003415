"""Turns what a run left behind into its events: one line each, in words that a student can read.

A check passes when those are the reference solution's. What the student's code prints is no part
of them, so a printf does no harm, and earns nothing.

    lines    events.txt, which a lab's checks.c or its JavaScript writes
    trace    `rondo trace`: phases, poll's timeouts, callbacks and the script's output
    jobs     the same with no phases or polls
    prints   the script's output alone, for runs in which the loop may take any number of turns
    places   what script.js prints, with the queue or the phase that it was printed from
"""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from .kit import read_untrusted

MOST_BYTES = 4 << 20
JOB_PLACES = {'ticks': 'as a tick', 'microtasks': 'as a microtask'}
BROKEN = '! '  # begins a line in which a check says what it has found to be wrong


def lines_of(path: Path) -> list[str]:
    return (read_untrusted(path, MOST_BYTES) or b'').decode(errors='replace').splitlines()


def trace_of(folder: Path) -> list[dict[str, Any]]:
    events = []
    for line in lines_of(folder / 'trace.jsonl')[1:]:
        try:
            event = json.loads(line)
        except (ValueError, RecursionError):
            break  # the program ended in the middle of a write
        if isinstance(event, dict):
            events.append(event)
    return events


def describe_poll(timeout: Any) -> str:
    if timeout == 0:
        return 'poll does not sleep'
    return 'poll may sleep with no limit' if timeout == -1 else f'poll may sleep {timeout} ms'


def narrate(trace: list[dict[str, Any]], reader: str) -> list[str]:
    lines, callbacks = [], {}
    for event in trace:
        kind = event.get('event')
        if kind == 'callback-created':
            line = f' (line {event["line"]})' if 'line' in event else ''
            callbacks[str(event.get('id'))] = f'{event.get("kind")}{line}'
        elif kind == 'output' and event.get('descriptor') == 1:
            lines.append(f'  the script prints: {str(event.get("text")).rstrip()}')
        elif kind == 'exit':
            lines.append(f'the process exits with code {event.get("code")}')
        elif kind == 'callback-started' and reader != 'prints':
            lines.append(f'callback starts: {callbacks.get(str(event.get("id")))}')
        elif kind == 'callback-finished' and event.get('threw') and reader != 'prints':
            lines.append(f'callback throws: {callbacks.get(str(event.get("id")))}')
        elif kind == 'phase' and reader == 'trace':
            lines.append(f'{event.get("phase")} phase of iteration {event.get("iteration")}')
        elif kind == 'poll-waiting' and reader == 'trace':
            lines.append(describe_poll(event.get('timeout')))
    return lines


def places_of_prints(trace: list[dict[str, Any]]) -> list[str]:
    lines, queues, phase, place = [], {}, None, ''
    for event in trace:
        phase = event.get('phase', phase)
        if event.get('event') == 'callback-queued':
            queues[str(event.get('id'))] = str(event.get('queue'))
        elif event.get('event') == 'callback-started':
            otherwise = f'in the {phase} phase' if phase else 'in the main script'
            place = JOB_PLACES.get(queues.get(str(event.get('id')), ''), otherwise)
        elif event.get('event') == 'output' and str(event.get('file')).endswith('script.js'):
            lines.append(f'{str(event.get("text")).rstrip()}, runs {place}')
    return lines


def read(reader: str, folder: Path) -> list[str]:
    if reader == 'lines':
        return lines_of(folder / 'events.txt')
    if reader == 'places':
        return places_of_prints(trace_of(folder))
    return narrate(trace_of(folder), reader)


def printable(text: str) -> str:
    """Text from a student's program, with nothing left that a terminal would obey."""
    return re.sub('[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]', '?', text)
