"""An installed Rondo, in the prefix that RONDO_PREFIX names, used with nothing from a checkout."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from docs.page import Page  # noqa: E402
from environment import ENVIRONMENT  # noqa: E402

PREFIX = Path(os.environ["RONDO_PREFIX"])
EXAMPLES = PREFIX / "share/doc/rondo/examples"
RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));\n"


class InstalledTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "race.js").write_text(RACE)
        self.env = ENVIRONMENT | {
            "PATH": f"{PREFIX}/bin:{os.environ['PATH']}", "HOME": scratch.name, "NO_COLOR": "1",
            "LC_ALL": "C.UTF-8",
            "PKG_CONFIG_PATH": str(next(PREFIX.glob("lib/**/pkgconfig"))),
        }

    def output(self, *command, stdin="", code=0):
        result = subprocess.run(command, cwd=self.folder, env=self.env, input=stdin, timeout=120,
                                encoding="utf-8", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, code, result.stdout)
        return result.stdout


class Program(InstalledTest):
    def test_a_script_runs_and_finds_openssl(self):
        code = "require('crypto').createHash('md5').update('a').digest('hex')"
        self.assertEqual(self.output("rondo", "-p", code), "0cc175b9c0f1b6a831c399e269772661\n")

    def test_view_writes_a_page(self):
        self.output("rondo", "view", "race.js")
        self.assertIn("setImmediate", (self.folder / "race.rondo.html").read_text())

    def test_debug_has_its_commands_and_lists_the_source(self):
        commands = "loop step\nlist phase_check\ninfo source\n"
        output = self.output("rondo", "debug", "race.js", stdin=commands)
        self.assertIn(f"Located in {PREFIX.resolve()}/lib/rondo/src/", output)
        self.assertIn("[timers]", output)
        self.assertIn("void phase_check(Loop *loop) {", output)

    def test_another_gdb_can_source_the_extension(self):
        output = self.output("gdb", "-nx", "-batch", "-x", f"{PREFIX}/share/rondo/rondo-gdb.py",
                             "-ex", "loop start", "-ex", "loop queues", "-ex", "info source",
                             "--args", "rondo", "race.js")
        self.assertRegex(output, r"immediates +setImmediate \(race.js:2\)")
        self.assertIn(f"Located in {PREFIX.resolve()}/lib/rondo/src/", output)
        self.assertEqual(list(PREFIX.rglob("__pycache__")), [])

    def test_quiz_has_its_puzzles_and_explains_a_mistake(self):
        quiz = "rondo", "quiz", "--puzzle=4"
        right = self.output("rondo", "-", stdin=self.output(*quiz, "--print"))
        wrong = "\n".join(reversed(right.splitlines()))
        self.assertIn("Correct!", self.output(*quiz, stdin=right))
        self.assertIn("cannot come yet", self.output(*quiz, stdin=wrong, code=1))

    def test_an_addon_builds_and_loads(self):
        self.output("rondo", "addon", "build", EXAMPLES / "addons/add/addon.c")
        self.assertEqual(self.output("rondo", "-p", "require('./build/Release/addon').add(3, 5)"),
                         "8\n")


class Library(InstalledTest):
    def compile(self, options, *words):
        """As docs/installing.md does, but the package's prefix is not where it was made for."""
        if PREFIX.name == "usr":
            options = [f"--define-variable=prefix={PREFIX}", *options]
        self.output("sh", "-c", f'pkg-config {shlex.join(options)} rondo-loop | xargs cc "$@"',
                    "sh", *words)

    def test_a_program_builds_on_the_loop_alone(self):
        self.compile(["--cflags", "--libs"], EXAMPLES / "loop_alone.c", "-o", "alone")
        self.assertIn("poll: 148933 primes below 2000000\n", self.output("./alone"))

    def test_each_header_stands_alone(self):
        for number, header in enumerate(PREFIX.glob("include/rondo/**/*.h")):
            (self.folder / f"{number}.c").write_text(f'#include "{header}"\n')
        self.compile(["--cflags"], "-fsyntax-only", "-Wall", "-Werror", *self.folder.glob("*.c"))

    def test_the_whole_library_links(self):
        (self.folder / "main.c").write_text("int main(void) { return 0; }\n")
        self.compile(["--static", "--libs"], "main.c", "-Wl,--whole-archive", "-lrondo-loop",
                     "-Wl,--no-whole-archive")


class Manual(InstalledTest):
    def test_every_link_of_the_docs_leads_somewhere(self):
        top = EXAMPLES.parent
        for path in top.rglob("*.md"):
            for _, target, _ in Page(top, path).links():
                if "://" not in target:
                    self.assertTrue((path.parent / target.partition("#")[0]).exists(), target)
        readme = (top / "README.md").read_text()
        self.assertIn("[tour](docs/tour.md)", readme)
        self.assertIn("(`labs/README.md` in the source)", readme)

    def test_the_man_page_has_every_option_and_no_warning(self):
        self.env["MANWIDTH"] = "1000"
        page = self.output("man", "--warnings", "-M", PREFIX / "share/man", "rondo")
        self.assertNotIn("warning:", page)
        commands = re.findall(r"^  ([a-z]+) ", self.output("rondo", "--help"), re.MULTILINE)
        self.assertIn("trace", commands)
        for command in commands:
            for option in re.findall(r"--[a-z-]+", self.output("rondo", command, "--help")):
                self.assertIn(option, page)

    def bash(self, *words):
        script = ('source "$0"; COMP_WORDS=(rondo "$@"); COMP_CWORD=$#; _rondo;'
                  'printf "%s\\n" "${COMPREPLY[@]}"')
        file = PREFIX / "share/bash-completion/completions/rondo"
        return self.output("bash", "-c", script, file, *words).splitlines()

    def fish(self, *words):
        script = "source $argv[1]; complete -C $argv[2]"
        file = PREFIX / "share/fish/vendor_completions.d/rondo.fish"
        lines = self.output("fish", "-N", "-c", script, file, " ".join(["rondo", *words]))
        return [line.split("\t")[0] for line in lines.splitlines()]

    def zsh(self, *words):
        """zsh completes only on a terminal, so this types the words and Tab into one."""
        script = """zmodload zsh/zpty; zpty shell zsh -f
            zpty -w shell "fpath=(${(q)1} \\$fpath); autoload compinit; compinit -uD"
            zpty -w shell 'rondo() { print -r "<""$@[-1]>" }'
            zpty -w shell "rondo $2"$'\\t'
            zpty -r shell line '*<[a-z-]*>*'; print -r $line"""
        folder = next(PREFIX.glob("share/zsh/*"))
        return re.findall(r"<([a-z-][^<>]*)>",
                          self.output("zsh", "-fc", script, "zsh", folder, " ".join(words)))

    def test_each_shell_completes_commands_options_and_files(self):
        for shell in self.bash, self.fish, self.zsh:
            with self.subTest(shell.__name__):
                self.assertEqual(shell("tra"), ["trace"])
                self.assertEqual(shell("rac"), ["race.js"])
                self.assertEqual(shell("addon", "bui"), ["build"])
                self.assertNotIn("build", shell("addon", "build", "bui"))
                self.assertEqual(shell("trace", "--why"), ["--why-alive"])
                self.assertEqual(shell("explore", "--ch"), ["--check"])
