"""rondo why: the verdicts, and what A and B may be. tests/quiz checks the rules one by one."""

import os
import re
import shlex
import subprocess

from support import RONDO, CommandTest

PAIR = """setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));"""


class Why(CommandTest):
    def why(self, source, *words):
        self.write("script.js", source)
        return self.rondo("why", "--timeout=100", "script.js", *words)

    def assert_no_answer(self, result, message):
        self.assertEqual((result.stdout, result.returncode), ("", 2))
        self.assertRegex(result.stderr, message)

    def test_a_race_has_a_replay_of_each_order(self):
        text = self.why(PAIR, "timeout", "immediate").stdout
        self.assertTrue(text.startswith("A race:"), text)
        self.assertNotIn("guaranteed", text.lower())
        replays = [self.rondo(*shlex.split(command)[1:]).stdout
                   for command in re.findall("Replay: (.*)", text)]
        self.assertEqual(replays, ["timeout\nimmediate\n", "immediate\ntimeout\n"])

    def test_a_guarantee_has_its_rule_and_lines_and_corrects_the_question(self):
        source = f"require('fs').stat('.', () => {{\n{PAIR} }});"
        result = self.why(source, "timeout", "script.js:3")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stdout, r'(?s)^It is the other way round.\nGuaranteed: script.js:3 '
                         r'comes before "timeout".*order of the phases.*\(script.js:1\) runs in '
                         r'the poll phase.*\(script.js:3\) runs in check.*'
                         r'\(script.js:2\) has to wait')

    def test_a_race_that_stdout_does_not_show_is_still_a_race(self):
        self.assertIn("A race:", self.why(PAIR.replace("log", "error"), "timeout", "imm").stdout)
        silent = "let x;\nsetTimeout(() => {\n  x = 1;\n});\nsetImmediate(() => { x = 2; });"
        self.assertIn("A race:", self.why(silent, "script.js:3", "script.js:5").stdout)

    def test_a_script_that_never_ends_gets_its_verdict(self):
        source = "setInterval(() => console.log('beat'), 50);\nsetTimeout(console.log, 125, 'x');"
        self.assertIn('Guaranteed: "beat" #2 comes before', self.why(source, "beat#2", "x").stdout)
        self.assertIn("too many for a quiz", self.rondo("quiz", "script.js").stderr)

    def test_a_failing_script_is_not_mistaken_for_its_output(self):
        self.assert_no_answer(self.why("console.log('a';", "a", "b"), "(?s)fails.*SyntaxError")

    def test_an_incomplete_search_guarantees_nothing(self):
        text = self.why(PAIR, "timeout", "immediate", "--runs=1").stdout
        self.assertRegex(text, "(?s)Not proven.*The search is incomplete")
        self.assertNotIn("guaranteed", text.lower())

    def test_a_repeated_line_means_its_first_time_unless_it_is_numbered(self):
        source = "for (const a of 'aba') console.log(a);"
        self.assertRegex(self.why(source, "a", "b").stdout, '(?s)^Guaranteed: "a" #1 .*"a#2"')
        self.assertIn('Guaranteed: "b" comes before "a" #2', self.why(source, "b", "a#2").stdout)
        self.assert_no_answer(self.why(source, "b", "a#3"), "only 2 times")

    def test_what_is_missing_or_ambiguous_is_explained(self):
        self.assert_no_answer(self.why(PAIR, "timeout", "nope"), r'(?s)never printed.*"immediate"')
        self.assert_no_answer(self.why(PAIR, "timeout", "t"), "part of several lines")
        self.assert_no_answer(self.why(PAIR, "timeout", "script.js:9"), "not that long")
        unref = "console.log('a');\nsetTimeout(() => console.log('b'), 900).unref();"
        for word in "b", "script.js:2":
            self.assert_no_answer(self.why(unref, "a", word), r"\(script.js:2\) is unref'd")

    def test_a_callback_that_an_error_forestalls_is_not_blamed_on_its_promise(self):
        source = ("console.log('a'); Promise.reject(new Error());\n"
                  "new Promise((r) => setTimeout(r, 900)).then(() => console.log('b'));")
        self.assert_no_answer(self.why(source, "a", "b"), "an error that nothing caught ended")

    def test_a_server_that_waits_for_a_client_is_not_said_to_end(self):
        source = "console.log('a');\nrequire('net').createServer(() => console.log('b'))"
        source += ".listen(0, '127.0.0.1');"
        self.assert_no_answer(self.why(source, "a", "b"), "had only the outside to wait for")

    def test_an_imported_module_waits_for_its_file_to_be_read(self):
        self.write("lib.mjs", "console.log('b');")
        text = self.why("import('./lib.mjs');\nsetImmediate(() => console.log('a'));", "a", "b")
        self.assertRegex(text.stdout, r"(?s)top level of the import\(\) \(script.js:1\).*4 trips")

    def test_lines_may_look_like_options_and_later_words_are_the_scripts(self):
        source = "console.log('-- a --'); console.log('--b'); console.log(process.argv[3]);"
        self.assertIn("Guaranteed", self.why(source, "-- a --", "--runs=9", "--b").stdout)
        self.assertIn("Guaranteed", self.why(source, "--b", "runs", "x", "--runs=0").stdout)
        self.assertIn("Usage: rondo why", self.why(source, "--help").stdout)

    def test_callbacks_of_one_line_are_told_apart(self):
        source = "for (const ms of [300, 200, 100]) setTimeout(() => console.log('t' + ms), ms);"
        self.assertRegex(self.why(source, "t100", "t300").stdout,
                         "The 3rd setTimeout callback .* 100 ms, and the 1st setTimeout callback")
        source = "let n = 0;\nsetInterval(() => console.log('beat', ++n), 50);"
        self.assertRegex(self.why(source, "beat 1", "beat 2").stdout,
                         "The 1st run of the setInterval .* schedules the 2nd run of")

    def test_only_a_timer_makes_a_guarantee_a_matter_of_timing(self):
        timed = "setTimeout(() => console.log('b'), 900);\nsetTimeout(() => console.log('a'), 9);"
        self.assertRegex(self.why(timed, "a", "b").stdout, "(?s)matter of timing.*larger --delay")
        echo = """const net = require('net');
        const server = net.createServer((socket) => socket.on('data', () => {
          console.log('asked');
          socket.end('!');
        })).listen(0, '127.0.0.1', () => {
          const client = net.connect(server.address().port, '127.0.0.1');
          client.on('data', () => server.close(() => {}) && console.log('answered')).write('?');
        });"""
        self.assertNotRegex(self.why(echo, "asked", "answered").stdout, "timing|larger --delay")

    def test_a_starved_loop_is_named_as_the_cause(self):
        source = "setTimeout(() => console.log('b'));\nfor (;;);"
        self.assert_no_answer(self.why(source, "a", "b", "--timeout=1"), "The loop gets no turn")

    def test_a_file_as_people_save_it(self):
        self.write("课 1.js",
                   "\ufeffqueueMicrotask(() => console.log('后'));\r\nconsole.log('先');\r\n")
        self.assertIn('Guaranteed: "先" comes before 课 1.js:1',
                      self.rondo("why", "课 1.js", "先", "课 1.js:1").stdout)

    def test_a_reader_that_has_left_is_no_error(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        command = [RONDO, "why", self.write("script.js", PAIR), "timeout", "immediate"]
        result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=120)
        self.assertNotIn(b"EPIPE", result.stderr)
        self.assertEqual(result.returncode, 0)

    def test_the_script_has_no_effect(self):
        result = self.why("require('fs').writeFileSync('made', '');" + PAIR, "timeout", "immediate")
        self.assert_no_answer(result, "--allow")
        self.assertFalse((self.folder / "made").exists())
