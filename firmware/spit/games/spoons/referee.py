"""Referees Spoons."""

from __future__ import annotations

from micropython import const

from spit.play import cues, referee
from spit.play.referee import ONE_HAND_MS
from spit.play.stages import ENDED, RACE
from spit.rules.moves import GRAB, PASS, kind_of, move_of, seat_of
from spit.rules.spoons import HAND, UNPICKED
from spit.rules.table import PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.spoons import Game

ON_SPOONS = const(4)  # as a place: the one after the four cards


class Referee(referee.Referee):
    table: Game

    def make(self, move: int, ms: int) -> bool:
        if not referee.Referee.make(self, move, ms):
            return False
        kind, seat = kind_of(move), seat_of(move)
        if kind == PASS:
            me = self.seats[seat]
            me.count_play(ms)
            me.rest(ms + me.delay_ms)
            if seat < 2:
                self._signal(cues.CARD, seat)
        elif kind == GRAB:
            self._signal(cues.SLAP if self.table.spoons else cues.WRONG)
            if self.table.phase != PLAYING:
                self._end_round(ms)
        return True

    def pick(self, seat: int, place: int, ms: int) -> None:
        me = self.seats[seat]
        if self.stage == RACE and ms >= me.free_at:
            me.free_at = ms + ONE_HAND_MS
            self.make(move_of(PASS, seat, place), ms)

    def grab(self, seat: int, ms: int) -> None:
        if self.stage == RACE:
            self.make(move_of(GRAB, seat), ms)
        elif self.stage == ENDED and seat == self.table.loser and self.table.spoons:
            self._race_lost(seat, seat_of(self.journal.move(self.journal.count - 1)), ms, self.moved_at)

    def _settle(self, now: int) -> None:
        referee.Referee._settle(self, now)
        table = self.table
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

    def _move_for_them(self, now: int) -> None:
        self.unsettled = True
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
