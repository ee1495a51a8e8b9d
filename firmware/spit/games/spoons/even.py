"""How Spoons is evened up: a quicker seat's hand takes longer to reach the spoons."""

from __future__ import annotations

from micropython import const

from spit.play import even
from spit.play.even import LONGEST_WAIT_MS
from spit.play.stages import RACE
from spit.rules.moves import GIVE, move_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee

_SIDE_PERCENT = const(140)  # of the slower end's pace at passing, that the side seats take
_LETTER_MS = const(2400)  # a gap that the longest wait cannot close, so a letter changes hands too
_LEARNS = const(8)


class Evener(even.Evener):
    referee: Referee
    guessed, remembered = 1, 6

    def _is_racing(self, seat: int) -> bool:
        """Whether the seat is racing for a spoon. Nobody races to pass a card, or for the first spoon."""
        referee = self.referee
        return referee.stage == RACE and referee.table.spoons != 0 and not self._presses(seat)

    def _presses(self, seat: int) -> int:
        return (self.referee.table.spoons | self.referee.reaching) >> seat & 1

    def _even_up(self, now: int) -> None:
        referee, table = self.referee, self.referee.table
        a, b = self.terms.paces_ms
        gap_ms = b - a + self.terms.trim * (a + b) // 100
        quicker = int(gap_ms < 0)
        referee.seats[quicker].reach_ms = min(abs(gap_ms), LONGEST_WAIT_MS)
        referee.seats[1 - quicker].reach_ms = 0
        slower_ms = max(referee.seats[0].pace_ms(), referee.seats[1].pace_ms())
        for seat in range(2, table.seats):  # nobody minds how long a computer waits, and both ends gain by it
            side = referee.seats[seat]
            side.reach_ms = max(0, slower_ms * _SIDE_PERCENT // 100 - side.pace_ms())
        if abs(gap_ms) > _LETTER_MS and not table.letters[quicker] and referee.round <= 4:
            referee.make(move_of(GIVE, 1 - quicker), now)

    def _trim_change(self) -> int:
        table = self.referee.table
        return _LEARNS * ((table.loser == 1) - (table.loser == 0))
