"""`rondo step`, by pipe and through a pseudo-terminal."""

import os
import re
import termios
import time

from support import CommandTest, Conversation, RONDO

QUEUES = """\
const fs = require('fs');
const loop = require('rondo:loop');
setTimeout(() => console.log('late'), 500);
setTimeout(() => console.log('soon'), 20);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
loop.pending(() => console.log('pending'));
loop.close(() => console.log('close'));
fs.stat('.', () => console.log('stat'));
console.log('end');
"""


def stops(text):
    return re.findall(r"^━━ (.*?) ━", text, re.MULTILINE)


def answers(text):
    return re.findall(r"^\(rondo\) (?:e|eval) .*\n(.*)", text, re.MULTILINE)


class StepTest(CommandTest):
    def step(self, source, *commands):
        stdin = "".join(command + "\n" for command in commands)
        return self.script(source, "step", "--clock=virtual", stdin=stdin)

    def lines_visited(self, source, *commands):
        found = stops(self.step(source, *commands).stderr)
        return [int(re.search(r":(\d+)", stop)[1]) for stop in found if stop.startswith("at ")]

    def converse(self, source, **options):
        self.write("script.js", source)
        session = Conversation(self, [RONDO, "step", "script.js"], **options)
        session.expect("(rondo) ")
        return session


class Steps(StepTest):
    def test_with_no_commands_the_script_runs_as_it_does_alone(self):
        result = self.step("setTimeout(() => { console.log('a'); process.exitCode = 3; }, 1);")
        self.assert_prints(result, "a\n", 3)
        self.assertEqual(stops(result.stderr), ["at script.js:1"])

    def test_a_stop_shows_the_ring_the_line_and_every_queue(self):
        screen = self.step(QUEUES, "break 11", "continue").stderr.split("━━ at ")[-1]
        for row in ["[main]─┬ timers → pending → idle → prepare → poll → check → close",
                    "▶    11    console.log('end');",
                    "stack       <anonymous> (line 11) · run by main script",
                    "ticks       process.nextTick (line 6)",
                    "microtasks  queueMicrotask (line 7)",
                    "timers      setTimeout 20 ms (line 4) due in 20.0 ms\n"
                    "            setTimeout 500 ms (line 3) due in 500.0 ms",
                    "pending     loop.pending (line 8)",
                    "waiting   stat (line 10)",
                    "immediates  setImmediate (line 5)",
                    "closing     idle (line 9)"]:
            self.assertIn(row, screen)
        self.assertLess(len(screen.splitlines()), 24)
        self.assertLessEqual(max(map(len, screen.splitlines()[1:])), 80)

    def test_next_stops_before_each_callback_in_the_order_that_they_run(self):
        result = self.step(QUEUES, "next", *[""] * 8)
        names = [re.sub(r"about to run |, from.*", "", stop) for stop in stops(result.stderr)]
        self.assertEqual(names, [
            "at script.js:1", "tick: process.nextTick", "microtask: queueMicrotask", "loop.pending",
            "fs.stat", "setImmediate", "loop.close", "setTimeout 20 ms", "setTimeout 500 ms",
            "exit code 0"])

    def test_phase_goes_round_the_ring_and_iteration_goes_once_round(self):
        result = self.step(QUEUES, *["phase"] * 7, "iteration", "next iteration")
        self.assertEqual(re.findall(r"\[(\w+)\]", result.stderr),
                         "main timers pending idle prepare poll check close timers timers".split())
        self.assertEqual(re.findall(r"─ iteration (\d)", result.stderr), list("111111123"))
        self.assertIn("poll may sleep 20 ms, until the nearest timer", result.stderr)

    def test_line_follows_calls_loops_and_awaits_but_not_into_packages(self):
        self.write("node_modules/twice/index.js", "module.exports = (f) => {\n f();\n f();\n};")
        source = """const twice = require('twice');
            function one() { return 1; }
            async function main() {
              for (const i of [1, 2]) {
                await i;
              }
              twice(one);
            }
            main();
            let a = 0; while (a < 3) a++;"""
        self.assertEqual(self.lines_visited(source, *["line"] * 12),
                         [1, 9, 4, 5, 10, 4, 5, 7, 2, 2])

    def test_inside_a_packages_folder_its_files_are_the_users_own(self):
        self.folder /= "node_modules/mine"
        self.write("lib.js", "\n\nexports.x = 1;")
        self.assertEqual(self.lines_visited("require('./lib.js');\nlet y;", "line", "line"),
                         [1, 3, 2])

    def test_a_count_takes_several_steps(self):
        self.assertEqual(self.lines_visited("1;\n2;\n3;\n4;\n5;\n6;", "line 2", ""), [1, 3, 5])

    def test_quit_runs_nothing_more(self):
        self.assert_prints(self.step("console.log(1);\nconsole.log(2);", "line", "quit"), "1\n")

    def test_the_end_names_an_abandoned_await(self):
        result = self.step("(async () => {\n await new Promise(() => {});\n})();", "continue")
        self.assertRegex(result.stderr, r"abandoned await.*\nsuspended +await \(line 2\)")

    def test_a_long_queue_is_counted_and_can_be_listed(self):
        source = "for (let i = 0; i < 300; i++) setImmediate(() => {});"
        brief, full = self.step(source, "phase", "queues").stderr.split("(rondo) queues")
        left_out = int(re.search(r"\+(\d+) more", brief)[1])
        self.assertEqual(brief.count("setImmediate (") + left_out, 300)
        self.assertEqual(full.count("setImmediate ("), 300)

    def test_source_is_shown_as_text(self):
        self.write("课.js", "\ufeff// \x1b[2J\r\n\tconst 数 = '" + "长" * 100 + "';\r\n")
        screen = self.rondo("step", "课.js").stderr
        self.assertIn("at 课.js:2", screen)
        self.assertIn("1    // ?[2J\n ▶     2     const 数 = '" + "长" * 27 + "…\n", screen)

    def test_what_follows_the_last_command_is_the_scripts_input(self):
        result = self.step("console.log(require('fs').readFileSync(0, 'utf8'));", "continue", "hi")
        self.assert_prints(result, "hi\n\n")


