"""Puts a record's moves through the firmware's own referee, paced for watching."""

from collections.abc import Iterator
from dataclasses import dataclass

from host_tools import record
from host_tools.record.common import following_match
from spit.games import game_numbered
from spit.play import NEVER
from spit.play.terms import Terms
from spit.rules import moves
from spit.rules.table import PLAYING
from spit.screens.table import SHOUT_MS

LONGEST_WAIT_MS = 1500
TYPED_PACE_MS = 100  # a move: times that are closer than this all through were made up
TYPED_WAIT_MS = 700


@dataclass(frozen=True, slots=True)
class Cue:
    at: int  # milliseconds into the replay. No two are alike
    move: int
    record_ms: int
    words: str


class _GuestTerms(Terms):
    def picture(self, seat: int) -> int:
        """A record's seats are shown as guests."""
        return seat


class Reenactment:
    """A match that goes through its stages by the clock, and waits to be given each move."""

    def __init__(self, text: str) -> None:
        """The record must get as far as having a table."""
        table = next(record.steps(text)).table
        terms = _GuestTerms(table.game, table.options)
        terms.levels = (1, 1)  # so that nobody is asked to press a button
        self.match = following_match(table, terms)
        self.referee = self.match.referee
        self.now = self._wake = 0
        if table.phase == PLAYING:
            self.referee.start(0)
            self.referee.open_play(-SHOUT_MS)

    def run_to(self, ms: int) -> None:
        while self._wake <= ms:
            self._wake = self.referee.tick(self._wake)
        self.now = ms

    def wait_for(self, move: int | None) -> None:
        """Runs until the referee would take this move, or has nothing left to do by itself."""
        by_a_seat = move is not None and moves.has_seat(moves.kind_of(move))
        self.run_to(self.now)
        while self._wake != NEVER and not (by_a_seat and self.referee.takes_moves()):
            self.run_to(self._wake)

    def make(self, move: int, ms: int) -> None:
        self.run_to(ms)
        self.referee.make(move, ms)
        self._wake = ms
        self.run_to(ms)


def script(text: str) -> tuple[list[Cue], int]:
    """The record's moves up to any fault, and the time at which all that follows from them is over."""
    timed = [(step.ms, step.move) for step in _good_steps(text) if step.move is not None]
    typed = not timed or timed[-1][0] < TYPED_PACE_MS * (len(timed) + 1)
    rehearsal, cues = Reenactment(text), list[Cue]()
    notation = game_numbered(rehearsal.referee.table.game).new_notation(rehearsal.referee.table)
    for ms, move in timed:
        rehearsal.wait_for(move)
        wait = TYPED_WAIT_MS if typed or not cues else min(ms - cues[-1].record_ms, LONGEST_WAIT_MS)
        at = rehearsal.now + (wait if moves.has_seat(moves.kind_of(move)) else 0)
        cues.append(Cue(max(at, cues[-1].at + 1 if cues else 1), move, ms, notation.told(move)))
        rehearsal.make(move, cues[-1].at)
    if rehearsal.referee.round_is_over():
        rehearsal.wait_for(None)
        return cues, max(rehearsal.referee.stage_at, 0)
    return cues, rehearsal.now


def _good_steps(text: str) -> Iterator[record.Step]:
    try:
        yield from record.steps(text)
    except record.RecordError:
        return
