"""Paints the game's art for a board's panel, and packs it as the file that the firmware reads."""

import functools

from host_tools.art import (
    banners,
    cards,
    counts,
    decorations,
    faces,
    glyphs,
    icons,
    lesson,
    markers,
    moments,
    tunes,
    word_checks,
)
from host_tools.art.paints import Look
from host_tools.art.pieces import Picture
from host_tools.art.storing import art_file, storage_for
from host_tools.languages.catalogue import PICTURES, name_of
from host_tools.plumbing.errors import Failure
from spit.boards import Board
from spit.catalogue.pictures import KEYCAP, SAY_GRAB, SAY_ON_SPOONS
from spit.play.schemes import STEP
from spit.screens.layout import Layout
from spit.screens.panel import ART_FILE


@functools.cache
def art_files(look: Look, board: Board) -> dict[str, bytes]:
    content = art_file(look, pictures(look, board), storage_for(board))
    word_checks.check_pages(look, board, content)
    return {ART_FILE.lstrip("/"): content}


def wordless(look: Look, board: Board) -> dict[int, list[Picture]]:
    """Paints the pictures that have no words. They are slow, and the same in every language."""
    layout = Layout(board, board.upright)
    return faces.paint(look, layout) | icons.paint(look, layout) | lesson.paint(look, board) | tunes.paint()


def pictures(
    look: Look, board: Board, ready: dict[int, list[Picture]] | None = None, layout: Layout | None = None
) -> list[Picture]:
    """Paints every picture, in the catalogue's order. The `wordless` ones may be given `ready`."""
    word_checks.check(look, board)
    layout = layout or Layout(board, board.upright)
    runs = cards.paint(look, layout) | counts.paint(look, layout) | banners.paint(look, layout)
    runs |= markers.paint(look, layout, board.controls.has_cursor)
    runs |= decorations.paint(look, layout, [button.name for button in board.buttons])
    runs |= moments.paint(look, layout) | glyphs.paint(look, layout) | (ready or wordless(look, board))
    if board.controls is not STEP:
        runs[SAY_ON_SPOONS] = runs[SAY_GRAB]  # only the cursor of two buttons stops there
    return _in_order(runs, len(board.buttons))


def _in_order(runs: dict[int, list[Picture]], buttons: int) -> list[Picture]:
    """Lists the pictures by number, and fails unless they are exactly those that the catalogue names."""
    wanted = {entry.number: entry.count for entry in PICTURES.values()}
    wanted[KEYCAP] += buttons
    for number in sorted(wanted.keys() | runs.keys()):
        if number not in runs:
            raise Failure(f"Nothing in host_tools/art paints {name_of(number)}.")
        if number not in wanted:
            raise Failure(f"{name_of(number)} is painted, but has no name in the catalogue.")
        if (made := len(runs[number])) != wanted[number]:
            raise Failure(
                f"The catalogue has {wanted[number]} of {name_of(number)}, and its painter makes {made}."
            )
    return [picture for number in wanted for picture in runs[number]]
