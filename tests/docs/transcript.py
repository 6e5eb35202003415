"""Runs the commands that a page shows, and compares what they print.

In what is shown, a line of three dots stands for any lines, and three dots inside a line for any
text. What follows a prompt is typed, and ^C is a signal sent after the first line of output.
"""

import difflib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from environment import ENVIRONMENT  # noqa: E402

GAP = '...'
PROMPT = re.compile(r'^\((?:rondo|gdb)\) ?(.*)', re.MULTILINE)
MOST_SECONDS = 120


def environment(root: Path) -> dict[str, str]:
    return ENVIRONMENT | {'PATH': f'{root / "build"}{os.pathsep}{ENVIRONMENT["PATH"]}'}


@contextmanager
def scratch_folder(root: Path, folder: str) -> Iterator[Path]:
    """That folder, beside or in a copy of examples/, since commands may write files."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(root / 'examples', Path(scratch, 'examples'))
        yield Path(scratch, folder)


def replay(root: Path, folder: Path, command: str, shown: str) -> str:
    typed = PROMPT.findall(shown)
    with subprocess.Popen(['bash', '-c', command], cwd=folder, env=environment(root),
                          encoding='utf-8', start_new_session=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.stdin and process.stdout
        limit = threading.Timer(MOST_SECONDS, os.killpg, [process.pid, signal.SIGKILL])
        limit.start()
        process.stdin.write(''.join(line + '\n' for line in typed))
        process.stdin.close()
        output = ''
        if '^C' in shown:
            output = process.stdout.readline() + '^C'
            process.send_signal(signal.SIGINT)
        output += process.stdout.read()
        limit.cancel()
    # gdb does not echo what comes through a pipe.
    output = re.sub(r'\(gdb\) ', lambda _: f'(gdb) {typed.pop(0)}\n' if typed else '', output)
    return output if output.endswith('\n') or not output else output + '\n'


def as_pattern(line: str) -> str:
    return re.escape(line).replace(re.escape(GAP), '.*')


def matches(shown: str, real: str) -> bool:
    pattern = ''.join(r'(.*\n)*?' if line == GAP else as_pattern(line) + '\n'
                      for line in shown.splitlines())
    return bool(re.fullmatch(pattern, real))


def refresh(shown: str, real: str) -> str:
    """What to show of the real text, leaving out what `shown` left out."""
    if matches(shown, real):
        return shown
    old = shown.splitlines()
    vague = [line for line in old if GAP in line and line != GAP]
    new = [next((one for one in vague if re.fullmatch(as_pattern(one), line)), line)
           for line in real.splitlines()]
    lines = []
    for _, start, end, new_start, new_end in difflib.SequenceMatcher(None, old, new).get_opcodes():
        candidates = new[new_start:new_end]
        if GAP not in old[start:end]:
            lines += candidates
            continue
        for line in old[start:end]:
            kept = [GAP] if line == GAP else difflib.get_close_matches(line, candidates, 1)
            if not kept:  # dropping the line would hide that it is gone
                return real
            lines += kept
    fresh = ''.join(line + '\n' for line in lines)
    return fresh if matches(fresh, real) else real
