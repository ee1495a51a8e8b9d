"""A seat's picture at the table."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.play.terms import FIRST_OPPONENT, OPPONENTS_PICTURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.screens.panel import Panel


def mood_picture(terms: Terms, seat: int, mood: int) -> int:
    """It goes over the seat's FACE. Snail has her own moods, and so has a player, who may be a photo."""
    who = terms.picture(seat)
    if mood == pictures.ACTING:
        return pictures.MANNER + terms.levels[seat] - FIRST_OPPONENT
    return pictures.MOOD + pictures.MOODS * (who - 1 if 1 < who <= OPPONENTS_PICTURE else 0) + mood


def draw_face(panel: Panel, terms: Terms, seat: int, mood: int, x: int, y: int) -> None:
    panel.draw(pictures.FACE + terms.picture(seat), x, y)
    panel.draw(mood_picture(terms, seat, mood), x, y)
