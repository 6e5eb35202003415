"""The checker fails on each kind of fault, and mends those that it can."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path

from check import check

SOURCE = '''\
static int twice(int number);

// Doubles it.
static int twice(int number) {
  if (number) {
    return 2 * number;
  }
  return 0;
}

int other(void) {
  return twice(1);
}
'''
TWICE = SOURCE[SOURCE.index('// Doubles'):SOURCE.index('\nint other')]


def block(marker: str, text: str, language: str = 'text') -> str:
    return f'<!-- {marker} -->\n' * bool(marker) + f'```{language}\n{text}```\n'


class Checker(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        for folder in ('examples', 'src', 'docs', 'build'):
            (self.root / folder).mkdir()
        self.write('src/a.c', SOURCE)
        self.write('docs/other.md', '# The `x` page, 二\n## Again\n## Again\n```\n# Not\n```\n')

    def write(self, name: str, text: str) -> Path:
        (self.root / name).write_text(text, encoding='utf-8')
        return self.root / name

    def problems(self, text: str, name: str = 'README.md') -> str:
        found = check(self.root, [self.write(name, text)])
        return '\n'.join(f'{problem.line}: {problem.message}' for problem in found)

    def assert_mends(self, stale: str, fresh: str, name: str = 'README.md') -> None:
        self.assertIn('stale', self.problems(stale, name))
        with contextlib.redirect_stdout(io.StringIO()):
            self.assertEqual(check(self.root, [self.root / name], update=True), [])
        self.assertEqual((self.root / name).read_text(encoding='utf-8'), fresh)
        self.assertEqual(self.problems(fresh, name), '')

    def test_stale_source_is_found_and_mended(self) -> None:
        for marker, text in [('quote: src/a.c twice', TWICE), ('quote: src/a.c', SOURCE)]:
            self.assert_mends(block(marker, text.replace('2 *', '3 *')), block(marker, text))

    def test_stale_output_is_found_and_mended(self) -> None:
        self.assert_mends(block('output: seq 2', '1\n'), block('output: seq 2', '1\n2\n'))
        self.assert_mends(block('', '$ echo a\nb\n$ seq 1\n1\n', 'console'),
                          block('', '$ echo a\na\n$ seq 1\n1\n', 'console'))

    def test_mending_leaves_out_what_was_left_out(self) -> None:
        marker = 'output: seq 9; echo took 4 ms; echo the end; seq 3'
        self.assert_mends(block(marker, '...\ntook ... ms\nthe ends\n...\n'),
                          block(marker, '...\ntook ... ms\nthe end\n...\n'))

    def test_mending_does_not_hide_a_line_that_is_gone(self) -> None:
        marker = 'output: echo it failed'
        self.assert_mends(block(marker, 'Outcome 1\n...\n'), block(marker, 'it failed\n'))

    def test_the_commands_of_a_block_share_a_scratch_folder(self) -> None:
        self.assertEqual(self.problems(block('transcript', '$ echo a > f\n$ cat f\na\n')), '')
        self.assertFalse((self.root / 'f').exists())

    def test_a_source_that_is_gone_is_a_problem(self) -> None:
        self.assertIn('no function thrice', self.problems(block('quote: src/a.c thrice', TWICE)))
        self.assertIn('no file', self.problems(block('quote: src/b.c', TWICE)))

    def test_only_a_strict_page_must_name_its_sources(self) -> None:
        self.assertIn('2: this block names no source', self.problems('\n' + block('', 'x\n', 'c')))
        self.assertIn('names no source', self.problems(block('qoute: src/a.c', SOURCE)))
        self.assertIn('starts with', self.problems(block('', 'x\n', 'console')))
        self.assertIn('never closed', self.problems('```c\nx\n'))
        self.assertEqual(self.problems(block('diagram', 'x\n') + block('', 'ls\n', 'sh')), '')
        self.assertEqual(self.problems(block('', 'x\n', 'c'), 'docs/loose.md'), '')

    def test_node_is_asked_where_it_is_said_to_agree(self) -> None:
        self.write('build/rondo', '#!/bin/sh\necho 2\n').chmod(0o755)
        self.assertEqual(self.problems(block('node agrees', '$ rondo -p 1+1\n2\n')), '')
        self.assertIn('not agree', self.problems(block('node agrees', '$ rondo -p 1+2\n2\n')))

    def test_sound_links_pass(self) -> None:
        self.assertEqual(self.problems(
            '# Top\n[a](#top) [b](docs/other.md#the-x-page-二) [c](docs/other.md#again-1)\n'
            '[`twice`](src/a.c) [d](src/a.c#L3) [e](src/) [f](https://example.com/) `[g](h)`'), '')

    def test_each_broken_link_is_found(self) -> None:
        for link in ['[a](gone.md)', '![a](gone.png)', '[a](#gone)', '[a](docs/other.md#not)',
                     '[a](docs/other.md#again-2)', '[a](src/a.c#L99)', '[`thrice`](src/a.c)',
                     '[a]: gone.md', '<img src="gone.svg">', '[a](..)', 'See `src/gone.c`.']:
            with self.subTest(link):
                self.assertRegex(self.problems(f'# Top\n\n{link}\n'), '^3: ')

    def test_a_translation_keeps_in_step(self) -> None:
        english = '# A\n## 1. B\n' + block('', 'ls  # list\n', 'sh') + block('', 'x\n')
        self.write('README.md', english)
        good = '# 甲\n## 1. 乙\n' + block('', 'ls  # 列出\n', 'sh') + block('', 'x\n')
        self.assert_mends(good.replace('x\n', 'y\n'), good, 'README.zh.md')
        self.assertIn('headings', self.problems(good.replace('1.', '2.'), 'README.zh.md'))
        self.assertIn('headings', self.problems(good + '## 丙\n', 'README.zh.md'))
        self.assertIn('blocks', self.problems(good + block('', 'z\n'), 'README.zh.md'))
