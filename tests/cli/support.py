"""What the tests of the command line share. Meson names the program in RONDO."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from environment import ENVIRONMENT  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
RONDO = Path(os.environ.get("RONDO", ROOT / "build/rondo")).resolve()


class CommandTest(unittest.TestCase):
    """Runs Rondo in a folder of its own."""

    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def rondo(self, *arguments, stdin="", env=None):
        return subprocess.run([RONDO, *arguments], cwd=self.folder, input=stdin, encoding="utf-8",
                              env=ENVIRONMENT | (env or {}), capture_output=True, timeout=120)

    def on_terminal(self, *arguments, env=None):
        """What a short run writes to a pseudo-terminal."""
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run([RONDO, *arguments], cwd=self.folder, stdout=theirs, stderr=theirs,
                       env=ENVIRONMENT | (env or {}), timeout=120)
        return os.read(ours, 65536).decode()

    def script(self, source, *command, **options):
        self.write("script.js", source)
        return self.rondo(*command, "script.js", **options)

    def assert_prints(self, result, stdout, code=0):
        self.assertEqual((result.stdout, result.returncode), (stdout, code), result.stderr)


class Conversation:
    """A command whose controlling terminal is a pseudo-terminal of 80 by 24."""

    def __init__(self, test, command, env=None, prompt="(rondo) "):
        self.terminal, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            command, cwd=test.folder, stdin=theirs, stdout=theirs, stderr=theirs,
            env=ENVIRONMENT | {"NO_COLOR": "1"} | (env or {}),
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        for descriptor in self.terminal, theirs:
            test.addCleanup(os.close, descriptor)
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)
        self.prompt, self.unread = prompt, b""

    def send(self, keys):
        os.write(self.terminal, keys.encode())

    def expect(self, text):
        """Returns the output up to and including this text."""
        while text.encode() not in self.unread:
            if not select.select([self.terminal], [], [], 60)[0]:
                raise AssertionError(f"no {text!r} in {self.unread.decode(errors='replace')}")
            self.unread += os.read(self.terminal, 65536)
        before, _, self.unread = self.unread.partition(text.encode())
        if text == self.prompt:
            self.wait_until_asleep()  # keys that come sooner would meet the terminal's own editing
        return before.decode() + text

    def wait_until_asleep(self):
        ask = ["ps", "-o", "state=", "-p", str(self.process.pid)]
        while subprocess.check_output(ask, text=True).strip()[0] not in "SIZ":
            time.sleep(0.001)

    def ask(self, line):
        """Returns the answer to a line, without its echo."""
        self.send(line + "\n")
        self.expect("\n")
        return self.expect(self.prompt)

    def finish(self, line):
        self.send(line + "\n")
        return self.expect("exit code 0")
