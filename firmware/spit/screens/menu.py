"""A list of up to six rows, each with a name and perhaps a value."""

from __future__ import annotations

from micropython import const

from spit.screens.colours import CREAM, FELT, GOLD, MINT, PILE_COLOURS, SHADE
from spit.screens.sheets import MENU_MARK
from spit.screens.text import FROM_LEFT, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel
    from spit.screens.text import Text

_ROWS = const(6)


class MenuView:
    def __init__(self, panel: Panel, text: Text, hints: list[tuple[int, str]]) -> None:
        self._panel, self._text = panel, text
        layout = panel.layout
        self._line = layout.line
        self._margin = 3 * layout.line
        most = max(2 * text.font.height + 4, max(layout.width, layout.height) // 12)  # a finger, on a phone
        self._pitch = min((layout.height - 2 * text.font.height - 7 * layout.line) // _ROWS, most)
        self._top = (layout.height - _ROWS * self._pitch) // 2 + layout.line
        self._value_w = [0] * _ROWS
        self._chosen = -1
        panel.fill(0, 0, layout.width, layout.height, FELT)
        y = (layout.height + self._top + _ROWS * self._pitch - text.font.height) // 2 - layout.line
        for at, (key, words) in enumerate(hints):
            middle = layout.width * (2 * at + 1) // (2 * len(hints))
            text.hint(key, words, middle - text.hint_width(words) // 2, y, MINT)

    def title(self, title: str) -> None:
        width, height = self._panel.layout.width, self._text.font.height
        self._panel.fill(0, (self._top - height) // 2, width, height, FELT)
        self._text.draw(title, width // 2, (self._top - height) // 2, GOLD)

    def row(self, row: int, name: str, coloured: bool) -> None:
        """With `coloured`, it has the colour and shape of the pile button that works it."""
        x, y, width, height = self.box(row)
        self._panel.fill(x, y, width, height, SHADE)
        self._value_w[row] = 0
        tab = self._text.font.height + self._margin if coloured else 0
        if coloured and row < len(PILE_COLOURS):
            self._panel.draw(MENU_MARK + row, x + (tab + self._margin) // 2, y + height // 2)
        self._text.draw(name, x + tab + self._margin, self._text_y(row), CREAM, SHADE, FROM_LEFT)

    def remove(self, row: int) -> None:
        x, y, width, height = self.box(row)
        self._panel.fill(x, y, width, height, FELT)

    def value(self, row: int, value: str) -> None:
        x, _, width, _ = self.box(row)
        right, y = x + width - self._margin, self._text_y(row)
        before = self._value_w[row]
        self._value_w[row] = self._text.draw(value, right, y, GOLD, SHADE, FROM_RIGHT)
        self._panel.fill(right - before, y, before - self._value_w[row], self._text.font.height, SHADE)

    def choose(self, row: int) -> None:
        if row != self._chosen:
            if self._chosen >= 0:
                self._panel.surround(self.box(self._chosen), FELT)
            self._panel.surround(self.box(row), GOLD)
            self._chosen = row

    def box(self, row: int) -> tuple[int, int, int, int]:
        layout = self._panel.layout
        width = min(layout.width - 2 * self._margin, 6 * layout.card_w)
        return (layout.width - width) // 2, self._top + row * self._pitch, width, self._pitch - 2 * self._line

    def _text_y(self, row: int) -> int:
        _, y, _, height = self.box(row)
        return y + (height - self._text.font.height + 1) // 2
