"""A kit is all that grading one lab needs: the `kit` folder in a student's folder, or in an
autograder. labs/README.md describes what is in it."""

from __future__ import annotations

import json
import os
import stat
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FORMAT = 'rondo-lab'
VERSION = 1


class LabError(Exception):
    """Something that the person at the keyboard must put right. It is never a student's mark."""


@dataclass
class Run:
    """One run of a program, in a fresh folder that holds `files` and the student's own."""

    command: list[str]  # begins with a program of the build: "rondo" or "checks"
    reader: str  # how it becomes a list of events: see events.py
    files: dict[str, str] = field(default_factory=dict)
    environment: dict[str, str] = field(default_factory=dict)
    expected: list[str] = field(default_factory=list)  # the events of the reference solution


@dataclass
class Check:
    name: str
    task: int
    points: int
    rule: str
    runs: list[Run]


@dataclass
class Kit:
    path: Path
    name: str
    number: int
    title: str
    files: list[str]  # the student's
    replaced: list[str]  # the files of Rondo's that those take the place of
    checks_sanitizer: str
    wrapped: list[str]  # functions whose calls checks.c intercepts
    tasks: list[str]
    hints: list[list[str]]  # for each task
    checks: list[Check] = field(default_factory=list)

    @property
    def has_c(self) -> bool:
        return any(file.endswith('.c') for file in self.files)

    @staticmethod
    def load(path: Path) -> Kit:
        kit = Kit(path, **read_json(path / 'kit.json'))
        for check in read_json(path / 'traces.json'):
            check['runs'] = [Run(**run) for run in check['runs']]
            kit.checks.append(Check(**check))
        return kit

    def checks_named(self, names: list[str]) -> list[Check]:
        """All of them, if no name is given."""
        known = [check.name for check in self.checks]
        for name in names:
            if name not in known:
                raise LabError(f'there is no check named {name}. These are: {", ".join(known)}')
        return [check for check in self.checks if not names or check.name in names]


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text(encoding='utf-8-sig'))
    except (OSError, ValueError) as error:
        raise LabError(f'cannot read {path}: {error}') from error


def write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + '\n', encoding='utf-8')


def check_label(folder: Path, name: str) -> None:
    """Refuses a folder whose lab.json says that it is for another lab, or from a later Rondo."""
    label = read_json(folder / 'lab.json')
    if not isinstance(label, dict) or label.get('format') != FORMAT:
        raise LabError('its lab.json is not that of a Rondo lab')
    if label.get('version') != VERSION:
        raise LabError(f'its format is version {label.get("version")}; this Rondo knows {VERSION}')
    if label.get('lab') != name:
        raise LabError(f'it is a folder for the lab "{label.get("lab")}", not "{name}"')


def read_untrusted(path: Path, most: int) -> bytes | None:
    """Up to `most` bytes of a plain file. A link could lead to what its maker may not read."""
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError:
        return None
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        return None
    with open(descriptor, 'rb') as file:
        return file.read(most)
