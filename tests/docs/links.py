"""Links lead somewhere. Addresses outside the project are not visited."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from page import Page, Problem

PROJECT_PATH = re.compile(r'(?<![\w./-])(?:src|examples|tests|docs|labs|tools)/[\w./-]*\w')


def fault_in_link(page: Page, target: str, text: str, is_strict: bool) -> str | None:
    address = urlsplit(target)
    if address.scheme or address.netloc:
        return None
    name, anchor = unquote(address.path), unquote(address.fragment)
    folder = page.root if name.startswith('/') else page.path.parent
    path = (folder / name.lstrip('/')).resolve() if name else page.path
    if not target or not path.exists() or not path.is_relative_to(page.root):
        return 'there is no such file in the project'
    if path.is_dir():
        path /= 'README.md'
    if anchor and path.suffix == '.md':
        known = path.exists() and anchor in Page(page.root, path).anchors()
        return None if known else 'that page has no such heading'
    if anchor:
        lines = re.fullmatch(r'L(?:\d+-L)?(\d+)', anchor)
        known = lines and int(lines[1]) <= path.read_bytes().count(b'\n')
        return None if known else 'that file has no such line'
    # [`loop_run`](loop.c) says that the function is in the file.
    if is_strict and re.fullmatch(r'`\w+`', text) and path.suffix in ('.c', '.h', '.js'):
        if not re.search(rf'\b{text[1:-1]}\b', path.read_text(encoding='utf-8')):
            return f'that file has no {text}'
    return None


def check_links(page: Page, is_strict: bool) -> Iterator[Problem]:
    for line, target, text in page.links():
        if fault := fault_in_link(page, target, text, is_strict):
            yield Problem(page, line, f'link to {target}: {fault}')
    if not is_strict:
        return
    for number, text in enumerate(page.lines, 1):
        for name in PROJECT_PATH.findall(text):
            if not (page.root / name).exists() and not (page.path.parent / name).exists():
                yield Problem(page, number, f'there is no {name}')
