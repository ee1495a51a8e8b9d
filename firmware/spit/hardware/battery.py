"""Reads the battery. Only the title screen asks, so this is freed when that is."""

from __future__ import annotations

import board as pins
from analogio import AnalogIn
from digitalio import DigitalInOut
from micropython import const

_READINGS = const(4)
_FULL_SCALE_MV = const(9900)  # the pin has a third of the supply, against 3.3 V
_LEAST_MV = const(1800)  # nothing runs on less, so the pin is not measuring the supply


def bars(supply: str, usb: str, low_mv: int, full_mv: int) -> int | None:
    """The battery's bars, from 0 to 4, or None on USB or if it cannot be read.

    Both pins are let go at once: on a W model they are the radio's, which CircuitPython lends.
    """
    try:
        with DigitalInOut(getattr(pins, usb)) as plugged:  # type: ignore[call-arg]
            if plugged.value:
                return None
        with AnalogIn(getattr(pins, supply)) as third:  # type: ignore[call-arg]
            total = sum(third.value >> 4 for _ in range(_READINGS))
    except (AttributeError, ValueError):  # a Pico's clone may lack these pins, or use them for something else
        return None
    mv = total * _FULL_SCALE_MV // (_READINGS * 4096)
    return None if mv < _LEAST_MV else max(0, min(4, 1 + 3 * (mv - low_mv) // (full_mv - low_mv)))
