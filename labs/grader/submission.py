"""Grades work that is not to be trusted.

Only the files that the lab names are taken. They are built in a temporary folder, beside a copy of
the kit that lacks the expected traces. The compiler and the student's code both run in a jail.
"""

from __future__ import annotations

import contextlib
import dataclasses
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import grading, predictions
from .build import Build
from .jail import Jail
from .kit import Kit, read_untrusted

MOST_FILE_BYTES = 1 << 20
MOST_DEPTH = 3


def find(folder: Path, name: str) -> Path | None:
    """The file nearest the top, since students often hand in a zip of their folder."""
    level = [folder]
    for _ in range(MOST_DEPTH):
        for place in level:
            if os.path.lexists(place / name):
                return place / name
        level = [child for place in level for child in sorted(place.iterdir())
                 if child.is_dir() and not child.is_symlink()
                 and os.access(child, os.R_OK | os.X_OK)
                 and child.name != 'kit' and not child.name.startswith('.')]
    return None


def missing(name: str, folder: Path) -> str:
    """What there is instead shows a zip that was never unpacked, or a file that was renamed."""
    names = sorted(path.name for path in folder.iterdir() if not path.name.startswith('.'))
    return f'{name} is missing. The folder has: {", ".join(names[:20]) or "nothing"}'


def take_files(kit: Kit, folder: Path, target: Path) -> dict[str, str]:
    """Returns what is wrong with each file that was not taken."""
    refused = {}
    target.mkdir()
    for name in kit.files:
        path = find(folder, name)
        content = read_untrusted(path, MOST_FILE_BYTES + 1) if path else None
        if not path:
            refused[name] = missing(name, folder)
        elif content is None:
            refused[name] = f'{name} is not a plain, readable file.'
        elif len(content) > MOST_FILE_BYTES:
            refused[name] = f'{name} is larger than 1 MB.'
        else:
            (target / name).write_bytes(content)
    return refused


@contextlib.contextmanager
def shared_folder() -> Iterator[Path]:
    """A temporary folder in which `nobody` may read what we write."""
    mask = os.umask(0o022)
    try:
        with tempfile.TemporaryDirectory(prefix='rondo-lab-') as folder:
            os.chmod(folder, 0o755)
            yield Path(folder)
    finally:
        os.umask(mask)


@contextlib.contextmanager
def public_copy(kit: Kit) -> Iterator[Kit]:
    """The kit, with its traces in our memory only."""
    with shared_folder() as folder:
        for path in kit.path.rglob('*'):
            name = path.relative_to(kit.path)
            is_needed = name.parts[0] in ('runtime', 'starter', 'checks') or path.suffix == '.h'
            if is_needed and path.is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, folder / name)
        yield dataclasses.replace(kit, path=folder)


def grade(kit: Kit, folder: Path) -> tuple[list[grading.Result], list[str]]:
    """`kit` is a public copy. Returns the results, and notes on the files."""
    with shared_folder() as scratch:
        refused = take_files(kit, folder, scratch / 'work')
        build = Build(kit, scratch / 'work', scratch / 'build', Jail([kit.path, scratch]))
        build.errors.update(refused)
        results = list(grading.grade(build, kit.checks, scratch / 'runs'))
        notes = [text[:2000] for text in build.errors.values()]
        if student := predictions.student_in(build.folder):
            notes.insert(0, f'The puzzles are those of {student}.')
        return results, notes
