"""Makes each student's own puzzles, from the line "student:" of their predictions.txt.

A puzzle is a variation on its run's script.js or, if the run names a LEVEL, one of `rondo quiz`.
Answers are stored, so a name must give the same puzzles in every release and every Python.
"""

from __future__ import annotations

import re
from random import Random

from . import events, predictions
from .build import Build
from .kit import LabError, Run


def shuffled(items: list[str], random: Random) -> list[str]:
    """Python promises the same sequence for random() alone, and not for shuffle()."""
    return sorted(items, key=lambda _: random.random())


def vary(pattern: str, random: Random) -> str:
    """Shuffles the paragraphs between the first and the last, and the letters that are printed.
    Each delay but 0 grows by up to 19 ms."""
    first, *middle, last = pattern.split('\n\n')
    text = '\n'.join([first, *shuffled(middle, random), last])
    letters = shuffled(re.findall(r"'[a-z]'", text), random)
    text = re.sub(r"'[a-z]'", lambda _: letters.pop(), text)
    return re.sub(r'(?<=, )[1-9]\d*(?=\))',
                  lambda delay: str(int(delay[0]) + int(random.random() * 20)), text)


def heading(build: Build) -> str:
    return f'// For {events.printable(predictions.student_in(build.folder))}.\n'


def make(build: Build, run: Run) -> str:
    random = Random(f'{predictions.student_in(build.folder)} {run.environment["PUZZLE"]}')
    if not run.environment['LEVEL']:
        return heading(build) + vary(run.files['script.js'], random)
    ending = build.tool([str(build.program('rondo')), 'quiz', f'--level={run.environment["LEVEL"]}',
                         f'--seed={int(random.random() * 1e9)}', '--print'], build.output)
    if ending.code != 0:
        raise LabError(f'rondo quiz made no puzzle: {ending.output}')
    return heading(build) + ending.output


def hand_out(build: Build) -> None:
    """Fills puzzles/ in a student's folder. What they have tried out in a puzzle stays there for as
    long as their name does."""
    runs = [run for check in build.kit.checks for run in check.runs if run.reader == 'prediction']
    for run in runs if predictions.student_in(build.folder) else []:
        path = build.folder / 'puzzles' / f'{run.environment["PUZZLE"]}.js'
        if heading(build).strip() not in ''.join(events.lines_of(path)[:1]):
            path.parent.mkdir(exist_ok=True)
            path.write_text(make(build, run), encoding='utf-8')
