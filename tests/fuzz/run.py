"""Runs the libFuzzer targets in build/fuzz, one at a time: run.py [SECONDS [TARGET...]]

Each starts from the inputs in NAME.seeds, which include every input that has ever broken a rule.
With no arguments, a fixed seed and a fixed number of inputs make the run short.
"""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILT = ROOT / 'build/fuzz'

# For each target: the longest input, and how many to try in a short run.
TARGETS = {
    'javascript': (600, 8000),
    'regexp': (100, 4000),
    'text': (48, 1000),
    'url': (120, 1000),
    'http': (600, 20000),
    'schedule': (100, 20000),
}


def seeds(name: str) -> list[bytes]:
    """Each line of the file is a comment, or a string in Python's notation."""
    lines = (HERE / f'{name}.seeds').read_text(encoding='utf-8').split('\n')
    values = [ast.literal_eval(line) for line in lines if line and not line.startswith('#')]
    return [value if isinstance(value, bytes) else value.encode() for value in values]


def run(name: str, seconds: int | None) -> bool:
    longest, runs = TARGETS[name]
    # What a long run learns is kept for the next. A short one always starts afresh.
    corpus = BUILT / ('corpus' if seconds else 'short') / name
    if not seconds:
        shutil.rmtree(corpus, ignore_errors=True)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(name)):
        (corpus / f'seed-{number}').write_bytes(seed)

    finding = BUILT / f'{name}.finding'
    finding.unlink(missing_ok=True)
    # Mutations that learn from comparisons pick up addresses, which differ from run to run.
    repeatable = ['-seed=1', f'-runs={runs}', '-use_cmp=0']
    amount = [f'-max_total_time={seconds}'] if seconds else repeatable
    result = subprocess.run(
        [BUILT / name, corpus, *amount, f'-max_len={longest}', '-timeout=120', '-reload=0',
         f'-exact_artifact_path={finding}'],
        cwd=ROOT, stderr=subprocess.PIPE, text=True, errors='replace')
    if done := re.search(r'^#(\d+)\s+DONE +cov: (\d+) ft: (\d+)', result.stderr, re.MULTILINE):
        print('{}: {} inputs, {} edges, {} features'.format(name, *done.groups()), flush=True)
    if result.returncode != 0:
        print(re.sub(r'(?m)^#\d+\t.*\n', '', result.stderr))
        if finding.exists():
            print(f'{name}: mend that, and add this line to tests/fuzz/{name}.seeds:')
            print(finding.read_bytes(), flush=True)
    return result.returncode == 0


def main() -> None:
    seconds, *names = sys.argv[1:] or ['0']
    if not seconds.isdigit() or not set(names) <= set(TARGETS):
        sys.exit(f'usage: ./dev test fuzz [SECONDS [TARGET...]], of {", ".join(TARGETS)}')
    passed = [run(name, int(seconds) or None) for name in names or TARGETS]
    sys.exit(not all(passed))


if __name__ == '__main__':
    main()
