"""Runs a solution line by line, and looks for each step of the page in that run, in order.

Standard input holds `{source, runs: [{input, steps: [{passages, claims}]}]}`. A passage is a list of line numbers,
and a claim two expressions that must be equal. It prints a line for each run that lacks a step.
"""

import io
import json
import sys
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from types import CodeType, FrameType
from typing import Any, TypedDict

FILE = "<solution>"


class Step(TypedDict):
    passages: list[list[int]]
    claims: list[tuple[str, str]]


@cache
def compiled(expression: str) -> CodeType:
    return compile(expression, "<claim>", "eval")


def names_at(frame: FrameType | None) -> dict[str, Any]:
    """The variables of a function, over those of its callers."""
    if frame is None or frame.f_code.co_filename != FILE:
        return {"T": True, "F": False}
    return names_at(frame.f_back) | dict(frame.f_locals)


def holds(claim: tuple[str, str], names: dict[str, Any]) -> bool:
    try:
        real, shown = (eval(compiled(side), names) for side in claim)
    except (NameError, IndexError):
        return False
    return bool((list(real) if isinstance(real, deque) else real) == shown)


class Watcher:
    def __init__(self, steps: list[Step]) -> None:
        self.awaited = deque(steps)
        # The lines that have run since the last step was found, and the latest in each function.
        self.lines_run: set[int] = set()
        self.latest_line: dict[FrameType, int] = {}
        # A step may go on after a return, and still show what that function left.
        self.left_behind: dict[str, Any] = {}

    def trace(self, frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        if frame.f_code.co_filename != FILE:
            return None
        if frame in self.latest_line:
            self.after_line(self.latest_line[frame], frame)
        if event == "line":
            self.latest_line[frame] = frame.f_lineno
        elif event == "return":
            self.left_behind = dict(frame.f_locals)
        return self.trace

    def after_line(self, line: int, frame: FrameType) -> None:
        self.lines_run.add(line)
        before = len(self.awaited)
        while self.awaited and self.is_at(self.awaited[0], line, frame):
            self.awaited.popleft()
        if len(self.awaited) < before:
            self.lines_run = set()

    def is_at(self, step: Step, line: int, frame: FrameType) -> bool:
        """Whether all its passages have run, one of them just now, and its claims hold."""
        if not any(line in passage for passage in step["passages"]):
            return False
        names = self.left_behind | names_at(frame)
        has_run = all(self.lines_run.intersection(passage) for passage in step["passages"])
        return has_run and all(holds(claim, names) for claim in step["claims"])


def main() -> None:
    job = json.load(sys.stdin)
    program = compile(job["source"], FILE, "exec")
    for run in job["runs"]:
        watcher = Watcher(run["steps"])
        sys.stdin = io.StringIO(run["input"])
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            sys.settrace(watcher.trace)
            exec(program, {})
            sys.settrace(None)
        if watcher.awaited:
            step = len(run["steps"]) - len(watcher.awaited)
            print(f"{run['input']!r} never gets to step {step}: {str(watcher.awaited[0]):.400}")


main()
