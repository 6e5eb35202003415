"""Grades a class into a CSV file, with a row for each student."""

from __future__ import annotations

import csv
import re
import sys
from pathlib import Path
from typing import TextIO

from . import submission
from .events import printable
from .kit import Kit, LabError, check_label

# A spreadsheet makes a formula, a number, a date or a truth value of anything else.
SURELY_TEXT = re.compile(
    r'(?!(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)[^\W\d]|$',
    re.IGNORECASE)


def as_text(text: str) -> str:
    text = printable(text)
    return text if SURELY_TEXT.match(text) else "'" + text


def row_for(kit: Kit, name: str, folder: Path) -> list[object]:
    """Work that could not be graded has no score, which is not a score of 0."""
    most = sum(check.points for check in kit.checks)
    try:
        label = submission.find(folder, 'lab.json')
        if label and label.is_file():
            check_label(label.parent, kit.name)
    except (LabError, OSError) as error:
        return [as_text(name), '', most, *[''] * len(kit.checks), as_text(f'Not graded: {error}')]
    results, notes = submission.grade(kit, folder)
    notes += [f'Check {result.check.name}. {result.message}'
              for result in results if result.explanation and not result.unusable_file][:1]
    points = [result.points for result in results]
    return [as_text(name), sum(points), most, *points, as_text('\n\n'.join(notes))]


def grade_class(kit: Kit, folders: list[Path], output: TextIO) -> None:
    names = [folder.resolve().name for folder in folders]
    if len(set(names)) < len(names):  # as in alice/lab2 and bob/lab2
        names = [str(folder) for folder in folders]
    output.write('\ufeff')  # or Excel would garble every name that is not ASCII
    writer = csv.writer(output)
    writer.writerow(['student', 'score', 'max_score', *(check.name for check in kit.checks),
                     'output'])
    with submission.public_copy(kit) as public:
        for name, folder in zip(names, folders):
            row = row_for(public, name, folder)
            writer.writerow(row)
            output.flush()
            verdict = row[-1] if row[1] == '' else f'{row[1]}/{row[2]}'
            print(f'{printable(name)}: {verdict}', file=sys.stderr)
