"""Records a run of the user's program, as the events that src/diagnose/recording/event.rs declares.

Python tells a trace function of each line. That function compares the variables with what it saw last, and writes
the differences. It calls none of the program's own code.
"""

from __future__ import annotations

import io
import json
import os
import sys
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from math import isfinite
from operator import is_
from types import CodeType, FrameType, ModuleType
from typing import Any

# A large value is recorded in part: so many entries of each container, and so many in all its levels together.
MAX_ENTRIES = 100
MAX_ENTRIES_IN_ALL = 10_000
MAX_CHARACTERS = 200
# The recorder's own calls come on top of the program's deepest.
OUR_DEPTH = 60
# The flag of a function's code. A class's body lacks it.
CO_OPTIMIZED = 1
KINDS: dict[type, str] = {
    **dict.fromkeys([list, deque, bytearray, array], "list"),
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    dict: "map",
}
NUMBERS_AND_TEXT = (int, bool, float, str)

Entries = tuple[int, list[Any]]


def first_entries(base: Any, container: Any, limit: int) -> Entries:
    """Its length and its first items, by the methods of `base`, which a subclass may have replaced."""
    if base is dict:
        return base.__len__(container), list(chain.from_iterable(islice(base.items(container), limit)))
    return base.__len__(container), list(islice(base.__iter__(container), limit))


def fields_of(instance: object) -> dict[str, object]:
    slots = {}
    for name in getattr(type(instance), "__slots__", ()):
        try:
            slots[name] = object.__getattribute__(instance, name)
        except AttributeError:
            continue
    return slots or (vars(instance) if type(instance).__dictoffset__ else {})


def reader_of(value: Any) -> tuple[str, Callable[[int], Entries]] | None:
    """A container's kind, and a function that gives its length and its first items. None for any other value."""
    of_value = type(value)
    if of_value in NUMBERS_AND_TEXT:
        return None
    if base := next((base for base in of_value.__mro__ if base in KINDS), None):
        return KINDS[base], lambda limit: first_entries(base, value, limit)
    if of_value is complex:
        return "object", lambda limit: first_entries(dict, {"real": value.real, "imag": value.imag}, limit)
    if of_value.__module__ == "queue" and hasattr(value, "queue"):
        return reader_of(value.queue)
    if of_value.__module__ == "__main__":
        return "object", lambda limit: first_entries(dict, fields_of(value), limit)
    return None


def shortened(text: str) -> str:
    return text if len(text) <= MAX_CHARACTERS else text[:MAX_CHARACTERS] + "…"


def plain_json(value: Any) -> object:
    """A value that is no container."""
    if type(value) is str:
        return shortened(value)
    if type(value) is int and value.bit_length() > 4 * MAX_CHARACTERS:
        return {"shown": f"a number of {value.bit_length()} bits"}
    if type(value) in (int, bool) and value.bit_length() < 64 or type(value) is float and isfinite(value):
        return value
    is_readable = value is None or isinstance(value, (int, float, bytes, range))
    is_readable |= type(value).__module__ in ("fractions", "decimal")
    return {"shown": shortened(repr(value)) if is_readable else f"<{type(value).__name__}>"}


def is_same(one: object, other: object) -> bool:
    return one is other or type(one) is type(other) and type(one) in NUMBERS_AND_TEXT and one == other


def common_length(ones: Iterable[object], others: Iterable[object]) -> int:
    count = 0
    for is_common in map(is_same, ones, others):
        if not is_common:
            break
        count += 1
    return count


class Watched:
    """A value as it was last recorded. `room` is how many entries it may have in all its levels."""

    def __init__(self, value: object, room: int) -> None:
        self.value = value
        self.room = room
        self.reader = reader_of(value)
        self.length = 0
        self.items: list[object] = []
        self.parts: list[Watched] = []
        self.changeable_parts: list[tuple[int, Watched]] = []
        if self.reader:
            self.replace_parts(0, 0, self.reader[1](min(room, MAX_ENTRIES)))
        self.can_change = bool(self.changeable_parts or self.reader and self.reader[0] != "tuple")

    def as_json(self) -> object:
        if not self.reader:
            return plain_json(self.value)
        return [self.reader[0], self.length, [part.as_json() for part in self.parts]]

    def replace_parts(self, head: int, tail: int, entries: Entries) -> list[Watched]:
        """Takes over `entries`, whose first `head` and last `tail` items are the old ones. Returns the new parts."""
        self.length, self.items = entries
        containers = sum(type(item) not in NUMBERS_AND_TEXT for item in self.items)
        # The room always shrinks, which ends a value that holds itself.
        room = self.room // max(containers, 2)
        parts = [Watched(item, room) for item in self.items[head : len(self.items) - tail]]
        self.parts[head : len(self.parts) - tail] = parts
        self.changeable_parts = [(index, part) for index, part in enumerate(self.parts) if part.can_change]
        return parts

    def splices(self, path: tuple[int, ...], found: list[list[object]]) -> None:
        """Adds to `found` what has changed inside the container since the last call."""
        assert self.reader
        length, items = self.reader[1](min(self.room, MAX_ENTRIES))
        old = self.items
        if length != self.length or not all(map(is_, items, old)):
            head = common_length(items, old)
            tail = common_length(reversed(items[head:]), reversed(old[head:]))
            is_resized = length != self.length
            parts = self.replace_parts(head, tail, (length, items))
            if parts or is_resized:
                found.append([path, head, len(old) - tail, [part.as_json() for part in parts], length])
        for index, part in self.changeable_parts:
            part.splices((*path, index), found)


