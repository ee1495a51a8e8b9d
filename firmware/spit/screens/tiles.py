"""A page of pictures to choose from, for someone who cannot read."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.screens.colours import CREAM, FELT, MINT, SHADE
from spit.screens.menu import ROWS, MenuView
from spit.screens.panel import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Box, Panel
    from spit.screens.text import Text


class Tile:
    def __init__(self, id: int, pictures: tuple[int, ...], note: str | list[bool] = "") -> None:
        """Under its pictures go the words of its id, and then more words or a row of stars, lit or not."""
        self.id, self.pictures, self.note = id, pictures, note


class TileView(MenuView):
    _border = SHADE

    def __init__(
        self, panel: Panel, text: Text, caps: list[int], tiles: list[Tile], marked: bool, shut: int
    ) -> None:
        """With `marked`, the first five have the shapes of the pile buttons that work them.

        So many `shut` places come before the last tile.
        """
        MenuView.__init__(self, panel, text, caps)
        count, layout = len(tiles) + shut, panel.layout
        self._last, self._shut = len(tiles) - 1, shut
        wide = layout.width > layout.height
        self._across = 4 if count > (6 if wide else 9) else 3 if count > (4 if wide else 6) else 2
        self._down = (count + self._across - 1) // self._across
        for place in range(self._last, self._last + shut):
            x, y, width, height = self._place(place)
            panel.draw(pictures.SHUT, x + width // 2, y + (height - panel.find(pictures.SHUT)[WIDTH]) // 2)
        for at, tile in enumerate(tiles):
            self._draw(at, tile)
            if marked and at < 5:
                x, y, _, _ = self.box(at)
                panel.draw(pictures.MARK + at, x + layout.mark_h, y + layout.rim)

    def box(self, row: int) -> Box:
        return self._place(row + self._shut * (row == self._last))

    def _place(self, at: int) -> Box:
        layout, line = self._panel.layout, self._line
        width, height = (layout.width - 2 * line) // self._across, ROWS * self._pitch // self._down
        x, y = 2 * line + at % self._across * width, self._top + at // self._across * height
        return x, y, width - 2 * line, height - 2 * line

    def _draw(self, at: int, tile: Tile) -> None:
        """The words are left out where there is no room for them."""
        panel, text, (x, y, width, height) = self._panel, self._text, self.box(at)
        size, pip = panel.find(pictures.PORTRAIT)[WIDTH], panel.find(pictures.PIP)[WIDTH]
        edge = max(1, self._line - 1)
        panel.surround((x, y, width, height), SHADE)
        needed = size + (0 if not tile.note else pip if isinstance(tile.note, list) else text.height)
        named = needed + text.height <= height and text.width(tile.id) <= width
        x, y = x + width // 2, y + (height - needed - named * text.height) // 2
        for along, picture in enumerate(tile.pictures):
            panel.draw(picture, x + (2 * along + 1 - len(tile.pictures)) * (size + edge) // 2, y)
        y += size
        if named:
            text.draw(tile.id, x, y, CREAM, FELT)
            y += text.height
        if isinstance(tile.note, list):
            for along, lit in enumerate(tile.note):
                panel.draw(
                    pictures.PIP + lit, x + (2 * along + 1 - len(tile.note)) * (pip + edge) // 2, y + pip // 2
                )
        elif tile.note:
            text.draw(tile.note, x, y, MINT, FELT)
