"""Stops somebody's code that has hung, wherever it has got to. A signal would not do that on Windows."""

import contextlib
import ctypes
import functools
import sys
import threading
import time
import traceback
from collections.abc import Iterator

LOOK_SECONDS = 0.25
_left: dict[int, list[float]] = {}  # seconds, by thread. Being counted off, they outlast a computer's sleep


class Overdue(BaseException):
    pass


@contextlib.contextmanager
def at_most(seconds: float) -> Iterator[None]:
    _start_watching()
    _left[threading.get_ident()] = [seconds]
    try:
        yield
    finally:
        del _left[threading.get_ident()]


@functools.cache
def _start_watching() -> None:
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(LOOK_SECONDS)
        for thread, left in _left.copy().items():
            left[0] -= 0 if _is_being_debugged(thread) else LOOK_SECONDS
            if left[0] < 0 and _left.get(thread) is left:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Overdue))


def _is_being_debugged(thread: int) -> bool:
    frames = traceback.walk_stack(sys._current_frames().get(thread))
    return any(frame.f_globals.get("__name__") in ("bdb", "pydevd") for frame, _ in frames)
