"""`./dev lab`: the commands of the course that need the checkout. See README.md."""

from __future__ import annotations

import argparse
import secrets
import shlex
import sys
import tempfile
from pathlib import Path

from course import export
from course.definition import all_labs, lab_named
from course.handout import Handout
from course.starter import solutions
from grader import classroom, command_line, jail
from grader.kit import LabError


def list_labs(_: argparse.Namespace) -> None:
    for lab in all_labs():
        files = ', '.join(file.name for file in lab.files)
        print(f'{lab.number}  {lab.name:<8} {Handout(lab).title:<34} {lab.hours} h  {files}')
    print('\nThe hours are estimates. To begin: ./dev lab start NAME DIR')


def start(options: argparse.Namespace) -> None:
    lab = lab_named(options.name)
    with export.new_folder(options.dir) as folder:
        export.make_folder(lab, folder)
        if options.solved:
            export.write_files(folder, solutions(lab))
    print(f'Lab {lab.number} is ready. Read its README.md, and run ./lab to see where you stand:\n'
          f'\n  cd {shlex.quote(str(options.dir))}\n  ./lab')


def export_lab(options: argparse.Namespace) -> None:
    lab = lab_named(options.name)
    with export.new_folder(options.dir) as folder:
        kit = export.make_folder(lab, folder / 'handout')
        checks = export.record(lab, kit, options.seed)
        export.make_autograder(kit, checks, folder / 'autograder.zip')
    print(f'{options.dir / "handout"}: for the students\n'
          f'{options.dir / "autograder.zip"}: for Gradescope only. Its seed is {options.seed}.')


def grade(options: argparse.Namespace) -> None:
    lab = lab_named(options.name)
    for path in options.dirs:
        if not path.exists():
            raise LabError(f'there is no folder {path}')
        if not path.is_dir():
            print(f'{path}: not a folder, so left out', file=sys.stderr)
    folders = [path for path in options.dirs if path.is_dir()]
    if not folders:
        raise LabError('name a folder for each student')
    if not jail.has_walls():
        raise LabError('this kernel has no Landlock, so students\' code would run with all your '
                       'rights. Grade as root, in a container or a virtual machine.')
    if options.output and options.output.exists():
        raise LabError(f'{options.output} is there already. Nothing was changed.')
    with tempfile.TemporaryDirectory() as scratch:
        kit = export.make_kit(lab, Path(scratch))
        kit.checks = export.record(lab, kit, options.seed)
        print(f'Grading with --seed {options.seed}', file=sys.stderr)
        if options.output:
            with open(options.output, 'x', encoding='utf-8', newline='') as output:
                classroom.grade_class(kit, folders, output)
        else:
            classroom.grade_class(kit, folders, sys.stdout)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog='./dev lab', description='See labs/README.md.')
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers(metavar='COMMAND')
    commands.add_parser('list', help='list the labs').set_defaults(run=list_labs)
    starting = commands.add_parser('start', help="make a student's working folder")
    exporting = commands.add_parser('export', help='write a handout and a Gradescope autograder')
    grading = commands.add_parser('grade', help='grade a class into a CSV')
    for command, run in ((starting, start), (exporting, export_lab), (grading, grade)):
        command.set_defaults(run=run)
        command.add_argument('name', metavar='NAME', help="the lab's name or number")
    for command in (starting, exporting):
        command.add_argument('dir', metavar='DIR', type=Path, help='a new or empty folder')
    for command in (exporting, grading):
        command.add_argument('--seed', default=secrets.token_hex(8),
                             help='repeat the inputs of an earlier run (by default, fresh ones)')
    starting.add_argument('--solved', action='store_true', help='with the solution in place')
    grading.add_argument('dirs', metavar='DIR', type=Path, nargs='+', help="a student's folder")
    grading.add_argument('-o', dest='output', metavar='FILE', type=Path,
                         help='write this new file, not standard output')
    return parser.parse_args()


def main() -> int:
    options = parse()
    options.run(options)
    return 0


if __name__ == '__main__':
    command_line.exit_with(main)
