"""Checks the project's Markdown against the project: check.py [--update] [PAGE...]

Every link must lead somewhere, and every quotation must be what its source says today. A page
NAME.zh.md must have the headings and the blocks of NAME.md. --update rewrites stale blocks.
"""

import argparse
import difflib
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from links import check_links
from page import Block, Page, Problem
from quotations import Unquotable, fresh_text

# The pages on which nothing may be quoted without its source.
STRICT = re.compile(r'(README|docs/tour|docs/book/.*?)(\.zh)?\.md')
TRANSLATED = '.zh.md'


def replace(page: Page, block: Block, text: str, update: bool) -> Iterator[Problem]:
    if text != block.text and not update:
        lines = difflib.unified_diff(block.text.splitlines(), text.splitlines(), lineterm='', n=1)
        yield Problem(page, block.line, 'this block is stale; ./dev test docs --update would make '
                      'this change:\n' + '\n'.join(list(lines)[2:]))
    block.text = text


def check_quotations(page: Page, update: bool) -> Iterator[Problem]:
    for block in page.blocks:
        try:
            text = fresh_text(page, block, bool(STRICT.fullmatch(page.name)))
            yield from replace(page, block, text, update)
        except Unquotable as error:
            yield Problem(page, block.line, str(error))


def outline(page: Page) -> list[str]:
    """What translation leaves of the headings: their levels, and their numbers."""
    return ['#' * level + re.sub(r'^(\d+\.)?.*', r'\1', title) for level, title in page.headings]


def without_comments(block: Block) -> str:
    return re.sub(r' +# .*', '', block.text) if block.language == 'sh' else block.text


def check_translation(page: Page, update: bool) -> Iterator[Problem]:
    path = page.path.with_name(page.path.name.removesuffix(TRANSLATED) + '.md')
    if not path.exists():
        yield Problem(page, 1, f'this translates {path.name}, which is not there')
        return
    original = Page(page.root, path)
    if outline(page) != outline(original):
        yield Problem(page, 1, f'its headings are {outline(page)}, '
                      f'but those of {original.name} are {outline(original)}')
    languages = [[block.language for block in one.blocks] for one in (page, original)]
    if languages[0] != languages[1]:
        yield Problem(page, 1, f'its blocks are {languages[0]}, '
                      f'but those of {original.name} are {languages[1]}')
        return
    for block, source in zip(page.blocks, original.blocks):
        if without_comments(block) != without_comments(source):
            yield from replace(page, block, source.text, update)


def check(root: Path, paths: list[Path], update: bool = False) -> list[Problem]:
    problems: list[Problem] = []
    # An original is brought up to date before its translation is compared with it.
    for path in sorted(paths, key=lambda path: (path.name.endswith(TRANSLATED), path)):
        page = Page(root, path)
        if page.unclosed:
            problems.append(Problem(page, page.unclosed, 'this block is never closed'))
        check_blocks = check_translation if path.name.endswith(TRANSLATED) else check_quotations
        problems += check_blocks(page, update)
        if update and page.save():
            print(f'docs: rewrote {page.name}')
            page = Page(root, path)
        problems += check_links(page, bool(STRICT.fullmatch(page.name)))
    return problems


def main() -> None:
    parser = argparse.ArgumentParser(prog='./dev test docs', description=__doc__)
    parser.add_argument('--update', action='store_true', help='rewrite the stale blocks')
    parser.add_argument('pages', nargs='*', type=Path, help='by default, all the Markdown')
    options = parser.parse_args()
    root = Path(__file__).resolve().parents[2]
    paths = [page.resolve() for page in options.pages]
    for path in paths:
        if not path.is_file() or not path.is_relative_to(root):
            parser.error(f'{path} is not a page of the project')
    if not paths:
        listed = subprocess.check_output(
            ['git', 'ls-files', '-zco', '--exclude-standard', '*.md', ':!tests/*/fixtures/*'],
            cwd=root, encoding='utf-8')
        paths = [root / name for name in set(listed.split('\0')) if (root / name).is_file()]

    problems = check(root, paths, options.update)
    for problem in problems:
        print(f'{problem.page.name}:{problem.line}: {problem.message}')
    print(f'docs: {len(paths)} pages, {len(problems)} problems')
    sys.exit(bool(problems))


if __name__ == '__main__':
    main()
