"""Runs checks on a build, and judges them."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import events, explain, predictions, process, puzzles, schedules
from .build import ADDON, Build, LinkError
from .kit import Check, Run, read_untrusted

PROCESSOR_SECONDS = 3  # over ten times what the slowest check needs
EXPLORING_SECONDS = 20
UNWRITTEN = re.compile(r'(\w+) in ([\w.]+) is not written yet')


@dataclass
class Result:
    check: Check
    explanation: str = ''  # empty if the check has passed
    obstacle: str = ''  # in a few words, what kept it from being tried
    unusable_file: str = ''  # the obstacle, if that is a file whose fault is told once for all

    @property
    def points(self) -> int:
        return 0 if self.explanation else self.check.points

    @property
    def message(self) -> str:
        """All that there is to say, for a file."""
        return f'Rule: {self.check.rule}\n\n{self.explanation}'.strip()


def prepare(build: Build, run: Run, folder: Path) -> list[str]:
    """Fills `folder` for the run, and returns the command."""
    command = [str(build.program(run.command[0])), *run.command[1:]]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    files = {'script.js': puzzles.make(build, run)} if run.reader == 'prediction' else run.files
    for name, text in files.items():
        (folder / name).write_text(text, encoding='utf-8')
    for name in build.kit.files:
        if name == ADDON:
            addon = read_untrusted(build.program('addon.node'), process.MOST_FILE_BYTES)
            (folder / 'addon.node').write_bytes(addon or b'')
        elif not name.endswith('.c'):
            origin = build.kit.path / 'starter' if name in build.errors else build.folder
            shutil.copyfile(origin / name, folder / name)
    if build.jail:
        build.jail.hand_over(folder)
    return command


def perform(build: Build, run: Run, folder: Path) -> tuple[list[str], process.Ending]:
    command = prepare(build, run, folder)
    environment = {**process.environment_in(folder), **run.environment}
    if run.reader == 'schedules':
        ending = process.run(command, folder, environment, EXPLORING_SECONDS, build.jail)
        got = schedules.read(run, ending.output)
        return got, process.Ending(0, '') if got else ending
    ending = process.run(command, folder, environment, PROCESSOR_SECONDS, build.jail)
    return events.read(run.reader, folder), ending


def needing(file: str, build: Build, check: Check) -> Result:
    return Result(check, f'It needs {file}:\n\n{build.errors[file]}', f'needs {file}', file)


def judge(build: Build, check: Check, run: Run, folder: Path) -> Result:
    got, ending = perform(build, run, folder)
    if run.reader == 'prediction':
        if 'predictions.txt' in build.errors:
            return needing('predictions.txt', build, check)
        return Result(check, *predictions.judge(check.name, run, folder))
    if unwritten := UNWRITTEN.search('\n'.join([ending.output, *got])):
        function, file = unwritten.groups()
        if file in build.errors:
            return needing(file, build, check)
        return Result(check, f'It needs {function} in {file}, which is not written yet.',
                      f'needs {function}')
    return Result(check, '\n\n'.join(explain.failure(run.expected, got, ending)))


def grade_one(build: Build, check: Check, runs: Path) -> Result:
    """The files of the last run, which is the one that failed, stay in runs/CHECK."""
    result = Result(check)
    for run in check.runs:
        try:
            result = judge(build, check, run, runs / check.name)
        except LinkError as error:
            result = Result(check, f'Your files do not link:\n\n{error}', 'does not link')
        if result.explanation:
            break
    result.explanation = events.printable(result.explanation)[:6000]
    return result


def grade(build: Build, checks: list[Check], runs: Path) -> Iterator[Result]:
    """Yields the results in order, as they come."""
    pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
    try:
        yield from pool.map(lambda check: grade_one(build, check, runs), checks)
    finally:
        pool.shutdown(cancel_futures=True)
