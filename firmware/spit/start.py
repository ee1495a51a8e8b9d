"""Power-on: reads the settings, starts the hardware and the game, and catches whatever goes wrong."""

from __future__ import annotations

import sys

import usb_cdc

from spit import Problem, load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.hardware.device import Device
    from spit.log import Log

_NEEDED_ONCE = ("spit.config", "spit.hardware.wiring", "spit.rules.reading")


def run() -> None:
    device, log, choices = _power_on()
    unload([name for name in _NEEDED_ONCE if name in sys.modules])
    from spit.app import App

    app = None
    try:
        if isinstance(choices, Problem):
            raise choices
        app = App(device, log, choices[1])
        app.run(choices[0])
    except Exception as error:
        fault = error
    finally:
        if app:
            app.stop()
        device.hand_back()
    pressed, app = app is not None and app.pressed, None
    load("hardware", "recovery").recover(device, log, fault, pressed)


def _power_on() -> tuple[Device, Log, tuple[bytearray | None, int] | Problem]:
    """Also returns the match to start and its seed, or else what is wrong with the settings."""
    from spit import config
    from spit.hardware import wiring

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
