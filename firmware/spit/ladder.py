"""The matches against the ladder's opponents. `play.styles` has how they play."""

from __future__ import annotations

from collections import namedtuple

from spit.play.terms import FIRST_OPPONENT, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms

Opponent = namedtuple("Opponent", ("rounds", "par_seconds"))

# A match is Classic, for enough rounds to last about two minutes. Par is time in play.
LADDER = (
    Opponent(2, 110),  # Snail
    Opponent(2, 95),  # Panda
    Opponent(2, 70),  # Pig
    Opponent(3, 80),  # Monkey
    Opponent(3, 62),  # Snake
    Opponent(4, 70),  # Bull
    Opponent(4, 56),  # Crab
    Opponent(5, 58),  # Tiger
    Opponent(5, 46),  # Bee
    Opponent(6, 42),  # Dragon
)


def set_opponent(terms: Terms, level: int) -> None:
    """Makes a match against a computer into one against this opponent. The person keeps their own help."""
    opponent, seat = LADDER[level - FIRST_OPPONENT], 1 if terms.levels[0] else 0
    terms.game, terms.options, terms.even_up, terms.delays_ms = 0, 0, False, (0, 0)
    terms.opponent, terms.rounds, terms.par_seconds = level, opponent.rounds, opponent.par_seconds
    terms.levels = (level, PERSON) if seat else (PERSON, level)
