"""Puts a record's moves through the firmware's own referee, which is never asked to think for itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from host_tools import record
from spit.play import race, spoons
from spit.play.referee import COUNT, ENDED, PICK, RACE, Referee
from spit.play.setup import MANUAL_FILLS, SETUP_BYTES, WHO
from spit.rules import SPOONS, moves
from spit.rules.race import Race
from spit.rules.spoons import Game
from spit.rules.table import BETWEEN, FINISHED, PLAYING, Table
from spit.screens.table import SHOUT_MS

# What happens between moves. A record leaves these out, and a move is never negative.
BEAT, GO, OPEN_PICK, SHOW_RESULT, SHOW_WINNER = range(-5, 0)

LONGEST_WAIT_MS = 1500
TYPED_PACE_MS = 100  # a move: times that are closer than this all through were made up
TYPED_WAIT_MS = 700
COUNTING = ((700, BEAT), (350, BEAT), (350, BEAT))
LAST_LOOK_MS = 1000


@dataclass(frozen=True, slots=True)
class Cue:
    at: int  # milliseconds into the replay. No two are alike
    action: int  # a move, or one of the above
    record_ms: int


def script(text: str) -> Iterator[Cue]:
    """The record's moves up to any fault, paced for watching."""
    count = last_ms = 0
    for step in _good_steps(text):
        count, last_ms = count + 1, step.ms
    typed = last_ms < TYPED_PACE_MS * count
    steps = _good_steps(text)
    table = next(steps).table
    at = last_ms = 0
    last_kind = None
    for step in steps:
        assert step.move is not None
        kind = moves.kind_of(step.move)
        lead: tuple[tuple[int, int], ...] = ()
        wait = TYPED_WAIT_MS if typed or last_kind is None else min(step.ms - last_ms, LONGEST_WAIT_MS)
        if kind == moves.DEAL:
            lead, wait = ((), 0) if last_kind is None else (((LAST_LOOK_MS, SHOW_RESULT),), 1800)
        elif kind == moves.SPIT:
            lead, wait = COUNTING, 350
        elif kind == moves.TAKE:
            lead, wait = ((700, OPEN_PICK),), 500
        elif last_kind == moves.DEAL and table.game == SPOONS:
            lead, wait = (*COUNTING, (350, GO)), TYPED_WAIT_MS
        for gap, action in chain(lead, [(wait, step.move)]):
            at += max(1, gap)
            yield Cue(at, action, step.ms if action >= 0 else last_ms)
        last_ms, last_kind = step.ms, kind
    if last_kind is not None and table.phase in (BETWEEN, FINISHED):
        yield Cue(at + LAST_LOOK_MS, SHOW_WINNER if table.phase == FINISHED else SHOW_RESULT, last_ms)


def _good_steps(text: str) -> Iterator[record.Step]:
    try:
        yield from record.steps(text)
    except record.RecordError:
        return


def opening(text: str) -> Referee:
    """The match before its first move."""
    (first,) = islice(record.steps(text), 1)
    match = _match_at(first.table)
    if match.table.phase == PLAYING:
        match.start(0)
        _settle(match, 0)
        match._enter(RACE, -SHOUT_MS, 0)
    _settle(match, 0)
    return match


def _match_at(table: Table) -> Referee:
    setup = bytearray(SETUP_BYTES)
    setup[MANUAL_FILLS] = setup[WHO] = setup[WHO + 1] = 1  # and nobody is asked to press a button
    if isinstance(table, Game):
        return spoons.Match(table, setup, 7, [0, 0])
    assert isinstance(table, Race)
    return race.Match(table, setup, 7, [0, 0])


def perform(match: Referee, cue: Cue) -> None:
    action, now = cue.action, cue.at
    if action >= 0:
        _move(match, action, now)
    elif action == BEAT:
        if match.stage != COUNT:
            match._count(now, 0)
        match.beat += 1
    elif action == GO:
        match._go(now)
    elif action == OPEN_PICK:
        match._enter(PICK, now, 0)
    elif action == SHOW_RESULT and match.stage == ENDED:
        match._advance(now)
    match.journal_end = 0
    _settle(match, now)


def _move(match: Referee, move: int, now: int) -> None:
    kind, seat, first = moves.kind_of(move), moves.seat_of(move), moves.number_of(move, 0)
    if kind == moves.DEAL:
        match.make(move, now)
        match.start(now)
    elif kind == moves.SPIT:
        match._go(now)
    elif kind == moves.TAKE and isinstance(match, race.Match):
        match._take(seat, first, now)
    else:
        if match.stage != RACE:  # a stack can be made on a table that is stuck
            match._enter(RACE, now - SHOUT_MS, 0)
        if kind == moves.PLAY and isinstance(match, race.Match):
            match._play(seat, first, moves.number_of(move, 1), now)
        elif isinstance(match, spoons.Match) and kind == moves.GRAB:
            match.grab(seat, now)
        else:
            match.make(move, now)


def _settle(match: Referee, now: int) -> None:
    match._unsettled = True
    while match._unsettled:
        match._unsettled = False
        match._settle(now)
