"""Keeps trouble with the command's own output from being taken for trouble with anything else."""

import io
import sys
from typing import TYPE_CHECKING

from host_tools.errors import OutputFailure

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Redirected(io.FileIO):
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


def guard() -> None:
    """A character that the output's encoding lacks is spelt out."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.isatty():
        sys.stdout.reconfigure(errors="backslashreplace")
    elif (stdout := sys.__stdout__) and stdout is sys.stdout:
        buffer = io.BufferedWriter(_Redirected(stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, stdout.encoding, "backslashreplace", line_buffering=True)
