"""Duktape's call stack, read from its own structs."""

import os
import struct
from collections.abc import Iterator
from itertools import islice

import gdb

from .process import at, function_name, variable

COMPILED_FUNCTION = 1 << 11  # DUK_HOBJECT_FLAG_COMPFUNC
TAGS = {"hstring": 8, "hbuffer": 10}  # DUK_TAG_STRING and DUK_TAG_BUFFER
LINE_TABLE_STRIDE = 64  # DUK_PC2LINE_SKIP


def bytes_after(header: gdb.Value, size: gdb.Value) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(int(header.address + 1), int(size)))


def string_bytes(address: int) -> bytes:
    string = at(address, "duk_hstring")
    return bytes_after(string, string["blen"])


def own_pointer(holder: gdb.Value, key: bytes, tag_name: str) -> int:
    """The string or buffer in an own property, or 0. The values come first, and then the keys."""
    values = holder["props"].cast(gdb.lookup_type("duk_propvalue").pointer())
    keys = (values + int(holder["e_size"])).cast(gdb.lookup_type("duk_hstring").pointer().pointer())
    for index in range(int(holder["e_next"])):
        if keys[index] and string_bytes(int(keys[index])) == key:
            value = values[index]["v"]
            return int(value["v"][tag_name]) if int(value["t"]) == TAGS[tag_name] else 0
    return 0


def own_text(holder: gdb.Value, key: bytes) -> str:
    address = own_pointer(holder, key, "hstring")
    units = string_bytes(address).decode("utf-8", "surrogatepass") if address else ""
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def line_at(template: gdb.Value, position: int) -> int:
    """Reads Duktape's table: a line for every 64th instruction, then a code for each difference."""
    address = own_pointer(template["obj"], b"\x82Pc2line", "hbuffer")
    if not address:
        return 0
    table = bytes_after(at(address, "duk_hbuffer_fixed"), at(address, "duk_hbuffer")["size"])
    if position >= struct.unpack_from("I", table)[0]:
        return 0
    line, start = struct.unpack_from("II", table, 4 + position // LINE_TABLE_STRIDE * 8)
    bits = (bit for byte in table[start:] for bit in f"{byte:08b}")

    def take(count: int) -> int:
        return int("".join(islice(bits, count)), 2)

    for _ in range(position % LINE_TABLE_STRIDE):
        if not take(1):
            continue
        if not take(1):
            line += take(2) + 1
        else:
            line = take(32) if take(1) else line + take(8) - 0x80
    return int(line)


def describe_call(function: gdb.Value, counter: int) -> str:
    name = own_text(function, b"name") or "<anonymous>"
    if not int(function["hdr"]["h_flags"]) & COMPILED_FUNCTION:
        return f"{name} [C: {function_name(at(int(function.address), 'duk_hnatfunc')['func'])}]"
    closure = at(int(function.address), "duk_hcompfunc")
    template = closure["templ"].dereference() if closure["templ"] else closure
    position = max((counter - int(closure["bytecode"])) // 4 - 1, 0)
    path = own_text(template["obj"], b"fileName").removeprefix(os.getcwd() + "/")
    return f"{name} at {path}:{line_at(template, position)}"


def javascript_calls() -> Iterator[str]:
    """The executor keeps the innermost position to itself, and points to it in `ptr_curr_pc`."""
    thread = at(int(variable("engine")["ctx"]), "duk_hthread")
    call, live = thread["callstack_curr"], thread["ptr_curr_pc"]
    while call:
        counter = live.dereference() if live else call["curr_pc"]
        if call["func"]:
            yield describe_call(call["func"].dereference(), int(counter))
        call, live = call["parent"], gdb.Value(0)
