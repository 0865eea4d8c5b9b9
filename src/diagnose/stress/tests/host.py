"""Runs a program afresh for each request, without paying for Python's start each time.

A request and its reply are a line of JSON each. Time is the processor's, so a busy machine changes no verdict.
"""

import builtins
import io
import json
import signal
import sys
import threading
import time


class OutOfTime(BaseException):
    pass


def stop(*_):
    raise OutOfTime


def run(code, text, limit):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    sys.stdout = io.StringIO()
    sys.stderr = io.StringIO()
    ending = "finished"
    start = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_PROF, limit)
        exec(code, {"__name__": "__main__"})
        for thread in threading.enumerate()[1:]:
            thread.join()
    except OutOfTime:
        ending = "timed out"
    except SystemExit:
        pass
    except Exception as error:
        ending = repr(error)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return [ending, sys.stdout.getvalue(), sys.stderr.getvalue(), time.process_time() - start]


signal.signal(signal.SIGPROF, stop)
with open(sys.argv[1]) as source:
    program = compile(source.read(), source.name, "exec")
# The real standard input carries the requests, so open(0) must not reach it, from any namespace.
builtins.open = lambda *_, **__: sys.stdin
for request in sys.__stdin__:
    print(json.dumps(run(program, *json.loads(request))), file=sys.__stdout__, flush=True)
