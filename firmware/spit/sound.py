"""Short tunes that never block: the main loop calls `step` when the next note is due."""

from __future__ import annotations

from spit.play import NEVER, cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# In the order of play.cues. Each note is two bytes: tens of hertz, then milliseconds.
_TUNES = (
    b"",
    b"\xd1\x12",
    b"\x21\x50\x19\x78",
    b"\x69\x3c",
    b"\xd1\xa0",
    b"\x9d\x19\x4e\x19\x27\x32",
    b"\x84\x5a\x9d\x5a\xd1\x8c",
    b"\x69\x6e\x84\x6e\x9d\x6e\xd1\xc8\x00\x28\x9d\x6e\xd1\xff",
    b"\x9d\x0f",
)


class Sound:
    def __init__(self, tone: Callable[[int], None] | None) -> None:
        self._tone = tone
        self._tune, self._at = _TUNES[0], 0
        self.muted = False
        self.due = NEVER

    def play(self, cue: int) -> None:
        if self._tone and not self.muted:
            self._tune, self._at, self.due = _TUNES[cue], 0, 0

    def beep(self) -> None:
        """Sounds even when muted: it is for testing the piezo."""
        self._tune, self._at, self.due = _TUNES[cues.BEAT], 0, 0

    def stop(self) -> None:
        self._tune = _TUNES[cues.SILENCE]
        self.step(0)

    def step(self, now: int) -> None:
        tune, at, hertz = self._tune, self._at, 0
        self.due = NEVER
        if at < len(tune):
            hertz, self.due, self._at = 10 * tune[at], now + tune[at + 1], at + 2
        if self._tone:
            self._tone(hertz)
