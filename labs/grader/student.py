"""The `./lab` command of a student's folder. It never writes to a file of the student's."""

from __future__ import annotations

import contextlib
import fcntl
import os
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from . import command_line, events, grading, process, puzzles, report, runtime
from .build import ADDON, Build, LinkError
from .kit import Kit, LabError, Run, check_label

USAGE = """\
Usage: ./lab [COMMAND]

  (nothing)      build your files, run every check, and explain the first failure
  CHECK...       run only those checks, and explain each failure
  watch          do that again whenever you save a file
  hint [TASK]    give one more hint for that task, or for the first that fails
  run ARGS...    run your own Rondo: ./lab run trace script.js
  show CHECK     print the script of a check, and its events beside the reference's
  debug CHECK    run a check in gdb
  rebuild        compile the rest of Rondo again, if it was made for another kind of machine
"""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.kit = Kit.load(path / 'kit')
        self.scratch = path / '.build'
        self.runs = self.scratch / 'runs'
        check_label(path, self.kit.name)

    @contextlib.contextmanager
    def build(self) -> Iterator[Build]:
        """One at a time: `./lab watch` may be at work in another terminal."""
        self.scratch.mkdir(exist_ok=True)
        with open(self.scratch / 'lock', 'w') as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            build = Build(self.kit, self.path, self.scratch)
            puzzles.hand_out(build)
            yield build

    def grade(self, names: list[str]) -> int:
        checks = self.kit.checks_named(names)
        with self.build() as build:
            results = grading.grade(build, checks, self.runs)
            return 1 if report.print_report(build, results, explains_all=bool(names)) else 0

    def contents(self) -> list[bytes | None]:
        found: list[bytes | None] = []
        for name in self.kit.files:
            try:
                found.append((self.path / name).read_bytes())
            except OSError:  # an editor may be between removing it and writing it
                found.append(None)
        return found

    def watch(self, names: list[str]) -> int:
        while True:
            graded = self.contents()
            if sys.stdout.isatty():
                print('\x1b[H\x1b[2J', end='')
            self.grade(names)
            print(f'Watching {", ".join(self.kit.files)}. Ctrl-C ends this.', flush=True)
            while self.contents() == graded:
                time.sleep(0.2)
            time.sleep(0.1)  # for the editor to finish

    def first_failing_task(self) -> int | None:
        with self.build() as build:
            results = (grading.grade_one(build, check, self.runs) for check in self.kit.checks)
            return next((result.check.task for result in results if result.explanation), None)

    def hint(self, words: list[str]) -> int:
        if words and words[0] in map(str, range(1, len(self.kit.tasks) + 1)):
            task: int | None = int(words[0])
        elif words and words[0].isdigit():
            raise LabError(f'the tasks are 1 to {len(self.kit.tasks)}')
        else:
            task = self.kit.checks_named(words)[0].task if words else self.first_failing_task()
        if task is None:
            print('Every check passes.')
            return 0
        hints = self.kit.hints[task - 1]
        self.scratch.mkdir(exist_ok=True)
        with open(self.scratch / f'hints-{task}', 'a') as tally:
            tally.write('|')
            count = min(tally.tell(), len(hints))
        print(report.paint('bold', f'Task {task}: {self.kit.tasks[task - 1]}'))
        for number, hint in enumerate(hints[:count], 1):
            print('\n' + report.wrap(f'{number}. {hint}', '   '))
        more = 'Ask again for the next.' if count < len(hints) else 'That was the last.'
        print(report.paint('dim', f'\nHint {count} of {len(hints)}. {more}'))
        return 0

    def run(self, arguments: list[str]) -> int:
        with self.build() as build:
            rondo = build.program('rondo')
            if ADDON in self.kit.files:
                shutil.copy(build.program('addon.node'), self.path)
            if build.errors:
                report.print_compiler(build)
                return 1
        os.environ.setdefault('ASAN_OPTIONS', process.environment_in(self.path)['ASAN_OPTIONS'])
        os.execv(rondo, [str(rondo), *arguments])

    def failing_run(self, build: Build, names: list[str]) -> tuple[Run, Path]:
        if len(names) != 1:
            raise LabError('name one check')
        check = self.kit.checks_named(names)[0]
        folder = self.runs / check.name
        failing = (run for run in check.runs
                   if grading.judge(build, check, run, folder).explanation)
        return next(failing, check.runs[-1]), folder

    def show(self, names: list[str]) -> int:
        with self.build() as build:
            run, folder = self.failing_run(build, names)
            got, _ = grading.perform(build, run, folder)
        for number, line in enumerate(events.lines_of(folder / 'script.js'), 1):
            print(f'{number:>4}  {line}')
        print(f'\nIn {folder.relative_to(self.path)}: {" ".join(run.command)}\n')
        report.print_events(run.expected, [events.printable(line) for line in got])
        return 0

    def debug(self, names: list[str]) -> int:
        if not self.kit.has_c:
            raise LabError('you write no C in this lab. `./lab run step script.js` steps through '
                           'JavaScript, and `./lab run debug script.js` runs it in gdb.')
        if not shutil.which('gdb'):
            raise LabError('gdb is not installed')
        with self.build() as build:
            run, folder = self.failing_run(build, names)
            command = grading.prepare(build, run, folder)
        print('Set a breakpoint in a function of yours, then type `run`.', flush=True)
        os.chdir(folder)
        os.environ.update(run.environment, ASAN_OPTIONS='detect_leaks=0:abort_on_error=1')
        sources = str(self.kit.path / 'source/src')
        os.execvp('gdb', ['gdb', '-quiet', '-directory', sources, '--args', *command])

    def rebuild(self, _: list[str]) -> int:
        runtime.rebuild(self.kit)
        return 0


def obey(path: Path, words: list[str]) -> int:
    if words[:1] in (['help'], ['-h'], ['--help']):
        print(USAGE, end='')
        return 0
    folder = Folder(path)
    commands = {'watch': folder.watch, 'hint': folder.hint, 'run': folder.run,
                'show': folder.show, 'debug': folder.debug, 'rebuild': folder.rebuild}
    try:
        return commands[words[0]](words[1:]) if words and words[0] in commands \
            else folder.grade(words)
    except LinkError as error:
        raise LabError(f'your files do not link:\n{error}') from error


def main(path: Path) -> None:
    command_line.exit_with(lambda: obey(path, sys.argv[1:]))
