"""Short tunes that never block: the main loop calls `step` when the next note is due."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER, cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# In the order of play.cues. Each note is two bytes: tens of hertz, then milliseconds.
_TUNES = (
    b"",
    b"",
    b"\x21\x50\x19\x78",
    b"\x69\x3c",
    b"\xd1\xa0",
    b"\x9d\x19\x4e\x19\x27\x32",
    b"\x84\x5a\x9d\x5a\xd1\x8c",
    b"\x69\x6e\x84\x6e\x9d\x6e\xd1\xc8\x00\x28\x9d\x6e\xd1\xc8\x00\x50\x8c\x6e\xb0\x6e\xd1\x6e\xeb\x6e\xd1\xff\xd1\xff",
    b"\x9d\x0f",
    b"\x75\x1e\x00\x14\x58\x32",
    b"\x9d\x32\xb0\x32\xc6\x32\xd1\xb4",
    b"\x2c\x0c",
)
_CARDS = b"\x69\x23", b"\x9d\x12\xd1\x12"  # seat a's is one low note, and seat b's is a high chirp
_SCALE = b"\x18\x1b\x1e\x20\x24\x28\x2d\x30"  # a major one: each note over the first
_UNISON = const(0x18)


class Sound:
    def __init__(self, tone: Callable[[int], None] | None) -> None:
        self._tone = tone
        self._tune, self._at, self._pitch = _TUNES[0], 0, _UNISON
        self.muted = False
        self.due = NEVER

    def play(self, cue: int, seat: int = 0, run: int = 0) -> None:
        """A card sounds as its seat does, and a note higher for each card of a run."""
        if cue == cues.IDLE and self.due != NEVER:  # it cuts no tune short
            return
        if self._tone and not self.muted:
            self._start(_TUNES[cue])
            if cue == cues.CARD:
                self._tune, self._pitch = _CARDS[seat], _SCALE[max(0, min(run, len(_SCALE)) - 1)]

    def beep(self) -> None:
        """Sounds even when muted: it is for testing the piezo."""
        self._start(_TUNES[cues.BEAT])

    def stop(self) -> None:
        self._tune = _TUNES[cues.SILENCE]
        self.step(0)

    def step(self, now: int) -> None:
        tune, at, hertz = self._tune, self._at, 0
        self.due = NEVER
        if at < len(tune):
            hertz, self.due, self._at = 10 * tune[at] * self._pitch // _UNISON, now + tune[at + 1], at + 2
        if self._tone:
            self._tone(hertz)

    def _start(self, tune: bytes) -> None:
        self._tune, self._pitch = tune, _UNISON
        self._at = self.due = 0
