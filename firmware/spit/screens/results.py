"""The end of a match. Its words are in the art, so that a whole match never needs the text library."""

from __future__ import annotations

from micropython import const

from spit.screens import sheets
from spit.screens.colours import FELT, SEAT_COLOURS, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel

_ROWS = const(5)  # a heading, three feats and a prompt
_FASTEST = const(1)


class ResultsView:
    def __init__(self, panel: Panel, ends: int) -> None:
        self._panel, layout = panel, panel.layout
        room = layout.height // ends
        self._step = min(room // _ROWS, layout.banner_h * 7 // 4)
        self._top = layout.height - (room + (_ROWS - 1) * self._step + layout.banner_h) // 2
        self._banner_x = (layout.width - layout.banner_w) // 2
        panel.fill(0, 0, layout.width, layout.height, FELT)

    def show(self, seat: int, heading: int, figures: list[tuple[int, int, int]], menu_key: int) -> None:
        """One end. Its own figures are on its left, and the other seat's on its right."""
        panel, layout = self._panel, self._panel.layout
        panel.face(seat)
        panel.draw(sheets.BANNER, heading, self._banner_x, self._top)
        for feat in range(3):
            y = self._top + (1 + feat) * self._step
            panel.draw(sheets.BANNER, sheets.SAY_FEATS + feat, self._banner_x, y)
            for side in range(2):
                figure = figures[seat ^ side][feat]
                self._box(
                    _seconds(figure) if feat == _FASTEST else str(min(figure, 999)), side, y, seat ^ side
                )
        x, y = layout.row_x(0, 5), self._top + (_ROWS - 1) * self._step
        _, width, height, _ = panel.sheets[sheets.KEYCAP]
        panel.draw(sheets.KEYCAP, menu_key, x, y + (layout.banner_h - height) // 2)
        panel.draw(sheets.BADGE, sheets.MENU, x + width + layout.line, y)
        self.prompt(seat, sheets.SAY_AGAIN)

    def prompt(self, seat: int, banner: int) -> None:
        layout = self._panel.layout
        x = layout.width - layout.row_x(0, 5) - layout.banner_w
        self._panel.face(seat)
        self._panel.draw(sheets.BANNER, banner, x, self._top + (_ROWS - 1) * self._step)

    def sparkle(self, seat: int, frame: int) -> None:
        """Suits dance on either side of the heading."""
        panel = self._panel
        width = panel.sheets[sheets.SPARKLE][1]
        panel.face(seat)
        for side in range(2):
            x = panel.layout.row_x(4 * side, 5) + (panel.layout.card_w - width) // 2
            panel.draw(sheets.SPARKLE, (frame + 6 * side) % sheets.SPARKLES, x, self._top)

    def _box(self, figure: str, side: int, y: int, seat: int) -> None:
        panel, layout = self._panel, self._panel.layout
        _, width, height, _ = panel.sheets[sheets.DIGIT]
        x, tall = layout.row_x(4 * side, 5), layout.banner_h - layout.line
        panel.fill(x, y, layout.card_w, tall, SHADE)
        panel.fill(x, y + tall, layout.card_w, layout.line, SEAT_COLOURS[seat])
        x += (layout.card_w - len(figure) * width) // 2
        for at, digit in enumerate(figure):
            frame = sheets.POINT if digit == "." else int(digit)
            panel.draw(sheets.DIGIT, frame, x + at * width, y + (tall - height + 1) // 2)


def _seconds(ms: int) -> str:
    return ("%d.%02d" % (min(ms // 1000, 99), ms % 1000 // 10))[:4] if ms else ""
