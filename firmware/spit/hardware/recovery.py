"""After a bad setting or a crash: say so in the log and on the screen, then start again."""

from __future__ import annotations

import time
import traceback

import supervisor
import usb_cdc

from spit import Problem
from spit.hardware.origins import as_in_the_source
from spit.log import Log
from spit.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from spit.hardware.parts import Parts

_SHOWN_SECONDS = 3
_POLL_SECONDS = 0.02


def recover(parts: Parts, fault: Exception) -> None:
    """Reports a fault, and restarts. Before any press it waits for one, so that a crash cannot loop."""
    try:
        _report(parts, fault)
    except MemoryError:
        pass  # with no room to say more, it can still start again
    if parts.pressed:
        time.sleep(_SHOWN_SECONDS)
    else:
        _wait_for_tap(parts)
    supervisor.reload()


def give_up(fault: Exception) -> NoReturn:
    """Tells any terminal, for ever, of a fault that came before there was a panel or a button."""
    log = Log(usb_cdc.console, "")
    log.announce(_logged(_last_of_traceback(fault)))
    while True:
        log.poll()
        time.sleep(_POLL_SECONDS)


def _last_of_traceback(fault: Exception) -> list[str]:
    return as_in_the_source("".join(traceback.format_exception(fault)).strip().split("\n")[-6:])


def _logged(report: list[str]) -> list[str]:
    return [f"crash {line.strip()[:88]}" for line in report]


def _report(parts: Parts, fault: Exception) -> None:
    log, pressed = parts.log, parts.pressed
    if isinstance(fault, Problem):
        title, message, lines = "Spit cannot start", str(fault), [f"problem {fault}"]
    else:
        report = _last_of_traceback(fault)
        title, lines = "Sorry! Spit broke", _logged(report)
        if pressed:
            lines.insert(0, "crash after button " + parts.board.buttons[parts.event.key_number].pin)
        message = ("Starting again. " if pressed else "Press a button to try again. ") + report[-1]
    if log.listening:  # or a terminal that has only just come would be told that the game is ready
        log.write_moves()
        _flush(log)
    log.announce(lines)
    _flush(log)
    log.restate()
    _flush(log)
    log.follow(None)  # which frees the match, to make room for the text library
    if parts.has_panel:
        load("screens.problem").show_problem(load("hardware.wiring").display_for(parts), title, message)


def _flush(log: Log) -> None:
    for _ in range(25):
        if log.poll():
            time.sleep(_POLL_SECONDS)


def _wait_for_tap(parts: Parts) -> None:
    """Waits until a button is let go, since one that is down at the restart asks for the hardware test."""
    if parts.has_buttons:
        parts.scanner.events.clear()
    while True:
        parts.log.poll()
        event = parts.scanner.events.get() if parts.has_buttons else None
        if event and not event.pressed:
            return
        time.sleep(_POLL_SECONDS)
