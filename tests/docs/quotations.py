"""What each fenced block ought to hold. The comment on the line above names its source:

    <!-- quote: PATH -->        a file
    <!-- quote: PATH NAME -->   a function in it, with the comment above
    <!-- output: COMMAND -->    what a command prints
    <!-- transcript -->         lines that start with "$ ", each with what it prints
    <!-- node agrees -->        a transcript in which `node` may stand for `rondo`
    <!-- diagram -->            no source: it is a drawing

On a strict page a `console` block is a transcript, an `sh` block is instructions, and any other
must have a comment. Commands run in the root, or where <!-- commands run in: FOLDER --> says.
"""

import re
import textwrap
from pathlib import Path

from page import Block, Page
from transcript import matches, refresh, replay, scratch_folder


class Unquotable(Exception):
    """Something that rewriting the block cannot mend."""


def function_in(source: str, name: str) -> str | None:
    """Formatted code closes a function with a brace that is indented as its first line is."""
    found = re.search(rf'^(?P<indent> *)(?:(?://|/\*\*|\* |\*/).*\n *)*'
                      rf'(?:\w[\w *]*[ *])?{re.escape(name)}\([^;{{}}]*\) \{{\n'
                      r'(?:.*\n)*?(?P=indent)\}\n', source, re.MULTILINE)
    return textwrap.dedent(found[0]) if found else None


def quoted_source(page: Page, place: str) -> str:
    name, _, function = place.partition(' ')
    if not (page.root / name).is_file():
        raise Unquotable(f'there is no file {name}')
    source = (page.root / name).read_text(encoding='utf-8')
    text = function_in(source, function) if function else source
    if not text:
        raise Unquotable(f'{name} has no function {function}')
    return text


def fresh_transcript(page: Page, block: Block, folder: Path) -> str:
    before, *steps = re.split(r'^\$ ', block.text, flags=re.MULTILINE)
    if before or not steps:
        raise Unquotable('a transcript starts with "$ " and a command')
    fresh = ''
    for command, shown in (step.split('\n', 1) for step in steps):
        shown = refresh(shown, replay(page.root, folder, command, shown))
        fresh += f'$ {command}\n{shown}'
        if block.marker == 'node agrees':
            on_node = re.sub(r'\brondo( --clock=virtual)?', 'node', command)
            if not matches(shown, printed := replay(page.root, folder, on_node, shown)):
                raise Unquotable(f'`{on_node}` does not agree. It prints:\n{printed}')
    return fresh


def fresh_text(page: Page, block: Block, is_strict: bool) -> str:
    kind, _, argument = block.marker.partition(': ')
    if kind == 'quote':
        return refresh(block.text, quoted_source(page, argument))
    if kind in ('output', 'transcript', 'node agrees') or is_strict and block.language == 'console':
        with scratch_folder(page.root, page.setting('commands run in', '.')) as folder:
            if kind == 'output':
                return refresh(block.text, replay(page.root, folder, argument, block.text))
            return fresh_transcript(page, block, folder)
    if is_strict and kind != 'diagram' and block.language != 'sh':
        raise Unquotable('this block names no source: see tests/docs/quotations.py')
    return block.text
