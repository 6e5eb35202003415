"""Makes starters and planted bugs from the real source, by the names of its functions.

This relies on the layout that clang-format and Prettier keep: a function begins in the first
column, and ends at the next closing brace that does.
"""

from __future__ import annotations

import re
import textwrap

from grader.kit import LabError

from .definition import ROOT, Bug, File, Lab


def solution_of(file: File) -> str:
    return (ROOT / file.solution).read_text(encoding='utf-8')


def find_body(text: str, function: str) -> tuple[int, int] | None:
    """Where the lines between the function's braces begin and end."""
    match = re.search(rf'(?m)^\w[^\n(]*\b{re.escape(function)}\([^;{{}}]*\) {{\n', text)
    return (match.end(), text.index('\n}', match.end() - 1) + 1) if match else None


def empty_body(body: str, function: str, file: File) -> str:
    if file.name.endswith('.js'):
        return f"  throw new Error('{function} in {file.name} is not written yet');\n"
    # The events are how the grader and the tools see the student's code, and no part of the task.
    reports = re.findall(r'\bREPORT\([^;]*;', body)
    lines = ['Tell the event stream, at the right moment:'] if reports else []
    for report in reports:
        lines += textwrap.wrap(' '.join(report.split()), 94, initial_indent='  ',
                               subsequent_indent=' ' * 9)
    return ''.join(f'  // {line}\n' for line in lines) + '  UNWRITTEN();\n'


def starter_of(lab: Lab, file: File) -> str:
    written = lab.folder / 'starter' / file.name
    if written.exists():
        return written.read_text(encoding='utf-8')
    text = solution_of(file)
    for function in file.emptied:
        span = find_body(text, function)
        if not span:
            raise LabError(f'lab {lab.name} empties {function}, which {file.solution} lacks')
        text = text[:span[0]] + empty_body(text[span[0]:span[1]], function, file) + text[span[1]:]
    if file.name.endswith('.c'):
        end = list(re.finditer(r'(?m)^#include .*\n', text))[-1].end()
        text = f'{text[:end]}#include "unwritten.h"\n{text[end:]}'
    return text


def solutions(lab: Lab) -> dict[str, str]:
    return {file.name: solution_of(file) for file in lab.files}


def with_bug(lab: Lab, bug: Bug) -> dict[str, str]:
    """The solution with one mistake in it. Spaces and line breaks need not match."""
    files = solutions(lab)
    pattern = re.compile(r'\s*'.join(map(re.escape, bug.right.split())) or r'(?s).+')
    for name, text in files.items():
        span = (0, len(text)) if name == bug.function else find_body(text, bug.function)
        matches = list(pattern.finditer(text, *span)) if span else []
        if len(matches) == 1 and (not bug.also or text.count(bug.also[0]) == 1):
            text = text[:matches[0].start()] + bug.wrong + text[matches[0].end():]
            return {**files, name: text.replace(*bug.also) if bug.also else text}
    raise LabError(f'the bug "{bug.mistake}" of lab {lab.name} no longer applies: '
                   f'{bug.function} must hold `{bug.right}` exactly once')
