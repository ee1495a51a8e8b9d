"""What running any match takes: getting ready, the count, cursors, pausing, and a note of each move."""

from __future__ import annotations

from array import array

from micropython import const

from spit.play import NEVER, cues
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.seat import FREE, Seat
from spit.play.setup import LENGTH, ROUNDS
from spit.rules.moves import DEAL
from spit.rules.table import FINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.computer import Computer
    from spit.rules.table import Table

# The stages of a match. Their order matters.
READY = const(0)  # dealt, and waiting for each person to press
COUNT = const(1)
RACE = const(2)
STUCK = const(3)
WAIT = const(4)  # for the cue to pick or slap
PICK = const(5)
ENDED = const(6)  # the round's last move is on show
RESULT = const(7)
PAUSED = const(8)
OVER = const(9)
QUIT = const(10)

ONE_HAND_MS = const(50)
GRACE_MS = const(250)  # a press that was right this long ago costs nothing
NUDGE_MS = const(4000)  # with nobody moving, a missed play blinks
PATIENCE_MS = const(12000)  # and is then made for its owner
DEAL_MS = const(600)
_BEAT_MS = const(600)
_ENDED_MS = const(1000)
_RESULT_MS = const(2200)
_CHORD_MS = const(1000)
_IDLE_MS = const(60000)
_JOURNAL = const(40)  # moves: more than a full key queue can make


