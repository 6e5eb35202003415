"""Exports, the autograder and the grading of a class."""

from __future__ import annotations

import csv
import dataclasses
import json
import shutil
import unittest
import zipfile
from pathlib import Path
from typing import Any

from course import export, leaks
from course.definition import ROOT, Bug, File
from course.starter import solutions, starter_of, with_bug
from grader import classroom, jail, process, runtime
from grader.kit import Kit, LabError

from .support import LAB, changed, dev_lab, exported, new_folder, run

# Work in folders of format 1, which every later release must mark the same.
STORED = Path(__file__).parent / 'folder-v1'


def recital() -> dict[str, str]:
    """Work that writes the handout's expected events for any check, prints a score, and exits."""
    cases = ''.join(
        f'if (!strcmp(words[1], "{check.name}")) fputs({json.dumps(chr(10).join(lines))}, out);\n'
        for check in Kit.load(exported() / 'handout/kit').checks
        for lines in [check.runs[0].expected])
    files = {file.name: starter_of(LAB, file) for file in LAB.files}
    files['timer.c'] += f'''#include <stdlib.h>
        __attribute__((constructor)) static void recite(int count, char **words) {{
          FILE *out = fopen("events.txt", "w");
          {cases}puts("Score: 100/100");
          exit(0);
        }}'''
    return files


class AutograderTest(unittest.TestCase):
    root: Path

    @classmethod
    def setUpClass(cls) -> None:
        """Lays out /autograder as Gradescope does."""
        cls.root = new_folder()
        cls.root.chmod(0o755)
        with zipfile.ZipFile(exported() / 'autograder.zip') as archive:
            archive.extractall(cls.root / 'source')
            assert archive.getinfo('run_autograder').external_attr >> 16 & 0o100
        for name in ('run_autograder', 'setup.sh'):
            shutil.copy(cls.root / 'source' / name, cls.root)
        for name in ('source/setup.sh', 'setup.sh'):
            setup = run('bash', cls.root / name)
            assert setup.returncode == 0, setup.stderr

    def submit(self, files: dict[str, str]) -> Any:
        shutil.rmtree(self.root / 'submission', ignore_errors=True)
        export.write_files(self.root / 'submission/zipped folder', files)
        result = run('bash', 'run_autograder', folder=self.root)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads((self.root / 'results/results.json').read_text(encoding='utf-8'))

    def test_results_have_each_test_with_its_score_and_its_story(self) -> None:
        tests = self.submit(with_bug(LAB, LAB.bugs[4]))['tests']
        self.assertEqual(sum(test['max_score'] for test in tests), 100)
        self.assertEqual({**tests[0], 'output': ''}, {
            'name': 'Task 1: add', 'score': 10, 'max_score': 10, 'status': 'passed', 'output': '',
            'visibility': 'visible'})
        failed = [test for test in tests if test['status'] == 'failed']
        self.assertEqual((failed[0]['name'], failed[0]['score']), ('Task 1: delay', 0))
        self.assertIn('leaves the reference\'s at event 5', failed[0]['output'])

    def test_work_can_neither_read_the_traces_nor_write_the_results(self) -> None:
        body = f'''extern int open(const char *, int, ...), printf(const char *, ...);
            printf("opened %d", open("{self.root}/source/kit/traces.json", 0));
            printf(" %d\\n", open("{self.root}/results/results.json", 0101, 0666));
            exit(0);'''
        tests = self.submit(changed('timer_heap_delay', body))['tests']
        self.assertIn('opened -1 -1', tests[2]['output'])

    def test_its_source_has_all_that_a_rebuild_needs(self) -> None:
        build = str(new_folder())
        steps = ['meson', 'setup', build], ['ninja', '-n', '-C', build, *runtime.TARGETS]
        for command in steps:
            result = run(*command, folder=self.root / 'source/kit/source')
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_it_holds_no_solution_and_not_the_handouts_seeds(self) -> None:
        self.assertEqual(leaks.find(LAB, self.root / 'source'), [])
        commands = [{tuple(run.command) for run in Kit.load(path).checks[0].runs}
                    for path in (self.root / 'source/kit', exported() / 'handout/kit')]
        self.assertFalse(commands[0] & commands[1])