class Breakpoints(StepTest):
    def test_on_a_phase_a_kind_and_a_queue(self):
        result = self.step(QUEUES, "b close", "b stat", "b microtasks", "c", "c", "c", "d", "c")
        self.assertEqual(stops(result.stderr)[1:], [
            "about to run microtask: queueMicrotask, from line 7 (breakpoint 3)",
            "about to run fs.stat, from line 10 (breakpoint 2)",
            "entering the close phase (breakpoint 1)", "exit code 0"])

    def test_a_line_with_no_statement_means_the_next_even_in_a_file_not_yet_loaded(self):
        self.write("lib/other.js", "exports.f = () => {\n  // nothing\n  return 1;\n};")
        source = "const { f } = require('./lib/other');\n\nf() + f();"
        result = self.step(source, "b 2", "b lib/other.js:2", "c", "c", "c", "c")
        self.assertEqual(stops(result.stderr)[1:], [
            "at script.js:3 (breakpoint 1)", *["at lib/other.js:3 (breakpoint 2)"] * 2,
            "exit code 0"])

    def test_they_are_listed_and_deleted_by_number(self):
        result = self.step("1;", "b poll", "b await", "b 1", "delete 2", "break")
        self.assertEqual(result.stderr.split("(rondo) break\n")[1],
                         "Breakpoint 1: the poll phase\nBreakpoint 3: script.js:1\n")

    def test_the_debugger_statement_is_one(self):
        self.assertEqual(self.lines_visited("1;\n2;\ndebugger;\n4;", "c", "c"), [1, 3])

    def test_a_mistake_is_named_and_moves_nothing(self):
        for command, complaint in [
            ("frobnicate", "no command 'frobnicate'"),
            ("break nowhere.js:1", "Cannot find nowhere"),
            ("break 99", "No statement starts at line 99"), ("break script.js", "Give a line"),
            ("break setTimeuot", "None of that kind"), ("delete 7", "no breakpoint 7"),
            ("p x", "Only a count"), ("next 0", "Only a count"), ("eval", "Give some JavaScript"),
            ("e " + "1" * 70000, "too long"),
        ]:
            with self.subTest(command[:20]):
                result = self.step("1;\n2;", command)
                self.assertIn(complaint, result.stderr)
                self.assertEqual(len(stops(result.stderr)), 1)


class Questions(StepTest):
    def test_eval_sees_the_scope_of_the_line(self):
        source = """const x = 'outer', unused = 7;
            class A { #secret = 5; async method({ a }, ...rest) {
              for (let i = 0; i < 1; i++) { const x = 'inner';
                console.log(a);
              } } }
            new A().method({ a: 1 }, 2);"""
        result = self.step(source, "b 4", "c", "e [x, unused, i, rest, this.#secret]",
                           "e { a, n: arguments.length }", "e rest?.map((n) => `${n}!`)", "e a = 9")
        self.assertEqual(answers(result.stderr),
                         ["[ 'inner', 7, 0, [ 2 ], 5 ]", "{ a: 1, n: 2 }", "[ '2!' ]", "9"])
        self.assertEqual(result.stdout, "9\n")

    def test_between_callbacks_eval_sees_the_top_of_the_script(self):
        result = self.step("let n = 1;\nsetImmediate(() => n++);", "b close", "c", "e n")
        self.assertEqual(answers(result.stderr), ["2"])

    def test_what_eval_throws_does_not_reach_the_script(self):
        source = "function f() { throw { code: 1 }; }\nlet later = 1;\nconsole.log('fine');"
        result = self.step(source, "b 1", "e f()", "e )", "e later", "c")
        self.assertEqual(answers(result.stderr), [
            "Uncaught { code: 1 }", "Uncaught SyntaxError: Unexpected token ')'",
            "Uncaught ReferenceError: Cannot access 'later' before initialization"])
        self.assert_prints(result, "fine\n")

    def test_why_alive_and_the_sockets(self):
        source = "require('net').createServer().listen(0, '127.0.0.1');"
        result = self.step(source, "break poll", "continue", "why-alive", "quit")
        self.assertRegex(result.stderr, r"sockets +server :\d+ \(line 1\) accept")
        self.assertRegex(result.stderr, r"kept alive by:\n +server +script.js:1")


