"""What every part of the record's reader shares."""

from spit.games import game_numbered
from spit.games.notation import Notation
from spit.rules.table import Table

MAX_LINE = 1000  # characters, not counting a comment or a note
PHASES = ("between", "play", "pick", "over")


class RecordError(Exception):
    """`line` counts from 1, and is None where no one line is at fault."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.line = line
        self.message = message


def notation_of(table: Table) -> Notation:
    return game_numbered(table.game).new_notation(table)


def whole_number(word: str, what: str, most: int) -> int:
    if not (word.isascii() and word.isdigit()) or int(word) > most:
        raise ValueError(f"{what} must be a whole number from 0 to {most}, not '{word}'")
    return int(word)
