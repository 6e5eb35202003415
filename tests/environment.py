"""The environment in which every test runs a program.

Scripts, packages and Rondo itself heed many variables: CI alone turns some colours on and others
off. So only those that locate the system and its tools are passed on.
"""

import os
import re

PASSED_ON = re.compile(
    "PATH|HOME|USER|TMPDIR|LANG|LC_.*|XDG_.*|(DY)?LD_.*"
    "|SYSTEMROOT|COMSPEC|PATHEXT|USERPROFILE|TE?MP|WINE.*"
    "|CC|CCACHE_.*|SDKROOT|.*SAN_OPTIONS"
)
ENVIRONMENT = {name: value for name, value in os.environ.items() if PASSED_ON.fullmatch(name)}
ENVIRONMENT |= {"TZ": "UTC", "TERM": "xterm"}