# Opening a FIFO takes until the test opens its other end, so the test says how long a job takes.
class Pauses(StepTest):
    def end_job(self, name):
        os.close(os.open(self.folder / name, os.O_WRONLY))

    def test_the_clock_stands_still(self):
        session = self.converse("const start = [Date.now(), performance.now()];\n1;")
        session.ask("line")
        before = session.ask("e performance.now()")
        time.sleep(0.05)
        self.assertEqual(session.ask("e performance.now()"), before)

    def test_a_job_that_ends_during_a_pause_does_not_overtake_a_timer(self):
        os.mkfifo(self.folder / "slow")
        session = self.converse("""setTimeout(() => console.log('timer'), 200);
            require('fs').open('slow', () => console.log('job'));
            debugger;""")
        session.ask("continue")
        time.sleep(0.4)
        self.end_job("slow")
        self.assertIn("#1 open (line 2) · #2 idle", session.ask("show"))
        self.assertRegex(session.finish("continue"), r"timer\s+job")

    def test_a_pause_does_not_empty_a_full_pool(self):
        os.mkfifo(self.folder / "slow")
        session = self.converse("""const fs = require('fs');
            fs.open('slow', () => console.log('first'));
            debugger;
            fs.stat('.', () => console.log('second'));""", env={"UV_THREADPOOL_SIZE": "1"})
        session.ask("continue")
        time.sleep(0.4)
        self.end_job("slow")
        self.assertRegex(session.finish("continue"), r"first\s+second")


class Keyboard(StepTest):
    def test_a_line_can_be_edited_and_recalled(self):
        session = self.converse("1;")
        self.assertIn("'中b'", session.ask("e '中x\x7fb'"))
        self.assertIn("'中b!'", session.ask("\x1b[A\x1b[D!"))
        self.assertIn("run to the next phase", session.ask("help"))

    def test_ctrl_c_at_the_prompt_drops_the_line(self):
        session = self.converse("1;")
        session.send("nonsense")
        session.expect("nonsense")
        session.wait_until_asleep()
        session.send("\x03")
        session.expect("(rondo) ")
        self.assertIn("42", session.ask("e 6 * 7"))

    def break_into(self, source):
        session = self.converse(source)
        session.send("continue\n")
        session.expect("READY")
        session.send("\x03")
        return session, session.expect("(rondo) ")

    def test_ctrl_c_breaks_into_an_endless_loop(self):
        session, screen = self.break_into("let go = true; console.log('ready'.toUpperCase());\n"
                                          "while (go) {}\nconsole.log('out');")
        self.assertIn("at script.js:2 (Ctrl-C)", screen)
        session.ask("e go = false")
        self.assertRegex(session.finish("continue"), r"out\s+.*exit code 0")

    def test_ctrl_c_wakes_poll(self):
        session = self.converse("setTimeout(() => {}, 3600e3);")
        session.send("next\n")
        session.expect("may sleep")
        session.send("\x03")
        self.assertIn("asleep in poll (Ctrl-C)", session.expect("(rondo) "))

    def test_a_script_that_listens_for_ctrl_c_gets_it_only_after_ctrl_d(self):
        session = self.converse("""process.on('SIGINT', () => console.log('heard'.toUpperCase()));
            setTimeout(() => {}, 3600e3);""")
        session.send("next\n")
        session.expect("may sleep")
        session.wait_until_asleep()
        session.send("\x03")
        self.assertNotIn("HEARD", session.expect("(rondo) "))
        session.ask("e setImmediate(() => console.log('free'.toUpperCase())), 0")
        session.send("\x04")
        session.expect("FREE")
        session.send("\x03")
        session.expect("HEARD")

    def test_ctrl_d_lets_the_script_end_and_leaves_the_terminal_as_it_was(self):
        session = self.converse("console.log('ran'.toUpperCase());")
        session.send("\x04")
        session.expect("RAN")
        self.assertEqual(session.process.wait(60), 0)
        self.assertTrue(termios.tcgetattr(session.terminal)[3] & termios.ICANON)
