"""A message for the maker. It uses CircuitPython's own font, so it shows even when the art is gone."""

from __future__ import annotations

import bitmaptools
import displayio
import terminalio
from adafruit_display_text import wrap_text_to_lines

from spit.screens.colours import CREAM, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay


def show_problem(display: BusDisplay, title: str, message: str) -> None:
    scale = 2 if min(display.width, display.height) >= 240 else 1
    glyph_w, glyph_h = terminalio.FONT.get_bounding_box()[:2]
    columns, rows = display.width // (scale * glyph_w) - 1, display.height // (scale * (glyph_h + 1)) - 1
    lines = wrap_text_to_lines("".join([c if " " <= c <= "~" else "?" for c in message]), columns)
    page = displayio.Group(scale=scale)
    for row, line in enumerate([title] + lines[:rows]):
        ink = displayio.Palette(2)
        ink[0], ink[1] = 0, CREAM if row else GOLD
        y = row * (glyph_h + 1) + glyph_h // 6
        page.append(
            displayio.TileGrid(_lettered(line, glyph_w, glyph_h), pixel_shader=ink, x=glyph_w // 2, y=y)
        )
    display.root_group = page
    display.refresh()


def _lettered(line: str, glyph_w: int, glyph_h: int) -> displayio.Bitmap:
    """One line as a bitmap. The library's label would take 9 KB of a heap that may have run out."""
    bitmap = displayio.Bitmap(glyph_w * max(1, len(line)), glyph_h, 2)
    for at, char in enumerate(line):
        glyph: Any = terminalio.FONT.get_glyph(ord(char))
        left = glyph.tile_index * glyph_w
        bitmaptools.blit(bitmap, glyph.bitmap, at * glyph_w, 0, x1=left, y1=0, x2=left + glyph_w, y2=glyph_h)
    return bitmap
