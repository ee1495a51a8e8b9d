"""A maker's board as plain data, which a drive's manifest keeps so that its file is needed only once.

The data may come from a drive, so it is checked as a board file is, and nothing in it is run here.
"""

import json
from typing import Any

from host_tools.boards import checks
from spit.boards import Board, Button
from spit.panel_chips import FIELDS as PANEL_FIELDS

Description = dict[str, Any]
_FIELDS = (*checks.FIELDS, "controls")
_SCHEMES = {scheme.name.upper(): scheme for scheme in checks.SCHEMES}


def description_of(board: Board) -> Description | None:
    """A board as data. None if it has what data cannot describe, such as a method of its own."""
    others = [name for name in vars(Board) if name[0] != "_" and name not in _FIELDS]
    if any(name in vars(board) or getattr(type(board), name) != getattr(Board, name) for name in others):
        return None
    fields = {
        name: getattr(board, name)
        for name in checks.FIELDS
        if name in PANEL_FIELDS or getattr(board, name) != getattr(Board, name, None)
    }
    fields["controls"] = board.controls.name.upper()
    described: Description = json.loads(json.dumps(fields, default=bytes.hex))
    return described


def board_from(description: Description) -> Board:
    """Makes and checks the board that this describes. It raises `checks.Mistake`."""
    kind = type("Hardware", (Board,), _values(description))
    checks.check_each_field(kind)
    board: Board = kind()
    checks.check(board)
    return board


def source_of(description: Description) -> bytes:
    """The board file that a drive gets, whether or not its maker's own was given."""
    values, controls = _values(description), description["controls"]
    buttons = "".join(f"        Button{tuple(button)!r},\n" for button in values.pop("buttons"))
    fields = "".join(f"    {name} = {values[name]!r}\n" for name in checks.FIELDS if name in values)
    return (
        f"from spit.boards import Board, Button\nfrom spit.play.schemes import {controls}\n\n\n"
        f"class Hardware(Board):\n{fields}    controls = {controls}\n    buttons = (\n{buttons}    )\n"
    ).encode()


def _values(description: Description) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, value in description.items():
        if name not in _FIELDS:
            raise checks.Mistake(name[:40], "is not a field of a board")
        try:
            if name == "controls":
                values[name] = _SCHEMES[value]
            elif name == "buttons":
                values[name] = tuple(Button(*each) for each in value)
            elif name == "tuning":
                values[name] = tuple(bytes.fromhex(each) if isinstance(each, str) else each for each in value)
            else:
                values[name] = tuple(value) if isinstance(value, list) else value
        except (KeyError, TypeError, ValueError) as error:
            raise checks.Mistake(name, "cannot be read") from error
    return values
