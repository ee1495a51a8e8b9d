"""Reads the settings and starts the board's parts. It runs once, and is then freed."""

from __future__ import annotations

import board as pins
import keypad
import microcontroller
import supervisor
import usb_cdc

from spit import config, memory
from spit.hardware import wiring
from spit.hardware.parts import Parts, SpareFile
from spit.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.boards import Board
    from spit.play.terms import Terms


def power_on() -> tuple[Parts, tuple[Terms | None, int, bool] | Exception]:
    """Starts the parts. Also returns the first match, its seed and whether it may be waking, or a fault."""
    choices: tuple[Terms | None, int, bool] | Exception
    reasons = microcontroller.ResetReason
    waking = microcontroller.cpu.reset_reason in (reasons.SOFTWARE, reasons.DEEP_SLEEP_ALARM)
    name, board = config.installed_board()
    try:
        config.adjust(name, board, lambda pin: getattr(pins, pin, None))
        choices = config.chosen_start(), config.chosen_seed(), waking
    except Exception as fault:
        choices = fault
    parts = _parts_of(board)
    parts.log = Log(usb_cdc.console, name)
    try:
        wiring.connect(parts)
        memory.free()  # all that only power-on imported, which goes once this has returned
        memory.load("app")  # while the panel resets
        memory.settle()
        memory.load("saves.reading")  # likewise, though the first scene frees these two
        parts.spare.fault = memory.load("hardware.spare_file").fault()
    except Exception as fault:
        choices = fault
    if parts.has_panel:
        wiring.wake_panel(parts)
    return parts, choices


def _parts_of(board: Board) -> Parts:
    """The parts that need no pin."""
    assert microcontroller.nvm
    parts = Parts()
    parts.board, parts.nvm, parts.spare = board, microcontroller.nvm, SpareFile()
    parts.ticks, parts.event, parts.tone = supervisor.ticks_ms, keypad.Event(), None
    parts.battery = parts.bars if board.battery else None
    parts.has_panel = parts.has_buttons = parts.pressed = False
    return parts
