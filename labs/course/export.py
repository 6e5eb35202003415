"""Makes what leaves the checkout: a kit, a student's folder around one, and an autograder."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from grader import build, events, explain, grading, runtime
from grader.kit import FORMAT, VERSION, Check, Kit, LabError, read_json, write_json

from . import leaks
from .definition import LABS, ROOT, Lab
from .handout import MANUALS, Handout
from .starter import solutions, starter_of

COMMON = LABS / 'common'
PRACTICE_SEED = 'practice'
SEEDS_FOR_MARKS = 2  # times as many as for practice
SOURCE = ['src', 'include', 'tools', 'subprojects/packagefiles', 'subprojects/*.wrap',
          'meson.build', 'meson_options.txt', 'examples/puzzles', *MANUALS]


def write_files(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding='utf-8')


def copy(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        shutil.copytree(path, target, ignore=shutil.ignore_patterns('__pycache__', '.*', '*~'),
                        dirs_exist_ok=True)
    else:
        shutil.copy(path, target)


def copy_source(lab: Lab, starters: dict[str, str], target: Path) -> None:
    """Enough to read, to compile against, and to build the runtime again."""
    for path in (path for pattern in SOURCE for path in ROOT.glob(pattern)):
        copy(path, target / path.relative_to(ROOT))
    copy(COMMON / 'unwritten.h', target / 'src/unwritten.h')
    for name in lab.withheld:
        (target / name).unlink()
    for file in lab.files:
        if file.solution.startswith('src/'):
            for leftover in (target / file.solution).parent.glob(f'{file.name}?*'):
                leftover.unlink()  # loop.c.orig
            write_files(target, {file.solution: starters[file.name]})
    folders = re.findall(r"subdir\('(.*)'\)", (target / 'meson.build').read_text(encoding='utf-8'))
    write_files(target, {f'{name}/meson.build': '' for name in folders
                         if not (target / name / 'meson.build').exists()})


def make_kit(lab: Lab, path: Path) -> Kit:
    """A kit with no checks yet."""
    handout = Handout(lab)
    starters = {file.name: starter_of(lab, file) for file in lab.files}
    replaced = [file.solution for file in lab.files if file.solution.startswith('src/')]
    kit = Kit(path, lab.name, lab.number, handout.title, list(starters), replaced,
              lab.checks_sanitizer, lab.wrapped, handout.tasks, handout.hints)
    write_files(path / 'starter', starters)
    copy(LABS / 'grader', path / 'grader')
    copy_source(lab, starters, path / 'source')
    for source in lab.folder.glob('*.[ch]'):
        for each in (source, COMMON / 'harness.c', COMMON / 'harness.h'):
            copy(each, path / 'checks' / each.name)
    runtime.harvest(ROOT / 'build', replaced, path / 'runtime')
    write_json(path / 'kit.json', {key: value for key, value in vars(kit).items()
                                   if key not in ('path', 'checks')})
    return kit


def record(lab: Lab, kit: Kit, seed: str) -> list[Check]:
    """Makes the inputs for a seed, and notes what the reference solution does with them. Its
    build never touches the kit."""
    checks = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        write_files(scratch / 'work', solutions(lab))
        reference = build.Build(kit, scratch / 'work', scratch / 'build')
        for rule in lab.rules:
            count = rule.seeds * (1 if seed == PRACTICE_SEED else SEEDS_FOR_MARKS)
            runs = [rule.inputs(Random(f'{seed} {rule.name} {index}')) for index in range(count)]
            for run in (run for run in runs if run.reader != 'prediction'):
                run.expected, ending = grading.perform(reference, run, scratch / 'run')
                problems = [*reference.errors.values(), *explain.ending_of(ending),
                            *(line for line in run.expected if line.startswith(events.BROKEN))]
                if problems or not run.expected:
                    raise LabError(f'the solution of lab {lab.name} fails its check {rule.name}:\n'
                                   + '\n'.join([*problems, ending.output]))
            checks.append(Check(rule.name, rule.task, rule.points, rule.words, runs))
    return checks


def save_checks(kit: Kit, checks: list[Check]) -> None:
    write_json(kit.path / 'traces.json', [dataclasses.asdict(check) for check in checks])


def make_folder(lab: Lab, path: Path) -> Kit:
    """A student's folder."""
    kit, handout = make_kit(lab, path / 'kit'), Handout(lab)
    kit.checks = record(lab, kit, PRACTICE_SEED)
    save_checks(kit, kit.checks)
    copy(kit.path / 'starter', path)
    copy(COMMON / 'lab', path / 'lab')
    if (lab.folder / 'given').exists():
        copy(lab.folder / 'given', path)
    flags = read_json(kit.path / 'runtime/runtime.json')['flags']
    write_files(path, {
        'README.md': handout.for_student(),
        'answers.md': handout.answer_sheet(),
        '.gitignore': '/.build/\n/addon.node\n',
        'compile_flags.txt': '\n'.join([*flags, *(f'-Ikit/{x}' for x in build.INCLUDES), '']),
    })
    write_json(path / 'lab.json', {'format': FORMAT, 'version': VERSION, 'lab': lab.name})
    if found := leaks.find(lab, path):
        raise LabError(f'the folder would give away the solution of lab {lab.name}: {found}')
    return kit


def make_autograder(kit: Kit, checks: list[Check], path: Path) -> None:
    """The kit with other checks, as Gradescope takes it."""
    with tempfile.TemporaryDirectory() as scratch, \
            zipfile.ZipFile(path, 'w', zipfile.ZIP_DEFLATED, compresslevel=1,
                            strict_timestamps=False) as archive:
        save_checks(dataclasses.replace(kit, path=Path(scratch)), checks)
        archive.write(Path(scratch, 'traces.json'), 'kit/traces.json')
        for name in ('setup.sh', 'run_autograder'):
            archive.write(COMMON / name, name)
        for file in sorted(kit.path.rglob('*')):
            if file.is_file() and file != kit.path / 'traces.json':
                archive.write(file, Path('kit', file.relative_to(kit.path)))


@contextlib.contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Gives a place to fill. What is in it moves to `path` only if all goes well."""
    if os.path.lexists(path) and (not path.is_dir() or any(path.iterdir())):
        raise LabError(f'{path} is there already, and is not an empty folder. Nothing was changed.')
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch)
        path.mkdir(parents=True, exist_ok=True)
        for made in Path(scratch).iterdir():
            shutil.move(made, path)  # which refuses a name that is taken