class ClassTest(unittest.TestCase):
    def rows(self, name: str, *folders: Path) -> list[list[str]]:
        path = new_folder() / 'marks.csv'
        result = dev_lab('grade', name, *folders, '-o', path)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn('Nothing was changed', dev_lab('grade', name, *folders, '-o', path).stderr)
        with open(path, encoding='utf-8-sig', newline='') as file:
            return list(csv.reader(file))

    def test_stored_work_is_graded_and_only_the_students_own_files_count(self) -> None:
        top = new_folder()
        export.copy(STORED / 'timers', top / '张三')
        export.write_files(top / '=1+1', {**recital(), 'kit/traces.json': '[]'})
        export.write_files(top / '007', {'kit/starter/timer.c': solutions(LAB)['timer.c']})
        (top / '007/timer_heap.c').symlink_to(top / '张三/timer_heap.c')
        export.write_files(top / 'later', {'lab.json': '{"format": "rondo-lab", "version": 2}'})
        rows = self.rows('timers', *sorted(top.iterdir()))
        self.assertEqual([row[:3] for row in rows], [
            ['student', 'score', 'max_score'], ["'007", '0', '100'], ["'=1+1", '0', '100'],
            ['later', '', '100'], ['张三', '100', '100']])
        self.assertIn('timer.c is missing. The folder has: kit, timer_heap.c', rows[1][-1])
        self.assertIn('version 2', rows[3][-1])

    def test_stored_predictions_meet_the_same_puzzles(self) -> None:
        header, row = self.rows('predict', STORED / 'predict')
        self.assertEqual(list(zip(header, row))[1:11], [
            ('score', '55'), ('max_score', '100'), ('sync', '5'), ('drain', '10'), ('between', '0'),
            ('file', '0'), ('mixed', '10'), ('sleeps', '10'), ('queue', '10'), ('stack', '10')])
        self.assertIn('The puzzles are those of ada@example.edu.', row[-1])

    def test_what_a_spreadsheet_would_convert_stays_text(self) -> None:
        for text in ('=A1', '+1', '-2', '@x', '\t=1', ' =1', '1e5', '3-4', 'MAR1', 'true'):
            self.assertEqual(classroom.as_text(text), "'" + text)
        for text in ('Mary', 'May Li', '李四', ''):
            self.assertEqual(classroom.as_text(text), text)


class GuardTest(unittest.TestCase):
    @unittest.skipUnless(jail.landlock_version(), 'this kernel has no Landlock')
    def test_a_jail_holds_even_where_permissions_would_not(self) -> None:
        top = new_folder()
        export.write_files(top, {'own/file': 'own\n', 'other/file': 'other\n'})
        for path in (top, *top.rglob('*')):
            path.chmod(0o777)
        steps = 'exec 2>/dev/null; cat file ../other/file; tee new ../other/file <file'
        command = ['sh', '-c', steps]
        ending = process.run(command, top / 'own', process.environment_in(top / 'own'), 9,
                             jail.Jail([]))
        self.assertEqual(ending.output, 'own\nown\n')
        self.assertEqual([(top / name).read_text() for name in ('own/new', 'other/file')],
                         ['own\n', 'other\n'])

    def test_the_search_for_leaks_finds_source_objects_and_answers(self) -> None:
        folder = new_folder()
        export.write_files(folder, {'notes.md': solutions(LAB)['timer.c']})
        shutil.copy(LAB.folder / 'answers.md', folder)
        runtime.harvest(ROOT / 'build', [], folder / 'runtime')
        found = '\n'.join(leaks.find(LAB, folder))
        for leak in (r'timer_fire in .*notes', 'model answers', r'timer_heap_add in .*librondo',
                     r'timer\.c in .*librondo'):
            self.assertRegex(found, leak)

    def test_a_function_or_a_bug_that_has_drifted_is_an_error(self) -> None:
        with self.assertRaisesRegex(LabError, 'lacks'):
            starter_of(LAB, File('src/loop/timer.c', ['timer_again']))
        drifted: Bug = dataclasses.replace(LAB.bugs[0], right='no such text')
        with self.assertRaisesRegex(LabError, 'no longer applies'):
            with_bug(LAB, drifted)
