"""The computer player for Spoons. It reads its own hand, and whether a spoon has gone."""

from __future__ import annotations

from micropython import const

from spit.games.spoons.referee import ON_SPOONS
from spit.play import NEVER, computer
from spit.rules.spoons import HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee

# By level, from 1.
_PASS_MS = (2500, 1500, 1100, 800, 600)
_GRAB_MS = (2400, 1500, 950, 620, 420)
_CHANGE_OF_MIND = const(6)  # one time in so many, or two seats could wait for each other's pair for ever


class Computer(computer.Computer):
    referee: Referee

    def __init__(self, referee: Referee, seat: int) -> None:
        computer.Computer.__init__(self, referee, seat)
        self._grabbing = False

    def _look(self, now: int) -> None:
        choices = self.referee.seats[self.seat].choices
        grabbing = choices >> ON_SPOONS > 0
        if not choices:
            self.due = NEVER
        elif self.due == NEVER or grabbing != self._grabbing:
            self._reach(now, (_GRAB_MS if grabbing else _PASS_MS)[self.level - 1])
        self._grabbing = grabbing

    def _press(self, ms: int) -> None:
        referee = self.referee
        if self._grabbing:
            referee.grab(self.seat, ms)
            return
        odd, place = referee.seats[self.seat].choices, self._roll(HAND)
        if referee.table.alike(self.seat, place) > 2 or self._roll(_CHANGE_OF_MIND):
            for _ in range(HAND):
                if not odd >> place & 1:
                    place = (place + 1) % HAND
        referee.pick(self.seat, place, ms)
