"""Paints the game's art for a board's panel, and packs it as the file that the firmware reads."""

import functools

from PIL import Image

from host_tools.art import cards, counts, faces, lesson, posters, signs, words
from host_tools.art.lettering import Pen, fitted, glyph
from host_tools.art.pieces import Picture, Piece, art_file
from spit.boards import Board
from spit.play.schemes import STEP
from spit.screens import sheets
from spit.screens.layout import Layout
from spit.screens.panel import ART_FILE


@functools.cache
def art_files(board: Board) -> dict[str, bytes]:
    return {ART_FILE.lstrip("/"): art_file(pictures(board))}


def pictures(board: Board) -> list[Picture]:
    """By their numbers in `spit.screens.sheets`."""
    layout = Layout(board, board.upright)
    runs = cards.pictures(layout) | counts.pictures(layout) | words.pictures(layout) | faces.pictures(layout)
    runs |= signs.pictures(layout, board.controls.has_cursor)
    runs |= posters.pictures(layout, [button.name for button in board.buttons])
    runs |= lesson.pictures(board)
    runs[sheets.FONT] = [_font(words.body_pen(layout))]
    if board.controls is not STEP:
        runs[sheets.SAY_ON_SPOONS] = [[]]  # only the cursor of two buttons stops there
    numbered: list[Picture] = []
    for first in sorted(runs):
        if first != len(numbered):
            raise ValueError(f"The art has {len(numbered)} pictures before the one numbered {first}.")
        numbered += runs[first]
    return numbered


def _font(pen: Pen) -> Picture:
    cell, widths, shades = ((pen.cap + 3) // 4 * 4, pen.height), [], []
    for char in map(chr, range(sheets.FIRST_GLYPH, sheets.FIRST_GLYPH + sheets.GLYPHS)):
        mask = fitted(char, pen, cell[0] - 1)
        widths.append(min(cell[0], glyph(char, pen).width))
        shades.append(mask.crop((0, 0, *cell)).point(lambda v: (v + 50) // 85).tobytes())
    cells = list(dict.fromkeys(shades))
    return [
        Piece(Image.new("L", cell), content=bytes([*widths, *map(cells.index, shades)]) + b"".join(cells))
    ]
