"""Words, laid out by adafruit_display_text in the game's own lettering. Too slow for use in play."""

from __future__ import annotations

import displayio
from adafruit_display_text.bitmap_label import Label
from micropython import const

from spit.screens.colours import CREAM, FELT
from spit.screens.panel import HEIGHT, WIDTH
from spit.screens.sheets import FIRST_GLYPH, FONT, GLYPHS, KEYCAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from spit.screens.panel import Panel

FROM_LEFT = const(0)
CENTRED = const(1)
FROM_RIGHT = const(2)
_BYTE_A_PIXEL = const(17)  # the fewest colours for which a Bitmap is plain bytes, that a file can fill


class Font:
    """Stays on the drive. It also acts as its own glyph: the one last asked for."""

    def __init__(self, panel: Panel) -> None:
        self._art = panel.art
        self._cell_w, self.height = panel.find(FONT)[WIDTH : HEIGHT + 1]
        self.ascent = self.height
        self.tile_index = self.dx = self.dy = self.descent = self.width = self.shift_x = 0
        self._widths, self._cells = self._art.read(GLYPHS), self._art.read(GLYPHS)
        self._start = self._art.tell()
        self._cell, self._glyph = displayio.Bitmap(self._cell_w, self.height, _BYTE_A_PIXEL), 0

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
        """Read only now, since a label first asks for each glyph just to measure it."""
        self._art.seek(self._start + self._cells[self._glyph] * self._cell_w * self.height)
        self._art.readinto(self._cell)  # type: ignore[arg-type]
        return self._cell


class Text:
    def __init__(self, panel: Panel, display: BusDisplay) -> None:
        self._panel = panel
        self._display = display
        self._shades = displayio.Palette(_BYTE_A_PIXEL)
        self.font = font = Font(panel)
        self._label = Label(font, color_palette=self._shades, y=font.height - font.ascent // 2)  # type: ignore[arg-type]

    def draw(
        self, text: str, x: int, y: int, ink: int = CREAM, paper: int = FELT, align: int = CENTRED
    ) -> int:
        """Draws one line with its top at y, and returns its width."""
        if not text:  # an empty label has no bitmap
            return 0
        panel, display, label = self._panel, self._display, self._label
        for shade in range(4):
            self._shades[shade] = _mix(paper, ink, shade)
        label.text = text
        display.root_group = label
        width: int = label.bitmap.width
        height = self.font.height
        x -= width * align // 2
        # displayio colours the label a row at a time. A refresh would repaint all that lies around it too.
        buffer, size = panel.buffer, 2 * width
        band = (len(buffer) - (display.width + 1) // 2 * 4) // size + 1  # it asks for whole words
        for top in range(0, height, band):
            rows = min(band, height - top)
            for row in range(rows):
                display.fill_row(top + row, buffer[row * size :])
            panel.send(x, y + top, width, rows, buffer[: rows * size])
        return width

    def hint_width(self, text: str) -> int:
        return self._panel.find(KEYCAP)[WIDTH] * 5 // 4 + self.font.measure(text)

    def hint(self, keycap: int, text: str, x: int, y: int, ink: int) -> None:
        """A button's cap, and then what it does."""
        width, height = self._panel.find(KEYCAP)[WIDTH : HEIGHT + 1]
        self._panel.draw(KEYCAP + keycap, x, y - (height - self.font.height) // 2)
        self.draw(text, x + width * 5 // 4, y, ink, FELT, FROM_LEFT)


def clock(seconds: int) -> str:
    return "%d:%02d" % (seconds // 60, seconds % 60)


def _mix(paper: int, ink: int, thirds: int) -> int:
    red_and_blue = (paper & 0xFF00FF) * (3 - thirds) + (ink & 0xFF00FF) * thirds
    green = (paper & 0xFF00) * (3 - thirds) + (ink & 0xFF00) * thirds
    return (red_and_blue >> 16) // 3 << 16 | green // 3 & 0xFF00 | (red_and_blue & 0xFFFF) // 3
