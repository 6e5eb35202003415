"""Rondo's extension for gdb: the `loop` commands, `js-backtrace` and pretty-printers."""
