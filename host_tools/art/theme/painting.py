"""Paints a board's art in a theme, and finds the line to blame for words that cannot be shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from host_tools import languages
from host_tools.art import art_files, faces, word_checks
from host_tools.art.paints import Look
from host_tools.art.theme import ON_A_DRIVE, PLAIN, Theme
from host_tools.boards import origin
from host_tools.languages import ENGLISH, Unshowable
from host_tools.languages.catalogue import BY_TOUCH, ON_A_BOARD
from host_tools.plumbing import cache
from host_tools.plumbing.errors import Failure
from spit.boards import Board
from spit.screens.layout import Layout


def art(theme: Theme, board: Board) -> dict[str, bytes]:
    """The art file, and the theme itself, from which the next flash can paint the very same art."""
    layout = Layout(board, board.upright)
    small = theme.shrunk(max(layout.face, faces.portrait_size(layout)))
    given = origin(board), small.as_file(), *languages.files(theme.language)
    return cache.kept(lambda: _painted(small, board), "art", *given)


def _painted(theme: Theme, board: Board) -> dict[str, bytes]:
    if theme == PLAIN:
        return art_files(Look(), board)
    with naming_the_line(theme, board):
        return {ON_A_DRIVE: theme.as_file()} | art_files(theme.look(), board)


@contextmanager
def naming_the_line(theme: Theme, board: Board) -> Iterator[None]:
    """Turns an `Unshowable` into a failure that names the line of the theme or the catalogue."""
    try:
        yield
    except Unshowable as fault:
        check(theme, board)
        if theme.language == ENGLISH:
            raise
        raise _in_the_catalogue(theme, fault) from fault  # only a painted page can show some faults


def check(theme: Theme, board: Board) -> None:
    """Fails, and names the line to blame, if any word cannot be shown on this board."""
    if theme == PLAIN or not _fault(theme, board):
        return
    word_checks.check(PLAIN.look(), board)
    so_far = replace(theme, values=())
    if fault := _fault(so_far, board):
        raise _in_the_catalogue(so_far, fault)
    for key, value in theme.values:
        so_far = replace(so_far, values=(*so_far.values, (key, value)))
        if fault := _fault(so_far, board):
            name = so_far.wording()(key.partition(".")[0].title())
            raise theme.mistake(key, f'the name "{name}" is too long. {fault.message}')


def _in_the_catalogue(theme: Theme, fault: Unshowable) -> Failure:
    wording = theme.wording()
    wording.each(*ON_A_BOARD, BY_TOUCH)  # which notes their sources
    whole = f"The language {theme.language}"
    return Failure(f"{wording.sources.get(fault.text) or whole}: {fault.message}")


def _fault(theme: Theme, board: Board) -> Unshowable | None:
    try:
        word_checks.check(theme.look(), board)
    except Unshowable as fault:
        return fault
    return None
