"""Finds the boards, so that adding a file to `spit/boards` is all that a new one takes."""

import pkgutil

import spit.boards
from spit.boards import Board, load_board

BOARDS: dict[str, Board] = {
    module.name: load_board(module.name) for module in pkgutil.iter_modules(spit.boards.__path__)
}
