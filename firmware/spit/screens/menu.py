"""A list of up to six rows, each with a name and perhaps a value."""

from __future__ import annotations

from micropython import const

from spit.catalogue import words
from spit.catalogue.pictures import MENU_MARK
from spit.screens.colours import CREAM, FELT, GOLD, MINT, PILE_COLOURS, SHADE
from spit.screens.text import FROM_LEFT, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Box, Panel
    from spit.screens.text import Said, Text

ROWS = const(6)


class MenuView:
    _border = FELT  # of a row that the cursor is not on

    def __init__(
        self, panel: Panel, text: Text, caps: list[int], hints: tuple[int, int] = (words.NEXT, words.PICK)
    ) -> None:
        """`caps` has those of the buttons that move down and pick, and `hints` says what they do."""
        self._panel, self._text, self._hints = panel, text, hints
        layout = panel.layout
        self._line = layout.line
        self._margin = 3 * layout.line
        most = max(2 * text.height + 4, max(layout.width, layout.height) // 12)  # a finger, on a phone
        self._pitch = min((layout.height - 2 * text.height - 7 * layout.line) // ROWS, most)
        self._top = (layout.height - ROWS * self._pitch) // 2 + layout.line
        self._value_w = [0] * ROWS
        self._pointed_at = -1
        panel.fill(0, 0, layout.width, layout.height, FELT)
        for side, cap in enumerate(caps):
            x, y, _, _ = self.hint_box(side)
            text.hint(cap, self._hints[side], x, y, MINT)

    def title(self, title: Said) -> None:
        width, height = self._panel.layout.width, self._text.height
        self._panel.fill(0, (self._top - height) // 2, width, height, FELT)
        self._text.draw(title, width // 2, (self._top - height) // 2, GOLD)

    def row(self, row: int, name: Said, coloured: bool) -> None:
        """With `coloured`, it has the colour and shape of the pile button that works it."""
        x, y, width, height = self.box(row)
        self._panel.fill(x, y, width, height, SHADE)
        self._value_w[row] = 0
        tab = self._text.height + self._margin if coloured else 0
        if coloured and row < len(PILE_COLOURS):
            self._panel.draw(MENU_MARK + row, x + (tab + self._margin) // 2, y + height // 2)
        self._text.draw(name, x + tab + self._margin, self._text_y(row), CREAM, SHADE, FROM_LEFT)

    def remove(self, row: int) -> None:
        x, y, width, height = self.box(row)
        self._panel.fill(x, y, width, height, FELT)

    def value(self, row: int, value: Said) -> None:
        x, _, width, _ = self.box(row)
        right, y = x + width - self._margin, self._text_y(row)
        before = self._value_w[row]
        self._value_w[row] = self._text.draw(value, right, y, GOLD, SHADE, FROM_RIGHT)
        self._panel.fill(right - before, y, before - self._value_w[row], self._text.height, SHADE)

    def point_at(self, row: int) -> None:
        if row != self._pointed_at:
            if self._pointed_at >= 0:
                self._panel.surround(self.box(self._pointed_at), self._border)
            self._panel.surround(self.box(row), GOLD)
            self._pointed_at = row

    def box(self, row: int) -> Box:
        layout = self._panel.layout
        width = min(layout.width - 2 * self._margin, 6 * layout.card_w)
        return (layout.width - width) // 2, self._top + row * self._pitch, width, self._pitch - 2 * self._line

    def hint_box(self, side: int) -> Box:
        layout, width, height = (
            self._panel.layout,
            self._text.hint_width(self._hints[side]),
            self._text.height,
        )
        y = (layout.height + self._top + ROWS * self._pitch - height) // 2 - layout.line
        return layout.width * (2 * side + 1) // 4 - width // 2, y, width, height

    def _text_y(self, row: int) -> int:
        _, y, _, height = self.box(row)
        return y + (height - self._text.height + 1) // 2
