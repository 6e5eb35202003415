"""Compiles a student's files, and links them with the kit's runtime.

The programs are `rondo`, `checks` (the lab's checks.c, which needs no JavaScript) and, for an
addon, `addon.node`. Each is made when it is first asked for. A file that is missing or does not
compile is replaced by its starter, so that the checks that do not need it still run.
"""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
import threading
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from . import process
from .jail import Jail
from .kit import Kit, LabError, read_json
from .runtime import this_machine

ADDON = 'addon.c'
ADDRESS = 'address,undefined'
COMPILER_SECONDS = 30
OPTIONS = [
    '-g', '-O0', '-pthread', '-Wall', '-Wextra', '-fno-sanitize-recover=all',
    # A starter is full of these.
    '-Wno-unused-function', '-Wno-unused-parameter', '-Wno-unused-variable',
    '-Wno-missing-field-initializers',
    # C allows these, and each ends in a crash that is hard to trace.
    '-Werror=implicit-function-declaration', '-Werror=incompatible-pointer-types',
    '-Werror=int-conversion', '-Werror=return-type',
]
INCLUDES = ['source/src', 'source/src/loop/posix', 'source/include', 'runtime/include', 'checks']


class LinkError(Exception):
    """The student's files compile, but make no program."""


class Build:
    def __init__(self, kit: Kit, folder: Path, output: Path, jail: Jail | None = None) -> None:
        self.kit, self.folder, self.output, self.jail = kit, folder, output, jail
        self.errors: dict[str, str] = {}  # what is wrong with each file that cannot be used
        self.warnings: dict[str, str] = {}
        self.runtime = read_json(kit.path / 'runtime/runtime.json')
        self.compiler = shlex.split(os.environ.get('CC', 'cc'))
        self.made: dict[str, str] = {}  # each program that was tried, and why it failed
        self.lock = threading.RLock()
        if not shutil.which(self.compiler[0]):
            raise LabError(f'there is no C compiler named {self.compiler[0]}: install gcc')
        self.prepare_output()
        for name in kit.files:
            if not (folder / name).is_file():
                self.errors[name] = f'{name} is missing.'
            elif (folder / name).read_bytes().startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
                self.errors[name] = f'{name} is saved as UTF-16. Save it again as UTF-8.'

    def prepare_output(self) -> None:
        self.output.mkdir(parents=True, exist_ok=True)
        # Rondo looks beside itself for its modules, and for the source that gdb shows.
        for target in [*self.kit.path.glob('runtime/*.so'), self.kit.path / 'source/src']:
            (self.output / target.name).unlink(missing_ok=True)
            (self.output / target.name).symlink_to(target)
        if self.jail:
            self.jail.hand_over(self.output)

    def program(self, name: str) -> Path:
        with self.lock:
            if name not in self.made:
                self.made[name] = self.make(name, self.folder)
                if self.made[name]:
                    self.blame_machine_if_starter_fails(name)
            if self.made[name]:
                raise LinkError(self.made[name])
        return self.output / name

    def blame_machine_if_starter_fails(self, name: str) -> None:
        problem = self.make(name, self.kit.path / 'starter')
        (self.output / name).unlink(missing_ok=True)
        if problem:
            raise self.unfit(problem)

    def unfit(self, problem: str) -> LabError:
        return LabError(
            f'{problem[-1500:]}\nEven the starter does not build here, so the fault is not in your '
            f'files.\nThe kit was made on {self.runtime["machine"]}; this is {this_machine()}.\n'
            'If those differ, `./lab rebuild` compiles Rondo for this machine, in a few minutes.\n'
            'If the message names libasan, libubsan or libtsan, install that package.')

    def tool(self, command: list[str], folder: Path) -> process.Ending:
        environment = process.environment_in(self.output)
        ending = process.run(command, folder, environment, COMPILER_SECONDS, self.jail)
        if ending.limit:
            ending.output = 'The compiler was stopped: it took too much time or memory.'
        ending.output = ending.output.replace(f'{self.kit.path}/', 'kit/')
        return ending

    def flags(self, sanitizer: str) -> list[str]:
        includes = [f'-I{self.kit.path / name}' for name in INCLUDES]
        return [*OPTIONS, *self.runtime['flags'], *includes, f'-fsanitize={sanitizer}']

    def compile(self, source: Path, sanitizer: str) -> tuple[Path, process.Ending]:
        """An object is named after all that went into it, and kept unless there were warnings."""
        command = [*self.compiler, *self.flags(sanitizer), '-c', source.name]
        digest = hashlib.sha256(os.fsencode(f'{command}{source}') + source.read_bytes()).hexdigest()
        prefix = f'{source.stem}-{sanitizer[0]}-'
        target = self.output / f'{prefix}{digest[:16]}.o'
        if target.exists():
            return target, process.Ending(0, '')
        for stale in self.output.glob(f'{prefix}*'):
            stale.unlink()
        fresh = target.with_suffix('.new.o')
        ending = self.tool([*command, '-o', str(fresh)], source.parent)
        return fresh.rename(target) if ending.code == 0 and not ending.output else fresh, ending

    def compile_or_replace(self, name: str, folder: Path, sanitizer: str) -> Path:
        if name not in self.errors:
            target, ending = self.compile(folder / name, sanitizer)
            if ending.output or ending.code != 0:
                (self.warnings if ending.code == 0 else self.errors)[name] = ending.output
            if ending.code == 0:
                return target
        return self.compile_ours(self.kit.path / 'starter' / name, sanitizer)

    def compile_ours(self, source: Path, sanitizer: str) -> Path:
        target, ending = self.compile(source, sanitizer)
        if ending.code != 0:
            raise self.unfit(ending.output)
        return target

    def make(self, name: str, folder: Path) -> str:
        """Returns what went wrong, or nothing."""
        if name == 'addon.node':
            return self.make_addon(folder)
        sanitizer = self.kit.checks_sanitizer if name == 'checks' else ADDRESS
        sources = [file for file in self.kit.files if file.endswith('.c')]
        words = [str(self.compile_or_replace(file, folder, sanitizer))
                 for file in sources if file != ADDON]
        runtime = self.kit.path / 'runtime'
        if name == 'checks':
            words += [str(self.compile_ours(source, sanitizer))
                      for source in sorted(self.kit.path.glob('checks/*.c'))]
            words += [f'-Wl,--wrap={function}' for function in self.kit.wrapped]
            words += [str(runtime / 'librondo.a')]
        else:
            words += ['-rdynamic', '-Wl,--whole-archive', str(runtime / 'librondo.a'),
                      '-Wl,--no-whole-archive']
        words += [str(runtime / archive) for archive in self.runtime['archives']]
        words += ['-pthread', *self.runtime['libraries']]
        words += [f'-fsanitize={sanitizer}'] if sources else []
        ending = self.tool([*self.compiler, '-o', name, *words], self.output)
        if ending.code == 0:
            return ''
        return re.sub(r'(?m)^\S*ld: ', '', ending.output).replace(f'{self.output}/', '') or 'failed'

    def make_addon(self, folder: Path) -> str:
        if ADDON in self.errors:
            folder = self.kit.path / 'starter'
        command = [str(self.program('rondo')), 'addon', 'build', ADDON,
                   '-o', str(self.output / 'addon.node'), '--', *self.flags(ADDRESS)]
        ending = self.tool(command, folder)
        if ending.code != 0 and folder == self.folder:
            self.errors[ADDON] = ending.output
            return self.make_addon(folder)
        if ending.code == 0 and 'warning' in ending.output:
            self.warnings[ADDON] = ending.output
        return '' if ending.code == 0 else ending.output or 'failed'
