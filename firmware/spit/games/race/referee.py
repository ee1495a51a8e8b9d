"""Referees classic, four and speed: races, wrong presses, and what the device does by itself."""

from __future__ import annotations

from micropython import const

from spit.games.race.fills import deepest
from spit.memory import load
from spit.play import cues, referee
from spit.play.referee import FOLLOWS, GRACE_MS, ONE_HAND_MS, PATIENCE_MS
from spit.play.stages import ENDED, PICK, RACE, STUCK, WAIT
from spit.rules import STACK
from spit.rules.cards import NO_CARD, RANK_OF
from spit.rules.chance import below
from spit.rules.moves import DEAL, DRAW, MOVE, PLAY, SPIT, TAKE, kind_of, move_of, number_of, seat_of
from spit.rules.race import CENTRE, DRAW_PILE, SIDE
from spit.rules.table import PICKING, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.play.terms import Terms
    from spit.rules.race import Race

_STUCK_MS = const(650)
_STACKING_MS = const(3000)
_QUICK_BEAT_MS = const(350)
_CUE_MS = const(500)  # and up to as much again


class Referee(referee.Referee):
    table: Race

    def __init__(self, table: Race, terms: Terms, duty: int, rounds_played: int) -> None:
        referee.Referee.__init__(self, table, terms, duty, rounds_played)
        self._fills = not terms.manual_fills and duty != FOLLOWS  # whether it makes them by itself
        self._last, self._played_at = DEAL, 0  # the last play or take
        self._covered_at = [0] * 14  # by rank: when a card that it fitted on was last covered
        self._covered = NO_CARD
        self._gaps = [-1, -1]  # a place whose fill is waiting, because every deep pile has a play
        self._stacks = load("games.race.stacks") if table.options & STACK else None
        self._watcher: Callable[[int], None] | None = None

    def before_a_sweep(self, watcher: Callable[[int], None]) -> None:
        """The rules sweep the table as a round ends. This is first called with any move that may end one."""
        self._watcher = watcher

    def make(self, move: int, ms: int) -> bool:
        table, kind = self.table, kind_of(move)
        if kind == PLAY:
            return self._play(move, ms)
        if kind == SPIT and self._watcher and table.phase == PLAYING:
            self._watcher(move)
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
        elif kind != DEAL and self.stage != RACE:  # a stack has freed a table that was stuck
            referee.Referee.open_play(self, ms)
        return True

    def open_play(self, now: int) -> None:
        referee.Referee.open_play(self, now)
        for me in self.seats:
            me.rest(now + me.delay_ms)
            me.run = 0

    def touch(self, seat: int, place: int, centre: int, ms: int) -> None:
        """A hand goes to a row place, meaning it for this centre pile if it fits there."""
        me, table = self.seats[seat], self.table
        if ms < me.free_at:
            return
        me.free_at = ms + ONE_HAND_MS
        if (self.stage == RACE and self._try_to_play(seat, place, centre, ms)) or place >= table.places:
            return
        card = table.top[seat * SIDE + place]
        if self.in_play() and (card == NO_CARD or self._stacks) and self._tidy(seat, place, ms):
            return
        self._remember_covered()
        mover = seat_of(self._last)
        if ms - self._covered_at[RANK_OF[card]] <= GRACE_MS:
            self._race_lost(seat, mover, ms, self._played_at)
        elif self.stage == RACE and ms - self.stage_at > GRACE_MS:
            again = mover == seat and number_of(self._last, 0) == place and ms - self._played_at <= GRACE_MS
            if not again:
                self._wrong(me, ms)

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
            self._wrong(me, ms)

    def can_stack(self, seat: int, place: int) -> bool:
        return self._stacks is not None and self._stacks.stack(self.table, seat, place) > 0

    def _try_to_play(self, seat: int, place: int, centre: int, ms: int) -> bool:
        centre = self.table.target(seat * SIDE + place, centre)
        return centre >= 0 and self.make(move_of(PLAY, seat, place, centre), ms)

    def _play(self, move: int, ms: int) -> bool:
        if self._covered != NO_CARD:
            self._remember_covered()
        table, seat, place = self.table, seat_of(move), number_of(move, 0)
        covered, lone = table.top[CENTRE + number_of(move, 1)], table.size[seat * SIDE + place] == 1
        if lone and self._watcher and table.in_row(seat) == 1:
            self._watcher(move)
        if not referee.Referee.make(self, move, ms):
            return False
        self._last, self._played_at, self._covered = move, ms, covered
        if table.phase != PLAYING:
            self._round_over(ms)
        elif self._fills and (lone or self._gaps[seat] >= 0):
            self._refill(seat, place if lone else self._gaps[seat], ms, False)
        return True

    def _remember_covered(self) -> None:
        """The book-keeping of the last play, put off until its pixels were out."""
        if self._covered == NO_CARD:
            return
        ranks, self._covered = self.table.follows[self._covered], NO_CARD
        for rank in range(13):
            if ranks >> rank & 1:
                self._covered_at[rank] = self._played_at
        seat = seat_of(self._last)
        me = self.seats[seat]
        me.run, self.seats[1 - seat].run = me.run + 1, 0
        me.count_play(self._played_at)
        me.rest(self._played_at + me.delay_ms)
        self._signal(cues.CARD if self.table.phase == PLAYING else cues.OUT, seat)

    def _refill(self, seat: int, place: int, ms: int, must: bool) -> bool:
        """Draws, or fills from the deepest pile, but not with a card that a finger may be going for."""
        table = self.table
        if table.size[seat * SIDE + DRAW_PILE]:
            return self.make(move_of(DRAW, seat), ms)
        stacked = self._stacks.kept_from_fills(table, seat) if self._stacks else 0
        source = deepest(table, seat, stacked, False)
        if source < 0 and must:
            source = deepest(table, seat, stacked, True)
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
        referee.Referee._settle(self, now)
        self._remember_covered()
        table = self.table
        if self.stage != RACE:
            self.seats[0].choices = self.seats[1].choices = 0
            return
        for seat in range(2):
            me, gap = self.seats[seat], table.gap(seat)
            self._gaps[seat] = gap
            if gap >= 0 and self._fills and self._refill(seat, gap, now, False):
                return
            choices = table.playable(seat) | (1 << gap if gap >= 0 and not self._fills else 0)
            if choices and not me.choices:
                me.open_at = max(self.moved_at, self.stage_at)
            me.choices = choices
        if not (self.seats[0].choices or self.seats[1].choices):
            stackable = self._stacks and self._stacks.any_stack(table)
            self._enter(STUCK, now, _STACKING_MS if stackable else _STUCK_MS)

    def _advance(self, now: int) -> None:
        if self.stage == STUCK:
            self._count(now, _QUICK_BEAT_MS)
        elif self.stage == WAIT:
            self._signal(cues.GO)
            self._enter(PICK, now, PATIENCE_MS)
            for me in self.seats:
                me.rest(now + me.delay_ms // 4)
        else:
            referee.Referee._advance(self, now)

    def _go(self, now: int) -> None:
        if self.duty != FOLLOWS and not self.make(SPIT, now):  # after a pause the table may not be stuck
            referee.Referee._go(self, now)

    def _move_for_them(self, now: int) -> None:
        if self.stage == PICK:
            seat = max(self.table.out, 0)
            self.make(move_of(TAKE, seat, seat), now)
            return
        seat = self.favoured if self.seats[self.favoured].choices else 1 - self.favoured
        self.favoured = 1 - seat
        for place in range(self.table.places):
            if self._try_to_play(seat, place, seat, now):
                return
        self._refill(seat, self.table.gap(seat), now, True)

    def _round_over(self, ms: int) -> None:
        if self.table.phase == PICKING:
            self._enter(WAIT, ms, _CUE_MS + below(self.table.seed ^ ms, _CUE_MS + 1))
        else:
            self._end_round(ms)
