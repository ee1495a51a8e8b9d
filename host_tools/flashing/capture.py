"""Copies a board's console to the terminal and a file, across resets. It never writes to the board."""

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import TextIO

import click
import serial

from host_tools.flashing import devices
from host_tools.flashing import port as ports
from host_tools.flashing.devices import Device
from host_tools.plumbing.errors import Failure, printable
from host_tools.record.log.lines import Line, LineReader
from host_tools.record.log.records import Records

COLOURS = {"ready": "green", "rec": "cyan", "dropped": "yellow", "problem": "red"}
GRACE_SECONDS = 2.0  # a port that has just appeared may be busy or forbidden for a moment


class LogWriter:
    """Shows each line with its time and in its colour, and adds it to any file."""

    def __init__(self, out: TextIO | None = None) -> None:
        self._out = out

    def line(self, line: Line) -> None:
        self._write(line.text, "red" if line.is_crash else COLOURS.get(line.kind))

    def remark(self, text: str, bad: bool = False) -> None:
        self._write(f"-- {printable(text)}", "bright_red" if bad else "magenta")

    def _write(self, text: str, colour: str | None) -> None:
        stamp = datetime.now().isoformat(" ", "milliseconds")
        if self._out:
            self._out.write(f"{stamp} {text}\n")
            self._out.flush()
        click.echo(f"{click.style(stamp.partition(' ')[2], dim=True)} {click.style(text, fg=colour)}")


@contextlib.contextmanager
def stop_signal() -> Iterator[threading.Event]:
    """Makes Ctrl-C and `kill` end the capture between lines, so that none is lost."""
    stopped = threading.Event()
    before = {kind: signal.signal(kind, lambda *_: stopped.set()) for kind in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stopped
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)


def capture(
    device: Device, port: serial.Serial | None, log: LogWriter, records: Records, done: Callable[[], bool]
) -> None:
    """Listens until `done`, first waiting for the board if there is no `port`."""
    while port := port or _wait(device, log, done):
        log.remark(f"Listening to {port.port}.")
        with contextlib.closing(port):
            lost = _listen(port, log, records, done)
        if not lost:
            return
        device = devices.just_lost(device)
        log.remark("The board has gone. Waiting for it.", bad=True)
        port = None


def _listen(port: serial.Serial, log: LogWriter, records: Records, done: Callable[[], bool]) -> bool:
    """Passes on each line until `done`. Returns True if the board went away first."""
    reader, sharers = LineReader(), ports.sharers(port.name or "")
    if told := bool(sharers):
        log.remark(ports.shared(port.name or "", sharers).message, bad=True)

    def pass_on(lines: list[Line]) -> None:
        for line in lines:
            log.line(line)
            records.hear(line)

    try:
        while not done():
            try:
                data = ports.read(port)
            except OSError:
                return True
            except ports.Shared as failure:
                if not told:
                    log.remark(failure.message, bad=True)
                told, data = True, b""
            pass_on(reader.feed(data))
            records.idle()
        return False
    finally:
        pass_on(reader.finish())
        records.close()


def _wait(device: Device, log: LogWriter, done: Callable[[], bool]) -> serial.Serial | None:
    tell_at: float | None = None
    while not done():
        try:
            if port := ports.reopen(device):
                return port
        except Failure as refusal:
            tell_at = tell_at or time.monotonic() + GRACE_SECONDS
            if time.monotonic() >= tell_at:
                log.remark(refusal.message, bad=True)
                tell_at = float("inf")
        time.sleep(2 * ports.POLL_SECONDS)
    return None
