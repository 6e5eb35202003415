"""For gdb's `source` command: loads Rondo's extension from the folder beside this file."""

import importlib
import shlex
import sys
from pathlib import Path

import gdb

FOLDER = Path(__file__).resolve().parent

gdb.execute(f"directory {shlex.quote(str(FOLDER.parents[1]))}")  # src/, for `list`
sys.dont_write_bytecode = True  # or uninstalling would leave it behind
sys.path.insert(0, str(FOLDER))
importlib.import_module("rondo_gdb.commands")
