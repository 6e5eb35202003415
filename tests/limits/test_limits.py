"""Each limit of docs/limits.md: input past it is refused, in bounded memory and CPU time."""

import os
import resource
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from environment import ENVIRONMENT  # noqa: E402

RONDO = os.environ.get("RONDO", Path(__file__).resolve().parents[2] / "build/rondo")
MEGABYTE = 1 << 20
NESTED = "let a = []; for (let i = 0; i < 1e5; i++) a = [a]; "
OVERFLOW = "RangeError: Maximum call stack size exceeded"
TOO_DEEP = "RangeError: Source code is nested too deeply"
TOO_LONG = "RangeError: Invalid string length"

REFUSED = {
    "eval('('.repeat(1e6))": TOO_DEEP,
    "eval('{'.repeat(1e6))": TOO_DEEP,
    "eval('!'.repeat(1e6) + 1)": TOO_DEEP,
    "eval('`${'.repeat(1e5))": TOO_DEEP,
    "eval('a=>'.repeat(1e5) + 1)": TOO_DEEP,
    "Function(Array.from({ length: 7e4 }, (_, i) => `var v${i};`).join(''))": "limit is 65535",
    "JSON.parse('['.repeat(1e7))": OVERFLOW,
    NESTED + "JSON.stringify(a)": OVERFLOW,
    NESTED + "a.flat(Infinity)": OVERFLOW,
    NESTED + "String(a)": OVERFLOW,
    NESTED + "structuredClone(a)": OVERFLOW,
    "RegExp('('.repeat(1e5))": "Regular expression too large",
    "/(?:ab){70000}/.test('a')": "Regular expression too large",
    "RegExp('(a)'.repeat(7e4))": "Too many captures",
    "RegExp('(a*)*'.repeat(300)).test('a')": "Regular expression too large",
    "/(a|b)*c/.test('a'.repeat(3e7) + 'xc')": "RangeError: Regular expression gave up",
    "'x'.repeat(2 ** 29)": TOO_LONG,
    "''.padEnd(2 ** 29)": TOO_LONG,
    "Array(2 ** 31).join('xx')": TOO_LONG,
    "''.concat(...Array(600).fill('x'.repeat(1e6)))": TOO_LONG,
    "Array(2 ** 32)": "RangeError: Invalid array length",
    "[].length = 2 ** 32": "RangeError: Invalid array length",
    "new Float64Array(2 ** 28)": "RangeError: Invalid typed array length",
    "new ArrayBuffer(2 ** 31)": "RangeError: Array buffer allocation failed",
    "new ArrayBuffer(2 ** 30)": "RangeError: Array buffer allocation failed",
    "Buffer.alloc(2 ** 30)": "RangeError: Array buffer allocation failed",
    "Math.max(...Array(2e6).fill(1))": OVERFLOW,
    "(function f() { f(); })()": OVERFLOW,
    "(function f() { [1].map(f); })()": OVERFLOW,
    "(function* f() { yield* f(); })().next()": OVERFLOW,
    "let o = {}; for (let i = 0; i < 1e5; i++) o = new Proxy(o, {}); o.x": OVERFLOW,
    "let o = {}; for (let i = 0; i < 2e4; i++) o = Object.create(o); 'x' in o": "chain limit",
}

ENDLESS = [
    "a.push({})",
    "a.push(i)",
    "a[`key ${i}`] = 1",
    "a.push('x'.repeat(1e4) + i)",
    "text += text",
    "map.set(i, i)",
    "a.push(Buffer.alloc(1e5))",
    "a.push(RegExp('ab'.repeat(200) + i)), a[i].test('')",
    "a.push(require('tls').createSecureContext({ ca: [] }))",
    "a.push(require('crypto').createHmac('sha512', 'key'))",
    "process.nextTick(Object)",
    "queueMicrotask(Object)",
    "setTimeout(Object, 1)",
    "Array(2 ** 31).fill(0)",
]

# Each would take minutes if a step copied the whole string.
LINEAR = [
    "s += 'é1'",
    "s = 'é1' + s",
    "s = `(${s})`",
    "s = s.concat('é1')",
    "s = ((a, b) => a + b)(s, 'é1')",
    "s += 'é1', s[s.length >> 1]",
    "t = t.slice(2)",
    "t = t.slice(0, -2)",
    "t = t.slice(2) + 'é1'",
    "t = t.substring(/^\\p{L}\\d/u.exec(t)[0].length)",
    "t = t.replace(/^é1/, '').trim()",
    "/^é/.test(t.slice(2 * i))",
    "s += 'é1', /^x/.test(s)",
    "s += '😀', /^x/u.test(s)",
    "t = t.slice(0, -2), /^x/.test(t)",
    "t = t.slice(2) + 'é1', /^x/.test(t)",
    "t = t.slice(1, -1), /^x/.test(t)",
    "t = t.slice(0, -2), t.split('1', 1)",
    "/é/.test(t), RegExp.rightContext",
]


