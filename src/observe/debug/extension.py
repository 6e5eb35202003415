"""For gdb's `source` command: loads Rondo's extension from the folder beside this file."""

import importlib
import os
import sys

sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
importlib.import_module("rondo_gdb.commands")
