"""Runs a match of classic, four or speed: what each press means, and what the device does by itself."""

from __future__ import annotations

from micropython import const

from spit import load
from spit.play import cues
from spit.play.referee import (
    GRACE_MS,
    NUDGE_MS,
    ONE_HAND_MS,
    PATIENCE_MS,
    PICK,
    RACE,
    READY,
    RESULT,
    STUCK,
    WAIT,
    Referee,
)
from spit.play.roles import BACK, LEFT, NEXT, RIGHT
from spit.play.setup import MANUAL_FILLS
from spit.rules import STACK
from spit.rules.cards import NO_CARD, RANK_OF
from spit.rules.chance import below
from spit.rules.moves import DRAW, MOVE, PLAY, SPIT, TAKE, move_of
from spit.rules.race import CENTRE, DRAW_PILE, SIDE
from spit.rules.table import PICKING, PILES, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.race import Race

_STUCK_MS = const(650)
_STACKING_MS = const(3000)
_QUICK_BEAT_MS = const(350)
_CUE_MS = const(500)  # and up to as much again

# Players may not count a centre pile. This is all that they are shown of one, by its number of cards.
_THICKNESS = b"\0" * 2 + b"\1" * 3 + b"\2" * 4 + b"\3" * 5 + b"\4" * 6 + b"\5" * 7 + b"\6" * 26


