"""How classic, four and speed are evened up: the slower seat hands face-down cards to the quicker."""

from __future__ import annotations

from micropython import const

from spit.play import even
from spit.play.even import LONGEST_WAIT_MS
from spit.play.stages import READY
from spit.rules import SLAP
from spit.rules.cards import PACK
from spit.rules.moves import GIVE, move_of
from spit.rules.race import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.referee import Referee

_HELP = const(49)  # the percent of a row that would change hands if one seat were endlessly slower
_LEARNS = const(16)  # the trim's change if one seat still had all of the cards at the end of a round
_LEARNS_FROM_LEAD = const(12)  # and if it held the whole pack
_SLACK = const(70)  # hundredths of a card, so that one is not passed to and fro


class Evener(even.Evener):
    referee: Referee

    def __init__(self, referee: Referee) -> None:
        even.Evener.__init__(self, referee)
        self._lead = 0  # seat a's, in cards, as the round began
        self._taken_up = 0  # a round that was taken up in mid-play, with no note of what had been given

    def _is_racing(self, seat: int) -> bool:
        return self.referee.seats[0].choices != 0 and self.referee.seats[1].choices != 0

    def _presses(self, seat: int) -> int:
        return self.referee.seats[seat].plays

    def _even_up(self, now: int) -> None:
        referee, table = self.referee, self.referee.table
        if not referee.dealt:
            referee.dealt = table.to_clear(0) + table.to_clear(1)
            self._lead = table.score(1) - table.score(0)
            self._taken_up = referee.round * (table.size[CENTRE] + table.size[CENTRE + 1] > 0)
        a, b = self.terms.paces_ms
        if table.options & SLAP:
            referee.seats[0].reach_ms = max(0, min((b - a) * 3 // 5, LONGEST_WAIT_MS))
            referee.seats[1].reach_ms = max(0, min((a - b) * 3 // 5, LONGEST_WAIT_MS))
        percent = _HELP * (b - a) // (a + b) + self.terms.trim
        owed = percent * referee.dealt // 2 - 100 * referee.given  # in hundredths of a card
        open_to_it = (referee.stage == READY or referee.in_play()) and referee.round != self._taken_up
        if abs(owed) > _SLACK and open_to_it:
            giver = int(owed > 0)
            if referee.make(move_of(GIVE, giver), now):
                referee.given += 1 if giver else -1

    def _trim_change(self) -> int:
        """Counts the cards left, and also the lead, since one seat may be better at picking the thin pile."""
        left, dealt = self.referee.left, self.referee.dealt
        return round((left[1] - left[0]) * _LEARNS / dealt + self._lead * _LEARNS_FROM_LEAD / PACK)
