"""Keeps a program that is not to be trusted away from the grader's files, and everybody else's.

There are two walls, and either is enough: root can run it as `nobody`, and Linux 5.13 and later can
limit the files that it may open (see landlock(7)).
"""

from __future__ import annotations

import ctypes
import os
import shlex
import shutil
import struct
from dataclasses import dataclass
from pathlib import Path

NOBODY = 65534
SYSTEM = ['/usr', '/lib', '/lib64', '/bin', '/etc', '/opt', '/nix', '/proc', '/sys', '/dev']

# From <linux/landlock.h> and <linux/prctl.h>. The calls have these numbers on every processor.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION, PATH_BENEATH, SET_NO_NEW_PRIVS = 1, 1, 38
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR = 1, 2, 4, 8
RIGHTS_IN_VERSION = [0, 13, 14, 15]  # how many of the low bits are rights that it can withhold

libc = ctypes.CDLL(None, use_errno=True)


def system_call(*arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(word) if isinstance(word, int) else word for word in arguments]
    result: int = libc.syscall(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), f'Landlock: {os.strerror(ctypes.get_errno())}')
    return result


def landlock_version() -> int:
    try:
        return system_call(CREATE_RULESET, None, 0, ASK_VERSION)
    except OSError:
        return 0


def has_walls() -> bool:
    return os.getuid() == 0 or landlock_version() > 0


def compiler_prefix() -> list[Path]:
    """Where a compiler from conda or Homebrew keeps its parts, unless that is a home folder."""
    compiler = shutil.which(shlex.split(os.environ.get('CC', 'cc'))[0])
    prefix = Path(compiler or '/').resolve().parent.parent
    return [] if Path.home().is_relative_to(prefix) else [prefix]


@dataclass
class Jail:
    readable: list[Path]  # beside the system's own folders

    @property
    def user(self) -> int | None:
        return NOBODY if os.getuid() == 0 else None

    def hand_over(self, folder: Path) -> None:
        if self.user:
            os.chown(folder, self.user, self.user)

    def enter(self, writable: Path) -> None:
        """Confines the calling thread, for good, and every process that it starts."""
        every_right = (1 << RIGHTS_IN_VERSION[min(landlock_version(), 3)]) - 1
        if not every_right:
            return
        readable = [*map(Path, SYSTEM), *compiler_prefix(), *self.readable]
        rules = {path: EXECUTE | READ_FILE | READ_DIR for path in readable if path.is_dir()}
        rules.update({writable: every_right, Path(os.devnull): READ_FILE | WRITE_FILE})
        ruleset = system_call(CREATE_RULESET, struct.pack('=Q', every_right), 8, 0)
        try:
            for path, rights in rules.items():
                descriptor = os.open(path, os.O_PATH)
                system_call(ADD_RULE, ruleset, PATH_BENEATH,
                            struct.pack('=Qi', rights, descriptor), 0)
                os.close(descriptor)
            libc.prctl(SET_NO_NEW_PRIVS, *map(ctypes.c_long, (1, 0, 0, 0)))
            system_call(RESTRICT_SELF, ruleset, 0)
        finally:
            os.close(ruleset)
