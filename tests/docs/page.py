"""A Markdown page, as the checks see it: its fenced blocks, its headings and its links."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

FENCE = re.compile(r'(?P<indent> *)(?P<fence>`{3,}|~{3,})\s*(?P<language>[^`]*)')
COMMENT = re.compile(r'\s*<!--\s*(.*?)\s*-->\s*')
HEADING = re.compile(r'(#{1,6}) +(.*?)[ #]*')
CODE_SPAN = re.compile(r'(`+)(?!`).*?(?<!`)\1(?!`)', re.DOTALL)
LINK = re.compile(r'\]\(\s*(?:<([^>]*)>|([^\s)]*))[^)]*\)|^ {0,3}\[[^\]^]+\]: +(\S+)'
                  r'|\b(?:href|src)="([^"]*)"', re.MULTILINE)


@dataclass
class Block:
    line: int  # of the opening fence, from 1
    end: int  # of the closing one
    indent: str
    language: str
    marker: str  # the comment on the line above, without its brackets
    text: str


@dataclass
class Problem:
    page: 'Page'
    line: int
    message: str


class Page:
    """To change the file, set the `text` of some blocks and call `save`."""

    def __init__(self, root: Path, path: Path) -> None:
        self.root = root
        self.path = path
        self.name = path.relative_to(root).as_posix()
        self.lines = path.read_text(encoding='utf-8-sig').split('\n')
        self.blocks: list[Block] = []
        self.unclosed: int | None = None
        prose = list(self.lines)
        number = 0
        while number < len(self.lines):
            if block := self.block_at(number):
                self.blocks.append(block)
                prose[number:block.end] = [''] * (block.end - number)
                number = block.end
            else:
                number += 1
        self.prose = '\n'.join(prose)  # with every line where it was
        self.headings = [(len(found[1]), found[2]) for found in map(HEADING.fullmatch, prose)
                         if found]

    def block_at(self, number: int) -> Block | None:
        opening = FENCE.fullmatch(self.lines[number])
        if not opening:
            return None
        indent, fence = opening['indent'], opening['fence']
        for end in range(number + 1, len(self.lines)):
            if re.fullmatch(f' *{fence}{fence[0]}* *', self.lines[end]):
                comment = COMMENT.fullmatch(self.lines[number - 1]) if number else None
                text = ''.join(line.removeprefix(indent) + '\n'
                               for line in self.lines[number + 1:end])
                return Block(number + 1, end + 1, indent, opening['language'].strip(),
                             comment[1] if comment else '', text)
        self.unclosed = self.unclosed or number + 1
        return None

    def setting(self, name: str, default: str) -> str:
        """The value in a comment such as <!-- name: value -->."""
        found = re.search(f'<!-- {name}: (.*?) -->', self.prose)
        return found[1] if found else default

    def line_at(self, offset: int) -> int:
        return self.prose.count('\n', 0, offset) + 1

    def links(self) -> list[tuple[int, str, str]]:
        """The line, the target and the text of each link."""
        masked = CODE_SPAN.sub(lambda span: re.sub('.', 'x', span[0]), self.prose)
        return [(self.line_at(link.start()), ''.join(filter(None, link.groups())),
                 self.prose[masked.rfind('[', 0, link.start()) + 1:link.start()])
                for link in LINK.finditer(masked)]

    def anchors(self) -> set[str]:
        """As GitHub makes them from the headings."""
        seen: Counter[str] = Counter()
        anchors = set(re.findall(r'<a (?:name|id)="([^"]*)"', self.prose))
        for _, title in self.headings:
            title = re.sub(r'\]\([^)]*\)', '', title)
            slug = re.sub(r'[^\w\- ]', '', title.lower()).replace(' ', '-')
            anchors.add(f'{slug}-{seen[slug]}' if seen[slug] else slug)
            seen[slug] += 1
        return anchors

    def save(self) -> bool:
        """Returns whether there was anything to change."""
        lines = list(self.lines)
        for block in reversed(self.blocks):
            lines[block.line:block.end - 1] = [line and block.indent + line
                                               for line in block.text.split('\n')[:-1]]
        if lines != self.lines:
            self.path.write_text('\n'.join(lines), encoding='utf-8')
        return lines != self.lines
