"""What happens in a match, and when: getting ready, the count, pausing, and the end of each round.

`stages` has the table of what leads to what. The referee only signals what has happened, for the scene to
sound, and each seat counts its own figures.
"""

from __future__ import annotations

from micropython import const

from spit.play import NEVER, signals
from spit.play.journal import BEATEN, GO, PAUSED_BY, PAUSED_ITSELF, THE_MIDDLE, WRONG, Journal
from spit.play.seat import FREE, RESTING, Seat
from spit.play.stages import (
    COUNT,
    ENDED,
    IN_PLAY,
    OVER,
    PAUSED,
    PICK,
    RACE,
    READY,
    RESULT,
    SET_ASIDE,
    STUCK,
    WAIT,
)
from spit.rules.moves import DEAL, move_of
from spit.rules.table import FINISHED, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.rules.table import Table

# A referee's duty.
RUNS = const(0)  # a real match
TEACHES = const(1)  # one round, in which it waits for a slow player, however long
FOLLOWS = const(2)  # a record: it makes no move of its own, and waits wherever it would

ONE_HAND_MS = const(50)
GRACE_MS = const(250)  # a press that was right this long ago costs nothing, and is not made twice
NUDGE_MS = const(4000)  # with nobody moving, a missed play blinks
PATIENCE_MS = const(12000)  # and is then made for its owner
DEAL_MS = const(600)
SPIT_BEAT = const(4)  # the last of a full count
_BEAT_MS = const(450)
_QUICK_BEAT_MS = const(350)
_ENDED_MS = const(1000)
_WINNING_MS = const(900)  # more, for the move that wins the match
_RESULT_MS = const(2200)


