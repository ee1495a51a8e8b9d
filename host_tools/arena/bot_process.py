"""Runs work that calls a bot in a process of its own, since nothing less can be stopped wherever it hangs.

The process notes each call in shared memory, which costs next to nothing, and the command watches that note.
"""

import contextlib
import faulthandler
import itertools
import multiprocessing
import os
import re
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TextIO

from host_tools.plumbing import cores
from host_tools.plumbing.errors import Failure

LOOK_SECONDS = 0.25  # time is counted off in looks, so Ctrl-Z or a computer's sleep uses none of it
ENDING_SECONDS = 60  # for a bot to close its files
_NOTE_BYTES = 8192
Call = Callable[..., Any]


@contextlib.contextmanager
def watched(make: Call, *given: object) -> Iterator[Call]:
    """Starts a process, where `make(*given)` makes a worker. Yields a way to call a function on that."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.closing(_Watcher(Path(scratch))) as watcher:
        watcher.call(make, *given)
        yield watcher.call


@contextlib.contextmanager
def time_limit(seconds: float, bot: Path) -> Iterator[None]:
    """Has the command stop this process if the block takes longer. Elsewhere it does nothing."""
    if _Watched.this:
        _Watched.this.begin(seconds, bot)
    try:
        yield
    finally:
        if _Watched.this:
            _Watched.this.end()


class _Watcher:
    def __init__(self, scratch: Path) -> None:
        spawning, folder = cores.SPAWNING, Path.cwd()
        self._pipe, far_end = spawning.Pipe()
        self._note: Any = spawning.RawArray("c", _NOTE_BYTES)
        self._stacks = scratch / "stacks"
        self._stacks.touch()
        self._process = spawning.Process(target=_serve, args=(far_end, self._note, self._stacks, folder))
        with far_end:
            cores.start(self._process)
        self._is_busy = False

    def call(self, function: Call, *given: object) -> Any:  # noqa: ANN401
        self._is_busy = True
        try:
            self._pipe.send((function, *given))
            self._wait()
            reply = self._pipe.recv()
        except (EOFError, ConnectionError):
            bot = self._note.value.decode().split(" ", 2)[-1] or "The bot"
            raise Failure(f"{bot}: it crashed, or ended its own process.") from None
        self._is_busy = False
        if isinstance(reply, Failure):
            raise reply
        return reply

    def close(self) -> None:
        try:
            self._pipe.close()
            self._process.join(LOOK_SECONDS if self._is_busy else ENDING_SECONDS)
        finally:
            self._process.kill()
            self._process.join()

    def _wait(self) -> None:
        seen, looks = b"", 0
        while not self._pipe.poll(LOOK_SECONDS):
            note = self._note.value
            seen, looks = note, looks + 1 if note == seen else 0
            if note and looks:
                _, seconds, bot = note.decode().split(" ", 2)
                if looks * LOOK_SECONDS >= float(seconds):
                    self._process.kill()
                    raise Failure(f"{self._place_in(bot)}: it was still running after {seconds} seconds.")

    def _place_in(self, bot: str) -> str:
        """The bot's file, and the line where it hung. faulthandler writes the main thread last, in ASCII."""
        stack = self._stacks.read_bytes().rpartition(b"(most recent call first)")[2]
        file = str(Path(bot).absolute()).encode("ascii", "backslashreplace")
        line = re.search(re.escape(file) + rb'", line (\d+)', stack)
        return f"{bot}, line {int(line[1])}" if line else bot


class _Watched:
    this: "_Watched | None" = None

    def __init__(self, note: Any, stacks: TextIO) -> None:  # noqa: ANN401
        self._note, self._stacks, self._calls = note, stacks, itertools.count()
        self._timer: object = None
        self._is_debugged = "pydevd" in sys.modules  # by an editor
        sys.addaudithook(self._hear)

    def begin(self, seconds: float, bot: Path) -> None:
        if self._is_debugged:
            return
        self._note.value = f"{next(self._calls)} {seconds} {bot}".encode(errors="replace")
        # Setting the timer takes longer than most moves, so it is done only ten times a second.
        if (timer := (seconds, time.monotonic() // 0.1)) != self._timer:
            self._timer = timer
            faulthandler.dump_traceback_later(seconds - LOOK_SECONDS, file=self._stacks)

    def end(self) -> None:
        self._note.value = b""

    def _hear(self, event: str, _: object) -> None:
        if event == "pdb.Pdb":
            self._is_debugged = True
            self.end()


def _serve(pipe: Any, note: object, stacks: Path, folder: Path) -> None:  # noqa: ANN401
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command ends this process
    os.chdir(folder)
    os.dup2(2, 1)  # or what a bot prints would spoil --json
    sys.stdout = sys.stderr
    with contextlib.suppress(OSError):
        sys.stdin = os.fdopen(0, closefd=False)  # for `breakpoint()`
    multiprocessing.set_start_method(None, force=True)  # a bot's own processes start as usual
    with stacks.open("w") as file:
        _Watched.this = _Watched(note, file)
        with contextlib.suppress(EOFError, ConnectionError):  # the command is done
            try:
                make, *given = pipe.recv()
                worker, reply = make(*given), None
                while True:
                    pipe.send(reply)
                    function, *given = pipe.recv()
                    reply = function(worker, *given)
            except Failure as failure:
                pipe.send(failure)
        faulthandler.cancel_dump_traceback_later()
