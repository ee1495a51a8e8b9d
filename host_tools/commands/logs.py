"""`spit logs`"""

import contextlib
import math
import re
import time
from pathlib import Path

import click

from host_tools.commands.options import PATH, checked_seconds
from host_tools.errors import Failure
from host_tools.flashing import devices
from host_tools.flashing.capture import Journal, capture, stop_signal
from host_tools.flashing.port import open_port
from host_tools.log.records import Records

# The start of a file that more lines would spoil: one that is not text, or a record or a backup.
_NOT_A_LOG = re.compile(rb"\0|^(\xef\xbb\xbf)?\s*spit-(record|backup)", re.MULTILINE)


@click.command("logs")
@click.option("--port", metavar="PORT", help="The board's serial port, if there are several.")
@click.option("--out", type=PATH, metavar="FILE", help="Also add the lines to this file.")
@click.option("--records", "folder", type=PATH, metavar="DIR", help="Save and check each match's record.")
@click.option(
    "--for",
    "seconds",
    type=float,
    default=math.inf,
    callback=checked_seconds,
    metavar="SECONDS",
    help="Stop after this long.",
)
def command(port: str | None, out: Path | None, folder: Path | None, seconds: float) -> None:
    """Show and save what a board prints. Ctrl-C ends."""
    if port:
        device = devices.named_console(port)
    elif found := devices.consoles():  # no drive is read: on Linux that could restart a match
        device = devices.choose(found, "--port")
    else:
        raise Failure("No CircuitPython serial port found. Plug the board in, or name its port with --port.")
    try:
        if out:
            _refuse_another_kind(out)
        with contextlib.ExitStack() as stack:
            console = stack.enter_context(open_port(device.port, until=time.monotonic() + seconds))
            journal = Journal(stack.enter_context(out.open("a", encoding="utf-8")) if out else None)
            records = Records(folder, journal.remark)
            stopped, end = stack.enter_context(stop_signal()), time.monotonic() + seconds
            capture(device, console, journal, records, lambda: stopped.is_set() or time.monotonic() >= end)
    except BrokenPipeError:
        raise  # as in `spit logs | head`: click ends quietly
    except OSError as error:
        where = error.filename or "the log"
        raise Failure(f"Could not write {where} ({error.strerror}). Check --out and --records.") from error


def _refuse_another_kind(out: Path) -> None:
    if out.is_file():
        with out.open("rb") as file:
            if _NOT_A_LOG.search(file.read(4096)):
                raise Failure(f"{out} is not a log, and more lines would spoil it. Give --out another name.")
