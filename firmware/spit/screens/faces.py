"""A seat's picture at the table."""

from __future__ import annotations

from spit.play.terms import FIRST_OPPONENT, OPPONENTS_PICTURE
from spit.screens import sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.screens.panel import Panel


def mood_picture(terms: Terms, seat: int, mood: int) -> int:
    """It goes over the seat's FACE. A player has moods of their own, in case their picture is a photo."""
    who = terms.picture(seat)
    if mood == sheets.ACTING:
        return sheets.MANNER + terms.levels[seat] - FIRST_OPPONENT
    return sheets.MOOD + sheets.MOODS * (who - 1 if 1 < who < OPPONENTS_PICTURE else 0) + mood


def draw_face(panel: Panel, terms: Terms, seat: int, mood: int, x: int, y: int) -> None:
    panel.draw(sheets.FACE + terms.picture(seat), x, y)
    panel.draw(mood_picture(terms, seat, mood), x, y)
