"""How every command of the labs begins and ends."""

from __future__ import annotations

import io
import platform
import sys
from collections.abc import Callable
from typing import NoReturn

from .kit import LabError


def exit_with(command: Callable[[], int]) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding='utf-8', errors='replace')
    try:
        if platform.system() != 'Linux':
            raise LabError('the labs need Linux. WSL, a container or a virtual machine will do.')
        sys.exit(command())
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        sys.exit(141)
    except (LabError, OSError) as error:
        print(f'lab: {error}', file=sys.stderr)
        sys.exit(2)
