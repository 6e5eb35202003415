"""Reads what `rondo explore --check --json` printed. A run's events are the lines of its output,
and every schedule must give the expected ones."""

from __future__ import annotations

import json
import shlex

from .events import BROKEN
from .kit import Run


def read(run: Run, output: str) -> list[str]:
    """The events of the first outcome that is wrong, with how to replay it; else of any. There
    are none if the explorer gave no verdict."""
    try:
        search, _ = json.JSONDecoder().raw_decode(output, output.index('{"complete"'))
        outcomes = search['outcomes']
        expected = run.expected or outcomes[0]['stdout'].splitlines()
    except (ValueError, LookupError):
        return []
    for outcome in outcomes:
        lines: list[str] = outcome['stdout'].splitlines()
        if lines == expected and outcome['exitCode'] == 0 and outcome['ending'] == 'exit':
            continue
        if not any(line.startswith(BROKEN) for line in lines):
            problem = 'It never ends.' if outcome['ending'] != 'exit' else 'It ends wrongly.'
            lines += [BROKEN + line for line in [problem, *outcome['stderr'].splitlines()[-8:]]]
        script = shlex.join(word for word in run.command[2:] if not word.startswith('--'))
        return [*lines, f'{BROKEN}To replay that order:',
                f'{BROKEN}    ./lab run trace --schedule={outcome["schedule"]} {script}']
    if not search['complete']:
        return [f'{BROKEN}The explorer could not try every order: {"; ".join(search["gaps"])}.']
    return expected
