"""Short tunes that never block: the main loop calls `step` when the next note is due.

They are read from the art a note at a time, and so take no heap. A note is its hertz and its milliseconds,
and one of no length ends a tune. Before the tunes comes where each starts, in the room of one note.
"""

from __future__ import annotations

from array import array

from micropython import const

from spit.catalogue import sounds
from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedIOBase

NOTE_BYTES = const(4)
# This divides each pitch: the notes are a piezo's, and a loudspeaker would make them shrill.
LOUDSPEAKER = const(4)


class Sound:
    def __init__(self, tone: Callable[[int, bool], None] | None, art: BufferedIOBase) -> None:
        """`art` has to be positioned at the start of its tunes."""
        self._tone, self._art, self._tunes = tone, art, art.tell()
        self._note, self._at = array("H", (0, 0)), 0
        self.muted = self.quiet = False
        self.due = NEVER

    def play(self, tune: int, seat: int = 0, run: int = 0) -> None:
        """Starts a tune, unless muted. A card has its seat's sound, a note higher for each card of a run."""
        if (tune == sounds.IDLE or tune == sounds.CLICK) and self.due != NEVER:  # they cut no tune short
            return
        if tune == sounds.CARD:
            tune = sounds.RUN + sounds.SCALE * seat + max(0, min(run, sounds.SCALE) - 1)
        if self._tone and not self.muted:
            self.start(tune)

    def start(self, tune: int) -> None:
        """Starts a tune even when muted, as the hardware test has to."""
        self._read(NOTE_BYTES * tune)
        self._at, self.due = self._note[0], 0

    def stop(self) -> None:
        self._at = 0
        self.step(0)

    def step(self, now: int) -> None:
        note, hertz = self._note, 0
        self.due = NEVER
        if self._at:
            self._read(self._at)
            if note[1]:
                hertz, self.due, self._at = note[0], now + note[1], self._at + NOTE_BYTES
        if self._tone:
            self._tone(hertz, self.quiet)

    def _read(self, at: int) -> None:
        self._art.seek(self._tunes + at)
        self._art.readinto(self._note)
