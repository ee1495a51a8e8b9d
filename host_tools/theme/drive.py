"""What a theme changes among the files of a drive."""

from host_tools.art import art_files, faces
from host_tools.theme import ON_A_DRIVE, PLAIN, Theme, palette, studio
from spit.boards import Board
from spit.screens.layout import Layout

COLOURS = "spit/screens/colours.py"


def art(theme: Theme, board: Board) -> dict[str, bytes]:
    """With the theme itself, from which the next flash can paint the very same art."""
    if theme == PLAIN:
        return art_files(board)
    layout = Layout(board, board.upright)
    small = theme.shrunk(max(layout.face, faces.portrait_size(layout)))
    return {ON_A_DRIVE: small.as_file()} | studio.painted(art_files, small, board)


def coloured(theme: Theme, python: dict[str, bytes]) -> dict[str, bytes]:
    return python | {COLOURS: palette.rewritten(python[COLOURS], theme.colours())}
