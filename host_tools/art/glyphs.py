"""The strip of glyphs that the menus are written in, and their phrases. `spit.screens.text` reads both."""

import itertools
import struct

from PIL import Image

from host_tools import languages
from host_tools.art.banners import body_pen
from host_tools.art.lettering import Pen, fitted, glyph
from host_tools.art.paints import Look
from host_tools.art.pieces import Picture, Piece
from host_tools.plumbing.errors import Failure
from spit.catalogue import pictures, words
from spit.screens.layout import Layout
from spit.screens.stream import LONG, RUN
from spit.screens.text import FIRST_GLYPH, RUN_BYTES

ASCII = "".join(map(chr, range(FIRST_GLYPH, 0x80)))
MOST_OTHERS = 64  # past which UTF-8 would start their codes with another byte


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    """Paints the glyphs and the phrases. Only the largest panels have small glyphs, for under a picture."""
    pen = body_pen(layout)
    return {
        pictures.GLYPHS: [_strip(look, pen)],
        pictures.SMALL_GLYPHS: [_strip(look, Pen(12, 2) if pen.cap == 16 else pen)],
        pictures.PHRASES: [phrases(look, look.in_menus())],
    }


def other_letters(look: Look) -> str:
    """The letters beyond ASCII that the menus need. In a phrase, the first is U+0080, and so on."""
    texts = [*look.in_menus().values(), *look.by_touch.values()]
    others = sorted({char for text in texts for char in text if not char.isascii()})
    if len(others) > MOST_OTHERS:
        raise Failure(f"The words need {len(others)} letters beyond ASCII, and a board holds {MOST_OTHERS}.")
    return "".join(others)


def width(text: str, pen: Pen) -> int:
    """The width of this text, as the firmware will measure it."""
    return sum(min(_widest(pen), glyph(char, pen).width) for char in text)


def _widest(pen: Pen) -> int:
    return (pen.cap + 3) // 4 * 4


def _strip(look: Look, pen: Pen) -> Picture:
    strip = ASCII + other_letters(look)
    widths, stored = [width(char, pen) for char in strip], []
    for char, across in zip(strip, widths, strict=True):
        shades = fitted(char, pen, _widest(pen) - 1).crop((0, 0, across, pen.height))
        stored.append(_runs(shades.point(lambda v: (v + 50) // 85).transpose(Image.Transpose.TRANSPOSE)))
    firsts = itertools.accumulate((len(runs) // RUN_BYTES for runs in stored), initial=0)
    content = bytes(widths) + struct.pack(f"<{len(strip) + 1}H", *firsts) + b"".join(stored)
    return [Piece(Image.new("L", (len(strip), pen.height)), content=content)]


def _runs(shades: Image.Image) -> bytes:
    lengths = [(len(list(alike)), shade) for shade, alike in itertools.groupby(shades.tobytes())]
    return b"".join(struct.pack(">HBx", (RUN | LONG) << 8 | length - 1, shade) for length, shade in lengths)


def phrases(look: Look, table: dict[int, str]) -> Picture:
    codes = {ord(char): 0x80 + at for at, char in enumerate(other_letters(look))}
    said = [
        languages.for_the_firmware(number, table[number]).translate(codes).encode()
        for number in range(words.FIRST, max(table) + 1)
    ]
    starts = list(itertools.accumulate(map(len, said), initial=2 * len(said) + 2))
    content = struct.pack(f"<{len(starts)}H", *starts) + b"".join(said)
    return [Piece(Image.new("L", (len(said), 1)), content=content)]
