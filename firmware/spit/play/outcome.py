"""How a match ended. It is all that the pages after it need, so the match itself can be freed."""

from __future__ import annotations

from micropython import const

from spit.rules.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee

_ONE_SIDED = const(135)  # the percent of the winner's time over a card, that the loser took


class Outcome:
    """A finished match's winners, scores and figures. It has no methods, because it outlives this module."""

    def __init__(self, referee: Referee) -> None:
        self.terms, self.winners, self.scores = referee.terms, referee.winners(), referee.scores()
        self.conceded = referee.conceded
        self.in_letters = bool(referee.table.tally)  # whether that is what the scores count, and not cards
        self.tie_break = referee.table.tie_break() if self.conceded == NOBODY else 0
        ms = max(1, referee.racing_ms)
        # The first four are those that the result shows, starting with cards a minute.
        self.figures = [
            (me.plays * 60_000 // ms, me.fastest_ms, me.races, me.slips, me.own_plays, me.best_run)
            for me in referee.seats
        ]
        self.earned = [0, 0]  # for each end, what `saves.scores` says that it has won for the first time
        # Whether two people from the menu have just shown that they need "even it up".
        terms, self.one_sided = self.terms, False
        if len(terms.people()) > 1 and terms.is_saved() and not terms.even_up and self.conceded == NOBODY:
            # Each end's time over a card. Someone who played none has taken the whole match.
            paces = [seat.thinking_ms // seat.plays if seat.plays else ms for seat in referee.seats]
            winners, scores = self.winners, self.scores
            ahead = winners[0] if winners and winners[0] < 2 else int(scores[1] < scores[0])
            self.one_sided = 100 * paces[1 - ahead] >= _ONE_SIDED * paces[ahead]
