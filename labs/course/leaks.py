"""Looks for a lab's solution in a folder that students will be given."""

from __future__ import annotations

import re
from pathlib import Path

from grader.runtime import output_of

from .definition import Lab
from .starter import find_body, solution_of, starter_of

SHORTEST_TELLING = 50  # characters of code, spaces apart: less may well be anywhere


def squeeze(text: str) -> bytes:
    return ''.join(re.sub(r'REPORT\([^;]*;', '', re.sub('//.*', '', text)).split()).encode()


def secrets_of(lab: Lab) -> dict[bytes, str]:
    """What must be found nowhere, and what each is a piece of."""
    secrets = {}
    for file in lab.files:
        text = solution_of(file)
        for function in file.emptied:
            start, end = find_body(text, function) or (0, 0)
            secrets[squeeze(text[start:end])] = function
        if not file.emptied:
            starter = squeeze(starter_of(lab, file))
            lines = text.splitlines()
            pieces = (squeeze('\n'.join(lines[at:at + 5])) for at in range(len(lines)))
            secrets.update({piece: file.name for piece in pieces if piece not in starter})
    answers = (lab.folder / 'answers.md').read_text(encoding='utf-8').splitlines()
    secrets.update({squeeze(line): 'the model answers' for line in answers})
    return {piece: name for piece, name in secrets.items() if len(piece) >= SHORTEST_TELLING}


def compiled_solutions(lab: Lab, archive: Path) -> list[str]:
    """Debug information names the file that an object was compiled from, whatever was inlined."""
    content = archive.read_bytes()
    defined = output_of(['nm', '--defined-only', '--extern-only', archive.name], archive.parent)
    return [name for file in lab.files for name in (file.solution, *file.emptied)
            if (f'../{name}\0'.encode() in content if '/' in name else f' T {name}\n' in defined)]


def find(lab: Lab, folder: Path) -> list[str]:
    secrets = secrets_of(lab)
    found = []
    for path in folder.rglob('*'):
        if path.name == '.git':
            found.append(f'history in {path}')
        elif path.suffix in ('.a', '.o', '.so'):
            found += [f'{name} in {path}' for name in compiled_solutions(lab, path)]
        elif path.is_file():
            text = squeeze(path.read_text(encoding='utf-8', errors='replace'))
            found += [f'{name} in {path}' for piece, name in secrets.items() if piece in text]
    return found
