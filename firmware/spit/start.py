"""Power-on: reads the settings, starts the hardware and the game, and catches whatever goes wrong."""

from __future__ import annotations

import sys

from spit import Problem, load, unload

_NEEDED_ONCE = ("spit.config", "spit.hardware.power_on", "spit.hardware.wiring", "spit.rules.reading")


def run() -> None:
    device, log, choices = load("hardware", "power_on").power_on()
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
    last_key, app = app.keys.event.key_number if app and app.pressed else -1, None
    load("hardware", "recovery").recover(device, log, fault, last_key)
