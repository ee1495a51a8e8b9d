"""Presses for a choice that must not be made by accident."""

from __future__ import annotations

from micropython import const

NO_TAP = const(-1)
_STUCK_MS = const(2000)  # a button that has been down for this long no longer spoils the others' taps


class Taps:
    """A tap is one button, let go with no other pressed at that end meanwhile. Leaning makes none."""

    def __init__(self, held: list[int]) -> None:
        self._held = held
        # By end.
        self._roles, self._seen, self._lately, self._since = [NO_TAP, NO_TAP], [0, 0], [0, 0], [0, 0]

    def start(self, end: int) -> None:
        """Whatever is down already plays no part."""
        self._roles[end], self._seen[end], self._lately[end] = NO_TAP, self._held[end], 0

    def press(self, end: int, role: int, ms: int) -> None:
        if ms > self._since[end] + _STUCK_MS:
            self._lately[end] = 0
        self._notice(end, ms)
        self._roles[end] = NO_TAP if self._lately[end] & ~(1 << role) else role

    def take(self, end: int, now: int) -> int:
        """The role of a tap that has just ended, or NO_TAP. Call it after any button changes."""
        self._notice(end, now)
        role = self._roles[end]
        if role == NO_TAP or self._held[end] >> role & 1:
            return NO_TAP
        self._roles[end] = NO_TAP
        return role

    def _notice(self, end: int, ms: int) -> None:
        """The button that wakes the device is held without ever having been a press."""
        held = self._held[end]
        new, self._seen[end] = held & ~self._seen[end], held
        self._lately[end] = self._lately[end] & held | new
        if new:
            self._since[end] = ms
