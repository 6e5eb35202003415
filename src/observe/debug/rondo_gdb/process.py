"""Reading the process. Nothing here calls into it, so all is safe at any instruction."""

import re
from collections.abc import Iterator

import gdb

PHASES = ["timers", "pending", "idle", "prepare", "poll", "check", "close"]
MOST_ITEMS = 100
NS_PER_MS = 1_000_000


def evaluate(expression: str) -> gdb.Value:
    return gdb.parse_and_eval(expression)


def variable(name: str) -> gdb.Value:
    """A global, even where a local of the same name hides it."""
    symbol = gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name)
    if symbol is None:
        raise gdb.GdbError(f"This program has no debug symbol for '{name}'.")
    return symbol.value()


def the_loop() -> gdb.Value:
    if gdb.selected_inferior().pid == 0:
        raise gdb.GdbError("The program is not running. Start it with 'loop start'.")
    loop = variable("runtime")["loop"]
    if not loop["backend"]:
        raise gdb.GdbError("The loop has not been made yet.")
    return loop


def at(address: int, type_name: str) -> gdb.Value:
    return gdb.Value(address).cast(gdb.lookup_type(type_name).pointer()).dereference()


def container_of(member: gdb.Value, type_name: str, path: str) -> gdb.Value:
    offset = int(evaluate(f"(unsigned long)&(({type_name} *)0)->{path}"))
    return at(int(member.address) - offset, type_name)


def links(items: gdb.Value) -> Iterator[gdb.Value]:
    """A list that is being changed, or not yet initialised, may not lead back to its ends."""
    seen = {0, int(items["ends"].address)}
    link = items["ends"]["next"]
    while int(link) not in seen:
        seen.add(int(link))
        yield link.dereference()
        link = link["next"]


def elements(items: gdb.Value, type_name: str, path: str = "link") -> Iterator[gdb.Value]:
    return (container_of(link, type_name, path) for link in links(items))


def text(pointer: gdb.Value) -> str:
    return pointer.string("utf-8", "replace") if pointer else ""


def function_name(pointer: gdb.Value) -> str:
    found = re.search(r"<(\w+)", str(pointer))
    return found[1] if found else "nothing"


def loop_frames() -> Iterator[gdb.Frame]:
    """The frames of the loop's thread, whichever thread is selected."""
    threads = gdb.selected_inferior().threads()
    if not threads:
        return
    selected, first = gdb.selected_thread(), min(threads, key=lambda thread: thread.num)
    if selected != first:
        first.switch()
    try:
        frame: gdb.Frame | None = gdb.newest_frame()
        while frame:
            yield frame
            frame = frame.older()
    finally:
        if selected != first:
            selected.switch()


def current_phase() -> str | None:
    """At `break phase_poll`, loop->phase still says prepare. The stack is never behind."""
    names = {frame.name() for frame in loop_frames()}
    return next((phase for phase in PHASES if f"phase_{phase}" in names), None)


# ---- The ledger, which knows the script's lines ----


def ledger_entries() -> dict[int, gdb.Value]:
    table = variable("ledger")["entries"]
    slots = (table["entries"][index] for index in range(int(table["capacity"])))
    return {int(slot["key"]): at(int(slot["value"]), "Entry") for slot in slots if slot["value"]}


def describe_site(entry: gdb.Value | None) -> str:
    if entry is None or not entry["site"]["name"]:
        return ""
    return f" ({text(entry['site']['name'])}:{int(entry['site']['line'])})"


def describe_entry(entry: gdb.Value) -> str:
    delay = f" {int(entry['milliseconds'])} ms" if text(entry["queue"]) == "timers" else ""
    return text(entry["kind"]) + delay + describe_site(entry)


def waiting_in(queue: str) -> Iterator[str]:
    return map(describe_entry, elements(variable("ledger")[queue], "Entry"))