def run(code, *options, megabytes=512, env=None):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    return subprocess.run([RONDO, *options, "-e", code], capture_output=True, encoding="utf-8",
                          preexec_fn=cap, env=ENVIRONMENT | (env or {}))


class Limits(unittest.TestCase):
    def test_input_past_a_limit_is_an_error_to_catch(self):
        for code, message in REFUSED.items():
            with self.subTest(code):
                result = run(f"try {{ {code} }} catch (error) {{ console.log(`${{error}}`); }}",
                             "--max-old-space-size=200")
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertTrue(message in result.stdout, result.stdout[-200:])

    def test_input_below_a_limit_works(self):
        result = run("""const nest = (depth) => '['.repeat(depth) + ']'.repeat(depth);
            const depth = (n) => n && 1 + depth(n - 1);
            console.log(eval(nest(300)).length, JSON.stringify(JSON.parse(nest(4000))).length,
              depth(10000), RegExp('('.repeat(400) + ')'.repeat(400)).exec('').length)""")
        self.assertEqual(result.stdout, "1 8000 10000 401\n", result.stderr)

    def test_a_source_of_more_than_256_megabytes_is_refused(self):
        self.assertIn("RangeError", run("eval(' '.repeat(2 ** 28 + 1))", megabytes=800).stderr)

    def test_endless_allocation_meets_the_heap_limit_and_names_the_line(self):
        for step in ENDLESS:
            with self.subTest(step):
                result = run("const a = [], map = new Map(); let text = 'x';\n"
                             f"for (let i = 0; ; i++) try {{ {step}; }} catch {{}}",
                             "--max-old-space-size=16", megabytes=200)
                self.assertEqual(result.returncode, 134)
                self.assertRegex(result.stderr, r"heap out of memory\s+at \[eval\]:2\s.* 16 MB")

    def test_garbage_does_not_count_against_the_limit(self):
        result = run("""const kept = 'x'.repeat(1e7);
            for (let i = 0; i < 2000; i++) { const a = { bytes: new ArrayBuffer(1e5) }; a.a = a; }
            console.log(kept.length)""", "--max-old-space-size=24")
        self.assertEqual(result.stdout, "10000000\n", result.stderr)

    def test_garbage_that_holds_memory_of_openssl_is_collected(self):
        result = run("""for (let i = 0; i < 3000; i++) {
              const a = { context: require('tls').createSecureContext({ ca: [] }) };
              a.a = a;
            }
            console.log('done')""", "--max-old-space-size=8")
        self.assertEqual(result.stdout, "done\n", result.stderr)

    def test_the_limit_comes_from_the_command_line_or_else_from_node_options(self):
        code = "for (const a = []; ; ) a.push({})"
        env = {"NODE_OPTIONS": "--no-warnings --max_old_space_size=8"}
        self.assertIn(" 8 MB", run(code, env=env).stderr)
        self.assertIn(" 12 MB", run(code, "--max-old-space-size=12", env=env).stderr)
        self.assertEqual(run(code, "--max-old-space-size=lots").returncode, 9)

    def test_a_trace_is_finished_when_the_heap_is_full(self):
        result = run("for (const a = []; ; ) a.push({})", "trace", "--max-old-space-size=8")
        self.assertIn("exit code 134", result.stderr)

    def test_a_system_that_refuses_memory_first_is_named_too(self):
        result = run("for (const a = []; ; ) a.push({})", megabytes=100)
        self.assertEqual((result.returncode, result.stderr), (134, "rondo: out of memory\n"))

    def test_loops_over_a_long_string_do_not_copy_it(self):
        for step in LINEAR:
            with self.subTest(step):
                result = run(f"""let s = 'é1'.repeat(2e6), t = s + '!';
                    for (let i = 0; i < 1e5; i++) {step};""")
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_deleted_keys_are_not_passed_over_again_and_again(self):
        result = run("""const o = {};
            for (let i = 0; i < 2e5; i++) o[`k${i}`] = i;
            for (let i = 1; i < 2e5; i++) delete o[`k${i}`];
            for (let i = 0; i < 1e6; i++) Object.keys(o);
            console.log(o)""")
        self.assertEqual(result.stdout, "{ k0: 0 }\n", result.stderr)

    def test_a_needle_that_nearly_matches_everywhere_is_not_compared_at_each_place(self):
        result = run("""const text = 'é'.repeat(4e6), half = 'é'.repeat(5e5);
            const needle = `${half}x${half}`;
            console.log(text.indexOf(needle), text.lastIndexOf(needle), text.includes(needle),
              text.split(needle).length, text.replaceAll(needle, '').length)""")
        self.assertEqual(result.stdout, "-1 -1 false 1 4000000\n", result.stderr)
