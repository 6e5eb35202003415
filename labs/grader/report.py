"""What a student sees in the terminal: a line for each check, then the story of a failure."""

from __future__ import annotations

import itertools
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable

from .build import Build
from .events import printable
from .grading import Result

STYLES = {'bold': 1, 'dim': 2, 'red': 31, 'green': 32, 'yellow': 33}
MOST_COMPILER_LINES = 20
EVENTS_PAST_DIFFERENCE = 10


def paint(style: str, text: str) -> str:
    has_colors = sys.stdout.isatty() and not os.environ.get('NO_COLOR')
    return f'\x1b[{STYLES[style]}m{text}\x1b[0m' if has_colors else text


def width() -> int:
    return max(60, min(shutil.get_terminal_size((100, 24)).columns, 100))


def wrap(text: str, indent: str = '') -> str:
    return textwrap.fill(text, width(), subsequent_indent=indent, break_on_hyphens=False)


def print_line(result: Result, name_width: int) -> None:
    check = result.check
    mark, style = ('✓', 'green') if result.points else ('✗', 'red')
    if result.obstacle:
        mark, style = '·', 'dim'
    start = f'  {mark} {check.name:<{name_width}} {result.points:>2}/{check.points:<2}  '
    first_sentence = re.split(r'(?<=\.) ', check.rule)[0]
    words = textwrap.shorten(result.obstacle or first_sentence, width() - len(start),
                             placeholder='…')
    print(paint(style, start) + paint('dim', words), flush=True)


def print_failure(result: Result) -> None:
    print(f'\n{paint("red", f"── {result.check.name} ".ljust(width(), "─"))}')
    print(paint('bold', wrap(f'Rule: {result.check.rule}', ' ' * 6)), end='\n\n')
    for line in result.explanation.splitlines():
        style = {'  expected  ': 'green', '  yours     ': 'red'}.get(line[:12])
        print(paint(style, line) if style else line if line.startswith(' ') else wrap(line))


def print_compiler(build: Build) -> None:
    for style, heading, notes in (('yellow', 'has warnings', build.warnings),
                                  ('red', 'cannot be used', build.errors)):
        for name, text in notes.items():
            print(f'\n{paint(style, f"── {name} {heading} ".ljust(width(), "─"))}')
            print('\n'.join(printable(text).splitlines()[:MOST_COMPILER_LINES]))


def print_report(build: Build, results: Iterable[Result], explains_all: bool) -> list[Result]:
    """Returns the failures."""
    kit = build.kit
    print(paint('bold', f'Lab {kit.number}: {kit.title}'), end='\n\n', flush=True)
    seen: list[Result] = []
    for result in results:
        if not seen or seen[-1].check.task != result.check.task:
            print(f'Task {result.check.task}: {kit.tasks[result.check.task - 1]}')
        print_line(result, max(len(check.name) for check in kit.checks))
        seen.append(result)

    print_compiler(build)
    failures = [result for result in seen if result.explanation]
    for result in failures if explains_all else failures[:1]:
        if not result.unusable_file:
            print_failure(result)
    score = f'Score: {sum(r.points for r in seen)}/{sum(r.check.points for r in seen)}'
    print(f'\n{paint("bold" if failures else "green", score)}')
    if failures:
        name = failures[0].check.name
        can_debug = not failures[0].obstacle and kit.has_c
        debug = f' · ./lab debug {name}' if can_debug else ''
        print(paint('dim', f'./lab hint{debug} · ./lab CHECK explains another check'))
    elif len(seen) == len(kit.checks):
        print('Every check passes. The questions in answers.md are what is left.')
    return failures


def print_events(expected: list[str], got: list[str]) -> None:
    """Both lists, up to a little past the first difference."""
    same = len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], zip(expected, got))))
    for number, line in enumerate(expected[:same], 1):
        print(f'{number:>10}  {line}')
    for label, style, lines in (('expected', 'green', expected), ('yours', 'red', got)):
        for line in lines[same:same + EVENTS_PAST_DIFFERENCE]:
            print(paint(style, f'  {label:<8}  {line}'))
