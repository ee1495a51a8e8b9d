"""A device that is left alone dims, and then sleeps."""

from __future__ import annotations

import time

from micropython import const

from spit.hardware.device import PANEL_WAIT, SLEEP_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.hardware.device import Device
    from spit.log import Log

_SLEEP_IN = const(0x10)
_DIMMED = 0.05
_NAP = 0.05  # seconds
_DIMMED_NAPS = const(4200)  # three and a half minutes


def doze(device: Device, log: Log, feed_watchdog: Callable[[], None]) -> None:
    """Returns when a button is pressed. The scanner keeps running, so any will do on any chip."""
    device.display.brightness = _DIMMED
    naps = 0
    while not device.scanner.events:
        naps = min(naps + 1, _DIMMED_NAPS + 1)
        if naps == _DIMMED_NAPS:
            device.display.brightness = 0
            device.bus.send(_SLEEP_IN, b"")
            time.sleep(PANEL_WAIT)
        log.poll()
        feed_watchdog()
        time.sleep(_NAP)
    if naps >= _DIMMED_NAPS:
        device.bus.send(SLEEP_OUT, b"")
        time.sleep(PANEL_WAIT)
