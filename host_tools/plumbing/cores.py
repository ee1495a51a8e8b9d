"""Starts other Python processes, and shares slow work among the computer's cores."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

Result = TypeVar("Result")
SPAWNING = multiprocessing.get_context("spawn")


def start(process: BaseProcess) -> None:
    """Starts a process that ignores Ctrl-C, in a folder where a user's select.py cannot hide Python's."""
    usual, folder = signal.signal(signal.SIGINT, signal.SIG_IGN), Path.cwd()
    os.chdir(Path(__file__).parent)
    try:
        process.start()
    finally:
        os.chdir(folder)
        signal.signal(signal.SIGINT, usual)


def worth(jobs: int) -> int:
    """How many processes, counting this one, it is worth sharing so many jobs among."""
    return max(1, min(jobs, os.cpu_count() or 1))


def shared_out(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    """Does the jobs on several cores. One that fails elsewhere is done again here, to show why."""
    count, numbered = worth(len(jobs)), list(enumerate(jobs))
    ours, *theirs = [numbered[first::count] for first in range(count)]
    with contextlib.ExitStack() as stack:
        pipes = []
        for share in theirs:
            pipe, far_end = map(stack.enter_context, SPAWNING.Pipe(duplex=False))
            process = SPAWNING.Process(target=_do, args=(share, far_end))
            start(process)
            stack.callback(process.join)
            stack.callback(process.kill)
            far_end.close()
            pipes.append(pipe)
        done = {number: job() for number, job in ours}
        for pipe in pipes:
            with contextlib.suppress(EOFError, OSError):
                done |= pipe.recv()
    return [done[number] if number in done else job() for number, job in numbered]


def _do(share: list[tuple[int, Callable[[], Result]]], pipe: Any) -> None:  # noqa: ANN401
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command ends this process
    threading.Thread(target=_end_with_the_command, daemon=True).start()
    with contextlib.suppress(Exception):
        pipe.send({number: job() for number, job in share})


def _end_with_the_command() -> None:
    """Ends this process when its parent ends, even if that is killed."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
