"""The winner's trophy, with their face on it, and its confetti."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.screens.faces import draw_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.screens.panel import Panel

_CONFETTI = const(26)
_FALL = const(36)  # frames in which the slowest piece drops all the way


def draw_trophy(panel: Panel, terms: Terms, seat: int, y: int) -> None:
    layout = panel.layout
    x = layout.width // 2
    panel.draw(pictures.TROPHY, x, y)
    draw_face(panel, terms, seat, pictures.GLAD, x, y - 3 * layout.face // 2 + 2 * layout.line)
    panel.draw(pictures.ROUND_THE_FACE, x, y)


def scatter(panel: Panel, room: int, frame: int) -> None:
    """It rains down behind a trophy that is in the middle of so much of the panel."""
    for piece in range(_CONFETTI):
        _drop(panel, room, pictures.NO_CONFETTI, piece, frame - 1)
        _drop(panel, room, pictures.CONFETTI + piece * 5 // 4 % pictures.CONFETTI_KINDS, piece, frame)


def _drop(panel: Panel, room: int, picture: int, piece: int, frame: int) -> None:
    """Each piece has its own column, start and speed, and sways as it falls."""
    layout, age = panel.layout, frame * (4 + piece % 3) // 4 - piece * piece * 7 % 31
    edge, middle = layout.cap // 4 + 1, layout.height - room // 2
    x = (layout.width - 4 * edge) * (2 * piece + 1 - _CONFETTI) // (2 * _CONFETTI)
    x += edge * (abs((age + piece) % 16 - 8) - 4) // 4
    y = (room - 2 * edge) * (age % _FALL - _FALL // 2) // _FALL
    if age >= 0 and (abs(x) >= 3 * layout.card_w // 2 + edge or abs(y) >= 3 * layout.face // 2 + edge):
        panel.draw(picture, layout.width // 2 + x, middle + y)
