"""The table for classic, four and speed."""

from __future__ import annotations

from micropython import const

from spit.games.race.picture import Picture
from spit.play.stages import ENDED, PICK, RACE, RESULT, STUCK, WAIT
from spit.rules import SLAP
from spit.rules.cards import NO_CARD, PACK
from spit.rules.moves import seat_of
from spit.rules.race import CENTRE, SIDE, STOCK
from spit.rules.table import NOBODY, PILES
from spit.screens import sheets
from spit.screens.colours import FELT
from spit.screens.sheets import BARE, BLANK, DEPTH, DEPTHS, GLOW, MOVER, THICK, THICKNESSES
from spit.screens.table import SHOUT_MS, UNKNOWN, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.referee import Referee

_HAND_MS = const(70)
_FAN_MS = const(14)
_ROW = const(0b11111)
_FIRST = b"\0\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0\4\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0"  # a number's lowest bit


class View(TableView):
    referee: Referee

    def clear(self) -> None:
        TableView.clear(self)
        self._edges = bytearray(PILES)
        self._arrow = 0
        self._stocks, self._totals, self._crowns, self._fans = [-1, -1], [-1, -1], [False, False], [0, 0]
        self._drawn_top = self.picture.top
        self._kit = self._looks, self._drawn_looks, self._faces, self._edges, self._columns, self._rows

    def paint(self) -> bool:
        """This is the path of a press, so its usual case calls nothing but the stamps."""
        picture, journal = self.picture, self.referee.journal
        if self._read != journal.count:
            self._notice_moves()
            self._first = seat_of(journal.move(journal.count - 1))
            picture.choose_cards()
        dirty = self._dirty
        if not dirty or self._paused:
            return True
        looks, drawn_looks, faces, edges, columns, rows = self._kit
        top, size = picture.top, picture.size
        waiting, face = self._waiting, self._face
        while dirty:
            seat = self._first ^ (not dirty >> self._first * SIDE & _ROW)
            places = dirty >> seat * SIDE & _ROW
            pile = CENTRE + _FIRST[dirty >> CENTRE] if dirty >> CENTRE else seat * SIDE + _FIRST[places]
            card, look = top[pile], looks[pile]
            if look == drawn_looks[pile] <= GLOW and card != NO_CARD and card != faces[pile]:
                faces[pile] = card
                face(card, columns[pile], rows[pile])
            else:
                self._card(pile, card)
            if pile < CENTRE:
                under = size[pile] - 1 if card != NO_CARD and look <= GLOW else 0
                if under != edges[pile]:
                    edges[pile] = under
                    self._depth(
                        seat * DEPTHS + (under if under < DEPTHS else DEPTHS - 1),
                        columns[pile],
                        self._depth_rows[seat],
                    )
            dirty ^= 1 << pile
            if waiting:
                break
        self._dirty = dirty
        if not dirty:
            picture.read_moves()
            self._point()
        return not dirty

    def _top(self) -> bytearray:
        return self.picture.top

    def _furnish(self) -> None:
        self.picture = Picture(self.referee)
        self._first = 0  # the seat whose cards are drawn first
        panel, layout = self.panel, self.panel.layout
        self._put(CENTRE, layout.centre_x, layout.centre_y)
        self._put(CENTRE + 1, layout.width - layout.centre_x - layout.card_w, layout.centre_y)
        for x in (layout.row_x(0, 5), layout.width - layout.row_x(0, 5) - layout.card_w)[: self._ends]:
            self._also_covered.append((layout.centre_y, x))  # the stocks
        self._depth, self._mover = panel.stamp(DEPTH), panel.stamp(MOVER)
        near = layout.row_y + layout.card_h
        self._depth_rows = [
            panel.span(1, y, layout.depth_h) for y in (near, layout.height - near - layout.depth_h)
        ]
        _, width, height, _ = panel.sheets[MOVER]
        self._arrow_columns = panel.span(0, (layout.width - width) // 2, width)
        self._arrow_rows = panel.span(1, (layout.height - height) // 2, height)

    def _point(self) -> None:
        if self._arrow != self.picture.arrow:
            self._arrow = self.picture.arrow
            self._mover(self._arrow, self._arrow_columns, self._arrow_rows)

    def _middle(self, now: int) -> None:
        referee, picture, layout = self.referee, self.picture, self.panel.layout
        picture.follow()
        if picture.top is not self._drawn_top:
            self._drawn_top, self._dirty = picture.top, self._shown
        if referee.stage != RESULT and (self._fans[0] or self._fans[1]):
            self._clear_fans()
        for centre in range(2):
            look = GLOW if referee.stage == PICK else BLANK
            if referee.stage == ENDED and picture.taken and (picture.arrow - 1) % 2 == centre:
                frame = self._frame(now, _HAND_MS, sheets.HAND_FRAMES - 1)
                look = sheets.HAND + (picture.arrow - 1) // 2 * sheets.HAND_FRAMES + frame
            self._look(CENTRE + centre, look)
            if picture.thickness[centre] != self._edges[CENTRE + centre]:
                thickness = self._edges[CENTRE + centre] = picture.thickness[centre]
                x = self._x[CENTRE + centre] + (layout.card_w if centre else -layout.arrow_w)
                self.panel.draw(THICK, centre * THICKNESSES + thickness, x, layout.centre_y)
        self._point()

    def _look_of(self, seat: int, place: int) -> int:
        return BARE if self.referee.stage == RESULT else BLANK

    def _news(self, seat: int, now: int) -> int:
        referee, table = self.referee, self.referee.table
        stage = referee.stage
        if stage == RACE:
            fresh = not self.picture.arrow and not self._frame(now, SHOUT_MS, 1)
            return sheets.SAY_SPIT if fresh else sheets.QUIET
        if stage == STUCK:
            return sheets.SAY_STUCK
        if referee.is_choosing() and not table.may_take(seat):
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
        return sheets.SAY_OUT if seat == table.out and not self.picture.taken else sheets.QUIET

    def _tallies(self, seat: int, now: int) -> None:
        referee, panel, layout = self.referee, self.panel, self.panel.layout
        stock = self.picture.size[seat * SIDE + STOCK]
        if stock != self._stocks[seat]:
            x = layout.row_x(0, 5)
            panel.face(seat)
            if not stock or self._stocks[seat] <= 0:
                panel.draw(sheets.CARD, sheets.COUNTED_BACK if stock else BARE, x, layout.centre_y)
            if stock:
                self._number(stock, self._stocks[seat], x + layout.card_w // 2, layout.height // 2)
            self._stocks[seat] = stock
            if self._waiting:
                return
        total = self.picture.standing[seat]
        if total != self._totals[seat]:
            if self._totals[seat] < 0:
                self._badge(seat, sheets.TALLY + seat, 0)
            panel.face(seat)
            x, y = layout.row_x(0, 5) + layout.card_w * 5 // 8, layout.banner_y + layout.banner_h // 2
            self._number(total, self._totals[seat], x, y)
            self._totals[seat] = total
        crowned = total < self.picture.standing[1 - seat]
        if crowned != self._crowns[seat]:
            self._crowns[seat] = crowned
            self._badge(seat, sheets.CROWN if crowned else sheets.NO_BADGE, 4)
        if referee.stage == RESULT and not self._dirty:
            self._fan(seat, self._frame(now, _FAN_MS, total))

    def _number(self, number: int, before: int, x: int, y: int) -> None:
        """Centred on this point."""
        panel, (_, width, height, _) = self.panel, self.panel.sheets[sheets.DIGIT]
        y -= height // 2
        dotted = number == 6 or number == 9  # or the far end would read the other
        if number > 9 or dotted:
            panel.draw(sheets.DIGIT, number // 10 or number, x - width, y)
            panel.draw(sheets.DIGIT, sheets.POINT if dotted else number % 10, x, y)
            return
        if before > 5:
            panel.draw(sheets.DIGIT, sheets.NO_DIGIT, x - width, y)
            panel.draw(sheets.DIGIT, sheets.NO_DIGIT, x, y)
        panel.draw(sheets.DIGIT, number, x - width // 2, y)

    def _fan(self, seat: int, cards: int) -> None:
        """Spreads a seat's cards over its row, so that a child can see who has fewer."""
        layout = self.panel.layout
        self.panel.face(seat)
        while self._fans[seat] < cards and not self._waiting:
            along = self._fans[seat] * (4 * layout.pitch // PACK) // layout.rim * layout.rim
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
