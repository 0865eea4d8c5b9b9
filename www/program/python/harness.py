"""Runs a contestant's program as `python solution.py` would, in an interpreter that is put back after each run.

All that is imported here is copied for every run, so it keeps to modules that are built in.
"""

from __future__ import annotations

import _collections  # type: ignore[import-not-found]
import _signal  # type: ignore[import-not-found]
import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from threading import Thread
    from types import CodeType, FrameType
    from typing import NoReturn

Module = type(sys)
# The calls under her program's own: the command, `run`, and `exit_status`.
OUR_DEPTH = 3
SHOWN_CALLS = 10

program: CodeType
source_lines: list[str]
# Her program is `__main__`, and that would be the end of this module.
harness = sys.modules["__main__"]
user_module = Module("__main__")
recorder = Module("recorder")
# To free the traceback of a deep recursion would overflow the browser's stack.
uncaught_errors: list[BaseException] = []


def build(file_name: str) -> None:
    """Compiles her source, and does once what every run would have to."""
    global program, source_lines
    sys.argv = [file_name]
    with open(file_name, encoding="utf-8") as file:
        source = file.read()
    source_lines = source.split("\n")
    try:
        program = compile(source, file_name, "exec", dont_inherit=True)
    except SyntaxError as error:
        complain(f"{place(error.lineno)}{type(error).__name__}: {error.msg}\n")
        os._exit(1)
    bridge_resource()
    if "cache" in source:
        bridge_caches()
    if "threading" in source:
        bridge_threads()
    import_ahead(source)
    vars(user_module).update(__file__=file_name, __builtins__=builtins)
    sys.setrecursionlimit(sys.getrecursionlimit() + OUR_DEPTH)
    open_streams()
    _signal.signal(_signal.SIGALRM, time_out)
    gc.collect()
    gc.freeze()


def open_streams() -> None:
    """Those that the interpreter began with take their files for a terminal."""
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),
        "stdout": open(1, "w", encoding="utf-8", closefd=False),
        "stderr": open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})


def import_ahead(source: str) -> None:
    """An import takes far longer than a run. One that is missed here, or fails, is left to the run."""
    for statement in map(str.strip, source.replace(";", "\n").splitlines()):
        if statement.startswith(("import ", "from ")):
            try:
                exec(statement.split(" import")[0].replace("from ", "import "), {})
            except Exception:
                continue


def bridge_resource() -> None:
    """Contestants use this module only to ask for a larger stack, or more memory."""
    resource = sys.modules["resource"] = Module("resource")
    vars(resource).update(RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)


def bridge_caches() -> None:
    """A browser's stack ends after some 350 calls through C, so `lru_cache` must be the one written in Python."""
    del vars(__import__("_functools"))["_lru_cache_wrapper"]
    sys.modules.pop("functools", None)
    functools = vars(__import__("functools"))
    wrap = functools["_lru_cache_wrapper"]

    def wrap_uncounted(function: Callable[..., object], *options: object) -> object:
        # The cache's call and this one must not count towards the program's limit on recursion.
        def uncounted(*arguments: object, **keywords: object) -> object:
            sys.setrecursionlimit(min(sys.getrecursionlimit() + 2, sys.maxsize))
            try:
                return function(*arguments, **keywords)
            finally:
                sys.setrecursionlimit(sys.getrecursionlimit() - 2)

        return wrap(uncounted, *options)

    functools["_lru_cache_wrapper"] = wrap_uncounted


def bridge_threads() -> None:
    """Contestants run `main` in a thread for its stack. There are no threads here, so it is simply called."""
    import threading

    real_start = threading.Thread.start

    def start(thread: Thread) -> None:
        # These are meant to run beside the program. They fail, which is reported as a lack of ours.
        if thread.daemon or isinstance(thread, threading.Timer):
            return real_start(thread)
        try:
            thread.run()
        except SystemExit:
            return None

    for name, method in {"start": start, "join": lambda *_, **__: None}.items():
        setattr(threading.Thread, name, method)
    vars(threading).update(stack_size=lambda _=0: 0)


