"""Finds the boards, so that adding a file to `spit/boards` is all that a new one takes."""

import json
import pkgutil
from pathlib import Path
from typing import Any, NamedTuple

import spit.boards
from spit.boards import Board, load_board


class OwnBoard(NamedTuple):
    """A maker's own board, from its file, from a drive's description of it, or both."""

    board: Board
    path: Path | None
    description: dict[str, Any] | None  # see `described`


# The makers' own boards that this process has been given, by the id that each goes by.
OWN: dict[str, OwnBoard] = {}


class _Boards(dict[str, Board]):
    """Lists only the boards that come with Spit, but also looks up a maker's own."""

    def __missing__(self, name: str) -> Board:
        return OWN[name].board


BOARDS: dict[str, Board] = _Boards(
    {module.name: load_board(module.name) for module in pkgutil.iter_modules(spit.boards.__path__)}
)


def origin(board: Board) -> str | Path | None:
    """The id of one that comes with Spit, or all that makes a maker's own. None if a program made it."""
    origins: dict[Board, str | Path | None] = {each: name for name, each in BOARDS.items()}
    for own in OWN.values():
        origins[own.board] = json.dumps(own.description, sort_keys=True) if own.description else own.path
    return origins.get(board)
