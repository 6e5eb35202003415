"""The ways to name a program, and files as people save them."""

import subprocess

from support import ENVIRONMENT, RONDO, CommandTest


class Options(CommandTest):
    def test_eval_runs_code_with_its_arguments(self):
        result = self.rondo("-e", "console.log(process.argv.slice(1), __filename)", "a", "b")
        self.assert_prints(result, "[ 'a', 'b' ] [eval]\n")

    def test_print_shows_the_last_value(self):
        self.assert_prints(self.rondo("-p", "const a = [1]; ({ a })"), "{ a: [ 1 ] }\n")
        self.assert_prints(self.rondo("-p", "-e", "path.basename('/x/文件')"), "文件\n")

    def test_eval_requires_from_the_working_directory(self):
        self.write("near.js", "module.exports = 7")
        self.assert_prints(self.rondo("-p", "require('./near')"), "7\n")

    def test_script_comes_from_stdin(self):
        source = "setImmediate(() => console.log(process.argv.slice(1), __filename))"
        self.assert_prints(self.rondo(stdin=source), "[] [stdin]\n")
        self.assert_prints(self.rondo("-", "x", stdin=source), "[ '-', 'x' ] [stdin]\n")

    def test_options_after_the_script_are_the_scripts(self):
        path = self.write("a.js", "console.log(process.argv.slice(1).join(), process.execArgv)")
        result = self.rondo("--clock=real", "a.js", "-e", "--help")
        self.assert_prints(result, f"{path},-e,--help [ '--clock=real' ]\n")

    def test_help_and_version(self):
        self.assertIn("Usage: rondo", self.rondo("--help").stdout)
        self.assertRegex(self.rondo("--version").stdout, r"^rondo \d+\.\d+\.\d+\n$")

    def test_bad_option_is_named(self):
        for option in ["--frobnicate", "-e"]:
            result = self.rondo(option)
            self.assert_prints(result, "", 9)
            self.assertIn(option, result.stderr)

    def test_view_explore_refuses_what_its_runs_would_not_get(self):
        for option in ["--require=./a.js", "--expose-gc", "--max-old-space-size=64"]:
            result = self.rondo("view", option, "--explore", "-e", "1")
            self.assert_prints(result, "", 9)
            self.assertIn(f"does not go with --explore: {option}", result.stderr)

    def test_virtual_clock_skips_an_hour(self):
        source = """const start = Date.now();
            setTimeout(() => console.log(Math.round((Date.now() - start) / 60000)), 3600000);"""
        self.assert_prints(self.script(source, "--clock=virtual"), "60\n")

    def test_bom_crlf_shebang_and_chinese_change_nothing(self):
        lines = ["const 名字 = `事件", "循环`;", "console.log(JSON.stringify(名字), require('./数据').值);"]
        for prefix in ["", "\ufeff", "#!/usr/bin/env rondo\n", "\ufeff#!/usr/bin/env rondo\r\n"]:
            for ending in ["\n", "\r\n"]:
                self.write("课程 🔁/数据.json", '\ufeff{"值":\r\n"好"}')
                self.write("课程 🔁/脚本.js", prefix + ending.join(lines))
                self.assert_prints(self.rondo("课程 🔁/脚本.js"), '"事件\\n循环" 好\n')

    def test_output_is_not_lost_at_exit_into_a_slow_pipe(self):
        source = "console.log('x'.repeat(1e6)); process.stdout.write('end'); process.exit(3)"
        self.assert_prints(self.script(source), "x" * 1000000 + "\nend", 3)

    def test_closed_stdout_is_not_given_to_a_file(self):
        self.write("a.js", "require('fs').openSync('data', 'w'); console.log('not data')")
        subprocess.run(["sh", "-c", '"$0" a.js >&-', RONDO], cwd=self.folder, env=ENVIRONMENT,
                       check=True)
        self.assertEqual((self.folder / "data").read_text(), "")


class Settings(CommandTest):
    def test_a_value_may_follow_an_equals_sign(self):
        self.write("child.js", "console.log(process.execArgv)")
        source = "process.send || child_process.fork('child.js')"
        result = self.rondo("--no-warnings", f"--eval={source}")
        self.assert_prints(result, "[ '--no-warnings' ]\n")

    def test_input_type_overrules_the_guess(self):
        source = "console.log(typeof require)"
        self.assert_prints(self.rondo("--input-type=module", stdin=source), "undefined\n")
        self.assert_prints(self.rondo("--input-type", "commonjs", "-e", "export {}"), "", 1)
        self.assert_prints(self.rondo("--input-type=module", "-p", "1"), "", 1)

    def test_warnings_can_be_hidden_or_traced(self):
        source = "process.emitWarning('new'); process.emitWarning('old', 'DeprecationWarning')"
        self.assertEqual(self.script(source, "--no-warnings").stderr, "")
        self.assertRegex(self.script(source, "--no-deprecation").stderr, r"^.*Warning: new\n$")
        self.assertRegex(self.script(source, "--trace-warnings").stderr, r"new\n +at .*script.js:1")

    def test_each_mode_for_unhandled_rejections(self):
        source = "Promise.reject(new Error('lost')); setImmediate(() => console.log('on'));"
        listener = "process.on('unhandledRejection', () => {});"
        for mode, alone, heard in [  # the output, the exit code, and whether it is reported
                ("throw", ("", 1, True), ("on\n", 0, False)),
                ("strict", ("", 1, True), ("", 1, True)),
                ("warn", ("on\n", 0, True), ("on\n", 0, True)),
                ("warn-with-error-code", ("on\n", 1, True), ("on\n", 0, False)),
                ("none", ("on\n", 0, False), ("on\n", 0, False))]:
            for text, expected in (source, alone), (listener + source, heard):
                result = self.script(text, f"--unhandled-rejections={mode}")
                outcome = result.stdout, result.returncode, "Error: lost" in result.stderr
                self.assertEqual(outcome, expected, mode)

    def test_bad_value_is_named(self):
        for option in "--unhandled-rejections", "--input-type", "--env-file":
            result = self.script("console.log('ran')", f"{option}=没有")
            self.assert_prints(result, "", 9)
            self.assertIn("没有", result.stderr)


class Preloads(CommandTest):
    def test_they_work_under_a_command_too(self):
        self.write("first.js", "console.log(process.env.WORD);")
        self.write("a.env", "WORD=first\n")
        result = self.script("console.log('main');", "trace", "--env-file=a.env", "-r", "./first")
        self.assert_prints(result, "first\nmain\n")
