"""Power-on: reads the settings, starts the hardware and the game, and catches whatever goes wrong."""

from __future__ import annotations

import usb_cdc

from spit import Problem, load, unload
from spit.app import App
from spit.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.hardware.device import Device


def run() -> None:
    from spit import config
    from spit.hardware import wiring

    fault = app = None
    try:
        name, board = config.chosen_board()
    except Problem as problem:
        # It still takes a panel to say so.
        name = config.installed_boards()[0]
        fault, board = problem, config.load_board(name)
    log = Log(usb_cdc.console, name)
    device: Device = wiring.open_device(board)
    try:
        if fault:
            raise fault
        start, seed = config.chosen_start(), config.chosen_seed()
        del config, wiring
        unload(("spit.config", "spit.hardware.wiring"))
        app = App(device, log, seed)
        app.run(start)
    except Exception as error:
        fault = error
    finally:
        if app:
            app.stop()
        device.hand_back()
    load("hardware", "recovery").recover(device, log, fault, app is not None and app.pressed)
