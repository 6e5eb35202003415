"""The puzzles, shipped and generated, and the rules that explain them. SEEDS=N tries more."""

import itertools
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from support import ENVIRONMENT, ROOT, CommandTest  # noqa: E402

PUZZLES = sorted((ROOT / "examples/puzzles").iterdir())
RACES = {9, 27}
LEVELS = range(1, 6)
SEEDS = range(int(os.environ.get("SEEDS", "2")))

# A puzzle, two of its lines, and the rule that must be among the reasons.
RULES = [
    (1, "end", "timeout", "Run to completion"),
    (3, "resolved", "after", "A call does not wait"),
    (4, "tick", "promise", "Ticks before microtasks"),
    (4, "promise", "microtask", "First in, first out"),
    (5, "return", "resume", "always pauses its function"),
    (7, "promise", "two", "The queues are drained"),
    (7, "one", "two", "One list of timers"),
    (8, "b1", "a2", "Fewer turns"),
    (8, "a2", "b2", "Taking turns"),
    (9, "immediate", "timeout", "Not yet due"),
    (10, "immediate", "timeout", "The order of the phases"),
    (11, "nested", "tick", "Microtasks finish first"),
    (12, "short", "medium", "Unreferenced"),
    (12, "medium", "long", "does not keep the loop alive"),
    (13, "waiting", "finished", "never settled"),
    (15, "spun", "promise", "the ticks that ticks add"),
    (16, "second", "nested", "The next iteration"),
    (20, "awaited", "tick", "itself a microtask"),
    (21, "immediate", "beforeExit", "The end of the loop"),
    (22, "two", "promise", "Two extra turns"),
    (24, "two", "read", "4 trips to the thread pool (open, stat, read, close)"),
    (26, "stat", "access", "The pool is full"),
    (28, "immediate", "close", "runs in check, and the tcp close callback"),
    (30, "script", "loaded", "Cause before effect"),
]

PATIENCE = "--timeout=100"  # a slow machine must not make a search incomplete


def in_parallel(function, items):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, items))


def node_prints(path):
    return subprocess.run(["node", path], env=ENVIRONMENT, capture_output=True, encoding="utf-8",
                          check=True, timeout=120).stdout


class Puzzles(CommandTest):
    def generated(self, level, seed):
        return self.rondo("quiz", f"--level={level}", f"--seed={seed}", "--print").stdout

    def play_as_node(self, path, *options):
        """A stall of the machine can take `node` outside the model, but hardly five times over."""
        for _ in range(5):
            result = self.rondo("quiz", PATIENCE, *options, stdin=node_prints(path))
            if result.returncode == 0:
                break
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertNotRegex(result.stdout, "incomplete|Outside the model")
        return result.stdout

    def test_the_list_is_the_folder(self):
        titles = [path.read_text("utf-8").splitlines()[0][3:] for path in PUZZLES]
        self.assertEqual(len(titles), 30)
        self.assertEqual([line[5:] for line in self.rondo("quiz", "--list").stdout.splitlines()],
                         titles)

    def test_what_node_prints_solves_each_shipped_puzzle(self):
        def check(number):
            text = self.play_as_node(PUZZLES[number - 1], f"--puzzle={number}")
            self.assertIn("has a race" if number in RACES else "is guaranteed", text)
        in_parallel(check, range(1, 31))

    def test_what_node_prints_solves_generated_puzzles(self):
        def check(pair):
            path = self.write("%d-%d.js" % pair, self.generated(*pair))
            self.play_as_node(path, "--level=%d" % pair[0], "--seed=%d" % pair[1])
        in_parallel(check, itertools.product(LEVELS, SEEDS))

    def test_a_seed_makes_the_puzzle_that_it_always_did(self):
        made = "".join(f"// level {level}\n{self.generated(level, 2024)}" for level in LEVELS)
        self.assertEqual(made, (ROOT / "tests/quiz/generated.txt").read_text("utf-8"))

    def test_each_rule_is_given_where_it_decides(self):
        def check(case):
            result = self.rondo("why", PATIENCE, PUZZLES[case[0] - 1], *case[1:3])
            self.assertIn(case[3], result.stdout + result.stderr)
        in_parallel(check, RULES)

    def test_rules_that_rest_on_no_timing_never_explain_a_race(self):
        def check(pair):
            path = self.write("%d-%d.js" % pair, self.generated(*pair))
            lines = self.rondo("--clock=virtual", path).stdout.split()
            for first, second in zip(lines, lines[1:]):
                text = self.rondo("why", PATIENCE, path, first, second).stdout
                self.assertRegex(text, r"\n  1\. ")
                self.assertNotRegex(text, "undefined|NaN")
                for order in re.findall(r"(?s)comes first:.*?Replay", text):
                    self.assertIn("[a matter of timing]", order, path.read_text() + text)
        in_parallel(check, itertools.product([4, 5], SEEDS))
