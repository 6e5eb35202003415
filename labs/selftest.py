"""`./dev test labs [NAME...]`: for each lab, the starter builds and fails, the solution gets full
marks, each planted bug is caught with its cause, and the export holds no solution.

With -v it prints what a student with each bug would be told.
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from course import export
from course.definition import Bug, Lab, all_labs, lab_named
from course.starter import solutions, with_bug
from grader import command_line, grading
from grader.build import Build
from grader.kit import Kit, LabError

FEWEST_BUGS = 5


def require(condition: object, lab: Lab, problem: str) -> None:
    if not condition:
        raise LabError(f'lab {lab.name}: {problem}')


def run_as_student(folder: Path) -> tuple[int, str]:
    """The score, and all that `./lab` printed."""
    result = subprocess.run([folder / 'lab'], capture_output=True, encoding='utf-8', cwd='/')
    score = re.search(r'Score: (\d+)/100\n', result.stdout)
    is_sound = score and result.returncode == (score[1] != '100')
    return int(score[1]) if score and is_sound else -1, result.stdout + result.stderr


def catch(lab: Lab, kit: Kit, folder: Path, bug: Bug) -> str:
    export.write_files(folder, with_bug(lab, bug))
    build = Build(kit, folder, folder / '.build')
    results = (grading.grade_one(build, check, folder / '.build/runs') for check in kit.checks)
    first = next((result for result in results if result.explanation), None)
    if not first:
        raise LabError(f'lab {lab.name}: no check catches the bug "{bug.mistake}"')
    told = f'---- {lab.name}: {bug.mistake}. "{first.check.name}" says:\n{first.message}\n'
    require(first.check.name in bug.check.split('|') and bug.says in first.message, lab,
            f'"{bug.check}" should fail first, and say "{bug.says}".\n{told}')
    return told


def test(lab: Lab, is_verbose: bool) -> bool:
    started = time.monotonic()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, '实验 folder')
            kit = export.make_folder(lab, folder)  # which searches it for the solution
            score, output = run_as_student(folder)
            require(score == 0 and not re.search('cannot be used|has warnings|not link', output),
                    lab, f'the starter must build cleanly, and earn nothing:\n{output}')
            export.write_files(folder, solutions(lab))
            score, output = run_as_student(folder)
            require(score == 100 and 'has warnings' not in output, lab,
                    f'the solution must get full marks:\n{output}')
            require(len(lab.bugs) >= FEWEST_BUGS, lab, f'it needs {FEWEST_BUGS} planted bugs')
            told = [catch(lab, kit, folder, bug) for bug in lab.bugs]
    except LabError as error:
        print(f'FAILED {error}', flush=True)
        return False
    print(*told if is_verbose else [], f'ok {lab.name}: {len(lab.rules)} checks, '
          f'{len(lab.bugs)} bugs caught, {time.monotonic() - started:.0f} s', sep='\n', flush=True)
    return True


def main() -> int:
    labs = [lab_named(word) for word in sys.argv[1:] if word != '-v'] or all_labs()
    with ThreadPoolExecutor(2) as pool:
        return 0 if all(list(pool.map(lambda lab: test(lab, '-v' in sys.argv), labs))) else 1


if __name__ == '__main__':
    command_line.exit_with(main)
