"""How a match ended. It is all that the screens after it need, so the match itself can be freed."""

from __future__ import annotations

from spit.rules.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee


class Outcome:
    def __init__(self, referee: Referee) -> None:
        self.terms, self.winners, self.scores = referee.terms, referee.winners(), referee.scores()
        self.conceded, self.racing_ms = referee.conceded, referee.racing_ms
        self.in_letters = bool(referee.table.tally)  # whether that is what the scores count, and not cards
        self.tie_break = referee.table.tie_break() if self.conceded == NOBODY else 0
        ms = max(1, referee.racing_ms)
        self.feats = [(seat.plays * 60_000 // ms, seat.fastest_ms, seat.races) for seat in referee.seats]
        self.earned = [0, 0]  # for each end, what `saves.scores` says that it has won for the first time
