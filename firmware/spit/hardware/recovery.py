"""After a bad setting or a crash: say so in the log and on the screen, then start again."""

from __future__ import annotations

import sys
import time
import traceback

import supervisor

from spit import Problem, load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.hardware.device import Device
    from spit.log import Log

_SHOWN_SECONDS = 3
_POLL_SECONDS = 0.02


def recover(device: Device, log: Log, fault: Exception, last_key: int) -> None:
    """Only a crash that came after a press restarts by itself, so one at start-up cannot loop."""
    pressed = last_key >= 0
    if isinstance(fault, Problem):
        title, message, lines = "Spit cannot start", str(fault), [f"problem {fault}"]
    else:
        report = "".join(traceback.format_exception(fault)).strip().split("\n")
        title, lines = "Sorry! Spit broke", [f"crash {line.strip()[:88]}" for line in report[-6:]]
        if pressed:
            lines.insert(0, "crash after button " + device.board.buttons[last_key][0])
        message = ("Starting again. " if pressed else "Press a button to try again. ") + report[-1]
    log.write_moves()
    _flush(log)
    log.announce(lines)
    _flush(log)
    log.restate()
    _flush(log)
    # The crash may have been for want of memory.
    log.follow(None)
    unload([name for name in sys.modules if name.count(".") > 1 and "hardware" not in name])
    load("screens", "problem").show_problem(device.display, title, message)
    if pressed:
        time.sleep(_SHOWN_SECONDS)
    else:
        _wait_for_tap(device, log)
    supervisor.reload()


def _flush(log: Log) -> None:
    for _ in range(25):
        if log.poll():
            time.sleep(_POLL_SECONDS)


def _wait_for_tap(device: Device, log: Log) -> None:
    """Until a release, since a button that is still down at the restart asks for the hardware test."""
    events = device.scanner.events
    events.clear()
    while True:
        log.poll()
        event = events.get()
        if event and not event.pressed:
            return
        time.sleep(_POLL_SECONDS)
