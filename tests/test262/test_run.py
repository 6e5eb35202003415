"""The runner must fail what should fail. These give it a small checkout of our own making."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HARNESS = {
    "assert.js": "function assert(holds) { if (!holds) throw new Test262Error(); }",
    "sta.js": "function Test262Error() {}",
    "doneprintHandle.js": """function $DONE(error) {
        print(error ? 'Test262:AsyncTestFailure:' + error : 'Test262:AsyncTestComplete'); }""",
    "first.js": "var order = ['first'];",
    "second.js": "order.push('second');",
}
IS_STRICT = "(function () { return !this; })()"


def negative(phase, kind, flags=""):
    return f"negative:\n  phase: {phase}\n  type: {kind}\nflags: [{flags}]"


class RunnerTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.checkout = Path(scratch.name)
        for name, text in HARNESS.items():
            self.write(f"harness/{name}", text)

    def write(self, name, text):
        path = self.checkout / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def add(self, name, front, code):
        self.write(f"test/{name}.js", f"/*---\n{front}\n---*/\n{code}\n")

    def run_runner(self, *arguments):
        command = [sys.executable, Path(__file__).with_name("run.py"), self.checkout, *arguments]
        return subprocess.run(command, capture_output=True, text=True)

    def check(self, passing, failing):
        for kind, tests in ("pass", passing), ("fail", failing):
            for number, (front, code) in enumerate(tests):
                self.add(f"own/{kind}{number}", front, code)
        result = self.run_runner("--failures", self.checkout / "failures")
        self.assertIn(f"| own | {len(passing)} | {len(failing)} |", result.stdout, result.stderr)
        lines = (self.checkout / "failures").read_text().splitlines()
        self.assertEqual([line.split()[0] for line in lines],
                         [f"own/fail{number}.js" for number in range(len(failing))])

    def test_a_test_must_pass_in_each_of_its_modes(self):
        self.check(
            [("", "var a; assert('a' in globalThis)"),
             ("flags: [onlyStrict]", f"assert({IS_STRICT})"),
             ("flags: [generated, noStrict]", f"assert(!{IS_STRICT})"),
             ("flags: [raw]", f"if ({IS_STRICT} || typeof assert !== 'undefined') throw 1")],
            [("", f"assert({IS_STRICT})"), ("", f"assert(!{IS_STRICT})"), ("", "process.exit(0)"),
             ("flags: [async]", "$DONE(); Promise.resolve().then(() => process.exit(3))")])

    def test_includes_run_in_their_order(self):
        code = "assert(order.join() === 'first,second')"
        self.check([("includes: [first.js, second.js]", code),
                    ("includes:\n  - first.js\n  - second.js\nflags: []", code)],
                   [("includes: [first.js]", code)])

    def test_a_negative_test_needs_the_phase_and_the_type(self):
        self.check(
            [(negative("parse", "SyntaxError"), "throw 1; return"),
             (negative("runtime", "ReferenceError"), "missing")],
            [(negative("parse", "SyntaxError"), "eval('(')"),
             (negative("runtime", "SyntaxError"), "("),
             (negative("runtime", "TypeError"), "missing"), (negative("runtime", "TypeError"), "")])

    def test_a_module_fails_in_one_of_three_phases(self):
        self.write("test/own/a_FIXTURE.js", "globalThis.isModule = this === undefined;")
        self.write("test/own/broken_FIXTURE.js", "(")
        faults = [("parse", "export { missing }"), ("runtime", "await 0; eval('(')"),
                  ("resolution", "import { missing } from './a_FIXTURE.js'"),
                  ("resolution", "import './broken_FIXTURE.js'")]
        self.check(
            [("flags: [module]", "import './a_FIXTURE.js'; assert(isModule)"),
             *((negative(phase, "SyntaxError", "module"), code) for phase, code in faults)],
            [("flags: [module]", "await new Promise(() => {})"),
             *((negative(other, "SyntaxError", "module"), code) for phase, code in faults
               for other in ("parse", "resolution", "runtime") if other != phase)])

    def test_an_async_test_must_report_success(self):
        self.check([("flags: [async]", "Promise.reject(1); Promise.resolve().then($DONE)")],
                   [("flags: [async]", "Promise.resolve('no').then($DONE)"),
                    ("flags: [async]", ""), ("flags: [async]", "$DONE(); throw 1")])

    def test_a_test_that_never_ends_fails(self):
        self.add("own/endless", "", "for (;;);")
        self.assertIn("| own | 0 | 1 |", self.run_runner("--timeout", "0.2").stdout)

    def test_what_is_left_out_is_counted_and_an_unknown_feature_is_not(self):
        for feature in "BigInt", "Atomics", "cross-realm", "Temporal", "tail-call-optimization":
            self.add(f"own/{feature}", f"features: [Symbol, {feature}]", "throw 1")
        self.add("intl402/one", "", "throw 1")
        table = self.run_runner().stdout
        self.assertIn("| own | 0 | 1 | 0.0% | 4 |", table)
        for reason in "BigInt", "and Atomics", "other realms", "later than ES2023", "Intl":
            self.assertIn(f"{reason} | 1 |", table)

    def test_the_run_fails_below_a_target(self):
        for number in range(10):
            for folder in "built-ins/Map", "language/asi":
                self.add(f"{folder}/{number}", "flags: [raw]", "" if number else "throw 1")
        self.assertEqual(self.run_runner("built-ins").returncode, 0)
        result = self.run_runner()
        self.assertEqual(result.returncode, 1)
        self.assertIn("| language | 9 | 1 | 90.0% | 0 | 92% MISSED |", result.stdout)

    def test_a_folder_that_is_no_checkout_is_refused(self):
        self.assertIn("is that a checkout of test262?", self.run_runner().stderr)
