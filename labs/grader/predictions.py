"""Judges the answers in predictions.txt. No answer is stored: each is read from the trace of its
puzzle, which has just been run. The run's QUESTION names one of the functions in QUESTIONS."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path
from typing import Any

from . import events, explain
from .kit import LabError, Run

Trace = list[dict[str, Any]]


def words_printed(trace: Trace) -> list[str]:
    return [event['text'].strip().lower() for event in trace if event['event'] == 'output']


def poll_timeouts(trace: Trace) -> list[str]:
    return [str(event['timeout']) for event in trace if event['event'] == 'poll-waiting']


def phases_of_prints(trace: Trace) -> list[str]:
    answer, phase = [], 'none'
    for event in trace:
        phase = event.get('phase', phase)
        if event['event'] == 'output':
            answer.append(phase)
    return answer


def microtasks_at_first_print(trace: Trace) -> list[str]:
    lines: dict[int, int] = {}
    waiting: list[int] = []
    for event in trace:
        if event['event'] == 'callback-created':
            lines[event['id']] = event.get('line', 0)
        elif event['event'] == 'callback-queued' and event['queue'] == 'microtasks':
            waiting.append(event['id'])
        elif event['event'] == 'callback-started' and event['id'] in waiting:
            waiting.remove(event['id'])
        elif event['event'] == 'output':
            break
    return [str(lines[callback]) for callback in waiting]


QUESTIONS = {
    'order': words_printed,
    'timeouts': poll_timeouts,
    'phases': phases_of_prints,
    'microtasks': microtasks_at_first_print,
}


def entry(name: str, folder: Path) -> str:
    """What follows "name:". NFKC makes ASCII of the punctuation of a Chinese keyboard."""
    text = '\n'.join(events.lines_of(folder / 'predictions.txt'))
    entries = re.findall(rf'(?m)^\ufeff?[^\S\n]*{name}[^\S\n]*:([^#\n]*)',
                         unicodedata.normalize('NFKC', text).lower())
    return next((' '.join(each.split()) for each in reversed(entries) if each.strip()), '')


def student_in(folder: Path) -> str:
    """Whose puzzles the answers are to, or nothing."""
    return entry('student', folder)[:200]


def answer_to(name: str, folder: Path) -> list[str]:
    words = re.sub(r'phase_?|lines?|(?<![a-z])ms\b', ' ', entry(name, folder))
    return re.findall(r'[a-z]+|\d+', words)


def judge(name: str, run: Run, folder: Path) -> tuple[str, str]:
    """The explanation and the obstacle of a Result."""
    expected = QUESTIONS[run.environment['QUESTION']](events.trace_of(folder))
    if not expected:
        raise LabError(f'the puzzle of "{name}" did not run: try `./lab run puzzles/{name}.js`')
    if not student_in(folder):
        return ('Write your email address after "student:" in predictions.txt, and run ./lab '
                'again. It makes your own puzzles from that.'), 'needs your address'
    answer = answer_to(name, folder)
    if not answer:
        return f'Write your answer after "{name}:" in predictions.txt.', 'needs an answer'
    if all(len(word) == 1 for word in expected):  # "acb" will do for "a c b"
        answer = list(''.join(answer))
    lines = explain.divergence(expected, answer, False, 'Your prediction leaves the real run')
    return '\n'.join(lines), ''
