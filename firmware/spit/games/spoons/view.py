"""The table for Spoons: a hand at each end, the spoons in the middle, and the other seats at the sides."""

from __future__ import annotations

from spit.games.spoons.referee import ON_SPOONS
from spit.play.stages import RACE
from spit.rules.spoons import HAND, UNPICKED
from spit.screens import sheets
from spit.screens.sheets import BACK, BADGE, BARE, BLANK, CARD, SPOON
from spit.screens.table import UNKNOWN, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee


class View(TableView):
    referee: Referee

    def clear(self) -> None:
        TableView.clear(self)
        self._across = bytearray([BARE] * 5)  # the middle of the table: seat c, three spoons, seat d
        self._spoons = 0
        self._letters, self._badges = bytearray([UNKNOWN] * 4), bytearray(2)

    def paint(self) -> bool:
        """A pick or a grab moves no card, and has to show at once as well."""
        table, looks = self.referee.table, self._looks
        if self._paused:
            return True
        if table.spoons != self._spoons:
            self._middle(0)
        self._notice_moves()
        dirty = self._dirty
        for seat in range(self._ends):
            for place in range(HAND):
                pile, picked = seat * HAND + place, table.picks[seat] == place
                if self.referee.stage == RACE and picked != (looks[pile] == BACK):
                    looks[pile] = BACK if picked else BLANK
                    dirty |= 1 << pile
                if dirty >> pile & 1 and not self._waiting:
                    self._card(pile, table.top[pile])
                    dirty ^= 1 << pile
        self._dirty = dirty
        return not dirty

    def _look_of(self, seat: int, place: int) -> int:
        return BACK if self.referee.table.picks[seat] == place else BLANK

    def _middle(self, now: int) -> None:
        table, layout = self.referee.table, self.panel.layout
        left, self._spoons = table.seats - 1, table.spoons
        for seat in range(table.seats):
            left -= table.spoons >> seat & 1
        for place in range(5):
            if 0 < place < 4:
                look = SPOON if (place + 1) % 3 < left else BARE
            else:
                seat = 2 + place // 4
                look = BARE if seat >= table.seats else sheets.SIDE_SEAT + (table.spoons >> seat & 1)
            if look != self._across[place]:
                self._across[place] = look
                self.panel.draw(CARD, look, layout.row_x(place, 5), layout.centre_y)
                if place in (0, 4):
                    self._letters[2 + place // 4] = UNKNOWN
        for seat in range(2, table.seats):
            self._side_letters(seat)

    def _side_letters(self, seat: int) -> None:
        letters, layout = self.referee.table.letters[seat], self.panel.layout
        if letters != self._letters[seat]:
            self._letters[seat] = letters
            y = layout.centre_y + layout.card_h - layout.banner_h
            self.panel.draw(BADGE, sheets.LETTERS + letters, layout.row_x(4 * (seat - 2), 5), y)

    def _news(self, seat: int, now: int) -> int:
        referee, table = self.referee, self.referee.table
        if table.spoons >> seat & 1:
            return sheets.SAY_SAFE
        if referee.round_is_over():
            if seat != table.loser:
                return sheets.SAY_SAFE
            return sheets.SAY_NO_SPOON if table.spoons else sheets.SAY_TOO_SOON
        me = referee.seats[seat]
        if me.hints and me.choices >> ON_SPOONS:
            return sheets.SAY_GRAB
        if self.controls.cursors[seat] == ON_SPOONS:
            return sheets.SAY_ON_SPOONS
        return sheets.SAY_PASS if table.picks[seat] == UNPICKED else sheets.QUIET

    def _tallies(self, seat: int, now: int) -> None:
        table = self.referee.table
        if table.letters[seat] != self._letters[seat]:
            self._letters[seat] = table.letters[seat]
            self._badge(seat, sheets.LETTERS + table.letters[seat], 0)
        badge = sheets.HAS_SPOON if table.spoons >> seat & 1 else sheets.NO_BADGE
        if badge != self._badges[seat]:
            self._badges[seat] = badge
            self._badge(seat, badge, 4)