class Match(Referee):
    table: Race

    def __init__(self, table: Race, setup: bytearray, scheme: int, held: list[int]) -> None:
        Referee.__init__(self, table, setup, scheme, held)
        self.manual = setup[MANUAL_FILLS]
        # The rules sweep the table as a round ends, so a copy stays on show for a moment.
        self._kept_top, self._kept_size = bytearray(PILES), bytearray(PILES)
        self.arrow = 0  # the last play or take: 1 + 2 * seat + centre pile, or 0 if there is none to point at
        self.from_place = self._mover = self._played_at = 0  # a take comes from place -1
        self._covered_at = [0] * 14  # by rank: when a card that it fitted on was last covered
        self._covered = NO_CARD
        self._gaps = [-1, -1]  # a place whose fill is waiting, because every deep pile has a play
        self.thickness = bytearray(2)  # of the centre piles, brought up to date whenever play stops
        self.standing = [0, 0]  # cards held as a round starts, or in a game of one round, held now
        self._stacks = load("play", "stacks") if table.options & STACK else None

    def touch(self, seat: int, place: int, centre: int, ms: int) -> None:
        """A hand goes to a row place, meaning it for this centre pile if it fits there."""
        me = self.seats[seat]
        if ms < me.free_at:
            return
        me.free_at = ms + ONE_HAND_MS
        if (self.stage == RACE and self._play(seat, place, centre, ms)) or place >= self.table.places:
            return
        card = self.top[seat * SIDE + place]
        if self.stage <= STUCK and (card == NO_CARD or self._stacks) and self._tidy(seat, place, ms):
            return
        self._remember_covered()
        if ms - self._covered_at[RANK_OF[card]] <= GRACE_MS:
            self._race_lost(seat, self._mover, ms, self._played_at)
        elif self.stage == RACE and ms - self.stage_at > GRACE_MS:
            again = self._mover == seat and self.from_place == place and ms - self._played_at <= GRACE_MS
            if not again:
                self._wrong(me, ms)

    def slap(self, seat: int, centre: int, ms: int) -> None:
        me = self.seats[seat]
        if ms < me.free_at:
            return
        me.free_at = ms + ONE_HAND_MS
        if self.stage == PICK and ms >= self.stage_at:
            self._take(seat, centre, ms)
        elif self.stage > PICK:
            self._race_lost(seat, self._mover, ms, self._played_at)
        elif self.table.may_take(seat) and ms - self.moved_at > GRACE_MS:
            self._wrong(me, ms)

    def can_stack(self, seat: int, place: int) -> bool:
        return self._stacks is not None and self._stacks.stack(self.table, seat, place) > 0

    def _button(self, seat: int, role: int, ms: int) -> None:
        # A side is a player's own left (0) or right (1). Each player's own centre pile is on their left.
        if role < LEFT:
            self.touch(seat, role, seat ^ (self.held[seat] >> LEFT & 3 == 2), ms)
        elif self.stage > STUCK:
            if self.stage <= PICK or (self.stage < RESULT and self.from_place < 0):
                self.slap(seat, seat ^ (role == RIGHT or role == NEXT), ms)
        elif role >= BACK or (self.scheme == 2 and role == LEFT):
            self._step(seat, -1 if role == BACK else 1)
        elif self.scheme != 7:
            self.touch(seat, self.seats[seat].cursor, seat ^ (self.scheme == 4 and role == RIGHT), ms)

    def _step(self, seat: int, step: int) -> None:
        me = self.seats[seat]
        for _ in range(self.table.places):
            me.cursor = (me.cursor + step) % self.table.places
            if self._worth_pointing_at(seat, me.cursor):
                return

    def _worth_pointing_at(self, seat: int, place: int) -> bool:
        return self.size[seat * SIDE + place] > 0 or bool(self.manual and self.table.gap(seat) >= 0)

    def _play(self, seat: int, place: int, centre: int, ms: int) -> bool:
        table, pile = self.table, seat * SIDE + place
        centre = table.target(pile, centre)
        if centre < 0:
            return False
        if self._covered != NO_CARD:
            self._remember_covered()
        top, size = table.top, table.size
        card, self._covered, lone = top[pile], top[CENTRE + centre], size[pile] == 1
        last = lone and not size[seat * SIDE + DRAW_PILE] and table.in_row(seat) == 1
        if last:
            self._keep_picture()
        table.play(seat, place, centre)
        self._note(move_of(PLAY, seat, place, centre), ms)
        self._mover, self.from_place, self.arrow = seat, place, 1 + 2 * seat + centre
        self._played_at, self.cue = ms, cues.CARD
        if last:
            self._kept_top[pile], self._kept_size[pile] = NO_CARD, 0
            self._kept_top[CENTRE + centre] = card
            self._round_over(ms)
        elif not self.manual:
            if lone:
                self._refill(seat, place, ms, False)
            elif self._gaps[seat] >= 0:
                self._refill(seat, self._gaps[seat], ms, False)
        return True

    def _remember_covered(self) -> None:
        """The book-keeping of the last play, put off until its pixels were out."""
        if self._covered == NO_CARD:
            return
        ranks, self._covered = self.table.follows[self._covered], NO_CARD
        for rank in range(13):
            if ranks >> rank & 1:
                self._covered_at[rank] = self._played_at
        me = self.seats[self._mover]
        me.count_play(self._played_at)
        me.rest(self._played_at + me.delay_ms)

    def _refill(self, seat: int, place: int, ms: int, must: bool) -> bool:
        """Draws, or fills from the deepest pile, but not with a card that a finger may be going for."""
        table, side = self.table, seat * SIDE
        size = table.size
        if size[side + DRAW_PILE]:
            return self.make(move_of(DRAW, seat), ms)
        stacked = self._stacks.kept_from_fills(table, seat) if self._stacks else 0
        source = self._deepest(side, stacked, False)
        if source < 0 and must:
            source = self._deepest(side, stacked, True)
        if source < 0 or not (table.fills and table.shift(side + source, side + place)):
            return False
        self._note(move_of(MOVE, seat, source, place), ms)
        return True

    def _deepest(self, side: int, but: int, even_with_a_play: bool) -> int:
        table, found, deepest = self.table, -1, 1
        size = table.size
        for place in range(4, -1, -1):
            deeper = size[side + place] > deepest and not but >> place & 1
            if deeper and (even_with_a_play or table.target(side + place, 0) < 0):
                found, deepest = place, size[side + place]
        return found

    def _tidy(self, seat: int, place: int, ms: int) -> bool:
        """A press on a place with no play. True if it was a fair try at a fill or a stack."""
        table = self.table
        if not table.size[seat * SIDE + place]:
            return table.gap(seat) >= 0 and (not self.manual or self._refill(seat, place, ms, True))
        if not self._stacks or not (table.size[CENTRE] or table.size[CENTRE + 1]):
            return False
        move = self._stacks.stack(table, seat, place)
        if move > 0:
            self.make(move, ms)
            self.cue = cues.CARD
            if self.stage != RACE:
                self._enter(RACE, ms, NUDGE_MS)
        return bool(move)

    def _settle(self, now: int) -> None:
        Referee._settle(self, now)
        self._remember_covered()
        table = self.table
        if self.stage == READY or self.stage == RESULT or table.one_round:
            self.standing[0], self.standing[1] = table.score(0), table.score(1)
        if self.stage != RACE:
            for centre in range(2):
                self.thickness[centre] = _THICKNESS[self.size[CENTRE + centre]]
            self.seats[0].choices = self.seats[1].choices = 0
            return
        self.due = max(self.moved_at, self.stage_at) + NUDGE_MS
        self.beat = 0
        for seat in range(2):
            me, gap = self.seats[seat], table.gap(seat)
            self._gaps[seat] = gap
            if gap >= 0 and not self.manual and self._refill(seat, gap, now, False):
                return
            choices = table.playable(seat) | (1 << gap if gap >= 0 and self.manual else 0)
            if choices and not me.choices:
                me.open_at = max(self.moved_at, self.stage_at)
            me.choices = choices
            if self.scheme != 7 and not self._worth_pointing_at(seat, me.cursor):
                self._step(seat, 1)
        if not (self.seats[0].choices or self.seats[1].choices):
            stackable = self._stacks and self._stacks.any_stack(table)
            self._enter(STUCK, now, _STACKING_MS if stackable else _STUCK_MS)

    def _advance(self, now: int) -> None:
        stage, table = self.stage, self.table
        if stage == RACE and not self.beat:
            self.beat, self.due = 1, self.due + PATIENCE_MS - NUDGE_MS
        elif stage == RACE:
            self._move_for(self.favoured if self.seats[self.favoured].choices else 1 - self.favoured, now)
        elif stage == STUCK:
            self._count(now, _QUICK_BEAT_MS)
        elif stage == WAIT:
            self.cue = cues.GO
            self._enter(PICK, now, PATIENCE_MS)
            for me in self.seats:
                me.rest(now + me.delay_ms // 4)
        elif stage == PICK:
            seat = max(table.out, 0)
            self._take(seat, seat, now)
        else:
            Referee._advance(self, now)
            if self.stage == RESULT:
                self.top, self.size = table.top, table.size
                self.arrow = self.from_place = 0

    def _move_for(self, seat: int, now: int) -> None:
        self.favoured = 1 - seat
        for place in range(self.table.places):
            if self._play(seat, place, seat, now):
                return
        self._refill(seat, self.table.gap(seat), now, True)

    def _go(self, now: int) -> None:
        self._enter(RACE, now, NUDGE_MS)
        self._keep_picture()
        if self.make(SPIT, now):  # after a pause the table may not be stuck
            self.arrow = 0
        if self.table.phase != PLAYING:
            self._round_over(now)
            return
        for me in self.seats:
            me.rest(now + me.delay_ms)

    def _take(self, seat: int, centre: int, ms: int) -> None:
        if self.make(move_of(TAKE, seat, centre), ms):
            self._mover, self.from_place, self.arrow = seat, -1, 1 + 2 * seat + centre
            self._played_at, self.cue = ms, cues.SLAP
            self.end_round(ms)

    def _keep_picture(self) -> None:
        kept_top, kept_size = self._kept_top, self._kept_size
        top, size = self.table.top, self.table.size
        for pile in range(PILES):
            kept_top[pile], kept_size[pile] = top[pile], size[pile]

    def _round_over(self, ms: int) -> None:
        self.top, self.size = self._kept_top, self._kept_size
        if self.table.phase == PICKING:
            self._enter(WAIT, ms, _CUE_MS + below(self.table.seed ^ ms, _CUE_MS + 1))
        else:
            self.end_round(ms)
