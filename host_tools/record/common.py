"""What every part of the record's reader shares."""

from spit.games import game_numbered
from spit.games.notation import Notation
from spit.play.match import Match
from spit.play.referee import FOLLOWS
from spit.play.schemes import DIRECT
from spit.play.terms import Terms
from spit.rules import moves
from spit.rules.table import Table

MAX_LINE = 1000  # characters, not counting a comment or a note
PHASES = ("between", "play", "pick", "over")
LAST_NOTES = ("note winner", "note left", "note quit")  # each of these ends a record


class RecordError(Exception):
    """A fault in a record. `line` counts from 1, and is None where no one line is at fault."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.line = line
        self.message = message


def notation_of(table: Table) -> Notation:
    return game_numbered(table.game).new_notation(table)


def following_match(table: Table, terms: Terms) -> Match:
    """A match whose referee makes no move of its own, and waits to be given a record's."""
    return game_numbered(table.game).new_match(table, terms, DIRECT, [0, 0], FOLLOWS)


def whole_number(word: str, what: str, most: int) -> int:
    if not (word.isascii() and word.isdigit()) or int(word) > most:
        raise ValueError(f"{what} must be a whole number from 0 to {most}, not '{word}'")
    return int(word)


def timed_move(words: list[str], kinds: tuple[str, ...] = moves.WORDS) -> tuple[int, int]:
    if not words[0][0].isdigit():
        raise ValueError(f"unknown line '{words[0]}': a move starts with its time in milliseconds")
    ms, rest = whole_number(words[0], "the time", 2**53), words[1:]
    seat = rest.pop(0) if rest and rest[0] in tuple(moves.SEATS) else None
    if not rest or rest[0] not in kinds:
        raise ValueError(f"unknown move '{' '.join(words[1:])}': the moves are {', '.join(kinds)}")
    kind = kinds.index(rest[0])
    count = moves.numbers_in(kind)
    if moves.has_seat(kind) != (seat is not None) or len(rest) != 1 + count:
        form = ["a"] * moves.has_seat(kind) + [rest[0]] + ["0", "1"][:count]
        raise ValueError(f"'{rest[0]}' is written like '{ms} {' '.join(form)}'")
    piles = [whole_number(word, "a pile", 4) for word in rest[1:]]
    return ms, moves.move_of(kind, moves.SEATS.index(seat or "a"), *piles)
