"""The felt, the two rows and what stands by them: the part of the picture that every game has."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER
from spit.play.seat import LOCKED, RESTING
from spit.play.stages import COUNT, PAUSED, RACE, READY
from spit.rules.cards import NO_CARD
from spit.rules.table import PILES
from spit.screens import sheets
from spit.screens.colours import FELT
from spit.screens.sheets import BLANK, CARD, EMPTY, FACE, GLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sized

    from spit.play.match import Match
    from spit.screens.layout import Layout
    from spit.screens.panel import Panel

UNKNOWN = const(255)
SHOUT_MS = const(600)
_BLINK_MS = const(300)
_DEAL_STEP_MS = const(50)


class TableView:
    """`paint` draws the cards that moved. `update` draws all else, and can wait a millisecond or two.

    Both stop early when `waiting`, the queue of presses, has something in it.
    """

    def __init__(self, panel: Panel, match: Match, waiting: Sized, ends: int = 2) -> None:
        self.panel = panel
        self.referee = referee = match.referee
        self.controls = match.controls
        self._read = referee.journal.count  # the moves before this have been noticed
        self._waiting = waiting
        self._ends = ends  # 1 leaves the far end to the lesson
        self._x, self._y = [0] * PILES, [0] * PILES
        self._columns, self._rows = [b""] * PILES, [b""] * PILES  # of each pile's face
        self._looks = bytearray([EMPTY] * PILES)  # each pile's CARD frame, as wanted
        self._dirty = self._shown = 0  # a bit for each pile
        self._also_covered: list[tuple[int, int]] = []  # y and x of cards that are not piles
        self._row_states = [-1, -1]
        self._wake = NEVER
        self._paused = False
        self._face = panel.stamp(FACE)
        panel.face(0)
        layout, table = panel.layout, referee.table
        for place in range(table.places):
            x, y = layout.row_x(place, table.places), layout.row_y
            self._put(place, x, y)
            if ends > 1:
                self._put(
                    table.stride + place, layout.width - x - layout.card_w, layout.height - y - layout.card_h
                )
        self._furnish()
        self.clear()

    def clear(self) -> None:
        """Lays the felt, after which `paint` and `update` draw everything."""
        panel, layout = self.panel, self.panel.layout
        panel.face(0)
        self._dirty = 0 if self._paused else self._shown
        piles = [pile for pile in range(PILES) if self._dirty >> pile & 1]
        corners = [(self._y[pile], self._x[pile]) for pile in piles] + (
            [] if self._paused else self._also_covered
        )
        panel.fill_all(_around(sorted(corners), layout), FELT)
        # What is on the panel: by pile, and then by seat.
        self._drawn_looks, self._faces = bytearray([UNKNOWN] * PILES), bytearray([NO_CARD] * PILES)
        self._banners, self._marks = [sheets.QUIET] * 2, [-1, -1]
        blank = panel.read(CARD, BLANK)
        for pile in piles:
            if self._looks[pile] == BLANK and self._top()[pile] != NO_CARD:
                self._drawn_looks[pile] = BLANK
                panel.send(self._x[pile], self._y[pile], layout.card_w, layout.card_h, blank)

    def paint(self) -> bool:
        """Draws the piles that changed, the last mover's first. False if a press cut it short."""
        raise NotImplementedError

    def update(self, now: int) -> int:
        """Returns when it next has something to draw."""
        if (self.referee.stage == PAUSED) != self._paused:
            self._paused = not self._paused
            self.clear()
        if self._paused:
            return self._show_pause()
        self._wake = NEVER
        self._middle(now)
        for turn in range(self._ends):
            seat = turn ^ self.referee.favoured if self._ends > 1 else 0
            self._row(seat, now)
            if not self._waiting:
                self._banner(seat, now)
            if not self._waiting:
                self._mark_row(seat)
            if not self._waiting:
                self._tallies(seat, now)
        self.panel.face(0)
        return now if self._dirty or self._waiting else self._wake

    def _top(self) -> bytearray:
        """The card on show on each pile."""
        return self.referee.table.top

    def _notice_moves(self) -> None:
        journal = self.referee.journal
        self._dirty |= journal.piles_since(self._read) & self._shown
        self._read = journal.count

    def _furnish(self) -> None:
        """Works out where this game's own things go."""

    def _middle(self, now: int) -> None:
        raise NotImplementedError

    def _tallies(self, seat: int, now: int) -> None:
        raise NotImplementedError

    def _news(self, seat: int, now: int) -> int:
        """The seat's banner, when it is none of those that all games share."""
        raise NotImplementedError

    def _look_of(self, seat: int, place: int) -> int:
        return BLANK

    def _show_pause(self) -> int:
        layout = self.panel.layout
        step = layout.banner_h * 3 // 2
        y = layout.height * 3 // 4 - step - layout.banner_h // 2
        for seat in range(2):
            banner = sheets.SAY_READY if self.referee.seats[seat].ready else sheets.SAY_GO_ON
            if banner != self._banners[seat]:
                self._banners[seat] = banner
                self._say(seat, sheets.SAY_PAUSED, y)
                if not self.referee.seats[seat].level or self.referee.unattended:
                    self._say(seat, banner, y + step)
                    self._say(seat, sheets.SAY_QUIT, y + 2 * step)
        self.panel.face(0)
        return NEVER

    def announce(self, winners: list[int]) -> None:
        """For a replay, which has no screen of results."""
        for seat in range(2):
            banner = sheets.SAY_WIN if seat in winners else sheets.SAY_LOSE if winners else sheets.SAY_DRAW
            self._say(seat, banner, self.panel.layout.banner_y)
        self.panel.face(0)

    def _say(self, seat: int, banner: int, y: int) -> None:
        layout = self.panel.layout
        self.panel.face(seat)
        self.panel.draw(sheets.BANNER, banner, (layout.width - layout.banner_w) // 2, y)

    def _put(self, pile: int, x: int, y: int) -> None:
        self._x[pile], self._y[pile] = x, y
        self._shown |= 1 << pile
        _, width, height, _ = self.panel.sheets[FACE]
        rim, rows = self.panel.layout.rim, self._rows
        self._columns[pile], span = self.panel.span(0, x + rim, width), self.panel.span(1, y + rim, height)
        rows[pile] = rows[rows.index(span)] if span in rows else span  # one copy for a whole row

    def _look(self, pile: int, look: int) -> None:
        if look != self._looks[pile]:
            self._looks[pile] = look
            self._dirty |= 1 << pile

    def _card(self, pile: int, card: int) -> None:
        look = self._looks[pile]
        if card == NO_CARD and look <= sheets.BACK:
            look = EMPTY
        if look != self._drawn_looks[pile]:
            self._drawn_looks[pile], self._faces[pile] = look, NO_CARD
            self.panel.draw(CARD, look, self._x[pile], self._y[pile])
        if look <= GLOW and card != self._faces[pile]:
            self._faces[pile] = card
            self._face(card, self._columns[pile], self._rows[pile])

    def _frame(self, now: int, frame_ms: int, frames: int) -> int:
        """Which frame is due of an animation that began with this stage. It stays on the last."""
        frame = (now - self.referee.stage_at) // frame_ms
        if frame >= frames:
            return frames
        self._wake = min(self._wake, self.referee.stage_at + (frame + 1) * frame_ms)
        return frame

    def _blink(self, now: int) -> bool:
        return not self._frame(now, _BLINK_MS, NEVER) & 1

    def _row(self, seat: int, now: int) -> None:
        referee = self.referee
        me, places, side = referee.seats[seat], referee.table.places, seat * referee.table.stride
        dealt = self._frame(now, _DEAL_STEP_MS, 2 * places) if referee.stage == READY else 2 * places
        nudged = referee.nudging and me.choices and self._blink(now)
        glowing = me.choices if (me.hints and not referee.nudging) or nudged else 0
        state = dealt | glowing << 4 | referee.stage << 10
        if state == self._row_states[seat]:
            return
        self._row_states[seat] = state
        for place in range(places):
            if dealt <= places + place:
                look = sheets.BACK if dealt > place else EMPTY
            else:
                look = GLOW if glowing >> place & 1 else self._look_of(seat, place)
            self._look(side + place, look)

    def _banner(self, seat: int, now: int) -> None:
        referee, me = self.referee, self.referee.seats[seat]
        if me.state == LOCKED:
            banner = sheets.SAY_OOPS
        elif referee.stage == READY:
            banner = sheets.SAY_READY if me.ready else sheets.SAY_PRESS
        elif referee.stage == COUNT:
            banner = referee.beat
        elif referee.stage == RACE and me.state == RESTING:
            banner = sheets.SAY_WAIT
        elif referee.nudging and me.choices:
            banner = sheets.SAY_LOOK
        else:
            banner = self._news(seat, now)
        if banner != self._banners[seat]:
            self._banners[seat] = banner
            self._say(seat, banner, self.panel.layout.banner_y)

    def _mark_row(self, seat: int) -> None:
        """Each pile's colour, or the cursor, or crosses during a lock-out."""
        referee, me = self.referee, self.referee.seats[seat]
        marks = (
            sheets.UNMARKED
            if me.level or not self.controls.scheme.has_cursor
            else self.controls.cursors[seat]
        ) << 1 | (me.state == LOCKED)
        before, self._marks[seat] = self._marks[seat], marks
        if marks == before:
            return
        panel, layout, places = self.panel, self.panel.layout, referee.table.places
        x = layout.row_x(0, places) + (layout.card_w - panel.sheets[sheets.MARK][1]) // 2
        coloured = not self.controls.scheme.has_cursor
        panel.face(seat)
        for place in range(places):
            mark = _mark(seat, place, marks, coloured)
            if mark != (sheets.UNMARKED if before < 0 else _mark(seat, place, before, coloured)):
                panel.draw(sheets.MARK, mark, x + place * layout.pitch, layout.mark_y)

    def _badge(self, seat: int, badge: int, place: int) -> None:
        """Beside the banner, over the row's first place or its fifth."""
        self.panel.face(seat)
        self.panel.draw(sheets.BADGE, badge, self.panel.layout.row_x(place, 5), self.panel.layout.banner_y)


def _mark(seat: int, place: int, marks: int, coloured: bool) -> int:
    if marks >> 1 == place:
        return sheets.CURSOR + seat
    if marks & 1:
        return sheets.CROSSED
    return place if coloured else sheets.UNMARKED


def _around(corners: list[tuple[int, int]], layout: Layout) -> list[tuple[int, int, int, int]]:
    """Boxes that cover the screen but for cards at these places, which are sorted and given as y, x."""
    boxes, done, x = [], 0, 0
    width, card_w, card_h = layout.width, layout.card_w, layout.card_h
    for top, left in corners + [(layout.height, 0)]:
        if top >= done:
            boxes += [(x, done - card_h, width - x if done else 0, card_h), (0, done, width, top - done)]
            done, x = top + card_h, 0
        boxes.append((x, top, left - x, card_h))
        x = left + card_w
    return boxes
