"""The autograder's side of Gradescope: `python3 -m grader.gradescope setup|run ROOT`, where ROOT
is /autograder. The format is at gradescope-autograders.readthedocs.io/en/latest/specs/."""

from __future__ import annotations

import sys
import tempfile
import time
from pathlib import Path

from . import command_line, runtime, submission
from .build import Build
from .events import printable
from .kit import Kit, LabError, write_json


def link_starter(kit: Kit) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        Build(kit, kit.path / 'starter', Path(scratch)).program('rondo')


def set_up(kit: Kit) -> None:
    """Makes sure that the kit works on this image, while there is a network to mend it with."""
    try:
        link_starter(kit)
    except LabError as error:
        print(f'{error}\nRebuilding.', flush=True)
        runtime.rebuild(kit)
        link_starter(kit)


def run(kit: Kit, root: Path) -> None:
    started = time.monotonic()
    (root / 'results').mkdir(exist_ok=True)
    for private in ('source', 'results'):
        (root / private).chmod(0o700)
    with submission.public_copy(kit) as public:
        results, notes = submission.grade(public, root / 'submission')
    write_json(root / 'results/results.json', {
        'execution_time': round(time.monotonic() - started),
        'output': printable('\n\n'.join([f'Lab {kit.number}: {kit.title}', *notes])),
        'output_format': 'text',
        'test_output_format': 'text',
        'tests': [{
            'name': f'Task {result.check.task}: {result.check.name}',
            'score': result.points,
            'max_score': result.check.points,
            'status': 'passed' if result.points else 'failed',
            'output': result.message,
            'visibility': 'visible',
        } for result in results],
    })


def main() -> int:
    step, root = sys.argv[1], Path(sys.argv[2]).resolve()
    kit = Kit.load(Path(__file__).resolve().parents[1])
    if step == 'setup':
        set_up(kit)
    else:
        run(kit, root)
    return 0


if __name__ == '__main__':
    command_line.exit_with(main)
