"""The table for classic, four and speed."""

from __future__ import annotations

from micropython import const

from spit.play.race import THICKNESS
from spit.play.referee import ENDED, PICK, RACE, RESULT, STUCK, WAIT
from spit.rules import SLAP
from spit.rules.cards import PACK
from spit.rules.race import CENTRE, SIDE, STOCK
from spit.rules.table import NOBODY, PILES
from spit.screens import sheets
from spit.screens.colours import FELT
from spit.screens.sheets import BARE, BLANK, DEPTH, DEPTHS, GLOW, MOVER, THICK, THICKNESSES
from spit.screens.table import SHOUT_MS, UNKNOWN, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.race import Match

_HAND_MS = const(70)
_FAN_MS = const(14)


class View(TableView):
    match: Match

    def clear(self) -> None:
        TableView.clear(self)
        self._edges = bytearray(PILES)
        self._mover = 0
        self._stocks, self._totals, self._crowns, self._fans = [-1, -1], [-1, -1], [False, False], [0, 0]
        self._top = self.match.top

    def _place_middle(self) -> list[int]:
        layout = self.panel.layout
        self._put(CENTRE, layout.centre_x, layout.centre_y)
        self._put(CENTRE + 1, layout.width - layout.centre_x - layout.card_w, layout.centre_y)
        return [CENTRE, CENTRE + 1]

    def _pile(self, pile: int) -> None:
        match = self.match
        self._card(pile, match.top[pile])
        if pile >= CENTRE:
            self._centre_edges(pile, THICKNESS[match.size[pile]])
            self._point()
            return
        under = min(match.size[pile], DEPTHS) - 1 if match.size[pile] and self._looks[pile] <= GLOW else 0
        if under != self._edges[pile]:
            self._edges[pile] = under
            layout = self.panel.layout
            if pile < SIDE:
                self.panel.draw(DEPTH, under, self._x[pile], self._y[pile] + layout.card_h)
            else:
                self.panel.draw(DEPTH, DEPTHS + under, self._x[pile], self._y[pile] - layout.depth_h)

    def _centre_edges(self, pile: int, thickness: int) -> None:
        if thickness != self._edges[pile]:
            self._edges[pile] = thickness
            layout, right = self.panel.layout, pile - CENTRE
            x = self._x[pile] + (layout.card_w if right else -layout.arrow_w)
            self.panel.draw(THICK, right * THICKNESSES + thickness, x, layout.centre_y)

    def _point(self) -> None:
        """An arrow in its player's colour at the card that just moved."""
        match = self.match
        mover = 0 if match.mover == NOBODY else 1 + 2 * match.mover + match.to_centre
        if mover != self._mover:
            self._mover = mover
            layout = self.panel.layout
            y = layout.height // 2 - layout.arrow_w + layout.rim
            self.panel.draw(MOVER, mover, layout.centre_x + layout.card_w + 1, y)

    def _middle(self, now: int) -> None:
        match = self.match
        if match.top is not self._top:
            self._top, self._dirty = match.top, self._shown
        if match.stage != RESULT and (self._fans[0] or self._fans[1]):
            self._clear_fans()
        for centre in range(2):
            look = GLOW if match.stage == PICK else BLANK
            if match.stage == ENDED and match.from_place < 0 and match.to_centre == centre:
                frame = self._frame(now, _HAND_MS, sheets.HAND_FRAMES - 1)
                look = sheets.HAND + match.mover * sheets.HAND_FRAMES + frame
            self._look(CENTRE + centre, look)
        self._point()

    def _look_of(self, seat: int, place: int) -> int:
        return BARE if self.match.stage == RESULT else BLANK

    def _news(self, seat: int, now: int) -> int:
        match, table = self.match, self.match.table
        stage = match.stage
        if stage == RACE:
            fresh = match.mover == NOBODY and not self._frame(now, SHOUT_MS, 1)
            return sheets.SAY_SPIT if fresh else sheets.QUIET
        if stage == STUCK:
            return sheets.SAY_STUCK
        if stage in (WAIT, PICK) and not table.may_take(seat):
            return sheets.SAY_THEY_PICK
        if stage == WAIT:
            return sheets.SAY_STEADY
        if stage == PICK:
            return sheets.SAY_SLAP if table.options & SLAP else sheets.SAY_PICK
        if stage == RESULT:
            leader = table.leader()
            return (
                sheets.SAY_LEVEL
                if leader == NOBODY
                else sheets.SAY_AHEAD
                if leader == seat
                else sheets.SAY_BEHIND
            )
        return sheets.SAY_OUT if seat == table.out and match.from_place >= 0 else sheets.QUIET

    def _tallies(self, seat: int, now: int) -> None:
        match, panel, layout = self.match, self.panel, self.panel.layout
        stock = match.size[seat * SIDE + STOCK]
        if stock != self._stocks[seat]:
            x = layout.row_x(0, 5)
            panel.face(seat)
            if not stock or self._stocks[seat] <= 0:
                panel.draw(sheets.CARD, sheets.COUNTED_BACK if stock else BARE, x, layout.centre_y)
            if stock:
                self._number(stock, x + layout.card_w // 2, layout.height // 2)
            self._stocks[seat] = stock
            if self._waiting:
                return
        total = match.standing[seat]
        if total != self._totals[seat]:
            if self._totals[seat] < 0:
                self._badge(seat, sheets.TALLY + seat, 0)
            self._totals[seat] = total
            panel.face(seat)
            self._number(
                total, layout.row_x(0, 5) + layout.card_w * 5 // 8, layout.banner_y + layout.banner_h // 2
            )
        crowned = total < match.standing[1 - seat]
        if crowned != self._crowns[seat]:
            self._crowns[seat] = crowned
            self._badge(seat, sheets.CROWN if crowned else sheets.NO_BADGE, 4)
        if match.stage == RESULT and not self._dirty:
            self._fan(seat, self._frame(now, _FAN_MS, total))

    def _number(self, number: int, x: int, y: int) -> None:
        """Centred on this point."""
        panel, (_, width, height, _) = self.panel, self.panel.sheets[sheets.DIGIT]
        y -= height // 2
        panel.draw(sheets.DIGIT, number // 10 or sheets.NO_DIGIT, x - width, y)
        panel.draw(sheets.DIGIT, number % 10 if number > 9 else sheets.NO_DIGIT, x, y)
        if number <= 9:
            panel.draw(sheets.DIGIT, number, x - width // 2, y)

    def _fan(self, seat: int, cards: int) -> None:
        """Spreads a seat's cards over its row, so that a child can see who has fewer."""
        layout = self.panel.layout
        self.panel.face(seat)
        while self._fans[seat] < cards and not self._waiting:
            along = self._fans[seat] * 4 * layout.pitch // PACK // layout.rim * layout.rim
            self.panel.draw(sheets.CARD, sheets.BACK, layout.row_x(0, 5) + along, layout.row_y)
            self._fans[seat] += 1

    def _clear_fans(self) -> None:
        layout = self.panel.layout
        for seat in range(self._ends):
            self.panel.face(seat)
            self.panel.fill(0, layout.row_y, layout.width, layout.card_h, FELT)
            self._fans[seat] = 0
        self.panel.face(0)
        for pile in range(CENTRE):
            self._drawn_looks[pile] = UNKNOWN
        self._dirty = self._shown
