"""Each of the loop's structs as a phrase."""

from collections.abc import Callable
from itertools import islice

import gdb

from .process import (MOST_ITEMS, NS_PER_MS, PHASES, container_of, elements, function_name, links,
                      text, variable)


def describe_deadline(deadline_ms: int, loop: gdb.Value) -> str:
    now_ns = int(variable("last_reading")["system_ns"]) - int(loop["clock"]["behind_ns"])
    now = max(int(loop["now"]), int(loop["clock"]["virtual_ns"]) // NS_PER_MS)
    if loop["clock"]["read_system"] and not loop["clock"]["is_virtual"]:
        now = now_ns // NS_PER_MS
    return f"due in {deadline_ms - now} ms" if deadline_ms > now else "due now"


def describe_handle(handle: gdb.Value) -> str:
    state = "closing" if handle["is_closing"] else "active" if handle["is_active"] else "inactive"
    return f"{text(handle['kind'])} handle, {state}{'' if handle['is_referenced'] else ', unref'}"


def describe_timer(timer: gdb.Value) -> str:
    handle = timer["handle"]
    if not handle["is_active"]:
        return describe_handle(handle)
    deadline = handle["loop"]["timers"]["entries"][int(timer["heap_index"])]["deadline"]
    return (f"{describe_handle(handle)}, {describe_deadline(int(deadline), handle['loop'])}, "
            f"calls {function_name(timer['callback'])}")


def describe_hook(hook: gdb.Value) -> str:
    return f"{describe_handle(hook['handle'])}, calls {function_name(hook['callback'])}"


def describe_operation(operation: gdb.Value) -> str:
    kind = str(operation["kind"]).removeprefix("OPERATION_").lower()
    return kind + (f" (finished: {int(operation['result'])})" if operation["is_finished"] else "")


def describe_channel(channel: gdb.Value) -> str:
    operations = elements(channel["operations"], "Operation", "channel_link")
    doing = ", ".join(map(describe_operation, islice(operations, 4))) or "no operation"
    return f"{describe_handle(channel['handle'])}, fd {int(channel['descriptor'])}: {doing}"


def describe_any_handle(handle: gdb.Value) -> str:
    kind = text(handle["kind"])
    if kind == "timer":
        return describe_timer(container_of(handle, "Timer", "handle"))
    if kind in PHASES:
        return describe_hook(container_of(handle, "Hook", "handle"))
    if function_name(handle["type"]["before_closed"]) == "deliver_last_operations":
        return describe_channel(container_of(handle, "Channel", "handle"))
    return describe_handle(handle)


def job_state(job: gdb.Value) -> str:
    if job["was_cancelled"]:
        return "cancelled"
    if job["is_waiting"]:
        return "waiting"
    return "done" if job["finished_ns"] else "working"


def describe_job(job: gdb.Value) -> str:
    return f"job, {job_state(job)}, does {function_name(job['work'])}"


def describe_request(request: gdb.Value) -> str:
    finish = function_name(request["finish"])
    if finish == "deliver":
        return describe_operation(container_of(request, "Operation", "request"))
    return f"request, calls {finish}"


def describe_list(items: gdb.Value) -> str:
    count = sum(1 for _ in islice(links(items), MOST_ITEMS + 1))
    return f"list of more than {MOST_ITEMS}" if count > MOST_ITEMS else f"list of {count}"


def describe_clock(clock: gdb.Value) -> str:
    if clock["is_virtual"]:
        return f"virtual clock at {int(clock['virtual_ns']) / NS_PER_MS:.1f} ms"
    return f"real clock, {int(clock['behind_ns']) / NS_PER_MS:.1f} ms behind the system's"


DESCRIBERS: dict[str, Callable[[gdb.Value], str]] = {
    "Channel": describe_channel,
    "Clock": describe_clock,
    "Handle": describe_any_handle,
    "Hook": describe_hook,
    "Job": describe_job,
    "List": describe_list,
    "Operation": describe_operation,
    "Request": describe_request,
    "Timer": describe_timer,
    "TimerHeap": lambda heap: f"heap of {int(heap['count'])}",
}


class Printer:
    """Prints one of the loop's structs as a phrase. `print -raw-values --` shows its fields."""

    def __init__(self, value: gdb.Value, describe: Callable[[gdb.Value], str]) -> None:
        self.value, self.describe = value, describe

    def to_string(self) -> str:
        try:
            return f"<{self.describe(self.value)}>"
        except gdb.error:  # a local that has not been initialised, most likely
            return "<unreadable>"


def find_printer(value: gdb.Value) -> Printer | None:
    struct_type = value.type.strip_typedefs()
    name = value.type.unqualified().name or ""
    if struct_type.code != gdb.TYPE_CODE_STRUCT or name not in DESCRIBERS or not value.address:
        return None
    if name == "Job" and all(field.name != "work" for field in struct_type.fields()):
        return None  # the engine's ticks and microtasks are Jobs too
    return Printer(value, DESCRIBERS[name])
