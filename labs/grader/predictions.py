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
    return [event['text'].strip() for event in trace if event['event'] == 'output']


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


def answer_to(name: str, path: Path) -> list[str]:
    """The words after "name:". NFKC makes ASCII of the punctuation of a Chinese keyboard."""
    text = unicodedata.normalize('NFKC', '\n'.join(events.lines_of(path))).lower()
    answers = re.findall(rf'(?m)^\ufeff?[^\S\n]*{name}[^\S\n]*:([^#\n]*)', text)
    given = [re.findall(r'[a-z]+|\d+', re.sub(r'phase_?|lines?|(?<![a-z])ms\b', ' ', answer))
             for answer in answers]
    return next((words for words in reversed(given) if words), [])


def judge(name: str, run: Run, folder: Path) -> tuple[str, str]:
    """The explanation and the obstacle of a Result."""
    expected = QUESTIONS[run.environment['QUESTION']](events.trace_of(folder))
    if not expected:
        raise LabError(f'the puzzle of "{name}" did not run: try `./lab run puzzles/{name}.js`')
    if b'\0' in (folder / 'predictions.txt').read_bytes():
        return 'predictions.txt is not UTF-8: save it again as that.', 'needs predictions.txt'
    answer = answer_to(name, folder / 'predictions.txt')
    if not answer:
        return f'Write your answer after "{name}:" in predictions.txt.', 'needs an answer'
    if all(len(word) == 1 for word in expected):  # "acb" will do for "a c b"
        answer = list(''.join(answer))
    return '\n'.join(explain.divergence(expected, answer, False)), ''
