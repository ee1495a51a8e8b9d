"""Runs a match of Spoons."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER, cues
from spit.play.referee import ENDED, NUDGE_MS, ONE_HAND_MS, PATIENCE_MS, RACE, Referee
from spit.play.roles import BACK, LEFT, RIGHT
from spit.rules.moves import GRAB, PASS, move_of
from spit.rules.spoons import HAND, UNPICKED
from spit.rules.table import PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.spoons import Game

ON_SPOONS = const(4)  # with two buttons, the cursor's stop after the four cards
_CHORD_GAP_MS = const(200)  # an early grab waits this long, in case it is the start of a pause


class Match(Referee):
    table: Game

    def __init__(self, table: Game, setup: bytearray, scheme: int, held: list[int]) -> None:
        Referee.__init__(self, table, setup, scheme, held)
        self._snatch_at = [NEVER, NEVER]
        self._grabber = 0

    def pick(self, seat: int, place: int, ms: int) -> None:
        me = self.seats[seat]
        if self.stage != RACE or ms < me.free_at:
            return
        me.free_at = ms + ONE_HAND_MS
        if self.make(move_of(PASS, seat, place), ms):
            me.count_play(ms)
            me.rest(ms + me.delay_ms)
            if seat < 2:
                self.cue = cues.CARD

    def grab(self, seat: int, ms: int) -> None:
        table = self.table
        if self.stage == ENDED and seat == table.loser and table.spoons:
            self._race_lost(seat, self._grabber, ms, self.moved_at)
        elif self.stage == RACE and self.make(move_of(GRAB, seat), ms):
            self._grabber = seat
            self.cue = cues.SLAP if table.spoons else cues.WRONG
            if table.phase != PLAYING:
                self.end_round(ms)

    def tick(self, now: int) -> int:
        for seat in range(2):
            held = self.held[seat] >> LEFT
            if held & (held - 1) or self.stage != RACE:
                self._snatch_at[seat] = NEVER
            elif now >= self._snatch_at[seat]:
                self._snatch_at[seat] = NEVER
                self.grab(seat, now)
        return min(Referee.tick(self, now), self._snatch_at[0], self._snatch_at[1])

    def _button(self, seat: int, role: int, ms: int) -> None:
        me = self.seats[seat]
        if role < LEFT:
            self.pick(seat, role, ms)
        elif self.scheme == 2 and role == LEFT:
            shortcut = self.table.may_grab(seat)
            me.cursor = ON_SPOONS if shortcut else (me.cursor + 1) % (HAND + 1)
        elif role >= BACK:
            me.cursor = (me.cursor + (-1 if role == BACK else 1)) % HAND
        elif self.scheme == 7 or (role == RIGHT if self.scheme == 4 else me.cursor == ON_SPOONS):
            self._reach_for_spoon(seat, ms)
        else:
            self.pick(seat, me.cursor, ms)

    def _reach_for_spoon(self, seat: int, ms: int) -> None:
        if self.table.may_grab(seat):
            self.grab(seat, ms)
        elif self.stage == RACE and self.seats[seat].lockouts and not self.table.spoons:
            self._snatch_at[seat] = min(self._snatch_at[seat], ms + _CHORD_GAP_MS)

    def _go(self, now: int) -> None:
        self._enter(RACE, now, NUDGE_MS)

    def _settle(self, now: int) -> None:
        Referee._settle(self, now)
        table = self.table
        if self.stage == RACE:
            self.due, self.beat = max(self.moved_at, self.stage_at) + NUDGE_MS, 0
        for seat in range(table.seats):
            me, choices = self.seats[seat], 0
            if self.stage == RACE and table.may_grab(seat):
                choices = 1 << ON_SPOONS
            elif self.stage == RACE and table.picks[seat] == UNPICKED and not table.spoons:
                choices = self._odd_cards(seat)
            if choices and not me.choices:
                me.open_at = now
            me.choices = choices

    def _odd_cards(self, seat: int) -> int:
        """A bit for each card of the rank or ranks that the seat has fewest of."""
        fewest, places = HAND, 0
        for place in range(HAND):
            alike = self.table.alike(seat, place)
            if alike <= fewest:
                fewest, places = alike, (places if alike == fewest else 0) | 1 << place
        return places

    def _advance(self, now: int) -> None:
        if self.stage != RACE:
            Referee._advance(self, now)
        elif not self.beat:
            self.beat, self.due = 1, self.due + PATIENCE_MS - NUDGE_MS
        else:
            self._unsettled = True
            first, self.favoured = self.favoured, 1 - self.favoured
            for turn in range(self.table.seats):
                self._move_for(first ^ turn if turn < 2 else turn, now)

    def _move_for(self, seat: int, now: int) -> None:
        choices = self.seats[seat].choices
        if choices >> ON_SPOONS:
            self.grab(seat, now)
        for place in range(HAND):
            if choices >> place & 1:
                self.pick(seat, place, now)
                return
