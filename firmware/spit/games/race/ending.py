"""The part of a race's table that shows how a round has ended."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.catalogue.pictures import EMPTY
from spit.games.race.referee import COUNTED_MS
from spit.rules.cards import PACK
from spit.rules.moves import PLAY, kind_of, number_of, seat_of
from spit.screens.colours import FELT
from spit.screens.numbers import draw_number
from spit.screens.panel import ACROSS, WIDTH
from spit.screens.table import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.centre import Centre
    from spit.games.race.referee import Referee
    from spit.games.race.shown import ShownTable

_HAND_MS = const(70)
_TICK_MS = const(50)
_FIRST_TICK = const(8)  # at which the hand lifts, and the piles start to be counted out
_TICKS = const(14)


class Ending(TableView):
    referee: Referee
    shown: ShownTable
    _centres: list[Centre]

    def clear(self) -> None:
        TableView.clear(self)
        # What is on the panel. A fan is spread, and OUT! is spelt, over a seat's row.
        self._fans, self._spelt = [0, 0], [0, 0]
        self._hand = self._ticks = 0
        self._crowned = False

    def _ticks_due(self, now: int) -> int:
        return max(self._ticks, self._frame(now, _TICK_MS, _FIRST_TICK + _TICKS) - _FIRST_TICK)

    def _crown_the_card(self) -> None:
        centre = self._winning_card()
        if centre >= 0 and not self._crowned:
            self._crowned = True
            for seat in range(2):
                self._centres[centre].draw_for(seat, pictures.GOLDEN)

    def _show_hand(self, take: int, now: int) -> None:
        """Draws the hand that comes down on the pile that was taken. With no `take`, it removes the hand."""
        seat, centre = seat_of(self.shown.take), self._centres[number_of(self.shown.take, 0)]
        hand = pictures.HAND + 2 * seat + self._frame(now, _HAND_MS, 1) if take else 0
        if hand > self._hand or (self._hand and not hand):
            self._hand = hand
            centre.draw_for(seat, hand or pictures.CENTRE_CARD + EMPTY)

    def _count_out(self, ticks: int) -> None:
        """Counts each centre pile up, for each end, in the colour of whoever gets it."""
        panel, layout, take = self.panel, self.panel.layout, self.shown.take
        if ticks == self._ticks:
            return
        if self._hand:
            self._show_hand(0, 0)
        header = panel.find(pictures.TALLY)
        inset, most = (layout.centre_w - header[WIDTH]) // 2 - header[ACROSS], max(self.referee.piles)
        for seat in range(2):
            panel.face(seat)
            for centre in range(2):
                x, y = self._centres[centre].left_for(seat) + inset, layout.height // 2
                if not self._ticks:
                    owner = seat_of(take) ^ number_of(take, 0) ^ centre
                    panel.draw(pictures.TALLY + owner, x, y)
                    panel.draw(pictures.TALLY_HEAD + 2 * owner, x, y)
                draw_number(
                    panel, pictures.TALLY_COUNT, min(self.referee.piles[centre], most * ticks // _TICKS), x, y
                )
        self._ticks = ticks

    def _gain(self, seat: int) -> int:
        """How many fewer cards the seat has got than the other, once the piles have been counted out."""
        take, piles = self.shown.take, self.referee.piles
        own = seat ^ seat_of(take) ^ number_of(take, 0)
        return piles[1 - own] - piles[own] if self._ticks == _TICKS else 0

    def _winning_card(self) -> int:
        """The centre pile that has the card which won the match, or -1."""
        if not self._winners:
            return -1
        move = self.referee.journal.move(self.referee.journal.count - 1)
        return number_of(move, 1) if self._winners >> seat_of(move) & 1 and kind_of(move) == PLAY else -1

    def _last_move_ms(self) -> int:
        return COUNTED_MS if self.shown.take else 0

    def _spell_out(self, seat: int, letters: int) -> None:
        layout = self.panel.layout
        while self._spelt[seat] < letters and not self._waiting:
            place = self._spelt[seat]
            self.panel.draw(pictures.OUT_LETTER + min(place, 3), self._places[place].x, layout.row_y)
            self._spelt[seat] += 1

    def _fan(self, seat: int, cards: int) -> None:
        """Spreads a seat's cards over its row, so that a child can see who has fewer."""
        layout = self.panel.layout
        while self._fans[seat] < cards and not self._waiting:
            along = self._fans[seat] * max(2, 4 * layout.pitch // PACK)
            self.panel.draw(pictures.ROW_CARD + pictures.FACE_DOWN, layout.row_x(0) + along, layout.row_y)
            self._fans[seat] += 1

    def _clear_fans(self) -> None:
        layout = self.panel.layout
        for seat in range(self._ends):
            self.panel.face(seat)
            self.panel.fill(0, layout.row_y, layout.width, layout.card_h, FELT)
            self._fans[seat] = 0
