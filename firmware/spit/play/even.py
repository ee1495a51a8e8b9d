"""The "even it up" setting: between rounds, the quicker seat is given a delay after each card."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee

_MS_A_CARD = const(60)  # extra delay for each card that a seat is ahead
_LONGEST_MS = const(5000)


class Evener:
    """`gap_ms` is how much seat a needs holding back, or if negative seat b. A rematch inherits it."""

    def __init__(self, match: Referee, gap_ms: int) -> None:
        self.gap_ms = gap_ms
        self.round = match.round  # the last that it has learnt from
        self._match = match
        self._chosen = [seat.delay_ms for seat in match.seats]
        self._plays, self._thinking_ms = [0, 0], [0, 0]
        self._hold_back(gap_ms)

    def after_round(self) -> None:
        table, self.round = self._match.table, self._match.round
        slower_by = self._pace(1) - self._pace(0)
        if not self.gap_ms:
            # A delay overlaps the time spent thinking, so the first one has to cover that as well.
            quicker = self._match.seats[slower_by < 0]
            overlap = min(abs(slower_by), quicker.thinking_ms // max(1, quicker.plays))
            self.gap_ms = slower_by + (overlap if slower_by > 0 else -overlap)
        else:
            self.gap_ms = max(-_LONGEST_MS, min(self.gap_ms + slower_by // 2, _LONGEST_MS))
        self._hold_back(self.gap_ms + _MS_A_CARD * (table.score(1) - table.score(0)))

    def _pace(self, number: int) -> int:
        """Milliseconds a card in the round just played, delays included."""
        seat = self._match.seats[number]
        plays, thinking_ms = seat.plays - self._plays[number], seat.thinking_ms - self._thinking_ms[number]
        self._plays[number], self._thinking_ms[number] = seat.plays, seat.thinking_ms
        return thinking_ms // plays if plays else seat.thinking_ms // max(1, seat.plays)

    def _hold_back(self, gap_ms: int) -> None:
        for number, extra in (0, gap_ms), (1, -gap_ms):
            self._match.seats[number].delay_ms = self._chosen[number] + max(0, min(extra, _LONGEST_MS))
