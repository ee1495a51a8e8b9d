"""Reads and checks the record of a match. docs/formats.md defines it."""

import functools
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from host_tools.plumbing.text import plain
from host_tools.record import in_logs
from host_tools.record.common import MAX_LINE, PHASES, RecordError, notation_of, timed_move
from host_tools.record.describing import describe, describe_result, outcome
from host_tools.record.ending import Ending, Result
from host_tools.record.figures import FigureCounter, Figures
from host_tools.record.heading import Heading, is_heading
from spit.rules import GAMES, moves
from spit.rules.table import BETWEEN, Table

__all__ = [
    "RecordError",
    "Replay",
    "Step",
    "describe",
    "outcome",
    "replay",
    "replay_file",
    "replays",
    "replays_in",
    "steps",
]

MAX_BYTES = 16 << 20
_NOTE_WORDS = 7  # more than any note that is read has


@dataclass
class Replay:
    """The table after the last good line, if the record got as far as having one."""

    table: Table | None = None
    error: RecordError | None = None
    result: Result | None = None  # of a match that has ended
    text: str = field(default="", repr=False)
    number: int = 0  # from 1, if it is one of a log's records
    counter: FigureCounter = field(default_factory=FigureCounter, repr=False, compare=False)

    @functools.cached_property
    def figures(self) -> dict[str, Figures]:
        """Each seat's figures. A record that is wrong has none, nor has one that does not say who played."""
        return {} if self.error else self.counter.figures()

    def described(self) -> dict[str, object]:
        """The table, result and figures, as `spit replay --json` gives them."""
        found = describe(self.table) if self.table else {}
        found |= describe_result(self.result) if self.result else {}
        figures = {seat: each._asdict() for seat, each in self.figures.items()}
        return found | ({"figures": figures} if figures else {})


def replay_file(path: Path) -> Replay:
    return replays_in(path)[-1]


def replays_in(path: Path) -> list[Replay]:
    """Replays each record in a file. It is read once only, since it may be a pipe."""
    try:
        return replays(read_text(path))
    except RecordError as error:
        return [Replay(error=error)]


def replay(text: str) -> Replay:
    return replays(text)[-1]


def replays(text: str) -> list[Replay]:
    """Replays a record, or each record in a log."""
    if not in_logs.is_log(text):
        return [_replay(text)]
    try:
        found = in_logs.records_in(text)
    except RecordError as error:
        return [Replay(error=error)]
    done = [_replay(each.text, number) for number, each in enumerate(found, 1)]
    for each, replayed in zip(found, done, strict=True):
        replayed.error = replayed.error and each.at_log_line(replayed.error)
    return done


def _replay(text: str, number: int = 0) -> Replay:
    replayed, ending = Replay(text=text, number=number), Ending()
    try:
        for step in _steps(text, ending, replayed.counter):
            replayed.table = step.table
            replayed.counter.step(step.table, step.ms, step.move)
    except RecordError as error:
        replayed.error = error
    replayed.result = ending.result
    return replayed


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
    """Walks through a record, or through a log's last."""
    found = in_logs.records_in(text)[-1] if in_logs.is_log(text) else None
    try:
        yield from _steps(found.text if found else text, Ending(), FigureCounter())
    except RecordError as error:
        raise found.at_log_line(error) if found else error from None


def _steps(text: str, ending: Ending, counter: FigureCounter) -> Iterator[Step]:
    heading, table, last_ms = Heading(), None, 0
    for number, words in _lines(text):
        if words[0] == "note":
            ending.note(number, words[1:])
            counter.note(words[1:])
            continue
        try:
            if table is None and heading.takes(words[0]):
                heading.read(number, words)
                continue
            if table is None:
                ending.start(table := heading.table())
                yield Step(table)
            if not words[0][0].isdigit() and is_heading(words[0]):
                raise ValueError(f"a '{words[0]}' line cannot come after the first move")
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
