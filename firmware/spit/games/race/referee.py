"""Referees classic, four and speed: races, wrong presses, and what the device does by itself."""

from __future__ import annotations

from micropython import const

from spit.games.race.fills import deepest
from spit.memory import load
from spit.play import cues, referee
from spit.play.referee import FOLLOWS, GRACE_MS, ONE_HAND_MS, PATIENCE_MS, RUNS
from spit.play.stages import ENDED, PICK, RACE, STUCK, WAIT
from spit.rules import SLAP, STACK
from spit.rules.cards import NO_CARD
from spit.rules.chance import below
from spit.rules.moves import (
    DEAL,
    DRAW,
    MOVE,
    PLAY,
    SKIP,
    SPIT,
    TAKE,
    kind_of,
    move_of,
    number_of,
    seat_of,
)
from spit.rules.race import CENTRE, DRAW_PILE, SIDE
from spit.rules.table import FINISHED, NOBODY, PICKING, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.play.terms import Terms
    from spit.rules.race import Race

_STUCK_MS = const(650)
_STACKING_MS = const(3000)
_MOST_SKIPS = const(4)  # in a row, since the other seat may need its cards to be played
_QUICK_BEAT_MS = const(350)
_CUE_MS = const(500)  # the least wait for the cue, to which a pick adds up to as much again
_SLAP_CUE_MS = const(2000)  # and a slap up to this, so that the cue cannot be timed


