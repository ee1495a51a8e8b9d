"""The computer player for Spoons. It reads its own hand, and whether a spoon has gone."""

from __future__ import annotations

from micropython import const

from spit.games.spoons.referee import ON_SPOONS
from spit.play import NEVER, computer
from spit.rules.spoons import HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee
    from spit.play.controls import Controls

_CHANGE_OF_MIND = const(6)  # one time in so many, or two seats could wait for each other's pair for ever


class Computer(computer.Computer):
    referee: Referee

    def __init__(self, controls: Controls, seat: int) -> None:
        computer.Computer.__init__(self, controls, seat)
        self._place = 0  # a card, or ON_SPOONS

    def _look(self, now: int) -> None:
        choices = self.referee.seats[self.seat].choices
        grabbing = choices >> ON_SPOONS > 0
        if not choices:
            self.due = NEVER
        elif self.due == NEVER or grabbing != (self._place == ON_SPOONS):
            self._place = ON_SPOONS if grabbing else self._card_to_pass(choices)
            self._reach(now, self.style.grab_ms if grabbing else self.style.pass_ms)

    def _card_to_pass(self, odd: int) -> int:
        place = self._roll(HAND)
        if self.referee.table.alike(self.seat, place) > 2 or self._roll(_CHANGE_OF_MIND):
            while not odd >> place & 1:
                place = (place + 1) % HAND
        return place

    def _press(self, ms: int) -> None:
        if self._steps_first(self._place, ms, self.style.pass_ms):
            return
        if self._place == ON_SPOONS:
            self.referee.grab(self.seat, ms)
        else:
            self.referee.pick(self.seat, self._place, ms)
