"""Seeded JavaScript for the checks: callbacks that print a word and schedule more callbacks."""

from __future__ import annotations

from random import Random

# How to schedule a callback of each kind. CALLBACK and DELAY are filled in.
FORMS = {
    'timeout': 'setTimeout(CALLBACK, DELAY);',
    'immediate': 'setImmediate(CALLBACK);',
    'tick': 'process.nextTick(CALLBACK);',
    'then': 'Promise.resolve().then(CALLBACK);',
    'microtask': 'queueMicrotask(CALLBACK);',
    'await': '(async () => { await null; (CALLBACK)(); })();',
    'stat': "require('fs').stat('.', CALLBACK);",
    **{phase: f"require('rondo:loop').{phase}(CALLBACK);"
       for phase in ('pending', 'idle', 'prepare', 'check', 'close')},
}


class Writer:
    """Writes one script. Every word that it prints is different, and depends on the seed."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.numbers = random.sample(range(100, 1000), 900)

    def say(self, kind: str) -> str:
        return f"console.log('{kind} {self.numbers.pop()}');"

    def schedule(self, kind: str, *inside: str) -> str:
        """A callback that prints its word, and then does what is `inside`."""
        lines = '\n'.join([self.say(kind), *inside]).splitlines()
        body = ''.join(f'\n  {line}' for line in lines) + '\n' if inside else f' {lines[0]} '
        form = FORMS[kind].replace('DELAY', str(self.random.choice([2, 5, 5, 10, 20, 35])))
        return form.replace('CALLBACK', f'() => {{{body}}}')

    def tree(self, kinds: list[str], count: int, depth: int) -> list[str]:
        """`count` callbacks of those kinds, each of which schedules up to three more."""
        return [
            self.schedule(self.random.choice(kinds),
                          *self.tree(kinds, self.random.randint(0, 3) if depth else 0, depth - 1))
            for _ in range(count)
        ]

    def mixed(self, *statements: str) -> list[str]:
        return self.random.sample(statements, len(statements))


def script(*statements: str) -> str:
    return '\n'.join(statements) + '\n'
