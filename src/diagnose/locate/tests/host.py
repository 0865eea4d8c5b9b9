"""Builds, runs and records Python programs natively, in place of the page's workers.

A request and its reply are a line of JSON each. Time is the processor's, so a busy machine changes no result.
"""

import builtins
import collections
import io
import json
import os
import signal
import sys
import tempfile
import traceback
import types

FILE_NAME = "solution.py"
# An edit gets this much time for each unit of work that it may do.
SECONDS_PER_WORK = 0.001
# A run that takes this long is reported as one that has used up its time limit.
HANG_SECONDS = float(sys.argv[2])


class Stopped(BaseException):
    pass


def stop(*_):
    raise Stopped


def traceback_of(error):
    calls = traceback.walk_tb(error.__traceback__)
    places = [f'  File "{frame.f_code.co_filename}", line {line}\n' for frame, line in calls]
    return "".join(["Traceback (most recent call last):\n", *places[-10:], f"{type(error).__name__}: {error}\n"])


def execute(text, seconds, setting="", before=lambda _: None):
    numbers = [int(word) for word in setting.split()]
    builtins.angelstep_edit = collections.defaultdict(int, zip(numbers[::2], numbers[1::2], strict=True))
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    sys.stdout = printed = io.StringIO()
    variables = {"__name__": "__main__"}
    ending, stderr = {"kind": "exit", "status": 0}, ""
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            before(variables)
            exec(program, variables)
        finally:
            sys.settrace(None)
            signal.setitimer(signal.ITIMER_PROF, 0)
    except SystemExit:
        pass
    except Stopped as error:
        ending, stderr = {"kind": "time"}, traceback_of(error)
    except Exception as error:
        ending, stderr = {"kind": "exit", "status": 1}, traceback_of(error)
    return {"stop": ending, "printed": printed.getvalue(), "stderr": stderr, "readNothing": False, "seconds": 0.001}


def build(text):
    global program
    try:
        program = compile(text, FILE_NAME, "exec")
    except SyntaxError as error:
        return {"isRefused": True, "messages": f'  File "{FILE_NAME}", line {error.lineno}\nSyntaxError: {error.msg}\n'}
    return {"isRefused": False, "messages": ""}


def run(request):
    ended = execute(request["input"], min(request["seconds"], HANG_SECONDS))
    return {**ended, "seconds": request["seconds"]} if ended["stop"]["kind"] == "time" else ended


def record(request):
    with tempfile.TemporaryFile() as events:
        recorder.os = types.SimpleNamespace(open=lambda *_: events.fileno(), write=os.write, O_WRONLY=0, _exit=stop)
        ended = execute(request["input"], 10, before=lambda it: recorder.start(program, it, request["maxLines"]))
        events.seek(0)
        return {"stop": ended["stop"], "events": events.read().decode()}


def run_edits(request):
    def seconds(run):
        return min(run["maxWork"] * SECONDS_PER_WORK, HANG_SECONDS / 10)

    runs = [execute(it["input"], seconds(it), it["setting"]) for it in request["runs"]]
    return [{"printed": None if it["stderr"] else it["printed"], "work": 3} for it in runs]


signal.signal(signal.SIGPROF, stop)
recorder = types.ModuleType("recorder")
exec(sys.argv[1], vars(recorder))
# The real standard input carries the requests, so open(0) must not reach it.
builtins.open = lambda *_, **__: sys.stdin
built = None
# The recorder replaces both of the names that `sys` has for standard output.
replies = sys.stdout
for line in sys.__stdin__:
    method, text, request = json.loads(line)
    if text != built:
        compilation, built = build(text), text
    reply = compilation if method == "build" else globals()[method](request)
    print(json.dumps(reply), file=replies, flush=True)
