"""The "even it up" setting: between rounds, the quicker seat is given a delay after each card."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee

_MS_A_CARD = const(10)  # more delay for each card that a seat gains on the other
_LONGEST_MS = const(6000)


class Evener:
    """`gap_ms` is how much seat a is held back, or if negative seat b. A rematch inherits it."""

    def __init__(self, referee: Referee, gap_ms: int) -> None:
        self.round = referee.round  # the last that it has learnt from
        self._referee = referee
        self._chosen = [seat.delay_ms for seat in referee.seats]
        self._lead = self._lead_now()
        self._hold_back(gap_ms)

    def after_round(self) -> None:
        self.round, before, self._lead = self._referee.round, self._lead, self._lead_now()
        a, b = [seat.thinking_ms // seat.plays if seat.plays else 0 for seat in self._referee.seats[:2]]
        if self.gap_ms or not (a and b):
            self._hold_back(self.gap_ms + _MS_A_CARD * (self._lead - before))
        else:
            # A delay overlaps thinking and waiting, so it has to be well over the difference in pace.
            self._hold_back((b - a) * 9 // 4)

    def _lead_now(self) -> int:
        return self._referee.table.score(1) - self._referee.table.score(0)

    def _hold_back(self, gap_ms: int) -> None:
        self.gap_ms = max(-_LONGEST_MS, min(gap_ms, _LONGEST_MS))
        for seat, extra in enumerate((self.gap_ms, -self.gap_ms)):
            self._referee.seats[seat].delay_ms = self._chosen[seat] + max(0, extra)
