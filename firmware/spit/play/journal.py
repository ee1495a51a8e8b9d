"""The latest moves of a match. The referee adds to it, and each reader keeps its own place."""

from __future__ import annotations

from array import array

from micropython import const

_KEPT = const(64)  # more than a full queue of presses can make, on top of what a reader may let wait


class Journal:
    def __init__(self) -> None:
        self.count = 0  # moves are numbered from 0 up to this
        self._times = array("i", bytes(4 * _KEPT))
        self._moves, self._piles = array("H", bytes(2 * _KEPT)), array("H", bytes(2 * _KEPT))

    def add(self, ms: int, move: int, piles: int) -> None:
        at = self.count % _KEPT
        self._times[at], self._moves[at], self._piles[at] = ms, move, piles
        self.count += 1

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
