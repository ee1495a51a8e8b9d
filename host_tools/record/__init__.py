"""Reads and checks the record of a match. docs/formats.md defines it."""

import functools
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from spit.games import game_numbered
from spit.games.notation import Notation
from spit.record import RECORD_VERSION, encoded, write_move
from spit.rules import GAMES, MAX_SEED, moves, new_table
from spit.rules.cards import PACK, card_name
from spit.rules.reading import read_rules
from spit.rules.table import PLAYING, Table

MAX_BYTES = 16 << 20
MAX_LINE = 1000  # characters, not counting a comment or a note
PHASES = ("between", "play", "pick", "over")
CARDS = {card_name(card).lower(): card for card in range(PACK)}
POSITION_WORD = re.compile(r"[a-d]\.[a-z]+")


class RecordError(Exception):
    """`line` counts from 1, and is None where no one line is at fault."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.line = line
        self.message = message


@dataclass
class Replay:
    """The table after the last good line, if the record got as far as having one."""

    table: Table | None = None
    error: RecordError | None = None


def replay_file(path: Path) -> Replay:
    try:
        return replay(read_text(path))
    except RecordError as error:
        return Replay(error=error)


def replay(text: str) -> Replay:
    result = Replay()
    try:
        for step in steps(text):
            result.table = step.table
    except RecordError as error:
        result.error = error
    return result


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(None, f"cannot read the file: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise RecordError(None, "the file is over 16 MiB, which no record is")
    text = content.decode("utf-8-sig", errors="replace")
    if "\0" in text:
        raise RecordError(None, "the file is not UTF-8 text: save it as UTF-8")
    return text


@dataclass(frozen=True)
class Step:
    """The same table each time: first as the match starts, with no move, then after each move."""

    table: Table
    ms: int = 0
    move: int | None = None


def steps(text: str) -> Iterator[Step]:
    heading, table, last_ms = _Heading(), None, 0
    for number, words in _lines(text):
        try:
            if table is None and heading.takes(words[0]):
                heading.read(number, words)
                continue
            if table is None:
                table = heading.table()
                yield Step(table)
            ms, move = timed_move(words, table.words)
            if ms < last_ms:
                raise ValueError(f"the time goes back from {last_ms} to {ms}")
            if not table.apply(move):
                raise ValueError(f"'{' '.join(words[1:])}' is not legal: {_why_not(table, move)}")
        except ValueError as error:
            raise RecordError(number, str(error)) from error
        last_ms = ms
        yield Step(table, ms, move)
    if table is None:
        yield Step(heading.table())


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        line = line.partition("#")[0].strip().lower()
        if not line or line.split(maxsplit=1)[0] == "note":
            continue
        if len(line) > MAX_LINE and len(line := " ".join(line.split())) > MAX_LINE:
            raise RecordError(number, f"the line is over {MAX_LINE} characters long")
        yield number, re.sub(r"\s*,\s*", ",", line).split()


def _is_heading(word: str) -> bool:
    return word in ("spit-record", "rules", "seed") or _is_position(word)


def _is_position(word: str) -> bool:
    return word in _shared_lines() or bool(POSITION_WORD.fullmatch(word))


@functools.cache
def _shared_lines() -> set[str]:
    """The names of every game's lines that are no one seat's."""
    tables = [new_table(game, 0, 0) for game in range(len(GAMES))]
    return {name for table in tables for name in (table.tally, *dict(table.position())) if name}


def _notation(table: Table) -> Notation:
    return game_numbered(table.game).new_notation(table)


def _number(word: str, what: str, most: int) -> int:
    if not (word.isascii() and word.isdigit()) or int(word) > most:
        raise ValueError(f"{what} must be a whole number from 0 to {most}, not '{word}'")
    return int(word)


def move_text(table: Table, move: int) -> str:
    """As in a record, without its time."""
    line = bytearray(MAX_LINE)
    return line[: write_move(line, 0, 0, move, encoded(table.words))].decode().partition(" ")[2]


def timed_move(words: list[str], kinds: tuple[str, ...] = moves.WORDS) -> tuple[int, int]:
    if not words[0][0].isdigit():
        if _is_heading(words[0]):
            raise ValueError(f"a '{words[0]}' line cannot come after the first move")
        raise ValueError(f"unknown line '{words[0]}': a move starts with its time in milliseconds")
    ms, rest = _number(words[0], "the time", 2**53), words[1:]
    seat = rest.pop(0) if rest and rest[0] in tuple(moves.SEATS) else None
    if not rest or rest[0] not in kinds:
        raise ValueError(f"unknown move '{' '.join(words[1:])}': the moves are {', '.join(kinds)}")
    kind = kinds.index(rest[0])
    count = moves.numbers_in(kind)
    if moves.has_seat(kind) != (seat is not None) or len(rest) != 1 + count:
        form = ["a"] * moves.has_seat(kind) + [rest[0]] + ["0", "1"][:count]
        raise ValueError(f"'{rest[0]}' is written like '{ms} {' '.join(form)}'")
    piles = [_number(word, "a pile", 4) for word in rest[1:]]
    return ms, moves.move_of(kind, moves.SEATS.index(seat or "a"), *piles)


def _why_not(table: Table, move: int) -> str:
    kind, seat = moves.kind_of(move), moves.seat_of(move)
    phase, notation = {moves.DEAL: "between", moves.TAKE: "pick"}.get(kind, "play"), _notation(table)
    if not notation.has_move(kind):
        return f"{GAMES[table.game]} has no such move"
    if seat >= table.seats:
        return "there is no such seat"
    if PHASES[table.phase] != phase:
        return f"the phase is {PHASES[table.phase]}, not {phase}"
    return notation.why_not(move)


@dataclass
class _Heading:
    """The lines before the first move, which may come in any order after the first."""

    begun: bool = False
    rules: tuple[int, int] | None = None
    seed: int | None = None
    position: dict[str, tuple[int, list[str]]] = field(default_factory=dict)
    seen: set[str] = field(default_factory=set)

    def read(self, number: int, words: list[str]) -> None:
        name, rest = words[0], " ".join(words[1:])
        if name in self.seen:
            raise ValueError(f"a second '{name}' line")
        self.seen.add(name)
        if not self.begun:
            if name != "spit-record":
                raise ValueError(f"this is not a record: it must start with 'spit-record {RECORD_VERSION}'")
            if rest != str(RECORD_VERSION):
                raise ValueError(f"the record's version is '{rest}', and this Spit reads {RECORD_VERSION}")
            self.begun = True
        elif name == "rules":
            self.rules = read_rules(rest)
        elif name == "seed":
            self.seed = _number(rest, "the seed", MAX_SEED)
        elif _is_position(name):
            self.position[name] = number, words[1:]
        else:
            raise ValueError(f"unknown line '{name}'")

    def takes(self, word: str) -> bool:
        """A nonsense line is left to the moves if there is a table to show beside its error."""
        if not self.begun or _is_heading(word):
            return True
        if word[0].isdigit():
            return False
        try:
            self.table()
        except RecordError:
            return True
        return False

    def table(self) -> Table:
        if not self.begun:
            raise RecordError(None, "the file is empty")
        if self.rules is None or self.seed is None:
            missing = "rules" if self.rules is None else "seed"
            raise RecordError(None, f"the '{missing}' line is missing: it goes before the first move")
        table = new_table(*self.rules, self.seed)
        if self.position:
            _lay_out(table, self.position)
        else:
            table.open_pack()
        return table


def _lay_out(table: Table, given: dict[str, tuple[int, list[str]]]) -> None:
    piles = dict(table.position())
    names = [*piles, table.tally] if table.tally else [*piles]
    pack = table.pack()
    placed: set[int] = set()
    for name, (number, words) in given.items():
        try:
            if name not in names:
                raise ValueError(f"this game has no '{name}' line")
            if name == table.tally:
                _give_tallies(table, words)
            else:
                _put_piles(table, name, piles[name], words, pack, placed)
        except ValueError as error:
            raise RecordError(number, str(error)) from error
    if missing := [name for name in names if name not in given]:
        raise RecordError(None, f"the position has no '{missing[0]}' line")
    if lost := [card_name(card) for card in pack if card not in placed]:
        raise RecordError(None, f"the position lacks {', '.join(lost)}")
    for number, seat in enumerate(moves.SEATS[: table.seats]):
        if _notation(table).is_out(number):
            raise RecordError(given[f"{seat}.row"][0], f"seat {seat} is already out")
    table.phase = PLAYING


def _give_tallies(table: Table, words: list[str]) -> None:
    if len(words) != table.seats:
        raise ValueError(f"'{table.tally}' needs {table.seats} numbers, one for each seat")
    table.restore(
        bytes(_number(word, f"a seat's {table.tally}", _notation(table).most_tally) for word in words)
    )


def _put_piles(
    table: Table, name: str, piles: range, words: list[str], pack: range, placed: set[int]
) -> None:
    if len(words) != len(piles):
        raise ValueError(f"'{name}' needs {len(piles)} pile(s) and has {len(words)}: write an empty one as -")
    for pile, word in zip(piles, words, strict=True):
        for spelling in word.split(",") if word != "-" else []:
            card = CARDS.get(spelling.replace("10", "t"), -1)
            if card not in pack:
                raise ValueError(f"'{spelling.upper()}' is not a card of this game")
            if card in placed:
                raise ValueError(f"{card_name(card)} appears twice")
            placed.add(card)
            table.put(card, pile)
        if name.endswith("row"):
            _notation(table).check_place(table.size[pile])


def describe(table: Table) -> dict[str, object]:
    """The table as `spit replay --json` prints it."""
    winner = moves.SEATS[table.winner] if table.winner >= 0 else None
    seats: dict[str, dict[str, object]] = {seat: {} for seat in moves.SEATS[: table.seats]}
    shared: dict[str, object] = {}
    for line, piles in table.position():
        cards = [[card_name(card) for card in table.cards(pile)] for pile in piles]
        seat, _, name = line.rpartition(".")
        (seats[seat] if seat else shared)[name] = cards[0] if len(piles) == 1 and name != "row" else cards
    for number, held in enumerate(seats.values()):
        held |= _notation(table).details(number)
    return {"phase": PHASES[table.phase], "winner": winner, **seats, **shared}


def outcome(table: Table) -> str:
    """Of a finished match, in a few words."""
    best = [moves.SEATS[seat] for seat in table.winners()]
    return f"{' and '.join(best)} win{'s' * (len(best) == 1)}" if best else "a draw"
