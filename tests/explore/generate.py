"""Seeded programs full of races, and schedules for them that owe nothing to the explorer."""

import random

# With TIMED set, a job also tells stderr how long it waited.
PRELUDE = """const fs = require('fs');
const file = `${require('os').tmpdir()}/file`;
function job(start, then) {
  const began = process.env.TIMED && Date.now();
  start((error, result) => {
    if (began) console.error(`waited ${Date.now() - began} ms`);
    then(error?.code ?? (typeof result === 'string' ? result : ''));
  });
}
"""
MOST_JOBS = 3  # fewer than the pool has workers, so that they may finish in any order
JOBS = ["fs.stat(__filename, done)", "fs.readFile(__filename, done)"]
CLASHING_JOBS = ["fs.readFile(file, 'utf8', done)", "fs.writeFile(file, '{name}', done)",
                 "fs.unlink(file, done)", "fs.stat(file, done)"]


def program(chance: random.Random) -> str:
    names = iter("abcdefghij")
    jobs = chance.choice([[], [], JOBS, CLASHING_JOBS])
    jobs_left = MOST_JOBS if jobs is JOBS else 2 if jobs else 0

    def statement(size: int) -> str:
        nonlocal jobs_left
        name = next(names)
        body = f"console.log('{name}'); {block(size - 1)}"
        delay = chance.choice([1, 1, 1, 2, 2, 3, 5, 6])
        if jobs_left and chance.random() < 0.5:
            jobs_left -= 1
            start = chance.choice(jobs).format(name=name)
            return f"job((done) => {start}, (result) => {{ console.log(result); {body} }});"
        if jobs is CLASHING_JOBS and chance.random() < 0.3:
            body += " console.log(fs.existsSync(file));"
        return chance.choice([
            *[f"setTimeout(() => {{ {body} }}, {delay});"] * 6,
            *[f"setImmediate(() => {{ {body} }});"] * 2,
            f"setTimeout(() => {{ {body} }}, {delay}).unref();",
            f"globalThis.last = setTimeout(() => {{ {body} }}, {delay});",
            f"setTimeout(() => {{ clearTimeout(globalThis.last); {body} }}, {delay});",
            f"{{ let n = 0; const t = setInterval(() => {{ console.log('{name}{name}');"
            f" if (++n === 2) {{ clearInterval(t); {body} }} }}, {delay}); }}",
        ])

    def block(size: int) -> str:
        statements = []
        while size > 0:
            part = min(size, chance.choice([1, 1, 2, 3]))
            statements.append(statement(part))
            size -= part
        return "\n".join(statements)

    return PRELUDE + block(chance.randint(3, 5))


def schedule(chance: random.Random, has_jobs: bool) -> str:
    """Many of these do not fit the program, or delay it by more than the model allows."""
    choices = {}
    for _ in range(chance.randint(1, 5)):
        kind = chance.choice("ssttpppe" if has_jobs else "st")
        place = chance.randint(1, {"s": 5, "t": 5, "p": 8, "e": 2}[kind])
        value = chance.choice([0, 0, 2, 2, 3] if kind == "p" else [0, 1, 2] if kind == "e"
                              else [1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9])
        choices[kind, place] = value
    return "v1d4s1" + "".join(f"-{kind}{place}.{value}"
                              for (kind, place), value in sorted(choices.items()))
