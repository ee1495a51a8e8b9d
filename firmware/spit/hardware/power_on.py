"""What is done once, in a module that is then freed."""

from __future__ import annotations

import board as pins
import usb_cdc

from spit import Problem, config
from spit.hardware import wiring
from spit.hardware.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms


def power_on() -> tuple[Parts, tuple[Terms | None, int] | Problem]:
    """Also returns the match to start and its seed, or else what is wrong with the settings or the pins."""
    choices: tuple[Terms | None, int] | Problem
    name, board = config.installed_board()
    try:
        config.adjust(name, board, pins)
        choices = config.chosen_start(), config.chosen_seed()
    except Problem as problem:
        choices = problem
    parts = Parts(board)
    try:
        wiring.connect(parts)
    except Problem as problem:
        choices = problem

    import spit.app  # noqa: F401 (while the panel resets)
    from spit.log import Log

    parts.log = Log(usb_cdc.console, name)
    if parts.has_panel:
        wiring.wake_panel(parts)
    return parts, choices
