"""The `loop` commands and `js-backtrace`. Importing this installs the whole extension."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

import gdb

from .clock import Stopwatch, Welcome
from .javascript import javascript_calls
from .printers import (describe_any_handle, describe_deadline, describe_handle, describe_request,
                       find_printer, job_state)
from .process import (MOST_ITEMS, NS_PER_MS, PHASES, container_of, current_phase, describe_entry,
                      describe_site, elements, function_name, ledger_entries, text, the_loop,
                      variable, waiting_in)


class Command(gdb.Command):
    """A function's docstring is the command's help."""

    def __init__(self, name: str, run: Callable[[str], None], is_prefix: bool = False) -> None:
        self.__doc__, self.run = re.sub(r"\n +", "\n", run.__doc__ or ""), run
        super().__init__(name, gdb.COMMAND_USER, prefix=is_prefix)

    def invoke(self, argument: str, from_tty: bool) -> None:
        try:
            self.run(argument.strip())
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from error

    def complete(self, line: str, word: str | None) -> list[str]:
        choices = {break_on_phase: PHASES, show_loop: list(SUBCOMMANDS)}.get(self.run, [])
        return [choice for choice in choices if choice.startswith(word or "")]


def print_row(label: str, items: Iterator[str]) -> None:
    shown = list(islice(items, MOST_ITEMS + 1)) or ["-"]
    if len(shown) > MOST_ITEMS:
        shown[-1] = "... and more"
    print(f"{label:12}" + ("\n" + " " * 12).join(shown))


def print_ring() -> None:
    loop, current = the_loop(), current_phase()
    ring = " > ".join(f"[{phase}]" if phase == current else phase for phase in PHASES)
    iteration = int(loop["iteration"])
    if current == "timers" and str(loop["phase"]) != "PHASE_TIMERS":
        iteration += 1  # phase_timers is about to count it
    print(f"iteration {iteration}: {ring}" if current else f"in no phase: {ring}")


def show_loop(argument: str) -> None:
    """Show which phase the event loop is in."""
    if argument:
        raise gdb.GdbError(f"There is no 'loop {argument}'. Try 'help loop'.")
    print_ring()


def start(_: str) -> None:
    """Run the script from its beginning, and stop at loop_run."""
    gdb.execute("tbreak loop_run", to_string=True)
    print("Commands for the loop: loop step, loop break PHASE, loop queues, loop handles,")
    print("loop pool and js-backtrace. 'help loop' says more.")
    gdb.execute("run")


@cache
def phase_stops() -> list[gdb.Breakpoint]:
    """Hidden breakpoints, which are on only during `loop step`."""
    return [gdb.Breakpoint(f"phase_{phase}", internal=True) for phase in PHASES]


def step(_: str) -> None:
    """Run until the next phase begins."""
    the_loop()
    for stop in phase_stops():
        stop.enabled, stop.silent, stop.hit_count = True, True, 0
    try:
        gdb.execute("continue")
    finally:
        for stop in phase_stops():
            stop.enabled = False
    if any(stop.hit_count for stop in phase_stops()):
        print_ring()
        gdb.execute("frame")


def break_on_phase(phase: str) -> None:
    """Stop whenever a phase begins: loop break PHASE.
    The phases are timers, pending, idle, prepare, poll, check and close."""
    if phase not in PHASES:
        raise gdb.GdbError(f"Name a phase: {', '.join(PHASES)}.")
    gdb.Breakpoint(f"phase_{phase}")


def timers(loop: gdb.Value) -> Iterator[str]:
    """One timer of the loop's stands for all the timeouts of a duration."""
    entries = ledger_entries()
    found: list[tuple[int, int, str]] = []
    for index in range(int(loop["timers"]["count"])):
        slot = loop["timers"]["entries"][index]
        if int(slot["timer"]["handle"]["id"]) not in entries:
            found.append((int(slot["deadline"]), 0, "timer"))
    for timer in entries.values():
        for entry in islice(elements(timer["timeouts"], "Entry"), MOST_ITEMS + 1):
            deadline = int(entry["deadline_ns"]) // NS_PER_MS
            found.append((deadline, int(entry["id"]), describe_entry(entry)))
    return (f"{name} {describe_deadline(deadline, loop)}" for deadline, _, name in sorted(found))


