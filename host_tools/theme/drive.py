"""What a theme changes among the files of a drive."""

from host_tools import cache, languages
from host_tools.art import art_files, faces
from host_tools.art.paints import Look
from host_tools.boards import origin
from host_tools.theme import ON_A_DRIVE, PLAIN, Theme, checking
from spit.boards import Board
from spit.screens.layout import Layout


def art(theme: Theme, board: Board) -> dict[str, bytes]:
    """With the theme itself, from which the next flash can paint the very same art."""
    layout = Layout(board, board.upright)
    small = theme.shrunk(max(layout.face, faces.portrait_size(layout)))
    given = origin(board), small.as_file(), *languages.files(theme.language)
    return cache.kept(lambda: _painted(small, board), "art", *given)


def _painted(theme: Theme, board: Board) -> dict[str, bytes]:
    if theme == PLAIN:
        return art_files(Look(), board)
    with checking.naming_the_line(theme, board):
        return {ON_A_DRIVE: theme.as_file()} | art_files(theme.look(), board)
