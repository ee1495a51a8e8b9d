"""Finds the boards, so that adding a file to `spit/boards` is all that a new one takes."""

import pkgutil
from pathlib import Path

import spit.boards
from spit.boards import Board, load_board

# The maker's own board files that this process has been given, by the id that each goes by.
OWN: dict[str, tuple[Board, Path]] = {}


class _Boards(dict[str, Board]):
    """Lists only the boards that come with Spit."""

    def __missing__(self, name: str) -> Board:
        return OWN[name][0]


BOARDS: dict[str, Board] = _Boards(
    {module.name: load_board(module.name) for module in pkgutil.iter_modules(spit.boards.__path__)}
)


def origin(board: Board) -> str | Path | None:
    """The id of one that comes with Spit, or the file of a maker's own. None if a program made it."""
    origins: dict[Board, str | Path] = {each: name for name, each in BOARDS.items()}
    return (origins | dict(OWN.values())).get(board)
