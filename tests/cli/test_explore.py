"""`rondo explore` and --schedule. tests/explore holds the search itself against `node`."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

from support import ENVIRONMENT, RONDO, ROOT, CommandTest

RACE = """setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
"""
FS = "const fs = require('fs'), tmp = require('os').tmpdir();\n"


class ExploreTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()

    def rondo(self, *arguments, stdin="", env=None):
        env = {"TMPDIR": str(self.temporary)} | (env or {})
        return super().rondo(*arguments, stdin=stdin, env=env)

    def explore(self, source, *options, **more):
        result = self.script(source, "explore", "--json", "--timeout=100", *options, **more)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def assert_outcomes(self, source, expected, *options, **more):
        found = self.explore(source, *options, **more)
        printed = [" ".join(each["stdout"].split()) for each in found["outcomes"]]
        self.assertEqual((sorted(printed), found["complete"]), (sorted(expected), True), found)
        return found


class Search(ExploreTest):
    def test_a_race_is_shown_with_its_cause_and_a_command_that_replays_it(self):
        self.write("赛跑 it's.js", RACE)
        text = self.rondo("explore", "--timeout=100", "赛跑 it's.js").stdout
        self.assertIn("2 outcomes in 2 schedules", text)
        self.assertIn("setTimeout 1 ms (赛跑 it's.js:1) is already due", text)
        self.assertNotIn("guaranteed", text)
        command = text.split("replay  rondo")[2].splitlines()[0]
        replay = subprocess.run(f"'{RONDO}'{command}", shell=True, cwd=self.folder, text=True,
                                capture_output=True)
        self.assert_prints(replay, "timeout\nimmediate\n")

    def test_the_same_pair_in_a_file_callback_is_guaranteed_within_the_model(self):
        source = f"require('fs').stat('.', () => {{ {RACE} }});"
        text = self.script(source, "explore", "--timeout=100").stdout
        self.assertIn("1 outcome in 1 schedule: it is guaranteed, within the model.", text)
        self.assertIn("up to 4 ms", text)

    def test_a_wider_model_finds_the_race_that_a_longer_stall_makes(self):
        source = "for (const ms of [20, 10]) setTimeout(() => console.log(ms), ms);"
        self.assert_outcomes(source, ["10 20"], "--delay=9")
        self.assert_outcomes(source, ["10 20", "20 10"], "--delay=10")

    def test_the_first_request_may_be_as_slow_as_it_is_in_node(self):
        for request, short in ("http.get(url, answered)", 20), ("fetch(url).then(answered)", 60):
            for delay, expected in (short, ["answer late", "late answer"]), (200, ["answer late"]):
                self.assert_outcomes(f"""const http = require('http');
                  const answered = () => console.log('answer');
                  const server = http.createServer((_, response) => response.end());
                  server.listen(0, '127.0.0.1', () => {{
                    const url = `http://127.0.0.1:${{server.address().port}}`;
                    setTimeout(console.log, {delay}, 'late');
                    setTimeout(process.exit, 900);
                    {request};
                  }});""", expected)

    def test_a_temporary_folder_with_a_random_name_takes_no_guarantee_away(self):
        source = FS + "fs.mkdtempSync(`${tmp}/`); fs.mkdtemp(`${tmp}/`, () => {});"
        self.assertIn("it is guaranteed", self.script(source, "explore", "--timeout=100").stdout)

    def test_keys_that_runs_share_are_the_keys_that_a_plain_run_derives(self):
        source = RACE + """const { pbkdf2Sync, scryptSync } = require('crypto');
          const keys = [scryptSync('a', 'b', 8, { N: 2 }), scryptSync('a', 'b', 8, { N: 4 })];
          for (const inputs of ['a,bc,1,8,sha1', 'ab,c,1,8,sha1', 'a,bc,2,8,sha1', 'a,bc,1,9,sha1',
                                'a,bc,1,8,sha256', 'a,bc,1,8,sha1']) {
            keys.push(pbkdf2Sync(...inputs.split(',').map((word) => Number(word) || word)));
          }
          console.log(keys.map((key) => key.toString('hex')).join());"""
        keys = self.script(source).stdout.split()[0]
        self.assertEqual(len(set(keys.split(","))), 7)
        self.assert_outcomes(source, [f"{keys} timeout immediate", f"{keys} immediate timeout"])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_printing_a_time_is_no_race(self):
        source = "const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 9);"
        self.assertIn("prints varies.", self.script(source, "explore", "--timeout=100").stdout)

    def test_three_reads_take_one_run_for_each_order(self):
        source = FS + "for (const n of 'abc') fs.readFile(__filename, () => console.log(n));"
        found = self.explore(source)
        self.assertEqual((len(found["outcomes"]), found["runs"]), (6, 6))

    def test_one_name_is_another_file_in_another_directory(self):
        self.assert_outcomes(FS + """const top = require('os').tmpdir();
            for (const name of 'ab') fs.mkdirSync(`${top}/${name}`);
            process.chdir(`${top}/a`);
            fs.mkdir(`${top}/b/x`, () => {});
            fs.statSync('x', { throwIfNoEntry: false });
            process.chdir(`${top}/b`);
            console.log(fs.existsSync('x'));""", ["false", "true"])

    def test_one_worker_finishes_jobs_in_order(self):
        source = FS + "for (const n of 'abc') fs.stat('.', () => console.log(n));"
        self.assert_outcomes(source, ["a b c"], env={"UV_THREADPOOL_SIZE": "1"})

    def test_check_fails_if_any_schedule_does(self):
        source = "setTimeout(() => process.exit(3)); setImmediate(() => process.exit(0));"
        result = self.script(source, "explore", "--check")
        self.assertEqual(result.returncode, 1)
        self.assertIn("exit code 3", result.stdout)
        self.assertEqual(self.rondo("explore", "script.js").returncode, 0)
        self.assertEqual(self.script(RACE, "explore", "--check").returncode, 0)

    def test_a_crash_is_an_outcome(self):
        found = self.explore("setTimeout(() => process.kill(process.pid, 'SIGKILL'));"
                             "setImmediate(() => process.exit());")
        self.assertEqual([each["exitCode"] for each in found["outcomes"]], [0, 137])
        self.assertTrue(found["complete"])

    def test_what_is_not_proved_is_never_called_guaranteed(self):
        for source, option, reason in [
            (RACE, "--runs=1", "incomplete"),
            ("for (;;);", "--timeout=1", "did not end"),
            ("for (;;) console.log('x'.repeat(1e6));", "--timeout=100", "did not end"),
            ("require('net').createServer().listen(0, '127.0.0.1');", "--seed=1", "waits for"),
            ("console.log(Math.random() < 2);", "--seed=7", "seed 7"),
            ("console.log(require('crypto').randomInt(9) < 9);", "--seed=7", "seed 7"),
            (RACE.replace("log", "error"), "--seed=1", "stderr differs"),
            ("const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 9);", "--seed=1",
             "what the clock reads"),
            ("console.log(process.pid / 7);", "--seed=1", "differs from run to run"),
            ("require('child_process').execSync('true');", "--allow-child-process",
             "a child process (script.js:1)"),
        ]:
            with self.subTest(source):
                text = self.script(source, "explore", "--timeout=100", option).stdout
                self.assertIn(reason, text)
                self.assertNotIn("guaranteed", text)

    def test_a_large_transfer_is_outside_the_model_even_if_no_write_blocks(self):
        found = self.explore("""const net = require('net');
            const server = net.createServer((socket) => socket.end(Buffer.alloc(500000)));
            server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1')
              .resume().on('end', () => server.close()));""", "--runs=1")
        self.assertIn("flow control", "".join(found["outside"]))

    def test_a_spin_is_named_as_what_keeps_a_search_from_being_complete(self):
        found = self.explore("let on = true; setTimeout(() => { on = false; }, 5);\n"
                             "(function spin() { if (on) setImmediate(spin); })();", "--runs=2")
        self.assertFalse(found["complete"])
        self.assertIn("the loop spins (script.js:2)", found["gaps"][0])

    def test_ports_process_ids_and_temporary_folders_make_no_new_outcome(self):
        source = FS + """const server = require('net').createServer().listen(0, '127.0.0.1', () => {
          console.log(server.address().port, process.pid, fs.mkdtempSync(`${tmp}/`));
          server.close();
          for (let i = 0; i < 3; i++) fs.stat('.', () => {});
        });"""
        found = self.explore(source)
        self.assertEqual(len(found["outcomes"]), 1)
        self.assertGreaterEqual(found["runs"], 6)

    def test_runs_that_share_a_port_take_turns(self):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.assert_outcomes(FS + f"""
          const server = require('net').createServer().listen({port}, '127.0.0.1');
          Promise.all([1, 2, 3].map(() => fs.promises.stat('.'))).then(() => server.close());
        """, [""])

    def test_every_run_and_a_replay_get_the_input(self):
        source = "process.stdin.on('data', (data) => console.log(`${data}`));" + RACE
        found = self.explore(source, stdin="input")
        self.assertTrue(all("input" in each["stdout"] for each in found["outcomes"]))
        last = found["outcomes"][-1]
        replay = self.rondo(f"--schedule={last['schedule']}", "script.js", stdin="input")
        self.assert_prints(replay, last["stdout"])

    def test_ctrl_c_ends_the_search_and_leaves_nothing_behind(self):
        self.write("script.js", FS + "fs.writeFileSync(`${tmp}/started`, ''); for (;;);")
        search = subprocess.Popen([RONDO, "explore", "--timeout=100", "script.js"], cwd=self.folder,
                                  env=ENVIRONMENT | {"TMPDIR": str(self.temporary)}, text=True,
                                  stderr=subprocess.PIPE)
        while search.poll() is None and not list(self.temporary.glob("*/started")):
            time.sleep(0.01)
        search.send_signal(signal.SIGINT)
        self.assertIn("stopped before any run had ended", search.communicate(timeout=60)[1])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_bad_command_lines_are_refused(self):
        for words, code, message in [
            ([], 9, "needs a script"), (["--fast", "a.js"], 9, "bad option: --fast"),
            (["--delay=-1", "a.js"], 9, "whole number"), (["a.js", "--runs"], 9, "whole number"),
            (["a.js"], 2, "cannot find the script a.js"), (["--delay", "9"], 9, "write --delay=N"),
        ]:
            with self.subTest(words):
                result = self.rondo("explore", *words)
                self.assert_prints(result, "", code)
                self.assertIn(message, result.stderr)


class Replay(ExploreTest):
    def test_stored_ids_still_mean_the_same(self):
        stored = ROOT / "tests/explore"
        for line in (stored / "schedules.txt").read_text().splitlines()[1:]:
            name, schedule, *words = line.split()
            with self.subTest(line):
                result = self.rondo(f"--schedule={schedule}", stored / "racy" / name)
                self.assertEqual((result.stdout.split(), result.returncode), (words, 0))

    def test_the_tools_follow_a_schedule(self):
        for tool in ["trace"], ["view", "-o", os.devnull], ["step"]:
            with self.subTest(tool):
                result = self.script(RACE, *tool, "--schedule=v1d4s1-t1.1")
                self.assertRegex(result.stdout, r"(?ms)^timeout$.*^immediate$")
        self.assertIn("1 ms passes before the timers phase",
                      self.rondo("trace", "--schedule=v1d4s1-t1.1", "script.js").stderr)

    def test_chance_and_the_date_are_the_seeds(self):
        source = FS + """console.log(Math.random(), crypto.randomUUID(), fs.mkdtempSync(`${tmp}/`));
          console.log(new Date());"""
        first, again, other = (self.script(source, f"--schedule=v1d4s{seed}").stdout.split()
                               for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertEqual([a == b for a, b in zip(first, other)], [False, False, False, True])
        self.assertEqual(self.explore(source, "--runs=1")["outcomes"][0]["stdout"].split(), first)
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_an_id_that_is_malformed_or_does_not_fit_is_refused(self):
        for schedule, message in [
            ("", "does not start like"), ("v2d4s1", "later version"), ("v1d4s1-", "a choice"),
            ("v1d4s1-t1.99999999999999999999", "a choice"), ("v1d4s1-t2.1-t1.1", "out of order"),
            ("v1d4s1-t9.1", "never came to"), ("v1d4s1-p1.2", "not waiting"),
        ]:
            with self.subTest(schedule):
                result = self.script(FS + "fs.stat('.', () => {});", f"--schedule={schedule}")
                self.assertEqual(result.returncode, 9)
                self.assertIn(message, result.stderr)


class Guard(ExploreTest):
    def assert_stopped(self, source, message):
        result = self.script(source, "explore")
        self.assert_prints(result, "", 2)
        self.assertIn("stopped before the script could", result.stderr)
        self.assertIn(message, result.stderr)

    def snapshot(self):
        paths = [*self.folder.glob("work/**/*"), *self.temporary.iterdir()]
        return {path: (path.lstat().st_ctime_ns, path.is_file() and path.read_text())
                for path in paths}

    def test_no_file_outside_the_temporary_folder_is_changed(self):
        self.write("work/kept", "kept")
        self.write("tmp/theirs", "kept")
        before = self.snapshot()
        prelude = FS + "const kept = `${__dirname}/work/kept`, fresh = `${__dirname}/work/fresh`;\n"
        for deed in [
            "fs.writeFile(kept, '', () => {})", "fs.createWriteStream(fresh)",
            "fs.openSync(kept, 'r+')", "fs.unlinkSync(kept)", "fs.mkdirSync(fresh)",
            "fs.rmSync('work', { recursive: true })", "fs.mkdtempSync(fresh)",
            "fs.renameSync(kept, `${tmp}/a`)", "fs.copyFileSync(__filename, kept)",
            "fs.linkSync(kept, `${tmp}/a`)", "fs.symlinkSync(tmp, fresh)",
            "fs.chmodSync(kept, 0)", "fs.futimesSync(fs.openSync(kept), 0, 0)",
            "fs.writeFileSync(`${tmp}/../theirs`, '')",
            "fs.symlinkSync(kept, `${tmp}/a`); fs.truncateSync(`${tmp}/a`)",
            "fs.symlinkSync(fresh, `${tmp}/a`); fs.writeFileSync(`${tmp}/a`, '')",
            "fs.symlinkSync(`${__dirname}/work`, `${tmp}/a`); fs.unlinkSync(`${tmp}/a/kept`)",
            "require('net').createServer().listen('work/socket')",
        ]:
            with self.subTest(deed):
                self.assert_stopped(prelude + deed, "(script.js:3)")
                self.assertEqual(self.snapshot(), before)

    def test_a_script_in_the_temporary_folder_may_not_write_beside_itself(self):
        script = self.write("tmp/script.js", FS + "fs.writeFileSync(`${__dirname}/new`, '');")
        self.assertEqual(self.rondo("explore", script).returncode, 2)
        self.assertEqual(list(self.temporary.iterdir()), [script])

    def test_each_run_finds_the_temporary_folder_empty_and_leaves_it_so(self):
        for folder in "tmp", f"'{self.temporary}'":
            source = FS + f"""const file = {folder} + '/log';
              fs.appendFileSync(file, 'once'); console.log(fs.readFileSync(file, 'utf8'));
              for (let i = 0; i < 3; i++) fs.stat(__filename, () => {{}});"""
            self.assert_outcomes(source, ["once"])
            self.assertEqual(list(self.temporary.iterdir()), [])

    def test_folders_may_be_made_several_deep_in_the_temporary_folder(self):
        source = FS + f"fs.mkdirSync('{self.temporary}/a/b', {{ recursive: true }});"
        source += "console.log(1);"
        self.assert_outcomes(source, ["1"])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_an_option_lets_every_run_write(self):
        found = self.explore(FS + "fs.appendFileSync('log', 'x');" + RACE, "--allow-write")
        self.assertEqual((self.folder / "log").read_text(), "x" * found["runs"])
        self.assertFalse(found["complete"])

    def test_no_process_is_started_or_signalled(self):
        self.assert_stopped("require('child_process').execSync('touch made');", "child process")
        self.assertFalse((self.folder / "made").exists())
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
            self.assert_stopped(f"process.kill({bystander.pid});", f"process {bystander.pid}")
        self.assertEqual(bystander.returncode, 0)

    def test_no_addon_is_loaded(self):
        self.write("addon.node", (RONDO.parent / "rondo-openssl.so").read_bytes())  # any library
        self.assert_stopped("require('./addon.node');", "--allow-addons")

    def test_a_local_socket_of_somebody_elses_is_left_alone(self):
        with socket.socket(socket.AF_UNIX) as server:
            server.bind(str(self.folder / "s"))
            server.listen()
            server.setblocking(False)
            self.assert_stopped("require('net').connect('s');", "--allow-network")
            self.assertRaises(BlockingIOError, server.accept)

    def test_nothing_is_sent_off_loopback(self):
        """In a network of its own, so that nothing could get out even if the guard failed."""
        isolate = ["unshare", "--map-root-user", "--net", "--mount"]
        if sys.platform != "linux" or subprocess.run([*isolate, "true"]).returncode != 0:
            self.skipTest("this needs a network namespace")
        inside = Path(ROOT, "tests/explore/off_loopback.py")
        result = subprocess.run([*isolate, sys.executable, inside, RONDO], cwd=self.folder,
                                env=ENVIRONMENT, text=True, capture_output=True, timeout=300)
        self.assert_prints(result, "")
