"""Reads and checks the record of a match. docs/formats.md defines it."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from host_tools.record.ending import Ending, Result
from host_tools.record.heading import Heading, is_heading
from host_tools.record.words import MAX_LINE, PHASES, RecordError, notation_of, whole_number
from host_tools.record.writing import describe, move_text, outcome
from host_tools.text import plain
from spit.rules import GAMES, moves
from spit.rules.table import BETWEEN, Table

__all__ = [
    "RecordError",
    "Replay",
    "Step",
    "describe",
    "move_text",
    "outcome",
    "replay",
    "replay_file",
    "steps",
]

MAX_BYTES = 16 << 20
_NOTE_WORDS = 6  # more than any note that is read has


@dataclass
class Replay:
    """The table after the last good line, if the record got as far as having one."""

    table: Table | None = None
    error: RecordError | None = None
    result: Result | None = None  # of a match that has ended


def replay_file(path: Path) -> Replay:
    try:
        return replay(read_text(path))
    except RecordError as error:
        return Replay(error=error)


def replay(text: str) -> Replay:
    table, ending = None, Ending()
    try:
        for step in _steps(text, ending):
            table = step.table
    except RecordError as error:
        return Replay(table, error)
    return Replay(table, result=ending.result)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return plain(file.read(MAX_BYTES + 1), "record", MAX_BYTES)
    except OSError as error:
        raise RecordError(None, f"cannot read the file: {error.strerror}") from error
    except ValueError as error:
        raise RecordError(None, str(error)) from error


@dataclass(frozen=True)
class Step:
    """The same table each time: first as the match starts, with no move, then after each move."""

    table: Table
    ms: int = 0
    move: int | None = None


def steps(text: str) -> Iterator[Step]:
    return _steps(text, Ending())


def _steps(text: str, ending: Ending) -> Iterator[Step]:
    heading, table, last_ms = Heading(), None, 0
    for number, words in _lines(text):
        if words[0] == "note":
            ending.note(number, words[1:])
            continue
        try:
            if table is None and heading.takes(words[0]):
                heading.read(number, words)
                continue
            if table is None:
                ending.start(table := heading.table())
                yield Step(table)
            ms, move = timed_move(words, table.words)
            if ms < last_ms:
                raise ValueError(f"the time goes back from {last_ms} to {ms}")
            if move == moves.DEAL and table.phase == BETWEEN:
                ending.deal()
            if not table.apply(move):
                raise ValueError(f"'{' '.join(words[1:])}' is not legal: {_why_not(table, move)}")
        except ValueError as error:
            raise RecordError(number, str(error)) from error
        last_ms = ms
        yield Step(table, ms, move)
    if table is None:
        ending.start(table := heading.table())
        yield Step(table)
    ending.finish(table)


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        line = line.partition("#")[0].strip().lower()
        if not line:
            continue
        if line.split(maxsplit=1)[0] == "note":
            yield number, line.split(maxsplit=_NOTE_WORDS)
            continue
        if len(line) > MAX_LINE and len(line := " ".join(line.split())) > MAX_LINE:
            raise RecordError(number, f"the line is over {MAX_LINE} characters long")
        yield number, re.sub(r"\s*,\s*", ",", line).split()


def timed_move(words: list[str], kinds: tuple[str, ...] = moves.WORDS) -> tuple[int, int]:
    if not words[0][0].isdigit():
        if is_heading(words[0]):
            raise ValueError(f"a '{words[0]}' line cannot come after the first move")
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


def _why_not(table: Table, move: int) -> str:
    kind, seat = moves.kind_of(move), moves.seat_of(move)
    phase, notation = {moves.DEAL: "between", moves.TAKE: "pick"}.get(kind, "play"), notation_of(table)
    if not notation.has_move(kind):
        return f"{GAMES[table.game]} has no such move"
    if seat >= table.seats:
        return "there is no such seat"
    if PHASES[table.phase] != phase:
        return f"the phase is {PHASES[table.phase]}, not {phase}"
    return notation.why_not(move)
