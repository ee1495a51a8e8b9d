"""What the buttons mean on a page, and which presses count."""

from __future__ import annotations

from micropython import const

from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT
from spit.seating import Seating

NO_TAP = const(-1)
_STUCK_MS = const(2000)  # a button that has been down for this long no longer spoils the others' taps


def for_pages(table: Seating) -> Seating:
    """The table's seating, changed so that on a d-pad up and down move, left goes back and right chooses."""
    seating, buttons, roles = Seating(table.board, table.people), table.board.buttons, bytearray(table.roles)
    for seat in range(2):
        keys = [key for key in range(len(roles)) if table.seats[key] == seat and roles[key] < PAUSE]
        pad = [key for key in keys if roles[key] >= BACK or not table.alone]
        if len(pad) != 4:
            continue
        ways = []  # clockwise from up
        for key in pad:
            x = len(pad) * buttons[key].x - sum([buttons[other].x for other in pad])
            y = len(pad) * buttons[key].y - sum([buttons[other].y for other in pad])
            ways.append((1 if x > 0 else 3) if abs(x) > abs(y) else (2 if y > 0 else 0))
        if sorted(ways) == [0, 1, 2, 3]:
            for key, way in zip(pad, ways):
                roles[key] = (BACK, RIGHT, NEXT, LEFT)[way - table.turn - 2 * seat & 3]
    seating.seats, seating.roles, seating.turn = table.seats, bytes(roles), table.turn
    return seating


class Taps:
    """Finds taps. A tap is one button, let go with no other pressed at that end meanwhile."""

    def __init__(self, held: list[int]) -> None:
        self._held = held
        # By end.
        self._roles, self._seen, self._lately, self._since = [NO_TAP, NO_TAP], [0, 0], [0, 0], [0, 0]

    def press(self, end: int, role: int, ms: int, counts: bool) -> None:
        if ms > self._since[end] + _STUCK_MS:
            self._lately[end] = 0
        self._notice(end, ms)
        self._roles[end] = role if counts and not self._lately[end] & ~(1 << role) else NO_TAP

    def take(self, end: int, now: int) -> int:
        """The role of a tap that has just ended, or NO_TAP. Call it after any button changes."""
        self._notice(end, now)
        role = self._roles[end]
        if role == NO_TAP or self._held[end] >> role & 1:
            return NO_TAP
        self._roles[end] = NO_TAP
        return role

    def _notice(self, end: int, ms: int) -> None:
        """Notes which buttons are newly held. The one that wakes the device is held without being a press."""
        held = self._held[end]
        new, self._seen[end] = held & ~self._seen[end], held
        self._lately[end] = self._lately[end] & held | new
        if new:
            self._since[end] = ms