def is_data(name: str, value: object) -> bool:
    """Whether a variable is worth showing. Modules, functions, classes and files are not."""
    is_tool = isinstance(value, (ModuleType, io.IOBase, Iterator)) or callable(value)
    return name.isidentifier() and not name.startswith("__") and not is_tool


class Scope:
    """The global variables, or those of one call."""

    def __init__(self, is_global: bool) -> None:
        self.is_global = is_global
        self.variables: dict[str, Watched] = {}
        self.hidden: dict[str, object] = {}
        self.line = 0

    def changes(self, now: Mapping[str, object]) -> Iterator[tuple[str, object]]:
        """Each variable that has changed since the last call, with its change."""
        for name, value in now.items():
            watched = self.variables.get(name)
            if watched and (watched.value is value or is_same(watched.value, value)):
                if watched.can_change:
                    splices: list[list[object]] = []
                    watched.splices((), splices)
                    for splice in splices:
                        yield name, {"splice": splice}
            elif not watched and self.hidden.get(name, self) is value:
                continue
            elif is_data(name, value):
                watched = self.variables[name] = Watched(value, MAX_ENTRIES_IN_ALL)
                yield name, {"set": watched.as_json()}
            else:
                self.hidden[name] = value
                if self.variables.pop(name, None):
                    yield name, "unset"
        for name in self.variables.keys() - now.keys():
            del self.variables[name]
            yield name, "unset"


def is_recorded(code: CodeType) -> bool:
    """Lambdas and generator expressions count as parts of their line. A class's body is no step of the run."""
    return code.co_name == "<module>" or bool(code.co_flags & CO_OPTIMIZED) and code.co_name.isidentifier()


def lines_with_code(code: CodeType) -> Iterator[int]:
    if is_recorded(code):
        yield from (line for _, _, line in code.co_lines() if line and line != code.co_firstlineno)
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name != "__annotate__":
            yield from lines_with_code(constant)


class Recorder:
    def __init__(self, program: CodeType, global_variables: dict[str, object], max_lines: int) -> None:
        self.file_name = program.co_filename
        self.global_variables = global_variables
        self.lines_left = max_lines
        self.globals = Scope(is_global=True)
        self.calls: list[Scope] = []
        self.last_thrown: object = None
        self.file = os.open("/dev/events", os.O_WRONLY)
        self.encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
        self.pending: list[object] = [{"code": sorted(set(lines_with_code(program)))}]

    def write_pending(self) -> None:
        """Nothing is buffered, since the run may be ended at any moment."""
        text = "".join(map(self.encode, self.pending))
        self.pending.clear()
        os.write(self.file, text.encode(errors="replace"))

    def note_changes(self, frame: FrameType) -> None:
        scopes = [(self.calls[-1], frame.f_locals)] if frame.f_code.co_flags & CO_OPTIMIZED else []
        for scope, now in [*scopes, (self.globals, self.global_variables)]:
            self.pending += [{"change": [name, scope.is_global, change]} for name, change in scope.changes(now)]

    def note(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "call":
            self.calls.append(Scope(is_global=False))
            name = frame.f_code.co_name
            self.pending.append({"call": [name if name.isidentifier() else "", frame.f_lineno]})
        self.note_changes(frame)
        if event == "line":
            self.calls[-1].line = frame.f_lineno
            self.pending.append({"line": frame.f_lineno})
        elif event == "return":
            self.calls.pop()
            self.pending.append("return")
        elif event == "exception" and argument[1] is not self.last_thrown:
            self.last_thrown = argument[1]
            self.pending.append("throw")
        self.write_pending()
        self.lines_left -= event in ("call", "line")
        if self.lines_left <= 0:
            os._exit(0)

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if event == "call" and (code.co_filename != self.file_name or not is_recorded(code)):
            return None
        # A loop within one line is one visit.
        if event != "line" or frame.f_lineno != self.calls[-1].line:
            limit = sys.getrecursionlimit()
            sys.setrecursionlimit(min(limit + OUR_DEPTH, sys.maxsize))
            self.note(frame, event, argument)
            sys.setrecursionlimit(limit)
        return self.trace


class Printer(io.RawIOBase):
    """Standard output, which turns all that is written to it into events."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.recorder.pending.append({"print": bytes(data).decode(errors="replace")})
        self.recorder.write_pending()
        return len(data)


def start(program: CodeType, global_variables: dict[str, object], max_lines: int) -> None:
    recorder = Recorder(program, global_variables, max_lines)
    stdout = io.TextIOWrapper(Printer(recorder), encoding="utf-8", write_through=True)  # type: ignore[type-var]
    vars(sys).update(stdout=stdout, __stdout__=stdout)
    sys.settrace(recorder.trace)
