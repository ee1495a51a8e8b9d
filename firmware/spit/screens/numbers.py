"""The numbers on the table."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.screens.panel import DOWN, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel


def draw_number(panel: Panel, sheet: int, number: int, x: int, y: int) -> None:
    if number < 10:
        panel.draw(sheet + pictures.NO_NUMBER, x, y)
        panel.draw(sheet + (pictures.BARRED + number // 9 if number == 6 or number == 9 else number), x, y)
        return
    header, sideways = panel.find(sheet), sheet == pictures.ROUND_COUNT
    across, up = 0 if sideways else header[WIDTH], header[HEIGHT] if sideways else 0
    x, y = x - (across + 1) // 2, y + (up + 1) // 2
    panel.draw(sheet + number // 10, x, y)
    panel.draw(sheet + number % 10, x + across, y - up)


def draw_round(panel: Panel, number: int, rounds: int, x: int, shift: int = 0) -> None:
    """Draws "ROUND 2" or "2 of 3", reading upwards along the middle."""
    y, cell = panel.layout.height // 2 + shift, panel.find(pictures.ROUND_COUNT)[HEIGHT]
    panel.face(0)
    panel.draw(pictures.NO_ROUND, x, panel.layout.centre_y)
    if rounds:
        draw_number(panel, pictures.ROUND_COUNT, number, x, y + cell * (3 + (number > 9)) // 2)
        draw_number(panel, pictures.ROUND_COUNT, rounds, x, y - cell * (3 + (rounds > 9)) // 2)
    else:
        draw_number(
            panel, pictures.ROUND_COUNT, min(number, 99), x, y + panel.find(pictures.ROUND)[DOWN] - cell
        )
    panel.draw(pictures.ROUND_OF if rounds else pictures.ROUND, x, y)
