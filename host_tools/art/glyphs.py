"""The strip of glyphs that the menus are written in, and their phrases. `spit.screens.text` reads both."""

import itertools
import re
import struct

from PIL import Image

from host_tools import words
from host_tools.art.lettering import Pen, fitted, glyph
from host_tools.art.pieces import Picture, Piece, spots
from host_tools.art.words import body_pen
from spit import words as numbers
from spit.screens import sheets
from spit.screens.layout import Layout
from spit.screens.text import FIRST_GLYPH

STRIP = [chr(code) for code in range(FIRST_GLYPH, ord("~") + 1)]
BLANK = re.compile(r"\{(\w+)\}")


def pictures(layout: Layout) -> dict[int, list[Picture]]:
    return {sheets.GLYPHS: [_strip(body_pen(layout))], sheets.PHRASES: [phrases(words.in_menus())]}


def width(text: str, pen: Pen) -> int:
    """As the firmware will measure it."""
    return sum(min(_widest(pen), glyph(char, pen).width) for char in text)


def _widest(pen: Pen) -> int:
    return (pen.cap + 3) // 4 * 4


def _strip(pen: Pen) -> Picture:
    widths, dabbed = [width(char, pen) for char in STRIP], []
    for char, across in zip(STRIP, widths, strict=True):
        shades = fitted(char, pen, _widest(pen) - 1).crop((0, 0, across, pen.height))
        dabbed.append(
            spots(shades.point(lambda v: (v + 50) // 85).transpose(Image.Transpose.TRANSPOSE).tobytes())
        )
    starts = struct.pack(f"<{len(STRIP) + 1}I", *itertools.accumulate(map(len, dabbed), initial=0))
    return [
        Piece(Image.new("L", (len(STRIP), pen.height)), content=bytes(widths) + starts + b"".join(dabbed))
    ]


def phrases(table: dict[int, str]) -> Picture:
    said = [BLANK.sub("{}", table[number]).encode() for number in range(numbers.MENU, max(table) + 1)]
    starts = list(itertools.accumulate(map(len, said), initial=2 * len(said) + 2))
    return [Piece(Image.new("L", (1, 1)), content=struct.pack(f"<{len(starts)}H", *starts) + b"".join(said))]
