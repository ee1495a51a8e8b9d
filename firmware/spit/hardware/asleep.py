"""Asleep on its cells, a device winks to show that it is still on, and then stands by if its chip can."""

from __future__ import annotations

import os
from time import sleep

import board as pins
import microcontroller
import supervisor
from digitalio import DigitalInOut
from micropython import const

from spit.memory import load
from spit.screens.commands import PANEL_WAIT_MS, SLEEP_IN, SLEEP_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.hardware.parts import Parts

_WINKS = const(180)  # a quarter of an hour of them
_NAPS = const(46)  # between two winks
_NAP_SECONDS = 0.1
_WINK_LIGHT = 0.15


def wait(parts: Parts, app: App, usb: str) -> None:
    """Winks now and then, and at last stands by. Returns when a button is pressed or USB power comes."""
    for _ in range(_WINKS):
        if not _on_cells(usb):
            return
        for _ in range(_NAPS):
            if parts.scanner.events:
                return
            if microcontroller.watchdog and microcontroller.watchdog.mode:
                microcontroller.watchdog.feed()
            sleep(_NAP_SECONDS)
        for command, light in (SLEEP_OUT, 0), (SLEEP_OUT, _WINK_LIGHT), (SLEEP_IN, 0):
            parts.light(light)
            parts.pixel_player.send(command, b"")
            sleep(PANEL_WAIT_MS / 1000)
    # On a Pico W that pin is the radio's, so plugging it in could not wake it.
    can_wake = isinstance(getattr(pins, usb), microcontroller.Pin) and not parts.board.shift_register
    if os.uname().sysname == "rp2040" and parts.board.controller and can_wake and not parts.scanner.events:
        app.scene.keep()
        load("hardware.standby").stand_by(parts, usb)


def _on_cells(usb: str) -> bool:
    try:
        with DigitalInOut(getattr(pins, usb)) as plugged:  # type: ignore[call-arg]
            return not (plugged.value or supervisor.runtime.usb_connected)
    except (AttributeError, ValueError):  # a Pico's clone may lack the pin
        return False
