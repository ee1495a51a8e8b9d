"""A speaker behind an amplifier, on a DAC pin that has no PWM."""

from __future__ import annotations

from array import array

import audiocore
import audioio
import digitalio

from spit.sound import LOUDSPEAKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Speaker:
    def __init__(self, pin: Pin, enable: Pin) -> None:
        self._amplifier = digitalio.DigitalInOut(enable)
        self._amplifier.switch_to_output(False)
        self._out = audioio.AudioOut(pin)
        # One cycle of a square wave, unsigned so that it is played from where it lies.
        self._wave = array("H", [0x6000] * 8 + [0xA000] * 8)
        self._sample = audiocore.RawSample(self._wave)
        self._out.play(self._sample, loop=True)  # the first play allocates, so it is done now
        self._out.stop()
        self._amplifier.value = True  # it may be too slow to wake for each note

    def tone(self, hertz: int, quiet: bool = False) -> None:
        self._out.stop()
        if hertz:
            swing = 0x0600 if quiet else 0x2000
            for at in range(8):
                self._wave[at], self._wave[at + 8] = 0x8000 - swing, 0x8000 + swing
            self._sample.sample_rate = hertz // LOUDSPEAKER * len(self._wave)
            self._out.play(self._sample, loop=True)
