"""Keeps the time of a stop off the loop's clock, by writing `gdb_extension` in debug_posix.c."""

import struct
import time

import gdb

from .process import variable


def tell_process(address: int, layout: str, value: int) -> None:
    """An assignment would make gdb drop its registers, which it cannot bear while it resumes."""
    gdb.selected_inferior().write_memory(address, struct.pack(layout, value))


class Welcome(gdb.Breakpoint):
    def stop(self) -> bool:
        tell_process(int(variable("gdb_extension")["is_present"].address), "?", True)
        return False


class Stopwatch:
    """Tells the process for how long it was held."""

    def __init__(self) -> None:
        self.address = 0  # of held_ns, while the process is stopped
        self.since_ns = 0
        gdb.events.stop.connect(self.on_stop)
        gdb.events.cont.connect(self.on_resume)
        gdb.events.exited.connect(self.on_exit)

    def on_stop(self, _: object) -> None:
        if gdb.selected_inferior().pid and gdb.lookup_static_symbol("gdb_extension"):
            held_ns = variable("gdb_extension")["held_ns"]
            self.address, self.since_ns = int(held_ns.address), time.monotonic_ns() - int(held_ns)

    def on_resume(self, _: object) -> None:
        if self.address:
            tell_process(self.address, "Q", time.monotonic_ns() - self.since_ns)
        self.address = 0

    def on_exit(self, _: object) -> None:
        self.address = 0
