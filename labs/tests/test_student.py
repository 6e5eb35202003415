"""A student's folder, as a student uses it."""

from __future__ import annotations

import signal
import subprocess
import unittest
from pathlib import Path

from course import export
from course.starter import solutions

from .support import LAB, changed, dev_lab, exported, new_folder, run


class StudentTest(unittest.TestCase):
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = new_folder() / 'my lab'
        export.copy(exported() / 'handout', cls.folder)

    def lab(self, files: dict[str, str], *words: str) -> str:
        export.write_files(self.folder, files)
        result = run(self.folder / 'lab', *words)
        return result.stdout + result.stderr

    def test_start_never_writes_over_work(self) -> None:
        folder = new_folder()
        (folder / 'timer.c').write_text('mine')
        for target in (folder, folder / 'timer.c'):
            self.assertIn('Nothing was changed', dev_lab('start', 'timers', target).stderr)
        self.assertEqual([path.read_text() for path in folder.iterdir()], ['mine'])

    def test_a_moved_folder_with_files_from_windows_works(self) -> None:
        self.lab(solutions(LAB), 'javascript')
        type(self).folder = self.folder.rename(self.folder.with_name("搬家 it's"))
        saved = {name: '\ufeff// 注释\r\n' + text.replace('\n', '\r\n')
                 for name, text in solutions(LAB).items()}
        self.assertIn('Score: 15/15', self.lab(saved, 'add', 'javascript'))
        self.assertEqual(self.lab({}, 'run', '-e', 'setTimeout(console.log, 1, 42)'), '42\n')

    def test_a_compile_error_fails_only_the_checks_that_need_that_file(self) -> None:
        output = self.lab(changed('timer_stop', 'oops'), 'order', 'once')
        self.assertRegex(output, r'✓ order[^✓]*needs timer\.c')
        self.assertRegex(output, r'timer\.c:\d+:\d+: error')

    def test_a_file_in_utf_16_is_named(self) -> None:
        export.write_files(self.folder, solutions(LAB))
        (self.folder / 'timer.c').write_text(solutions(LAB)['timer.c'], encoding='utf-16')
        self.assertIn('timer.c is saved as UTF-16', self.lab({}, 'once'))

    def test_a_missing_function_is_named(self) -> None:
        output = self.lab({**solutions(LAB), 'timer.c': ''}, 'once')
        self.assertRegex(output, 'do not link[^✓]*timer_init')

    def test_a_hang_or_a_crash_is_explained_and_the_others_still_run(self) -> None:
        for body, words in (
            ('for (;;) continue;', 'uses the processor without end'),
            ('extern int pause(void); return pause();', 'every thread is asleep'),
            ('return (int)heap->entries[99999].deadline;', 'It crashed'),
        ):
            output = self.lab(changed('timer_heap_delay', body), 'delay', 'order')
            self.assertRegex(output, rf'(?s)✓ order.*{words}.*timer_heap_delay \(timer_heap\.c:')

    def test_memory_is_limited(self) -> None:
        body = 'for (;;) __builtin_memset(malloc(1 << 20), 1, 1 << 20);'
        self.assertIn('more than 1024 MB', self.lab(changed('timer_heap_delay', body), 'delay'))

    def test_a_printf_does_no_harm(self) -> None:
        body = 'extern int puts(const char *); puts("hello"); return a->deadline < b->deadline;'
        self.assertIn('Score: 10/10', self.lab(changed('comes_before', body), 'order'))

    def test_hints_come_one_at_a_time_for_the_first_task_that_fails(self) -> None:
        files = changed('timer_heap_remove', '')
        self.assertRegex(self.lab(files, 'hint'), r'(?s)^Task 2.*Hint 1 of 3')
        self.assertRegex(self.lab(files, 'hint', '2'), r'(?s)1\. .*2\. .*Hint 2 of 3')

    def test_watch_grades_again_when_a_file_is_saved(self) -> None:
        export.write_files(self.folder, changed('timer_heap_delay', 'return 0;'))
        scores = []
        with subprocess.Popen([self.folder / 'lab', 'watch', 'delay'], stdout=subprocess.PIPE,
                              encoding='utf-8') as watch:
            for line in watch.stdout or []:
                if line.startswith('Score'):
                    scores.append(line.strip())
                    export.write_files(self.folder, solutions(LAB))
                if len(scores) == 2:
                    watch.send_signal(signal.SIGTERM)
        self.assertEqual(scores, ['Score: 0/5', 'Score: 5/5'])


class PuzzleTest(unittest.TestCase):
    def test_each_student_has_other_puzzles_and_node_gives_their_answers(self) -> None:
        folder = new_folder() / 'predict'
        dev_lab('start', 'predict', folder)
        names = ['sync', 'drain', 'between', 'file', 'mixed']
        sheets = set()
        for student in ('李四', 'bob@example.edu'):
            export.write_files(folder, {'predictions.txt': f'student: {student}\n'})
            run(folder / 'lab', 'sync')
            sheet = ''.join(
                f'{name}: {" ".join(run("node", folder / f"puzzles/{name}.js").stdout.split())}\n'
                for name in names)
            sheets.add(sheet)
            export.write_files(folder, {'predictions.txt': f'student: {student}\n{sheet}'})
            with open(folder / 'puzzles/sync.js', 'a', encoding='utf-8') as puzzle:
                puzzle.write("console.log('my experiment');\n")
            self.assertIn('Score: 40/40', run(folder / 'lab', *names).stdout)
            self.assertIn('my experiment', (folder / 'puzzles/sync.js').read_text('utf-8'))
        self.assertEqual(len(sheets), 2)