class Referee:
    """Call `press` for each press, then `tick` until the time that it returns is in the future."""

    def __init__(self, table: Table, setup: bytearray, scheme: int, held: list[int]) -> None:
        self.table = table
        self.top, self.size = table.top, table.size  # as players see them
        self.scheme = scheme
        self.held = held
        self.seats = [Seat(setup, seat) for seat in range(table.seats)]
        self.people = [seat for seat in range(2) if not self.seats[seat].level]
        self.computers: list[Computer] = []
        self.favoured = table.seed & 1
        self.presser = 0  # whose cards are drawn first
        self.patient = False  # in the lesson, nothing is done for a slow player
        self.stage = self._before_pause = RESULT
        self.stage_at = self.due = self.moved_at = self.pressed_at = self.racing_ms = 0
        self.beat = self.round = self.changes = 0
        self.rounds = ROUNDS[setup[LENGTH]]
        self.cue = cues.SILENCE
        self.journal = array("i", bytes(8 * _JOURNAL))  # time, move, time, move: for the log to empty
        self.journal_end = 0
        self._beat_ms = _BEAT_MS
        self._unsettled = False

    def press(self, seat: int, role: int, ms: int) -> None:
        self.pressed_at, self.presser = ms, seat
        stage = self.stage
        if stage >= PAUSED:
            self.seats[seat].ready, self.cue = True, cues.CLICK
            if not self.people:
                self.seats[1 - seat].ready = True
        elif role == PAUSE or not self.people:
            self._pause(ms)
        elif not self.seats[seat].level:
            for computer in self.computers:
                if computer.due < ms:  # its press was the earlier, though the loop has not come to it
                    computer.act(ms)
            if stage != READY:
                self._button(seat, role, ms)
            elif not self.seats[seat].ready:
                self.seats[seat].ready = self._unsettled = True
                self.cue = cues.CLICK

    def tick(self, now: int) -> int:
        """Does one short job, so that a press never waits long, and returns when the next is due."""
        if self.stage >= OVER:
            return NEVER
        if self._unsettled:
            self._unsettled = False
            self.changes += 1
            self._settle(now)
            return now
        if self.patient and (self.stage == PICK or (self.stage == RACE and self.beat)):
            self.due = NEVER
        if now >= self.due:
            self._advance(now)
            return now
        wake, first = self.due, None
        for computer in self.computers:
            if computer.think(now):
                return now
            if computer.due < wake or (computer.due == wake and computer.seat == self.favoured):
                wake, first = computer.due, computer
        if first and first.act(now):
            return now
        for seat in self.seats:
            if seat.state and now >= seat.free_at:
                seat.state = FREE
            elif seat.state:
                wake = min(wake, seat.free_at)
        return min(wake, self._watch_buttons(now))

    def start(self, now: int) -> None:
        """Starts a round with the cards that are on the table."""
        self.round += 1
        for seat in self.seats:
            seat.ready = seat.level > 0
            seat.cursor = seat.choices = 0
        self._enter(READY, now, DEAL_MS)

    def winners(self) -> list[int]:
        """Of a match that is over, by the rules or because its rounds are up. A draw has none."""
        scores = [self.table.score(seat) for seat in range(self.table.seats)]
        return [seat for seat, score in enumerate(scores) if score == min(scores) < max(scores)]

    def _button(self, seat: int, role: int, ms: int) -> None:
        raise NotImplementedError

    def _go(self, now: int) -> None:
        """The count is over."""
        raise NotImplementedError

    def _settle(self, now: int) -> None:
        """Whatever follows from a change, and can wait until its pixels are out."""
        if self.stage == READY and self.due == NEVER:
            self.due = now

    def _advance(self, now: int) -> None:
        stage = self.stage
        if stage == READY:
            self.due = NEVER
            if self.seats[0].ready and self.seats[1].ready:
                self._count(now, _BEAT_MS)
        elif stage == COUNT and self.beat < 3:
            self.beat += 1
            self.cue, self.due = cues.BEAT, now + self._beat_ms
        elif stage == COUNT:
            self.cue = cues.GO
            self._go(now)
        elif stage == ENDED and (self.table.phase == FINISHED or self.round == self.rounds):
            self._enter(OVER, now, 0)
        elif stage == ENDED:
            self.cue = cues.ROUND
            self._enter(RESULT, now, _RESULT_MS)
        elif stage == RESULT:
            self.make(DEAL, now)
            self.start(now)

    def _enter(self, stage: int, ms: int, lasts_ms: int) -> None:
        if self.stage == RACE:
            self.racing_ms += ms - self.stage_at
        self.stage, self.stage_at, self.due = stage, ms, ms + lasts_ms
        self._unsettled = True

    def end_round(self, ms: int) -> None:
        self._enter(ENDED, ms, _ENDED_MS)

    def _count(self, now: int, beat_ms: int) -> None:
        self.beat, self._beat_ms = 0, beat_ms
        self._enter(COUNT, now, 0)

    def make(self, move: int, ms: int) -> bool:
        made = self.table.apply(move)
        if made:
            self._note(move, ms)
        return made

    def _note(self, move: int, ms: int) -> None:
        journal, at = self.journal, self.journal_end
        if ms > self.moved_at:  # a press may be stamped just before something that the clock has caused
            self.moved_at = ms
        journal[at], journal[at + 1] = self.moved_at, move
        self.journal_end, self._unsettled = at + 2, True

    def _race_lost(self, loser: int, winner: int, ms: int, won_at: int) -> None:
        if ms - won_at <= GRACE_MS and winner != loser:
            self.seats[winner].races += 1
            if ms == won_at and loser < 2:
                self.favoured = loser

    def _wrong(self, seat: Seat, ms: int) -> None:
        seat.lock_out(ms)
        self.cue = cues.WRONG

    def _pause(self, ms: int) -> None:
        self._before_pause = self.stage
        for seat in self.seats:
            seat.ready = seat.level > 0 and bool(self.people)
        self._enter(PAUSED, ms, NEVER - ms)

    def _resume(self, now: int) -> None:
        stage = self._before_pause
        if COUNT <= stage <= STUCK:
            self._count(now, _BEAT_MS)
        else:
            self._enter(WAIT if stage == PICK else stage, now, _ENDED_MS)

    def _watch_buttons(self, now: int) -> int:
        """Holding two pauses, and holding them afresh in a pause quits. Returns when to look again."""
        paused = self.stage == PAUSED
        due = NEVER if paused or not self.people else self.pressed_at + _IDLE_MS
        for number in range(2):
            seat, held = self.seats[number], self.held[number]
            if self.scheme == 7 and not paused:
                held &= 1 << LEFT | 1 << RIGHT
            if not held & (held - 1) or (paused and not (seat.ready and self.pressed_at > self.stage_at)):
                seat.chord_at = -1
                continue
            if seat.chord_at < 0:
                seat.chord_at = now
            due = min(due, seat.chord_at + _CHORD_MS)
        if now >= due and paused:
            self._enter(QUIT, now, 0)
        elif now >= due:
            self._pause(now)
        elif paused and self.seats[0].ready and self.seats[1].ready and not (self.held[0] or self.held[1]):
            self._resume(now)
            return now
        return due
