"""What a theme changes among the files of a drive."""

from host_tools.art import art_files, faces
from host_tools.art.paints import Look
from host_tools.theme import ON_A_DRIVE, PLAIN, Theme, checking
from spit.boards import Board
from spit.screens.layout import Layout


def fitted(theme: Theme, board: Board) -> Theme:
    layout = Layout(board, board.upright)
    return theme.shrunk(max(layout.face, faces.portrait_size(layout)))


def art(theme: Theme, board: Board) -> dict[str, bytes]:
    """With the theme itself, from which the next flash can paint the very same art."""
    if theme == PLAIN:
        return art_files(Look(), board)
    small = fitted(theme, board)
    with checking.naming_the_line(small, board):
        return {ON_A_DRIVE: small.as_file()} | art_files(small.look(), board)
