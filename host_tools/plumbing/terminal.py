"""How a command talks to the person who ran it."""

import io
import sys
from typing import TYPE_CHECKING

import click

from host_tools.plumbing.errors import Failure, OutputFailure, printable

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


def say(text: str) -> None:
    click.echo(printable(text))


def remark(text: str) -> None:
    """Says it on standard error, for commands whose standard output is the log's alone."""
    click.echo(printable(text), err=True)


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str, choices: list[str], option: str) -> int:
    """Returns the index of the user's choice. With no terminal, it fails and names the option to give."""
    if not can_ask():
        raise Failure(f"{question} Choose with {option}: {'; '.join(choices)}.")
    for number, choice in enumerate(choices, 1):
        click.echo(f"{number}. {choice}")
    answer: int = click.prompt(question, type=click.IntRange(1, len(choices)))
    return answer - 1


class _Redirected(io.FileIO):
    """Standard output as a file or a pipe. A failed write is blamed on that, and not on a board."""

    failed = False

    def write(self, data: "ReadableBuffer", /) -> int:
        if self.failed:  # or Python would try again as it exits, and complain a second time
            return memoryview(data).nbytes
        try:
            return super().write(data)
        except BrokenPipeError:
            raise  # as in `spit logs | head`: click ends quietly
        except OSError as error:
            self.failed = True
            raise OutputFailure(f"Could not write this command's output ({error.strerror}).") from error


def guard_output() -> None:
    """Makes standard output escape any character that its encoding lacks, and report its own errors."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.isatty():
        sys.stdout.reconfigure(errors="backslashreplace")
    elif (stdout := sys.__stdout__) and stdout is sys.stdout:
        buffer = io.BufferedWriter(_Redirected(stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, stdout.encoding, "backslashreplace", line_buffering=True)
