"""Referees classic, four and speed: races, wrong presses, and what the device does by itself."""

from __future__ import annotations

from micropython import const

from spit.games.race.fills import deepest
from spit.games.race.shown import ShownTable
from spit.memory import load
from spit.play import referee, signals
from spit.play.referee import FOLLOWS, GRACE_MS, ONE_HAND_MS, PATIENCE_MS, RUNS
from spit.play.seat import LOCKED, LONGEST_LOCK_MS
from spit.play.stages import ENDED, PICK, RACE, STUCK, WAIT
from spit.rules import SLAP, STACK
from spit.rules.chance import below
from spit.rules.moves import DEAL, DRAW, MOVE, PLAY, SKIP, SPIT, TAKE, kind_of, move_of, number_of, seat_of
from spit.rules.race import CENTRE, DRAW_PILE, SIDE, STOCK
from spit.rules.table import FINISHED, NOBODY, PICKING, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.rules.race import Race

_STUCK_MS = const(650)
_JAB_MS = const(750)  # after losing a race, in which that card may be tried again
_STACKING_MS = const(3000)
COUNTED_MS = const(1900)  # from a pile being taken, while both are counted out
_CUE_MS = const(500)  # the least wait for the cue to slap
_CUE_SPREAD_MS = const(2000)  # and up to this much more, so that it cannot be timed
_MOST_HELP = const(3)  # plays that are made for a seat before spits go on without it
_MOST_SKIPS = const(4)  # in a row after that, since the other seat may need its cards to be played