class Referee(referee.Referee):
    table: Race

    def __init__(self, table: Race, terms: Terms, duty: int, rounds_played: int) -> None:
        referee.Referee.__init__(self, table, terms, duty, rounds_played)
        self._fills = not terms.manual_fills and duty != FOLLOWS  # whether it makes them by itself
        self._last, self._played_at = DEAL, 0  # the last play or take
        self.left = [0, 0]  # the cards that each seat still had to clear as the last round ended
        self._uncounted = False  # whether the last play's book-keeping is waiting
        self._right_at = [-GRACE_MS - 1] * CENTRE  # by pile: when its card last had a play
        self._gaps = [-1, -1]  # a place whose fill is waiting, because every deep pile is in a run
        self._skipping = NOBODY  # a seat whose plays the coming spit does not wait for
        self._skips = 0  # since the last play
        self._stacks = load("games.race.stacks") if table.options & STACK else None
        self._watcher: Callable[[int], None] | None = None

    def before_a_sweep(self, watcher: Callable[[int], None]) -> None:
        """The rules sweep the table as a round ends. This is first called with any move that may end one."""
        self._watcher = watcher

    def winners(self) -> list[int]:
        return [self.table.out] if self._by_going_out() else referee.Referee.winners(self)

    def scores(self) -> list[int]:
        return self.left if self._by_going_out() else referee.Referee.scores(self)

    def may_reach(self, seat: int) -> bool:
        return not self.is_choosing() or self.table.may_take(seat)

    def make(self, move: int, ms: int) -> bool:
        table, kind = self.table, kind_of(move)
        if kind == PLAY:
            return self._play(move, ms)
        if kind == SPIT and table.phase == PLAYING:
            self._may_end(move)
        if not referee.Referee.make(self, move, ms):
            return False
        if kind == TAKE:
            self._last, self._played_at = move, ms
            self._signal(cues.SLAP)
            self._end_round(ms)
        elif kind == SPIT:
            self._signal(cues.GO)
            if table.phase == PLAYING:
                self.open_play(ms)
            else:
                self._round_over(ms)
        elif self.stage != RACE and (kind == MOVE or kind == DRAW):  # a stack has freed a stuck table
            referee.Referee.open_play(self, ms)
        return True

    def open_play(self, now: int) -> None:
        referee.Referee.open_play(self, now)
        for me in self.seats:
            me.rest(now, me.delay_ms)
            me.run = 0

    def carry_on(self, now: int) -> None:
        referee.Referee.carry_on(self, now)
        if self.table.phase == PICKING:
            self.hidden = False
            self.left[0], self.left[1] = self.table.to_clear(0), self.table.to_clear(1)
            self._round_over(now)

    def resume(self, now: int) -> None:
        if self.table.phase == PICKING:
            self._round_over(now)
        else:
            referee.Referee.resume(self, now)

    def touch(self, seat: int, place: int, centre: int, ms: int) -> None:
        """A hand goes to a row place, meaning it for this centre pile if it fits there."""
        if self._uncounted:
            self._count_play()
        me, table = self.seats[seat], self.table
        if ms < me.free_at:
            if self.stage == RACE and not me.choices >> place & 1:
                me.press_too_soon(ms)
            return
        me.free_at = ms + ONE_HAND_MS
        centre = table.target(seat * SIDE + place, centre) if self.stage == RACE else -1
        if (centre >= 0 and self.make(move_of(PLAY, seat, place, centre), ms)) or place >= table.places:
            return
        empty = table.top[seat * SIDE + place] == NO_CARD
        if self.in_play() and not self.hidden and (empty or self._stacks) and self._tidy(seat, place, ms):
            return
        if me.choices >> place & 1 or ms - self._right_at[seat * SIDE + place] <= GRACE_MS:
            self._race_lost(seat, seat_of(self._last), ms, self._played_at)
        elif self.stage == RACE and ms >= self.stage_at:
            self._wrong(seat, ms)

    def slap(self, seat: int, centre: int, ms: int) -> None:
        """A hand goes to a centre pile."""
        me, too_late = self.seats[seat], self.stage == ENDED and kind_of(self._last) == TAKE
        if ms < me.free_at or not (too_late or self.is_choosing()):
            return
        me.free_at = ms + ONE_HAND_MS
        if too_late:
            self._race_lost(seat, seat_of(self._last), ms, self._played_at)
        elif self.stage == PICK and ms >= self.stage_at:
            self.make(move_of(TAKE, seat, centre), ms)
        elif self.table.may_take(seat) and ms - self.moved_at > GRACE_MS:
            self._wrong(seat, ms)

    def can_stack(self, seat: int, place: int) -> bool:
        return self._stacks is not None and self._stacks.stack(self.table, seat, place) > 0

    def _play(self, move: int, ms: int) -> bool:
        if self._uncounted:
            self._count_play()
        table, seat, place = self.table, seat_of(move), number_of(move, 0)
        lone = table.size[seat * SIDE + place] == 1
        if lone and table.in_row(seat) == 1:
            self._may_end(move)
        if not referee.Referee.make(self, move, ms):
            return False
        self._last, self._played_at, self._uncounted = move, ms, True
        if table.phase != PLAYING:
            self._round_over(ms)
        elif self._fills and (lone or self._gaps[seat] >= 0):
            self._refill(seat, place if lone else self._gaps[seat], ms, False)
        return True

    def _count_play(self) -> None:
        """The book-keeping of the last play, put off until its pixels were out."""
        self._uncounted, self._skips = False, 0
        seat, place = seat_of(self._last), number_of(self._last, 0)
        me = self.seats[seat]
        # A second press here would be a guess at the next card, and never a lost race.
        me.choices &= ~(1 << place)
        self._right_at[seat * SIDE + place] = -GRACE_MS - 1
        me.run, self.seats[1 - seat].run = me.run + 1, 0
        me.count_play(self._played_at)
        me.rest(self._played_at, me.delay_ms)
        self._signal(cues.CARD if self.table.phase == PLAYING else cues.OUT, seat)

    def _refill(self, seat: int, place: int, ms: int, must: bool) -> bool:
        """Draws, or fills from the deepest pile, but not with a card that a finger may be going for."""
        table = self.table
        if table.size[seat * SIDE + DRAW_PILE]:
            return self.make(move_of(DRAW, seat), ms)
        stacked = self._stacks.kept_from_fills(table, seat) if self._stacks else 0
        source = deepest(table, seat, stacked, True)
        if source < 0 and must:
            source = deepest(table, seat, stacked, False)
        return source >= 0 and table.fills and self.make(move_of(MOVE, seat, source, place), ms)

    def _tidy(self, seat: int, place: int, ms: int) -> bool:
        """A press on a place with no play. True if it was a fair try at a fill or a stack."""
        table = self.table
        if not table.size[seat * SIDE + place]:
            by_hand = not self._fills and self.takes_cards()
            return table.gap(seat) >= 0 and (not by_hand or self._refill(seat, place, ms, True))
        if not self._stacks or not (table.size[CENTRE] or table.size[CENTRE + 1]):
            return False
        move = self._stacks.stack(table, seat, place)
        if move > 0:
            self.make(move, ms)
            self._signal(cues.CARD, seat)
        return bool(move)

    def _settle(self, now: int) -> None:
        if self._uncounted:
            self._count_play()
        referee.Referee._settle(self, now)
        table = self.table
        if self.stage != RACE:
            self._offer(0, 0)
            self._offer(1, 0)
            return
        for seat in range(2):
            gap = self._gaps[seat] = table.gap(seat)
            if gap >= 0 and self._fills and self._refill(seat, gap, now, False):
                return
            self._offer(seat, table.playable(seat) | (1 << gap if gap >= 0 and not self._fills else 0))
        if not (self.seats[0].choices or self.seats[1].choices):
            stackable = self._stacks and self._stacks.any_stack(table)
            self._enter(STUCK, now, _STACKING_MS if stackable else _STUCK_MS)
        elif not (self._skip(0, now, True) or self._skip(1, now, True)):
            self._skipping = NOBODY

    def _skip(self, seat: int, now: int, at_once: bool) -> bool:
        """Someone who is not really playing does not get to hold the game up, or to win by waiting."""
        me, other = self.seats[seat], self.seats[1 - seat]
        absent = me.is_blind() or (me.is_away() and not at_once)
        if (
            self.duty != RUNS
            or not absent
            or other.choices
            or other.is_blind()
            or other.is_away()
            or self._skips == _MOST_SKIPS
        ):
            return False
        self._skipping = seat
        self._enter(STUCK, now, _STUCK_MS)
        return True

    def _offer(self, seat: int, choices: int) -> None:
        me = self.seats[seat]
        if choices and not me.choices:
            me.open_at = max(self.moved_at, self.stage_at)
        lost, me.choices = me.choices & ~choices, choices
        for place in range(5 if lost else 0):
            if lost >> place & 1:
                self._right_at[seat * SIDE + place] = self.moved_at

    def _advance(self, now: int) -> None:
        if self.stage == STUCK:
            self._count(now, _QUICK_BEAT_MS)
        elif self.stage == WAIT:
            self._signal(cues.GO)
            self._enter(PICK, now, PATIENCE_MS)
            self._thaw(now)
            for me in self.seats:
                me.rest(now, me.delay_ms // 4 + me.reach_ms)
        else:
            referee.Referee._advance(self, now)

    def _go(self, now: int) -> None:
        if self._skipping != NOBODY:
            self.make(move_of(SKIP, self._skipping), now)
            self._skipping, self._skips = NOBODY, self._skips + 1
        if self.duty != FOLLOWS and not self.make(SPIT, now):  # after a pause the table may not be stuck
            referee.Referee._go(self, now)

    def _move_for_them(self, now: int) -> None:
        if self.stage == PICK:
            seat = max(self.table.out, 0)
            self.make(move_of(TAKE, seat, seat), now)
            return
        seat = self.favoured if self.seats[self.favoured].choices else 1 - self.favoured
        self.favoured = 1 - seat
        if self._skip(seat, now, False):
            return
        self.seats[seat].helped += 2  # the play itself takes one back
        for place in range(self.table.places):
            centre = self.table.target(seat * SIDE + place, seat)
            if centre >= 0 and self.make(move_of(PLAY, seat, place, centre), now):
                return
        self._refill(seat, self.table.gap(seat), now, True)

    def _punish(self, seat: int, ms: int) -> None:
        referee.Referee._punish(self, seat, ms)
        if self.stage == WAIT and self.seats[seat].lockouts:  # or it could be over before the cue
            self.seats[seat].free_at += self._due - ms

    def _by_going_out(self) -> bool:
        """In a match of one round, nothing is gained by holding fewer cards afterwards."""
        table = self.table
        played_out = self.conceded == NOBODY and table.out != NOBODY
        return self.terms.rounds == 1 and played_out and table.phase != FINISHED

    def _may_end(self, move: int) -> None:
        for seat in range(2):
            self.left[seat] = self.table.to_clear(seat) - (move != SPIT and seat == seat_of(move))
        if self._watcher:
            self._watcher(move)

    def _round_over(self, ms: int) -> None:
        if self.table.phase == PICKING and not self._by_going_out():
            spread = _SLAP_CUE_MS if self.table.options & SLAP else _CUE_MS
            self._enter(WAIT, ms, _CUE_MS + below(self.table.seed ^ ms, spread + 1))
        else:
            self._end_round(ms)
