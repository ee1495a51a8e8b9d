"""How a command fails."""

import contextlib
from collections.abc import Callable, Iterator

import click


def printable(text: str) -> str:
    """Text from a file or a board, with anything that a terminal would obey spelt out."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


class Failure(click.ClickException):
    """Ends the command with status 1 and one line: the cause, and what to do."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class OutputFailure(Failure):
    """The command's own output cannot be written, so it does not go on to another board."""


@contextlib.contextmanager
def explaining_os_errors(explain: Callable[[OSError], str]) -> Iterator[None]:
    """Turns an OSError into a `Failure` with the words that `explain` gives it."""
    try:
        yield
    except BrokenPipeError:
        raise  # as in `spit logs | head`: click ends quietly
    except OSError as error:
        raise Failure(explain(error)) from error
