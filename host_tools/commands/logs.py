"""`spit logs`"""

import contextlib
import math
import re
import time
from pathlib import Path

import click

from host_tools.commands.options import PATH, checked_seconds
from host_tools.flashing import devices
from host_tools.flashing.capture import LogWriter, capture, stop_signal
from host_tools.flashing.port import open_port
from host_tools.plumbing.errors import Failure, explaining_os_errors
from host_tools.plumbing.files import read_start
from host_tools.record.log.records import Records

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
    # By its port alone: on Linux, reading its drive could restart a match.
    device = devices.chosen_console(port, "Plug the board in, or name its port with --port.")
    with explaining_os_errors(_could_not_write), contextlib.ExitStack() as stack:
        if out and out.is_file() and _NOT_A_LOG.search(read_start(out, 4096)):
            raise Failure(f"{out} is not a log, and more lines would spoil it. Give --out another name.")
        console = stack.enter_context(open_port(device.port, until=time.monotonic() + seconds))
        log = LogWriter(stack.enter_context(out.open("a", encoding="utf-8")) if out else None)
        records = Records(folder, log.remark)
        stopped, end = stack.enter_context(stop_signal()), time.monotonic() + seconds
        capture(device, console, log, records, lambda: stopped.is_set() or time.monotonic() >= end)


def _could_not_write(error: OSError) -> str:
    return f"Could not write {error.filename or 'the log'} ({error.strerror}). Check --out and --records."
