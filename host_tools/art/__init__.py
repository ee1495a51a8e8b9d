"""Paints the game's art for a board's panel, and packs it as the file that the firmware reads."""

import functools
import math

from host_tools.art import (
    cards,
    counts,
    faces,
    glyphs,
    lesson,
    moments,
    posters,
    proof,
    signs,
    tiles,
    tunes,
    words,
)
from host_tools.art.paints import Look
from host_tools.art.pieces import CANVAS, LONGEST, Picture, art_file
from spit.boards import Board
from spit.play.schemes import STEP
from spit.screens import sheets
from spit.screens.layout import Layout
from spit.screens.panel import ART_FILE


@functools.cache
def art_files(look: Look, board: Board) -> dict[str, bytes]:
    painted = pictures(look, board)
    return {ART_FILE.lstrip("/"): art_file(look, painted, *limits(painted))}


def limits(painted: list[Picture]) -> tuple[int, int]:
    """The most bytes in a piece, and the most pixels in a packed one."""
    width, height = painted[sheets.KEYCAP][0].image.size  # a cap has to be in one piece
    rank = 2 * math.prod(painted[sheets.RANK][0].image.size)  # and so has a rank
    return max(LONGEST, rank), max(CANVAS, width * height)


def wordless(look: Look, board: Board) -> dict[int, list[Picture]]:
    """These are slow to paint, and the same in every language."""
    layout = Layout(board, board.upright)
    return (
        faces.pictures(look, layout)
        | tiles.pictures(look, layout)
        | lesson.pictures(look, board)
        | tunes.pictures()
    )


def pictures(look: Look, board: Board, ready: dict[int, list[Picture]] | None = None) -> list[Picture]:
    """By their numbers in `spit.screens.sheets`. The `wordless` ones may be `ready`."""
    proof.check(look, board)
    layout = Layout(board, board.upright)
    runs = cards.pictures(look, layout) | counts.pictures(look, layout) | words.pictures(look, layout)
    runs |= signs.pictures(look, layout, board.controls.has_cursor)
    runs |= posters.pictures(look, layout, [button.name for button in board.buttons])
    runs |= moments.pictures(look, layout) | glyphs.pictures(look, layout) | (ready or wordless(look, board))
    if board.controls is not STEP:
        runs[sheets.SAY_ON_SPOONS] = runs[sheets.SAY_GRAB]  # only the cursor of two buttons stops there
    numbered: list[Picture] = []
    for first in sorted(runs):
        if first != len(numbered):
            raise ValueError(f"The art has {len(numbered)} pictures before the one numbered {first}.")
        numbered += runs[first]
    return numbered
