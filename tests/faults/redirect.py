#!/usr/bin/env python3
"""Joins libraries into one object whose calls of NAME go to faulty_NAME, where that exists.

Usage: redirect.py OBJECT NAMES.c CALLS.a LIBRARY.a...

It fails if they call a function that has neither a faulty form nor a place below, so that no new
system call can go untested.
"""

import re
import subprocess
import sys
from pathlib import Path

# These cannot fail when their arguments are right, or they are no system calls.
NEVER_FAILED = re.compile(r"""
    _.* | ares_.* | http_.* | (SSL|BIO|ERR|EVP|PEM|X509|PKCS12|TLS|OPENSSL|d2i)_.*
  | (ASN1|CRYPTO)_.*
  | (mem|str|stp|inet_|if_|pthread_|sig).* | v?(sn|f)?printf | fputs | fwrite | stderr | qsort
  | abort | atexit | exit | raise | getenv | geteuid | uname | sysconf | clock_gettime
  | cfmakeraw | isatty | dirfd | setsid | closefrom | eventfd_write | inotify_rm_watch
  | freeaddrinfo | freeifaddrs | gnu_dev_makedev | htons | ntohs
""", re.VERBOSE)


def symbols(option: str, path: str) -> list[str]:
    return subprocess.check_output(["nm", "-j", option, path], text=True).split()


def main() -> None:
    output, names, calls, *libraries = sys.argv[1:]
    subprocess.run(["ld", "-r", "-o", output, "--whole-archive", *libraries], check=True)
    faulty = [name.removeprefix("faulty_") for name in symbols("--defined-only", calls)
              if re.fullmatch(r"faulty_\w+", name)]
    unknown = [name for name in symbols("--undefined-only", output)
               if name not in faulty and not NEVER_FAILED.fullmatch(name)]
    if unknown:
        sys.exit(f"tests/faults/calls_*.c has no faulty form of: {' '.join(unknown)}")
    subprocess.run(["objcopy", *(f"--redefine-sym={name}=faulty_{name}" for name in faulty),
                    output], check=True)
    listed = "".join(f'"{name}", ' for name in faulty if name != "free")
    Path(names).write_text(f"const char *const faulty_calls[] = {{{listed}0}};\n")


if __name__ == "__main__":
    main()
