"""The ladder's opponents as a player meets them. `play.styles` has how they play."""

from __future__ import annotations

from collections import namedtuple

from spit.play.terms import FIRST_OPPONENT, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms

Opponent = namedtuple("Opponent", ("name", "manner", "rounds", "par_seconds"))

# A match is Classic, for enough rounds to last about two minutes. Par is time in play.
LADDER = (
    Opponent("Snail", "Takes her time", 2, 110),
    Opponent("Panda", "Nods off", 2, 95),
    Opponent("Pig", "Starts fast, tires", 2, 70),
    Opponent("Monkey", "Quick but careless", 3, 80),
    Opponent("Snake", "Slow, with long runs", 3, 62),
    Opponent("Bull", "Charges from behind", 4, 70),
    Opponent("Crab", "Blocks your cards", 4, 56),
    Opponent("Tiger", "Pounces on your card", 5, 58),
    Opponent("Bee", "A blur, but clumsy", 5, 46),
    Opponent("Dragon", "Sees everything", 6, 42),
)


def put_in(terms: Terms, level: int) -> None:
    """Makes a match against a computer into one against this opponent. The person keeps their own help."""
    opponent, seat = LADDER[level - FIRST_OPPONENT], 1 if terms.levels[0] else 0
    terms.game, terms.options, terms.even_up, terms.delays_ms = 0, 0, False, (0, 0)
    terms.opponent, terms.rounds, terms.par_seconds = level, opponent.rounds, opponent.par_seconds
    terms.levels = (level, PERSON) if seat else (PERSON, level)
