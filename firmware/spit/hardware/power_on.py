"""What is done once, in a module that is then freed."""

from __future__ import annotations

import usb_cdc

from spit import Problem, config
from spit.hardware import wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.hardware.device import Device
    from spit.log import Log


def power_on() -> tuple[Device, Log, tuple[bytearray | None, int] | Problem]:
    """Also returns the match to start and its seed, or else what is wrong with the settings."""
    choices: tuple[bytearray | None, int] | Problem
    name, board = config.installed_board()
    try:
        config.adjust(name, board)
        choices = config.chosen_start(), config.chosen_seed()
    except Problem as problem:
        choices = problem
    device = wiring.open_device(board)

    import spit.app  # noqa: F401 (while the panel resets)
    from spit.log import Log

    log = Log(usb_cdc.console, name)
    wiring.wake_panel(device)
    return device, log, choices
