"""What a lab's __init__.py says about it, and finding the labs."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from grader.kit import LabError, Run

LABS = Path(__file__).resolve().parents[1]
ROOT = LABS.parent

Inputs = Callable[[Random], Run]


@dataclass
class File:
    """A file that the student writes. The starter is the solution with `emptied` emptied, unless
    the lab's starter/ folder has a file of the same name."""

    solution: str  # from the top of the checkout
    emptied: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return Path(self.solution).name


@dataclass
class Rule:
    """A check, before it has been given seeds."""

    name: str
    task: int
    points: int
    words: str
    inputs: Inputs
    seeds: int = 2


@dataclass
class Bug:
    """A mistake that students make: in `function` of the solution, `right` becomes `wrong`. The
    first check to fail must be `check` (or one of "a|b"), with a message that has `says` in it."""

    mistake: str
    function: str  # or the name of a file
    right: str  # empty for the whole body
    wrong: str
    check: str
    says: str
    also: tuple[str, str] | None = None  # a second change, anywhere in the same file


@dataclass
class Lab:
    module: str  # __name__, as in "lab2_timers"
    hours: str
    files: list[File]
    rules: list[Rule]
    bugs: list[Bug]
    checks_sanitizer: str = 'address,undefined'
    wrapped: list[str] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)  # files of src/ that give the answer away

    @property
    def folder(self) -> Path:
        return LABS / self.module

    @property
    def name(self) -> str:
        return self.module.partition('_')[2]

    @property
    def number(self) -> int:
        return int(self.module.partition('_')[0].removeprefix('lab'))


def all_labs() -> list[Lab]:
    labs = [importlib.import_module(path.parent.name).LAB for path in LABS.glob('lab*/__init__.py')]
    return sorted(labs, key=lambda lab: lab.number)


def lab_named(name: str) -> Lab:
    labs = all_labs()
    for lab in labs:
        if name in (lab.name, str(lab.number), lab.module, f'lab{lab.number}'):
            return lab
    raise LabError(f'there is no lab named {name}. These are: {", ".join(x.name for x in labs)}')


def in_c(name: str, task: int, points: int, words: str, seeds: int = 2) -> Rule:
    """The check of that name in the lab's checks.c."""
    return Rule(name, task, points, words,
                lambda random: Run(['checks', name, str(random.getrandbits(48))], 'lines'), seeds)


def traced(script: Callable[[Random], str], reader: str = 'trace',
           clock: str = 'virtual') -> Inputs:
    """A script that is made from a seed, and run under `rondo trace`."""
    command = ['rondo', 'trace', f'--clock={clock}', '--format=jsonl', '-o', 'trace.jsonl']
    return lambda random: Run([*command, 'script.js'], reader, {'script.js': script(random)})
