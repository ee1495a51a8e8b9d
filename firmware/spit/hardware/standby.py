"""Stops an RP2040's clock until a button is pressed or USB is plugged in. The board then starts afresh."""

from __future__ import annotations

from time import sleep

import alarm
import board as pins
from digitalio import DigitalInOut, Pull

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.hardware.parts import Parts


def stand_by(parts: Parts, usb: str) -> None:
    board, pressed = parts.board, bool(parts.board.value_when_pressed)
    parts.scanner.deinit()
    parts.has_panel = parts.has_buttons = False
    alarms = [alarm.pin.PinAlarm(getattr(pins, usb), value=True)]
    for button in board.buttons:
        with DigitalInOut(getattr(pins, button.pin)) as key:  # type: ignore[call-arg]
            key.pull = (Pull.DOWN if pressed else Pull.UP) if board.pull else None
            sleep(0.001)
            stuck = key.value == pressed  # under a book, say, where it would wake the board at once
        if not stuck:
            alarms.append(alarm.pin.PinAlarm(getattr(pins, button.pin), value=pressed, pull=board.pull))

    # CircuitPython lets go of every pin that has no alarm, and a panel's own resistor would then light it.
    # So each of these gets an alarm for the level that it will never have, and is then driven to the other.
    levels = (board.backlight, not board.backlight_on_high), (board.cs, True), (board.reset, True)
    held = [(getattr(pins, name), level) for name, level in levels if name]
    parts.pixel_player.release()
    alarms += [alarm.pin.PinAlarm(pin, value=not level) for pin, level in held]
    try:
        alarm.exit_and_deep_sleep_until_alarms(*alarms)
    finally:
        for pin, level in held:
            DigitalInOut(pin).switch_to_output(level)
