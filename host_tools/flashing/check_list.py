"""Ten minutes of checks that only real hardware can answer, and the report that is made of them."""

import contextlib
import platform
import threading
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import click

from host_tools.flashing.capture import LogWriter, capture
from host_tools.flashing.devices import Device
from host_tools.plumbing.errors import Failure, printable
from host_tools.plumbing.files import holds_another_kind, write_output
from host_tools.record.log.records import Records
from spit import VERSION

HEADING = "spit-report 1"
MOST_LINES = 5000  # of the log. The latest are kept
ANSWERS = {"y": "yes", "n": "NO", "s": "skipped"}
CHECKS = {
    "Start": "With any battery off, unplug it and plug it in again. Does the title come up cleanly?",
    "Picture": "Open More > Hardware test. Are all four edges there, and are the bars R, G, B and W right?",
    "Buttons": "Press every button once. Does each light its own square?",
    "Sound": "Leave the test, and try Settings > Sound. Is On easy to hear, and is Quiet quieter?",
    "Both ends": "Start Speed for two, and look from each end. Can both players read every card?",
    "Presses": "Play it fast. Does each press play one card at once, with no tearing or speckles?",
    "Power cut": "Start Classic and play a round. Pull the plug as it ends, and put it back. "
    "Are you offered that match to carry on?",
    "Saves": "Change the brightness, and pull the plug at once. Is it kept when you plug in again?",
    "Dimming": "Leave it at the title for 90 seconds. Does it dim with no flicker, and does a press wake it?",
    "Battery": "If it has a battery, switch on and unplug it. Does it run, with a gauge at the title?",
}


class _KeptLines(LogWriter):
    def __init__(self) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=MOST_LINES)

    def _write(self, text: str, colour: str | None) -> None:
        self.lines.append(text)


def require_writable(out: Path) -> None:
    """Checks the report's name before any question, so that ten minutes are not spent in vain."""
    if holds_another_kind(out, HEADING.encode()):
        raise Failure(f"{out} is not a report, and would be lost. Give --report another name.")
    if not out.exists():
        write_output(out, b"", "--report")
    elif out.is_dir():
        raise Failure(f"{out} is a folder. Give --report the name of a file.")


def go_through(device: Device, findings: list[str], out: Path) -> None:
    """Asks each question, and writes the report with whatever was answered, however it ends."""
    answers, heard = dict.fromkeys(CHECKS, "not reached"), _KeptLines()
    try:
        with _listening(device, heard), contextlib.suppress(click.Abort):
            click.echo("Answer y or n, or s to skip. Ctrl-C ends early, and keeps your answers.")
            for name, question in CHECKS.items():
                answers[name] = ANSWERS[click.prompt(question, type=click.Choice(list(ANSWERS), False))]
                if answers[name] == ANSWERS["n"]:
                    answers[name] += f". {click.prompt('What happened?', '', show_default=False)}"
            answers["Remarks"] = click.prompt("Is there anything else to say?", "", show_default=False)
    finally:
        computer = f"Spit {VERSION}, Python {platform.python_version()}, {platform.platform()}"
        lines = [HEADING, computer, device.boot.name, "", "# spit doctor", *findings, "", "# The check list"]
        lines += [f"{name}: {answer}" for name, answer in answers.items()]
        lines += ["", "# The log", *heard.lines]
        write_output(out, "".join(f"{printable(line)}\n" for line in lines).encode(), "--report")
        click.echo(f"Wrote {printable(str(out))}. Read it, and then send it to Spit's developers.")


@contextlib.contextmanager
def _listening(device: Device, log: LogWriter) -> Iterator[None]:
    """Captures the log in the background, and finds the board again each time that it is replugged."""
    done = threading.Event()
    records = Records(None, log.remark)
    listener = threading.Thread(target=capture, args=(device, None, log, records, done.is_set))
    listener.start()
    try:
        yield
    finally:
        done.set()
        listener.join()
