"""A loudspeaker behind an I2S amplifier."""

from __future__ import annotations

from array import array

import audiobusio
import audiocore
from micropython import const

from spit.sound import LOUDSPEAKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_SAMPLES = const(144)
_RATE = const(50_000)  # the most. A MAX98357A takes 30,400 to 50,400 samples a second


class Amplifier:
    def __init__(self, data: Pin, bit_clock: Pin, word_select: Pin) -> None:
        self._out = audiobusio.I2SOut(bit_clock, word_select, data)
        self._wave = array("h", [0] * _SAMPLES)
        self._sample = audiocore.RawSample(self._wave, sample_rate=_RATE)
        self._out.play(self._sample, loop=True)  # the first play allocates, so it is done now
        self._out.stop()

    def tone(self, hertz: int, quiet: bool = False) -> None:
        """Sounds a note, or with 0 stops. The wave has as many whole cycles as `_RATE` allows."""
        self._out.stop()
        if hertz:
            wave, swing = self._wave, 0x0300 if quiet else 0x1000
            hertz //= LOUDSPEAKER
            cycles = hertz * _SAMPLES // _RATE + 1
            for at in range(_SAMPLES):
                wave[at] = swing if at * 2 * cycles // _SAMPLES & 1 else -swing
            self._sample.sample_rate = hertz * _SAMPLES // cycles
            self._out.play(self._sample, loop=True)
