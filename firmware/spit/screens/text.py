"""Words, laid out by adafruit_display_text in the game's own lettering. Too slow for use in play."""

from __future__ import annotations

import bitmaptools
import displayio
from adafruit_display_text.bitmap_label import Label
from micropython import const

from spit.screens.colours import CREAM, FELT, SHADE
from spit.screens.sheets import BIG_FONT, BODY_FONT, FIRST_GLYPH, GLYPHS, KEYCAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from spit.screens.panel import Panel

FROM_LEFT = const(0)
CENTRED = const(1)
FROM_RIGHT = const(2)


class Font:
    """Stays on the drive. It also acts as its own glyph: the one last asked for."""

    tile_index = dx = dy = descent = 0

    def __init__(self, panel: Panel, sheet: int) -> None:
        self._art = panel.art
        self._start, self._cell_w, self.height, _ = panel.sheets[sheet]
        self.ascent = self.height
        self._art.seek(self._start)
        self._widths = self._art.read(GLYPHS)
        self._cell = displayio.Bitmap(self._cell_w, self.height, 4)

    def measure(self, text: str) -> int:
        return sum(self._widths[code - FIRST_GLYPH] for code in text.encode())

    def get_bounding_box(self) -> tuple[int, int]:
        return self._cell_w, self.height

    def get_glyph(self, code: int) -> Font:
        self._glyph = code - FIRST_GLYPH
        self.width = self.shift_x = self._widths[self._glyph]
        return self

    @property
    def bitmap(self) -> displayio.Bitmap:
        self._art.seek(self._start + GLYPHS + self._glyph * self._cell_w * self.height // 4)
        bitmaptools.readinto(self._cell, self._art, 2)
        return self._cell


class Text:
    def __init__(self, panel: Panel, display: BusDisplay) -> None:
        self._panel = panel
        self._display = display
        self._shades = displayio.Palette(4)
        self._row = memoryview(bytearray(2 * display.width))
        self.body, self.big = Font(panel, BODY_FONT), Font(panel, BIG_FONT)
        self._labels = [
            Label(font, color_palette=self._shades, anchor_point=(0, 0), anchored_position=(0, 0))
            for font in (self.body, self.big)
        ]

    def draw(
        self,
        text: str,
        x: int,
        y: int,
        ink: int = CREAM,
        paper: int = FELT,
        align: int = CENTRED,
        big: bool = False,
    ) -> int:
        """Draws one line with its top at y, and returns its width."""
        label, panel, display = self._labels[big], self._panel, self._display
        for shade in range(4):
            self._shades[shade] = _mix(paper, ink, shade)
        label.text = text
        display.root_group = label
        width, height = label.bitmap.width, label.bitmap.height
        x -= width * align // 2
        # displayio colours the label a row at a time. A refresh would repaint all that lies around it too.
        buffer, size = panel.buffer, 2 * width
        band = len(buffer) // size
        for top in range(0, height, band):
            rows = min(band, height - top)
            for row in range(rows):
                pixels = memoryview(display.fill_row(top + row, self._row))
                buffer[row * size : (row + 1) * size] = pixels.cast("B")[:size]
            panel.send(x, y + top, width, rows, buffer[: rows * size])
        return width

    def hint_width(self, text: str) -> int:
        return self._panel.sheets[KEYCAP][1] * 5 // 4 + self.body.measure(text)

    def hint(self, key: str, text: str, x: int, y: int, ink: int) -> None:
        """A button's cap with its name on it, and then what it does."""
        _, width, height, _ = self._panel.sheets[KEYCAP]
        self._panel.draw(KEYCAP, 0, x, y - (height - self.body.height) // 2)
        self.draw(key, x + width // 2, y, CREAM, SHADE)
        self.draw(text, x + width * 5 // 4, y, ink, FELT, FROM_LEFT)

    def wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.body.measure(lines[-1] + " " + word) <= width:
                lines[-1] += " " + word
            else:
                lines.append(word)
        return lines


def _mix(paper: int, ink: int, thirds: int) -> int:
    colour = 0
    for shift in 0, 8, 16:
        colour |= ((paper >> shift & 255) * (3 - thirds) + (ink >> shift & 255) * thirds) // 3 << shift
    return colour
