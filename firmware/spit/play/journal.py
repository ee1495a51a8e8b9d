"""The latest moves of a match. The referee adds to it, and each reader keeps its own place."""

from __future__ import annotations

from array import array

from micropython import const

_KEPT = const(64)  # more than a full queue of presses can make, on top of what a reader may let wait
_NOTE_ROOM = const(12)  # for six notes, which the log takes at its next turn

# What is noted beside the moves. A note is packed like a move, and has what that kind of move has.
GO = const(0)  # play has opened with no spit
PAUSED_ITSELF = const(1)  # with nobody asking
PAUSED_BY = const(2)
BEATEN = const(3)
WRONG = const(4)
THE_MIDDLE = const(5)  # as the place of a wrong press


class Journal:
    def __init__(self) -> None:
        self.count = 0  # how many moves there have been. They are numbered from 0
        self._times = array("i", bytes(4 * _KEPT))
        self._moves, self._piles = array("H", bytes(2 * _KEPT)), array("H", bytes(2 * _KEPT))
        self.notes, self.noted = [0] * _NOTE_ROOM, 0  # a time and a note in turn, and how many are in use

    def add(self, ms: int, move: int, piles: int) -> None:
        at = self.count % _KEPT
        self._times[at], self._moves[at], self._piles[at] = ms, move, piles
        self.count += 1

    def note(self, ms: int, note: int) -> None:
        at = self.noted
        if at < _NOTE_ROOM:  # it fills in a lesson, where no log takes them
            self.notes[at], self.notes[at + 1] = ms, note
            self.noted = at + 2

    def time(self, number: int) -> int:
        return self._times[number % _KEPT]

    def move(self, number: int) -> int:
        return self._moves[number % _KEPT]

    def piles_since(self, first: int) -> int:
        """A bit for each pile that this move or a later one has changed."""
        piles = 0
        for number in range(first, self.count):
            piles |= self._piles[number % _KEPT]
        return piles
