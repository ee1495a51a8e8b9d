"""A message for the maker. It uses CircuitPython's own font, so it shows even when the art is gone."""

from __future__ import annotations

import displayio
import terminalio
from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.bitmap_label import Label

from spit.screens.colours import CREAM, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def show_problem(display: BusDisplay, title: str, message: str) -> None:
    scale = 2 if min(display.width, display.height) >= 240 else 1
    glyph_w, glyph_h = terminalio.FONT.get_bounding_box()[:2]
    columns, rows = display.width // (scale * glyph_w) - 1, display.height // (scale * (glyph_h + 1)) - 1
    lines = wrap_text_to_lines("".join([c if " " <= c <= "~" else "?" for c in message]), columns)
    page = displayio.Group(scale=scale)
    for row, line in enumerate([title] + lines[:rows]):
        y = row * (glyph_h + 1) + glyph_h * 2 // 3
        page.append(Label(terminalio.FONT, text=line, color=CREAM if row else GOLD, x=glyph_w // 2, y=y))
    display.root_group = page
    display.refresh()