def run() -> NoReturn:
    if "random" in sys.modules:
        sys.modules["random"].seed()
    sys.modules["__main__"] = user_module
    status = exit_status()
    atexit._run_exitfuncs()
    flush()
    # Files that she has left open are written as they are dropped.
    vars(user_module).clear()
    sys.stdout = sys.__stdout__
    gc.collect()
    flush()
    os._exit(status)


def run_edit(setting: str) -> None:
    """Runs a program that holds edits. src/runners/languages/switchable.rs describes the setting.

    To put the interpreter back would take longer than such a run, so this function tidies up itself, and returns.
    It writes an event if the program has finished well.
    """
    numbers = [int(word) for word in setting.split()]
    vars(builtins).update(angelstep_edit=_collections.defaultdict(int, zip(numbers[::2], numbers[1::2], strict=True)))
    open_streams()
    limit = sys.getrecursionlimit()
    module = sys.modules["__main__"] = Module("__main__")
    try:
        exec(program, vars(module))
        has_finished = True
    except SystemExit as leaving:
        has_finished = not leaving.code
    except BaseException:
        has_finished = False
    atexit._run_exitfuncs()
    flush()
    vars(module).clear()
    sys.modules["__main__"] = harness
    sys.setrecursionlimit(limit)
    if has_finished:
        os.write(os.open("/dev/events", os.O_WRONLY), b"finished")


def load_recorder(source: str) -> None:
    """Only the runs that are recorded have recorder.py, and the modules that it imports."""
    exec(source, vars(recorder))
    gc.freeze()


def record(max_lines: int) -> NoReturn:
    # This call must not count towards the program's limit on recursion.
    sys.setrecursionlimit(sys.getrecursionlimit() + 1)
    recorder.start(program, vars(user_module), max_lines)
    run()


def exit_status() -> int:
    try:
        exec(program, vars(user_module))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) % 256
        complain(f"{leaving.code}\n")
        return 1
    except BaseException as error:
        if isinstance(error, MemoryError):
            vars(user_module).clear()
        uncaught_errors.append(error)
        complain(traceback_of(error))
        return 1
    return 0


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except Exception:
            continue


def place(line: int | None, function: str = "") -> str:
    """Two lines of a traceback."""
    text = source_lines[line - 1].strip() if line and line <= len(source_lines) else ""
    return f'  File "{sys.argv[0]}", line {line}{function and ", in " + function}\n    {text}\n'


def traceback_of(error: BaseException) -> str:
    """With only her own calls. Python's module for this would take longer to import than a whole test takes."""
    calls = []
    call = error.__traceback__
    while call:
        if call.tb_frame.f_code.co_filename == program.co_filename:
            calls.append(call)
        call = call.tb_next
    places = [place(call.tb_lineno, call.tb_frame.f_code.co_name) for call in calls[-SHOWN_CALLS:]]
    if len(calls) > SHOWN_CALLS:
        places.insert(0, f"  [{len(calls) - SHOWN_CALLS} earlier calls]\n")
    exception = f"{type(error).__name__}: {error}".removesuffix(": ")
    return f"\nTraceback (most recent call last):\n{''.join(places)}{exception}\n"


def complain(text: str) -> None:
    """After all that she has printed, and whatever she has done to `sys.stderr`."""
    flush()
    os.write(2, text.encode(errors="replace"))


def time_out(_: int, frame: FrameType | None) -> NoReturn:
    """Says where she was. It raises nothing, since she might catch that."""
    while frame and frame.f_code.co_filename != program.co_filename:
        frame = frame.f_back
    if frame:
        complain(f"\nStopped here:\n{place(frame.f_lineno, frame.f_code.co_name)}")
    os._exit(1)
