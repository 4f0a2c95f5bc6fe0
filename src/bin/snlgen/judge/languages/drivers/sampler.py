"""Runs our driver or a whole program, and samples its stack. judge/running_line.rs says how.

Arguments: the script to run, and its own. This file also runs on Python 2.
"""

import os
import sys
import threading
import time
from types import FrameType  # noqa: F401

if sys.version_info[0] >= 3:
    from typing import Any  # noqa: F401

WAIT_SECONDS = 0.5
MAX_DEPTH = 50
# The stack at each line that has run.
STACKS = {}  # type: dict[tuple[str, int], list[int]]


def users_lines(frame):
    # type: (FrameType | None) -> list[int]
    lines = []
    while frame:
        if os.path.basename(frame.f_code.co_filename).startswith("snlgen_copy"):
            lines.append(frame.f_lineno or 0)
        frame = frame.f_back
    return [line for line in lines[::-1][:MAX_DEPTH] if line]


def trace(frame, event, _):
    # type: (FrameType, str, object) -> Any
    place = (frame.f_code.co_filename, frame.f_lineno)
    if event == "line" and place not in STACKS:
        STACKS[place] = users_lines(frame)
    return trace


def sample():
    # type: () -> None
    while not any(list(STACKS.values())):
        time.sleep(0.02)
    time.sleep(WAIT_SECONDS)
    STACKS.clear()
    time.sleep(WAIT_SECONDS)
    # It may be waiting within one line.
    stacks = list(STACKS.values()) + list(map(users_lines, sys._current_frames().values()))
    lines = ["\nsnlgen-stack: " + " ".join(map(str, stack)) for stack in stacks if stack]
    os.write(2, ("".join(lines) + "\n").encode())
    os._exit(0)


sampler = threading.Thread(target=sample)
sampler.daemon = True
sampler.start()
threading.settrace(trace)
sys.settrace(trace)
del sys.argv[0]
with open(sys.argv[0]) as script:
    code = compile(script.read(), sys.argv[0], "exec")
exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})
