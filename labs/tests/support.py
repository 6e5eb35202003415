"""One export of lab 2, which the tests share and never change."""

from __future__ import annotations

import atexit
import functools
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from course.definition import LABS, Bug, lab_named
from course.starter import with_bug

LAB = lab_named('timers')


def new_folder() -> Path:
    path = Path(tempfile.mkdtemp(prefix='rondo 实验 '))
    atexit.register(shutil.rmtree, path)
    return path


def run(*command: str | Path, folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, encoding='utf-8', timeout=300)


def dev_lab(*words: str | Path) -> subprocess.CompletedProcess[str]:
    return run(sys.executable, LABS / 'lab.py', *words)


@functools.cache
def exported() -> Path:
    path = new_folder() / 'export'
    result = dev_lab('export', 'timers', path, '--seed', 'tests')
    assert result.returncode == 0, result.stderr
    return path


def changed(function: str, body: str) -> dict[str, str]:
    """The solution, with another body for one function."""
    return with_bug(LAB, Bug('a test', function, '', body + '\n', '', ''))