def hooks(loop: gdb.Value, phase: str) -> Iterator[str]:
    """Not from the phase's own list, which is empty while they run."""
    entries = ledger_entries()
    for handle in elements(loop["handles"], "Handle"):
        if handle["is_active"] and text(handle["kind"]) == phase:
            callback = function_name(container_of(handle, "Hook", "handle")["callback"])
            yield f"hook, calls {callback}{describe_site(entries.get(int(handle['id'])))}"


def show_queues(_: str) -> None:
    """List what waits in each queue, with the script's line that put it there."""
    loop, has_ledger = the_loop(), bool(variable("ledger")["observer"]["notify"])
    print_ring()
    if has_ledger:
        print_row("ticks", waiting_in("ticks"))
        print_row("microtasks", waiting_in("microtasks"))
    print_row("timers", timers(loop))
    print_row("pending", map(describe_request, elements(loop["pending"], "Request")))
    for phase in "idle", "prepare", "check":
        print_row(phase, hooks(loop, phase))
    if has_ledger:
        print_row("immediates", waiting_in("immediates"))
        print_row("closing", waiting_in("closing"))
    else:
        print_row("closing", map(describe_handle, elements(loop["closing"], "Handle")))
        print("Callbacks and their lines are known only if this extension saw the script start.")


def show_handles(_: str) -> None:
    """List the open handles. A star marks those that keep the loop alive."""
    loop, entries = the_loop(), ledger_entries()
    for queue in "handles", "closing":
        for handle in elements(loop[queue], "Handle"):
            holds = handle["is_closing"] or (handle["is_active"] and handle["is_referenced"])
            site = describe_site(entries.get(int(handle["id"])))
            print(f"{'*' if holds else ' '} {describe_any_handle(handle)}{site}")
    print(f"{int(loop['holding_handles'])} holding, {int(loop['closing_handles'])} closing, "
          f"{int(loop['requests_in_flight'])} requests in flight")


def show_pool(_: str) -> None:
    """Show what each worker of the thread pool is doing, and the jobs that wait."""
    loop, entries = the_loop(), ledger_entries()
    if not loop["pool"]:
        print("The pool has had no job yet.")
        return
    jobs = list(elements(loop["jobs"], "Job", "in_flight"))

    def name(job: gdb.Value) -> str:
        entry = entries.get(int(job["id"]))
        return function_name(job["work"]) if entry is None else describe_entry(entry)

    working = {int(job["worker"]): name(job) for job in jobs if job_state(job) == "working"}
    if loop["pool"]["has_workers"]:
        for number in range(1, int(loop["pool"]["size"]) + 1):
            rest = "idle" if number <= int(loop["pool"]["started"]) else "not started"
            print_row(f"pool {number}", iter([working.get(number, rest)]))
    else:
        print("There are no threads: on a virtual clock, poll does the jobs.")
    print_row("waiting", (name(job) for job in jobs if job_state(job) == "waiting"))
    print_row("done", (name(job) for job in jobs if job_state(job) in ("done", "cancelled")))


def show_javascript_stack(_: str) -> None:
    """Print the JavaScript stack, and the callback that it runs in."""
    the_loop()
    calls = list(javascript_calls()) if variable("engine")["ctx"] else []
    for number, call in enumerate(calls):
        print(f"#{number:<2} {call}")
    running = variable("ledger")["running"]
    if running:
        phase = current_phase()
        print(f"run by {describe_entry(running)}" + (f", in the {phase} phase" if phase else ""))
    elif not calls:
        print("No JavaScript is running.")


SUBCOMMANDS: dict[str, Callable[[str], None]] = {
    "start": start,
    "step": step,
    "break": break_on_phase,
    "queues": show_queues,
    "handles": show_handles,
    "pool": show_pool,
}


def install() -> None:
    Command("loop", show_loop, is_prefix=True)
    for name, run in SUBCOMMANDS.items():
        Command(f"loop {name}", run)
    Command("js-backtrace", show_javascript_stack)
    gdb.pretty_printers.append(find_printer)
    Welcome("debug_welcome_gdb", internal=True)
    Stopwatch()
    gdb.execute("handle SIGPIPE nostop noprint pass", to_string=True)  # Rondo ignores it
    gdb.execute("set print thread-events off")
    gdb.execute("set print pretty on")


install()
