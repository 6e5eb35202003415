"""Why won't it exit? Why did it exit early? Why was my timer late?"""

import json
import signal
import subprocess

from support import ENVIRONMENT, RONDO, CommandTest

SPIN = "const spin = (ms) => { for (const until = Date.now() + ms; Date.now() < until;); };\n"


class Questions(CommandTest):
    def interrupt(self, source, *options):
        """Sends Ctrl-C once the script has printed a line, and returns stderr."""
        self.write("script.js", source)
        with subprocess.Popen([RONDO, *options, "script.js"], cwd=self.folder, env=ENVIRONMENT,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            stderr = process.communicate(timeout=60)[1]
        self.assertEqual(process.returncode, 130)
        return stderr

    def findings(self, source, *options):
        rows = self.script(source, "trace", *options).stderr.splitlines()
        return [" ".join(row.split("! ")[1].split()) for row in rows if "! " in row]

    def test_why_alive_lists_exactly_what_holds_the_loop(self):
        stderr = self.interrupt("""setInterval(() => {}, 500000);
            setInterval(() => {}, 500000).unref();
            for (let i = 0; i < 3; i++) setTimeout(() => {}, 600000);
            clearTimeout(setTimeout(() => {}, 700000));
            require('rondo:loop').check(() => {}, { repeat: true });
            console.log('ready');""", "--why-alive")
        self.assertEqual([" ".join(line.split()) for line in stderr.strip().splitlines()], [
            "The loop is kept alive by:", "setInterval 500000 ms script.js:1",
            "setTimeout 600000 ms script.js:3 × 3", "check script.js:5"])

    def test_why_alive_counts_what_is_alike_on_one_row(self):
        stderr = self.interrupt("""setInterval(() => {}, 500000); for (let i = 0; i < 40; i++) {
              setTimeout(() => {}, 600000);
              setTimeout(() => {}, 600000); }
            console.log('ready');""", "--why-alive")
        self.assertEqual([" ".join(line.split()) for line in stderr.strip().splitlines()[2:]],
                         [f"setTimeout 600000 ms script.js:{line} × 40" for line in (2, 3)])

    def test_why_alive_knows_when_ticks_never_end(self):
        source = "console.log(); (function again() { process.nextTick(again); })();"
        self.assertIn("JavaScript is still running", self.interrupt(source, "--why-alive"))

    def test_why_alive_stops_a_loop_that_only_prints(self):
        stderr = self.interrupt("setInterval(() => { for (;;) console.log(); }, 1);", "--why-alive")
        self.assertRegex(stderr, r"setInterval 1 ms +script.js:1")

    def test_an_interval_holds_the_loop_while_it_runs(self):
        result = self.script("""const { whyAlive } = require('rondo:loop');
            const show = () => console.log(whyAlive().map(({ kind }) => kind));
            const timer = setInterval(() => { show(); timer.refresh(); show();
              clearInterval(timer); show(); }, 1);""")
        self.assert_prints(result, "[ 'setInterval 1 ms' ]\n" * 2 + "[]\n")

    def test_a_callback_sees_those_that_wait_behind_it(self):
        result = self.script("""const { whyAlive } = require('rondo:loop');
            const show = () => console.log(whyAlive().map(({ line }) => line).join());
            setImmediate(show); setTimeout(show, 50);
            setImmediate(show); setTimeout(show, 50);""", "--clock=virtual")
        self.assert_prints(result, "4,3,4\n3,4\n4\n\n")

    def test_an_accepted_socket_has_the_line_of_its_server(self):
        result = self.script("""const { whyAlive } = require('rondo:loop'), net = require('net');
            const server = net.createServer(() => setImmediate(() => {
              console.log(whyAlive().filter(({ kind }) => kind === 'tcp').map(({ line }) => line));
              process.exit();
            }));
            server.listen(0, '127.0.0.1', () =>
              net.connect(server.address().port, '127.0.0.1').unref());""")
        self.assert_prints(result, "[ 6 ]\n")

    def test_ctrl_c_is_named_and_is_no_result_of_poll(self):
        stderr = self.interrupt("setInterval(() => {}, 500000); console.log();", "trace")
        self.assertIn("! SIGINT ended the process", stderr)
        self.assertNotIn("result", stderr)

    def test_ctrl_c_ends_a_script_that_never_returns_to_the_loop(self):
        source = "let done; setTimeout(() => done = true);\nconsole.log(); while (!done);"
        self.assertIn("! SIGINT ended the process", self.interrupt(source, "trace"))
        self.assertRegex(self.interrupt(source, "--why-alive"),
                         r"(?s)setTimeout 1 ms.*busy at script.js:\d")
        self.interrupt(source, "view")
        self.assertIn("while (!done)", (self.folder / "script.rondo.html").read_text())

    def test_process_exit_is_named(self):
        source = "setImmediate(() => {\nprocess.exit(); })"
        self.assertEqual(self.findings(source, "--clock=virtual"),
                         ["the script called process.exit() at script.js:2"])
        self.assertEqual(self.findings("setImmediate(process.exit)", "--clock=virtual"), [])

    def test_an_error_that_ends_the_process_is_named(self):
        for source in "setImmediate(() => null.x)", "Promise.reject(1)", "await 0; throw 1":
            self.assertEqual(self.findings(source, "--clock=virtual"),
                             ["an error that nothing caught ended the process"], source)
        caught = "process.on('uncaughtException', () => {}); throw 1"
        self.assertEqual(self.findings(caught, "--clock=virtual"), [])

    def test_hopeless_awaits_are_counted_by_line(self):
        self.assertEqual(self.findings("""for (let i = 0; i < 500; i++) {
              (async () => await new Promise(() => {}))();
              (async () => await new Promise(() => {}))();
            }""", "--clock=virtual"), [
            f"abandoned await: its promise never settled × 500 script.js:{line}"
            for line in (2, 3)])

    def test_an_abandoned_top_level_await_is_named(self):
        source = "import 'fs';\nawait 0;\nawait new Promise(() => {});"
        self.assertEqual(self.findings(source, "--clock=virtual"),
                         ["abandoned await: its promise never settled script.js:3"])

    def test_awaits_inside_modules_are_not_the_users(self):
        self.assertEqual(self.findings("""(async () => {
              for await (const chunk of new (require('stream').PassThrough)());
            })();""", "--clock=virtual"), [
            "abandoned await: its promise never settled script.js:2"])

    def test_a_script_can_ask(self):
        result = self.script("""const loop = require('rondo:loop');
            setImmediate(() => {});
            setImmediate(() => {}).unref();
            require('fs').stat('.', () => {});
            console.log(loop.whyAlive().map(({ kind, line }) => `${kind} ${line}`));""")
        self.assert_prints(result, "[ 'setImmediate 2', 'pool job: stat 4' ]\n")

    def test_interrupted_trace_is_a_whole_file(self):
        source = "setInterval(() => {}, 500000); console.log('ready');"
        self.interrupt(source, "trace", "--format=chrome", "-o", "trace.json")
        self.assertIn("main script", str(json.loads((self.folder / "trace.json").read_text())))

    def test_abandoned_awaits_are_named(self):
        self.assertEqual(self.findings("""async function inner() {
              await 0;
              await new Promise(() => {});
            }
            (async () => await inner())();""", "--clock=virtual"), [
            "abandoned await: its promise never settled script.js:5",
            "abandoned await: its promise never settled script.js:3"])

    def test_late_timer_names_what_held_the_loop(self):
        source = SPIN + "setTimeout(() => {}, 10);\nsetImmediate(() => spin(100));"
        self.assertEqual(self.findings(source, "--clock=virtual"), [
            "blocked the loop for 100.0 ms",
            "90.0 ms late: setImmediate (script.js:3) held the loop for 100.0 ms"])

    def test_punctual_script_has_no_finding(self):
        self.assertEqual(self.findings("setTimeout(() => {}, 10)", "--clock=virtual"), [])

    def test_starving_queue_is_flagged_once(self):
        source = "(async () => { for (let i = 0; i < 5000; i++) await i; })();"
        self.assertEqual(self.findings(source, "--clock=virtual"), [
            "1000 ticks and microtasks in a row: the microtask queue is starving the loop"])

    def test_wait_for_a_full_pool_is_flagged(self):
        # Opening a FIFO blocks the only worker until the timer opens the other end.
        subprocess.run(["mkfifo", self.folder / "fifo"], check=True)
        findings = self.findings("""process.env.UV_THREADPOOL_SIZE = 1;
            const fs = require('fs');
            fs.open('fifo', 'r', () => {});
            fs.stat('.', () => {});
            setTimeout(() => fs.openSync('fifo', 'w'), 300);""")
        self.assertEqual(sum("for a worker: the pool was full" in row for row in findings), 1)
