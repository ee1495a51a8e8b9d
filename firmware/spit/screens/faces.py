"""A seat's picture at the table."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.play.terms import OPPONENTS_PICTURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel


def mood_picture(who: int, mood: int) -> int:
    """The picture that gives a FACE this mood. Snail has her own, and so has a player, who may be a photo."""
    if mood == pictures.ACTING:
        return pictures.MANNER + who - OPPONENTS_PICTURE
    return pictures.MOOD + pictures.MOODS * (who - 1 if 1 < who <= OPPONENTS_PICTURE else 0) + mood


def draw_face(panel: Panel, who: int, mood: int, x: int, y: int) -> None:
    """Draws a face in a mood. `who` is from `Terms.picture`."""
    panel.draw(pictures.FACE + who, x, y)
    panel.draw(mood_picture(who, mood), x, y)