class Referee:
    """Runs a match. Every move goes through `make`. After any call, `tick` until it returns a later time."""

    def __init__(self, table: Table, terms: Terms, duty: int, rounds_played: int) -> None:
        self.table, self.terms, self.duty = table, terms, duty
        self.seats = [Seat(terms, seat) for seat in range(table.seats)]
        self.unattended = not terms.people()  # whether computers have both ends
        self.journal = Journal()
        self.favoured = table.seed & 1  # the seat that wins the next dead heat
        self.round = rounds_played
        self.stage = self._before_pause = RESULT
        self.stage_at = self.moved_at = self.racing_ms = 0
        self.beat = self.beats = 0  # of the count
        self.match_point = False  # whether this round may be the last
        self.unbroken = True  # False if a power cut has lost some of its time and its wrong presses
        self.nudging = False  # whether nobody has moved for a while
        self.changes = 0  # counts the times that anything has changed and been settled
        self.signal = self.signals_given = 0  # the latest, and how many there have been
        self.signal_seat = 0  # whose card it was, if it was one
        self.hidden = False  # whether the cards are face down, from a pause until play opens again
        self.conceded = self.left_by = NOBODY
        self.skipping = NOBODY  # a seat whose plays the coming spit does not wait for
        self.dealt = self.given = 0  # for "even it up": this round's cards, and those passed to seat a
        self.unsettled = False
        self._due = self._was_due = 0  # when the stage's time is up, and when it last was

    def takes_cards(self) -> int:
        return self.stage & (RACE | STUCK)

    def takes_moves(self) -> int:
        return self.stage & (RACE | STUCK | PICK)

    def in_play(self) -> int:
        return self.stage & IN_PLAY

    def is_choosing(self) -> int:
        """Whether a centre pile is to be picked or slapped."""
        return self.stage & (WAIT | PICK)

    def round_is_over(self) -> int:
        return self.stage & (ENDED | RESULT | OVER)

    def is_over(self) -> int:
        return self.stage & (OVER | SET_ASIDE)

    def is_decided(self) -> bool:
        """Whether nothing can change the result now, though the last card may still be on show."""
        last = self.table.phase == FINISHED or self.round == self.terms.rounds
        return self.stage == OVER or (self.stage == ENDED and last and self.duty != TEACHES)

    def may_reach(self, seat: int) -> bool:
        """Whether the middle of the table is this seat's to touch."""
        return True

    def is_missing_a_play(self, seat: int) -> bool:
        return self.nudging and self.seats[seat].choices != 0 and self.seats[seat].state == FREE

    def winners(self) -> list[int]:
        """The seats that have won a match that is over, by the rules or because the other end gave up."""
        return self.table.winners() if self.conceded == NOBODY else [1 - self.conceded]

    def scores(self) -> list[int]:
        """The scores that the match was decided on. The lowest is best."""
        return [self.table.score(seat) for seat in range(self.table.seats)]

    def make(self, move: int, ms: int) -> bool:
        """Makes a move, with all that follows from it. One that is not legal changes nothing."""
        table = self.table
        if not table.apply(move):
            return False
        if ms > self.moved_at:  # a press may be stamped just before something that the clock has caused
            self.moved_at = ms
        self.journal.add(self.moved_at, move, table.changed)
        table.changed, self.unsettled = 0, True
        if move == DEAL:
            self.dealt = self.given = 0
            self.start(ms)
        return True

    def start(self, now: int) -> None:
        """Starts a round with the cards that are on the table."""
        self.round += 1
        for seat in self.seats:
            seat.ready, seat.choices = seat.level > 0, 0
            seat.pauses = min(seat.pauses, 1)
        self.match_point = self.duty != TEACHES and (
            self.round == self.terms.rounds > 1 or self._is_near_won()
        )
        self._signal(signals.MATCH_POINT if self.match_point else signals.DEALT)
        self._enter(READY, now, DEAL_MS)

    def open_play(self, now: int) -> None:
        """Starts the race, as the end of a count does."""
        self.skipping = NOBODY
        self._enter(RACE, now, NUDGE_MS)
        self._thaw(now)

    def carry_on(self, now: int) -> None:
        """Takes up a round from the position that is on the table."""
        self.start(now)
        self.hidden = True

    def ready(self, seat: int, ready: bool = True) -> None:
        """Notes that a seat is ready to start a round, or to go on after a pause."""
        self.seats[seat].ready, self.unsettled = ready, True
        self._signal(signals.READIED)

    def idle(self, seat: int, place: int, ms: int) -> None:
        """Answers a press that does nothing. One that is not on a place in the row has the place -1."""
        me = self.seats[seat]
        if not me.level:
            me.idle_at, me.idle_place = ms, place if place < self.table.places else -1
            if not self.unsettled:  # or it would take the place of that change's own signal
                self._signal(signals.IDLE)

    def convict(self, seat: int, now: int) -> None:
        """Punishes the seat's wrong press, now that it is known not to be the start of a pause."""
        me = self.seats[seat]
        me.slip(now)
        self.unsettled = True
        self.journal.note(me.wrong_at, move_of(WRONG, seat, me.wrong_place))
        self._signal(signals.WRONG)

    def pause(self, seat: int, ms: int) -> None:
        """Pauses the match. `seat` is the one that asked, or NOBODY."""
        for number in range(len(self.seats)):
            me = self.seats[number]
            if me.accused_at != NEVER and number != seat:
                self.convict(number, ms)
            me.accused_at = NEVER
            me.freeze(ms, number == seat and me.choices != 0)
            me.ready = me.level > 0 and not self.unattended
        self._before_pause, self.hidden = self.stage, self.hidden or bool(self.in_play())
        self._enter(PAUSED, ms, NEVER - ms)
        self.journal.note(ms, PAUSED_ITSELF if seat == NOBODY else move_of(PAUSED_BY, seat))

    def resume(self, now: int) -> None:
        if self.hidden:
            self._count(now)
        else:
            self._enter(self._before_pause, now, _ENDED_MS)

    def concede(self, seat: int, now: int) -> None:
        self.conceded = seat
        self._enter(OVER, now, 0)

    def set_aside(self, seat: int, now: int) -> None:
        self.left_by = seat
        self._enter(SET_ASIDE, now, 0)

    def tick(self, now: int) -> int:
        """Does one short job, so that a press never waits long, and returns when the next is due."""
        if self.is_over():
            return NEVER
        if self.unsettled:
            self.unsettled = False
            self.changes += 1
            self._settle(now)
            return now
        if now >= self._due:
            self._time_is_up(now)
            return now
        wake = self._due
        for seat in self.seats:
            if seat.state and now >= seat.free_at:
                seat.state = FREE
                self.changes += 1
                seat.thaw(seat.free_at)
                return now
            if seat.state:
                wake = min(wake, seat.free_at)
        return wake

    def _go(self, now: int) -> None:
        """Opens play at the end of a count."""
        self._signal(signals.HAND_DOWN)
        self.journal.note(now, GO)
        self.open_play(now)

    def _is_near_won(self) -> bool:
        """Whether the rules may end the match with the round that has been dealt."""
        raise NotImplementedError

    def _move_for_them(self, now: int) -> None:
        """Makes a move for the players, when nobody has moved for too long."""
        raise NotImplementedError

    def _settle(self, now: int) -> None:
        """Does whatever follows from a change and can wait until its cards have been drawn."""
        if self.stage == READY and self._due == NEVER:
            self._due = now
        elif self.stage == RACE:
            since = max(self.moved_at, self.stage_at)
            for seat in self.seats:
                if seat.state == RESTING:  # it cannot be missing a play yet
                    since = max(since, seat.free_at)
            self._due, self.nudging = since + NUDGE_MS, False

    def _time_is_up(self, now: int) -> None:
        """Does what the table below says. If that sets no new time, the stage waits."""
        self._was_due, self._due = self._due, NEVER
        _WHEN_TIME_IS_UP[self.stage](self, now)

    def _count_if_ready(self, now: int) -> None:
        if self.seats[0].ready and self.seats[1].ready:
            self._count(now)

    def _next_beat(self, now: int) -> None:
        if self.beat < self.beats:
            self.beat += 1
            self._due = now + (_BEAT_MS if self.beats == SPIT_BEAT else _QUICK_BEAT_MS)
            self._signal(signals.NOW if self.beat == SPIT_BEAT else signals.BEAT)
        else:
            self._go(now)

    def _nudge(self, now: int) -> None:
        if self.nudging:
            self._stop_waiting(now)
        else:
            self.nudging, self._due = True, self._was_due + (PATIENCE_MS - NUDGE_MS)

    def _count_quickly(self, now: int) -> None:
        self._count(now, SPIT_BEAT - 1)

    def _open_slapping(self, now: int) -> None:
        self._signal(signals.NOW)
        self._enter(PICK, now, PATIENCE_MS)
        self._thaw(now)
        for me in self.seats:
            me.rest(now, me.delay_ms // 4 + me.reach_ms)

    def _stop_waiting(self, now: int) -> None:
        if self.duty == RUNS:
            self._move_for_them(now)

    def _close_round(self, now: int) -> None:
        if self.is_decided():
            self._enter(OVER, now, 0)
        elif self.duty != TEACHES:
            self._signal(signals.ROUND_OVER)
            self._enter(RESULT, now, _RESULT_MS)

    def _deal_again(self, now: int) -> None:
        if self.duty == RUNS:
            self.make(DEAL, now)

    def _enter(self, stage: int, ms: int, lasts_ms: int) -> None:
        if self.stage == RACE:
            self.racing_ms += ms - self.stage_at
        self.stage, self.stage_at, self._due = stage, ms, ms + lasts_ms
        self.nudging, self.unsettled = False, True

    def _thaw(self, now: int) -> None:
        self.hidden = False
        for seat in self.seats:
            seat.thaw(now)

    def _end_round(self, ms: int, stage: int = ENDED, lasts_ms: int = _ENDED_MS) -> None:
        """Enters the stage that follows the race, and lets every seat off its wait."""
        self.hidden = False
        for seat in self.seats:
            seat.release(ms)
        self._enter(stage, ms, lasts_ms)
        if self.is_decided():
            self._due += _WINNING_MS
            self._signal(signals.DECIDED)

    def _count(self, now: int, beats: int = SPIT_BEAT) -> None:
        self.beat, self.beats = 0, beats
        self._enter(COUNT, now, 0)

    def _signal(self, signal: int, seat: int = 0) -> None:
        self.signal, self.signal_seat = signal, seat
        self.signals_given += 1

    def race_lost(self, loser: int, place: int, winner: int, ms: int, won_at: int) -> None:
        """Answers a press that came just after the winner's. Losing a dead heat wins the next one."""
        if ms - won_at > GRACE_MS or winner == loser:
            self.idle(loser, place, ms)
            return
        if self.seats[loser].beaten_at < won_at:
            self.seats[winner].count_race()
            self.journal.note(ms, move_of(BEATEN, loser))
        self.seats[loser].beaten_at, self.seats[loser].idle_place = ms, place
        self._signal(signals.BEATEN)
        if ms == won_at and loser < 2:
            self.favoured = loser

    def _wrong(self, seat: int, place: int, ms: int) -> None:
        """Notes a wrong press. A person is held until the controls know that it does not start a pause."""
        me = self.seats[seat]
        me.state, me.accused_at, me.free_at = FREE, ms, NEVER
        me.idle_place, me.wrong_place = place, THE_MIDDLE if place < 0 else place
        if me.level:
            self.convict(seat, ms)


# What each stage does when its time is up. The other three stages have no time limit.
_WHEN_TIME_IS_UP = {
    READY: Referee._count_if_ready,
    COUNT: Referee._next_beat,
    RACE: Referee._nudge,
    STUCK: Referee._count_quickly,
    WAIT: Referee._open_slapping,
    PICK: Referee._stop_waiting,
    ENDED: Referee._close_round,
    RESULT: Referee._deal_again,
}
