"""Paints the game's art for a board's panel, and packs it as the file that the firmware reads."""

import functools
import struct

from PIL import Image, ImageChops

from host_tools.art import cards, signs
from host_tools.art.lettering import Pen, glyph
from spit.boards import Board
from spit.screens import sheets
from spit.screens.layout import Layout
from spit.screens.panel import ART_FILE, ART_MAGIC

Sheet = tuple[tuple[int, int], bytes]  # a frame's size, and all the frames


@functools.cache
def art_files(board: Board) -> dict[str, bytes]:
    layout = Layout(board, board.upright)
    painted = {number: _pictures(frames) for number, frames in pictures(board, layout).items()}
    painted[sheets.FONT] = _font(signs.body_pen(layout))
    index, data = b"", b""
    start = len(ART_MAGIC) + 4 + 6 * sheets.SHEETS
    for number in range(sheets.SHEETS):
        size, content = painted[number]
        index += struct.pack("<IBB", start + len(data), *size)
        data += content
    return {ART_FILE.lstrip("/"): ART_MAGIC + struct.pack("<I", start + len(data)) + index + data}


def pictures(board: Board, layout: Layout) -> dict[int, list[Image.Image]]:
    digits = signs.digits(layout)
    return {
        sheets.CARD: cards.wholes(layout, digits[0]),
        sheets.FACE: cards.faces(layout),
        sheets.DEPTH: cards.depths(layout),
        sheets.THICK: cards.thicknesses(layout),
        sheets.MOVER: signs.movers(layout),
        sheets.MARK: signs.marks(layout),
        sheets.BADGE: signs.badges(layout),
        sheets.DIGIT: digits,
        sheets.BANNER: signs.banners(layout),
        sheets.LOGO: signs.logo_bands(layout),
        sheets.SPARKLE: signs.sparkles(layout),
        sheets.KEYCAP: signs.keycaps(layout, [button.name for button in board.buttons]),
    }


def _pictures(frames: list[Image.Image]) -> Sheet:
    return frames[0].size, b"".join(map(_rgb565, frames))


def _rgb565(picture: Image.Image) -> bytes:
    """High byte first, as the panels take it."""
    red, green, blue = picture.split()
    high = ImageChops.add(red.point(lambda v: v & 0xF8), green.point(lambda v: v >> 5))
    low = ImageChops.add(green.point(lambda v: v << 3 & 0xE0), blue.point(lambda v: v >> 3))
    return Image.merge("LA", (high, low)).tobytes()


def _font(pen: Pen) -> Sheet:
    masks = [glyph(chr(sheets.FIRST_GLYPH + number), pen) for number in range(sheets.GLYPHS)]
    cell = -(-max(mask.width for mask in masks) // 4) * 4, pen.height
    shades = b"".join(mask.crop((0, 0, *cell)).point(lambda v: (v + 50) // 85).tobytes() for mask in masks)
    return cell, bytes(mask.width for mask in masks) + shades