class Referee(referee.Referee):
    table: Race
    _shown: ShownTable | None = None

    def __init__(self, table: Race, terms: Terms, duty: int, rounds_played: int) -> None:
        referee.Referee.__init__(self, table, terms, duty, rounds_played)
        self._fills = not terms.manual_fills and duty != FOLLOWS  # whether it makes them by itself
        self._last, self._played_at = DEAL, 0  # the last play or take
        self.left = [0, 0]  # the cards that each seat still had to clear as the last round ended
        self.piles = [0, 0]  # the cards in each centre pile, when one was last taken
        self._uncounted = False  # whether the last play's book-keeping is waiting
        self._right_at = [-GRACE_MS - 1] * CENTRE  # by pile: when its card last had a play
        self._gaps = [-1, -1]  # a place whose fill is waiting, because every deep pile is in a run
        self._last_slips = [-1, -1]  # each seat's last wrong card, and the two that it did not fit
        self._stacks = load("games.race.stacks") if table.options & STACK else None

    def shown_table(self) -> ShownTable:
        """What the view is to show. The referee keeps it, because a pause unloads the view."""
        self._shown = self._shown or ShownTable(self)
        return self._shown

    def winners(self) -> list[int]:
        return [self.table.out] if self._by_going_out() else referee.Referee.winners(self)

    def scores(self) -> list[int]:
        return self.left if self._by_going_out() else referee.Referee.scores(self)

    def may_reach(self, seat: int) -> bool:
        return not self.is_choosing() or self.table.may_take(seat)

    def make(self, move: int, ms: int) -> bool:
        table, kind = self.table, kind_of(move)
        if kind == PLAY:
            return self._play(move, seat_of(move), number_of(move, 0), ms)
        if kind == SPIT and table.phase == PLAYING:
            self._may_end(move)
        elif kind == TAKE and table.phase == PICKING:
            self.piles[0], self.piles[1] = table.size[CENTRE], table.size[CENTRE + 1]
        if not referee.Referee.make(self, move, ms):
            return False
        if kind == TAKE:
            self._last, self._played_at = move, ms
            self._end_round(ms, ENDED, COUNTED_MS)
            self._signal(signals.TAKEN)
        elif kind == SPIT:
            self._signal(signals.HAND_DOWN if self.beat == referee.SPIT_BEAT else signals.NOW)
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
        """Answers a press on a place in the row. Its card goes to this centre pile if it fits both."""
        if self._uncounted:
            self._count_play()
        me, table, pile = self.seats[seat], self.table, seat * SIDE + place
        if ms < me.free_at or (place == me.used_place and ms - me.used_at <= GRACE_MS and table.size[pile]):
            self.idle(seat, place, ms)
            return
        centre = table.target(pile, centre) if self.stage == RACE else -1
        if centre < 0:
            moved = self._fill_or_stack(seat, place, ms)
        elif moved := self._play(move_of(PLAY, seat, place, centre), seat, place, ms):
            me.count_own_play()
        if moved:
            me.used_place, me.used_at, me.free_at = place, ms, ms + ONE_HAND_MS
        elif me.choices >> place & 1 or ms - self._right_at[pile] <= GRACE_MS:
            self.race_lost(seat, place, seat_of(self._last), ms, self._played_at)
        elif self._is_new_slip(seat, place, ms):
            self._wrong(seat, place, ms)
        else:
            self.idle(seat, place, ms)

    def slap(self, seat: int, centre: int, ms: int) -> None:
        """Answers a press on a centre pile."""
        free = ms >= self.seats[seat].free_at and self.table.may_take(seat)
        if self.stage == ENDED and kind_of(self._last) == TAKE and self.table.options & SLAP:
            self.race_lost(seat, -1, seat_of(self._last), ms, self._played_at)
        elif free and self.stage == PICK and ms >= self.stage_at:
            self.make(move_of(TAKE, seat, centre), ms)
        elif free and self.is_choosing() and ms - self.moved_at > GRACE_MS and self.table.options & SLAP:
            self._wrong(seat, -1, ms)
        else:
            self.idle(seat, -1, ms)

    def can_stack(self, seat: int, place: int) -> bool:
        return self._stacks is not None and self._stacks.stack(self.table, seat, place) > 0

    def _play(self, move: int, seat: int, place: int, ms: int) -> bool:
        table = self.table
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
        """Does the book-keeping of the last play, which waits until its cards have been drawn."""
        self._uncounted, seat = False, seat_of(self._last)
        me = self.seats[seat]
        me.run, self.seats[1 - seat].run = me.run + 1, 0
        me.count_play(self._played_at)
        me.missed = max(0, min(me.missed - 1, _MOST_HELP))
        if self.stage & (RACE | WAIT):
            me.rest(self._played_at, me.delay_ms)
        if self.table.phase == PLAYING:
            left = self.table.to_clear(seat)
            self._signal(signals.CARD if left > signals.FEW_CARDS else signals.LAST_CARD + left - 1, seat)
        elif not self.is_decided():
            self._signal(signals.OUT, seat)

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

    def _fill_or_stack(self, seat: int, place: int, ms: int) -> bool:
        """Answers a press on a place with no play. Returns whether it has made a fill or a stack."""
        table = self.table
        if self.hidden or not self.in_play():
            return False
        if not table.size[seat * SIDE + place]:
            by_hand = not self._fills and self.stage == RACE and table.gap(seat) >= 0
            return by_hand and self._refill(seat, place, ms, True)
        move = self._stacks.stack(table, seat, place) if self._stacks else 0
        if move <= 0 or not (table.size[CENTRE] or table.size[CENTRE + 1]):
            return False
        self._signal(signals.CARD, seat)
        return self.make(move, ms)

    def _is_new_slip(self, seat: int, place: int, ms: int) -> bool:
        """Whether a press with no play counts as wrong.

        It does not on an empty place, a try at a stack, a card that was just too late, or the same one again.
        """
        me, table, pile = self.seats[seat], self.table, seat * SIDE + place
        last = self._last_slips[seat]
        again = place == me.idle_place and me.beaten_at >= max(0, ms - _JAB_MS)
        if again or self.stage != RACE or ms < self.stage_at or not table.size[pile]:
            return False
        self._last_slips[seat] = table.top[pile] << 16 | table.top[CENTRE] << 8 | table.top[CENTRE + 1]
        return self._last_slips[seat] != last and not (
            self._stacks and self._stacks.stack(table, seat, place)
        )

    def _settle(self, now: int) -> None:
        if self._uncounted:
            self._count_play()
        referee.Referee._settle(self, now)
        table = self.table
        for seat in range(2):
            me, choices = self.seats[seat], 0
            if self.stage == RACE:
                gap = self._gaps[seat] = table.gap(seat)
                if gap >= 0 and self._fills and self._refill(seat, gap, now, False):
                    return
                choices = table.playable(seat) | (1 << gap if gap >= 0 and not self._fills else 0)
            if choices and not me.choices:
                me.open_at = max(self.moved_at, self.stage_at)
            lost, me.choices = me.choices & ~choices, choices
            for place in range(5 if lost else 0):
                if lost >> place & 1:
                    self._right_at[seat * SIDE + place] = self.moved_at
        if self.stage == RACE and not (self.seats[0].choices or self.seats[1].choices):
            stackable = self._stacks and self._stacks.any_stack(table)
            self._enter(STUCK, now, _STACKING_MS if stackable else _STUCK_MS)
        for seat in range(2):
            me = self.seats[seat]
            if me.state == LOCKED and me.wait_ms == LONGEST_LOCK_MS:
                self._spit_without(seat, now)

    def _spit_without(self, seat: int, now: int) -> None:
        """Starts a spit if only this seat's plays are holding it up. It always waits for a young child."""
        waits = self.terms.young[seat] or self.seats[1 - seat].choices
        if self.duty == RUNS and self.stage == RACE and not waits:
            self.skipping = seat
            self._enter(STUCK, now, _STUCK_MS)

    def _go(self, now: int) -> None:
        if self.skipping != NOBODY:
            self.make(move_of(SKIP, self.skipping), now)
            self.skipping = NOBODY
        if self.duty != FOLLOWS and not self.make(SPIT, now):  # after a pause the table may not be stuck
            referee.Referee._go(self, now)

    def _move_for_them(self, now: int) -> None:
        if self.stage == PICK:
            seat = max(self.table.out, 0)
            self.make(move_of(TAKE, seat, seat), now)
            return
        seat = self.favoured if self.seats[self.favoured].choices else 1 - self.favoured
        self.favoured = 1 - seat
        me = self.seats[seat]
        me.missed += 1
        if self.seats[1 - seat].missed < _MOST_HELP < me.missed <= _MOST_HELP + _MOST_SKIPS:
            self._spit_without(seat, now)  # nobody wins by waiting
        if self.stage != RACE:
            return
        me.missed += 1  # the play itself takes one back
        for place in range(self.table.places):
            centre = self.table.target(seat * SIDE + place, seat)
            if centre >= 0 and self.make(move_of(PLAY, seat, place, centre), now):
                return
        self._refill(seat, self.table.gap(seat), now, True)

    def _is_near_won(self) -> bool:
        """Whether a seat has nothing to spit, and so no pile of its own to be left with."""
        size = self.table.size
        return not (
            (size[STOCK] + size[CENTRE] and size[SIDE + STOCK] + size[CENTRE + 1]) or self.table.one_round
        )

    def _by_going_out(self) -> bool:
        """Whether going out has won the match, as it does in a match of one round."""
        table = self.table
        played_out = self.conceded == NOBODY and table.out != NOBODY
        return self.terms.rounds == 1 and played_out and table.phase != FINISHED

    def _may_end(self, move: int) -> None:
        for seat in range(2):
            self.left[seat] = self.table.to_clear(seat) - (move != SPIT and seat == seat_of(move))
        if self._shown:
            self._shown.keep_before(move)

    def _round_over(self, ms: int) -> None:
        if self.table.phase != PICKING or self._by_going_out():
            self._end_round(ms)
        elif self.table.options & SLAP:
            self._enter(WAIT, ms, _CUE_MS + below(self.table.seed ^ ms, _CUE_SPREAD_MS + 1))
        else:
            self._end_round(ms, PICK, PATIENCE_MS)
