"""One true thing that a player can be proud of."""

from __future__ import annotations

from micropython import const

from spit.catalogue import words
from spit.play.outcome import LEVEL
from spit.saves.scores import BEST_PLAY, BEST_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.outcome import Outcome
    from spit.screens.text import Said, Text

_LONG_RUN = const(4)
_MANY = const(10)  # cards, before playing them all rightly is a feat


def of(outcome: Outcome, seat: int, text: Text) -> Said:
    """The rarest that applies."""
    plays, run, slips = outcome.deeds[seat]
    (_, fastest_ms, races), (_, their_ms, their_races) = outcome.feats[seat], outcome.feats[1 - seat]
    leads = [LEVEL - lead if seat else lead - LEVEL for lead in outcome.story] or [0]
    won = seat in outcome.winners
    faultless = not slips and outcome.terms.lockouts[seat] and not outcome.in_letters
    for true, said, figure in (
        (not plays, words.GOOD_TRY, 0),
        (outcome.earned[seat] & BEST_WIN, words.BEST_WIN_YET, 0),
        (outcome.earned[seat] & BEST_PLAY, words.BEST_PLAY_YET, 0),
        (won and min(leads) < 0 < leads[-1], words.CAME_BACK, 0),
        (run >= _LONG_RUN and run >= outcome.deeds[1 - seat][1], words.A_RUN_OF, run),
        (races > max(1, their_races), words.RACES_WON, races),
        (0 < fastest_ms < their_ms, words.THE_FASTEST_CARD, 0),
        (not won and max(leads) > 0, words.YOU_LED, 0),
        (plays >= _MANY and faultless, words.NO_WRONG_CARD, 0),
        (run > 2, words.A_RUN_OF, run),
        (plays > 1 and not outcome.in_letters, words.CARDS_PLAYED, plays),
    ):
        if true:
            return text.say(said, figure)
    return words.WELL_PLAYED
