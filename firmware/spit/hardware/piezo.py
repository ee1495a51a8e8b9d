"""A piezo on a PWM pin."""

from __future__ import annotations

import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Piezo:
    def __init__(self, pin: Pin) -> None:
        self._pwm = pwmio.PWMOut(pin, frequency=1000, variable_frequency=True)

    def tone(self, hertz: int, quiet: bool = False) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = (0x0800 if quiet else 0x8000) if hertz else 0
