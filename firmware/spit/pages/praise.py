"""Chooses a line of praise for a player, after a match."""

from __future__ import annotations

from micropython import const

from spit.catalogue import words
from spit.saves.scores import BEST_PLAY, BEST_WIN, IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.pages import Phrase
    from spit.play.outcome import Outcome

_LONG_RUN = const(4)
_MANY = const(10)  # cards, before playing them all rightly is a feat


def praise(outcome: Outcome, seat: int) -> list[Phrase]:
    """The rarest praise that is true of this seat's match. A winner who played no card gets none."""
    _, fastest_ms, races, slips, plays, run = outcome.figures[seat]
    _, their_ms, their_races, _, _, their_run = outcome.figures[1 - seat]
    earned, in_cards = outcome.earned[seat], not outcome.in_letters
    if seat in outcome.winners and not (plays or earned & IDLE):
        return []
    for true, phrase, figure in (
        (earned & IDLE, words.PLAY_A_CARD, 0),
        (not plays, words.GOOD_TRY, 0),
        (earned & BEST_WIN, words.BEST_WIN_YET, 0),
        (earned & BEST_PLAY, words.BEST_PLAY_YET, 0),
        (run >= _LONG_RUN and run >= their_run, words.A_RUN_OF, run),
        (races > max(1, their_races), words.RACES_WON, races),
        (0 < fastest_ms < their_ms, words.THE_FASTEST_CARD, 0),
        (plays >= _MANY and in_cards and not slips, words.NO_WRONG_CARD, 0),
        (run > 2, words.A_RUN_OF, run),
        (plays > 1 and in_cards, words.CARDS_PLAYED, plays),
    ):
        if true:
            return [(phrase, str(figure))]
    return [words.WELL_PLAYED]
