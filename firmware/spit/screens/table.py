"""The felt, the two rows and what stands by them: the part of the picture that every game has."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER
from spit.play.seat import LOCKED, RESTING
from spit.play.stages import COUNT, PAUSED, RACE, READY
from spit.rules.moves import GIVE, kind_of
from spit.screens import sheets
from spit.screens.colours import FELT
from spit.screens.lane import FLIGHT_MS, Lane
from spit.screens.marks import NO_CURSOR, Marks
from spit.screens.panel import HEIGHT, WIDTH
from spit.screens.places import Place, rank_pictures
from spit.screens.sheets import BACK, BLANK, EMPTY, GLOW, PLAIN, SEAT_RIM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sized

    from spit.play.match import Match
    from spit.screens.panel import Panel

SHOUT_MS = const(600)
_BLINK_MS = const(300)
_DEAL_STEP_MS = const(50)
_UPSET_MS = const(500)  # for which a lost race shows, or a wrong press that costs nothing
_TOUCHED_MS = const(150)  # for which a press that did nothing shows
_EVENING_MS = const(1500)


class TableView:
    """`paint` draws the cards that moved. `update` draws all else, and can wait a millisecond or two.

    Both stop early when `waiting`, the queue of presses, has something in it.
    """

    def __init__(self, panel: Panel, match: Match, waiting: Sized, ends: int = 2) -> None:
        self.panel = panel
        self.referee = referee = match.referee
        self.controls = match.controls
        self._waiting = waiting
        self._ends = ends  # 1 leaves the far end to the lesson
        self._painted = self._flown = referee.journal.count  # the moves before these have been dealt with
        self._unread = self._unfinished = 0  # a bit for each pile whose rank, or the rest of it, is due
        self._seen, self._wake = -1, NEVER
        self._paused = False
        self._evening = [0, 0]  # by seat: until when it is told of a gift, or NEVER if it has yet to be
        layout, table = panel.layout, referee.table
        self.top, self.size = table.top, table.size  # as they are on show
        self._lanes = [Lane(panel, seat) for seat in range(ends)]
        self._ranks = [rank_pictures(numbers) for numbers in referee.terms.numbers]
        self._places = {
            seat * table.stride + place: Place(
                panel, seat, layout.row_x(place, table.places), self._ranks[seat]
            )
            for seat in range(ends)
            for place in range(table.places)
        }
        xs, coloured = (
            [self._over(place) for place in range(table.places)],
            not self.controls.scheme.has_cursor,
        )
        self._marks = [Marks(panel, seat, xs, coloured) for seat in range(ends)]
        middle, rows = self._furnish(), sorted(self._places)[: ends * table.places]
        self._rows = [self._places[pile] for pile in rows]
        # By seat: the middle is drawn first, and then that seat's row.
        self._orders = bytes(middle + rows), bytes(middle + rows[table.places :] + rows[: table.places])
        self._near, self._shown = (1 << table.places) - 1, sum([1 << pile for pile in self._places])
        self.clear()

    def clear(self) -> None:
        """Lays the felt, after which `update` and `paint` draw everything."""
        panel, layout = self.panel, self.panel.layout
        panel.face(0)
        panel.fill(0, 0, layout.width, layout.height, FELT)
        self._unread = self._unfinished = self._round = 0
        self._row_states, self._seen = [-1, -1], -1
        for seat in range(self._ends):
            self._lanes[seat].forget()
            self._marks[seat].forget()
        for place in self._places.values():
            place.forget()

    def paint(self) -> bool:
        """Draws the piles that changed: every rank, and then the rest. False if a press cut it short."""
        journal, places, waiting = self.referee.journal, self._places, self._waiting
        if self._painted != journal.count:
            self._unread |= self._piles_moved(self._painted) & self._shown
            self._painted = journal.count
        unread, top = self._unread, self.top
        if self._paused or not (unread or self._unfinished):
            return True
        self._unfinished |= unread
        if unread == self._shown:  # as when the cards are turned up after a pause
            self._lay_blanks()
        order = self._orders[not unread & self._near]
        for pile in order:
            if unread >> pile & 1:
                places[pile].show_rank(top[pile])
                unread ^= 1 << pile
                if waiting:
                    self._unread = unread
                    return False
                if not unread:
                    break
        self._unread = 0
        self._follow()
        for pile in order:
            if self._unfinished >> pile & 1:
                while waiting or not places[pile].finish(top[pile], self.size[pile]):
                    if waiting:
                        return False
        self._unfinished = 0
        return True

    def update(self, now: int) -> int:
        """Returns when it next has something to draw."""
        referee, lanes = self.referee, self._lanes
        if (referee.stage == PAUSED) != self._paused:
            self._paused = not self._paused
            self.clear()
        if self._paused:
            return NEVER
        # The frames of a flight come thick and fast, so they do not go over the whole table each time.
        cursors = self.controls.cursors
        seen = (referee.changes + referee.cues) << 6 | cursors[0] << 3 | cursors[1]
        lane = lanes[lanes[-1].due < lanes[0].due]
        if seen != self._seen or now >= self._wake or lane.due == NEVER:
            self._go_over(now)
            self._seen = -1 if self._waiting or self._unread or self._unfinished else seen
            lane = lanes[lanes[-1].due < lanes[0].due]
        if self._unread or self._unfinished or self._waiting:
            return now
        if now >= lane.due:
            lane.move()
            if lane.due == NEVER:
                self._wake = now
        return min(self._wake, lanes[0].due, lanes[-1].due)

    def show_winners(self, winners: list[int]) -> None:
        """For a replay, which has no screen of results."""
        for seat in range(2):
            banner = sheets.SAY_WIN if seat in winners else sheets.SAY_LOSE if winners else sheets.SAY_DRAW
            self._lanes[seat].say(banner)

    def _furnish(self) -> list[int]:
        """Adds this game's own places, and returns their piles."""
        return []

    def _piles_moved(self, first: int) -> int:
        """A bit for each pile that looks different for this move or a later one."""
        return self.referee.journal.piles_since(first)

    def _follow(self) -> None:
        """Whatever else the cards that moved should show, once they can be read."""

    def _fly(self, move: int, ms: int) -> None:
        """Starts any motion that shows a move."""

    def _middle(self, now: int) -> None:
        raise NotImplementedError

    def _tallies(self, seat: int, now: int) -> None:
        raise NotImplementedError

    def _news(self, seat: int, now: int) -> int:
        """The seat's banner, when it is none of those that all games share."""
        raise NotImplementedError

    def _look_of(self, seat: int, place: int) -> int:
        return BLANK

    def _go_over(self, now: int) -> None:
        journal, waiting = self.referee.journal, self._waiting
        self._wake = NEVER
        while self._flown < journal.count and not waiting:
            if now < journal.time(self._flown) + FLIGHT_MS:
                self._fly(journal.move(self._flown), journal.time(self._flown))
            if kind_of(journal.move(self._flown)) == GIVE:
                self._evening[0] = self._evening[1] = NEVER
            self._flown += 1
        if not waiting:
            self._middle(now)
        for turn in range(self._ends):
            seat = turn ^ self.referee.favoured if self._ends > 1 else 0
            if not waiting:
                self._row(seat, now)
            if not waiting:
                self._banner(seat, now)
            if not waiting:
                self._mark_row(seat, now)
            if not waiting:
                self._tallies(seat, now)

    def _lay_blanks(self) -> None:
        for pile in self._orders[0]:
            if self._places[pile] in self._rows:
                self._places[pile].turn_up(self.top[pile])
        self.panel.draw_in(sheets.ROW_CARD + sheets.WHOLE, self._rows)

    def _over(self, place: int) -> int:
        """The middle of a row's place."""
        return self._places[place].x + self.panel.layout.card_w // 2

    def _dress(self, pile: int, look: int, rim: int) -> None:
        place = self._places[pile]
        if look != place.look or rim != place.rim:
            place.look, place.rim = look, rim
            self._unread |= 1 << pile

    def _frame(self, now: int, frame_ms: int, frames: int) -> int:
        """Which frame is due of an animation that began with this stage. It stays on the last."""
        frame = (now - self.referee.stage_at) // frame_ms
        if frame >= frames:
            return frames
        self._wake = min(self._wake, self.referee.stage_at + (frame + 1) * frame_ms)
        return frame

    def _lately(self, at: int, seat: int, now: int) -> bool:
        """Whether something upset the seat a moment ago, and it has not moved since."""
        if now >= at + _UPSET_MS or at < self._lanes[seat].flown_at:
            return False
        self._wake = min(self._wake, at + _UPSET_MS)
        return True

    def _cursor(self, seat: int) -> int:
        pointing = self.controls.scheme.has_cursor and not self.referee.seats[seat].level
        return self.controls.cursors[seat] if pointing else NO_CURSOR

    def _row(self, seat: int, now: int) -> None:
        referee = self.referee
        me, places, side = referee.seats[seat], referee.table.places, seat * referee.table.stride
        dealt = self._frame(now, _DEAL_STEP_MS, 2 * places) if referee.stage == READY else 2 * places
        missing = referee.is_missing_a_play(seat)
        nudged = missing and not self._frame(now, _BLINK_MS, NEVER) & 1
        glowing = me.choices if (me.hints and not missing) or nudged else 0
        if referee.hidden or me.state == LOCKED:
            dealt = places
        cursor = self._cursor(seat) if referee.in_play() else NO_CURSOR
        # All that the row's look depends on, as one number, since a tuple would allocate.
        state = dealt | cursor << 4 | glowing << 7 | referee.stage << 13
        if state == self._row_states[seat]:
            return
        self._row_states[seat] = state
        for place in range(places):
            look = self._look_of(seat, place) if dealt > places + place else BACK if dealt > place else EMPTY
            rim = GLOW if glowing >> place & 1 else SEAT_RIM + seat if place == cursor else PLAIN
            self._dress(side + place, look, rim)

    def _banner(self, seat: int, now: int) -> None:
        referee, me, lane = self.referee, self.referee.seats[seat], self._lanes[seat]
        if me.state == LOCKED:
            self._drain(seat, sheets.SAY_LOCKED, now)
        elif self._lately(me.wrong_at, seat, now):
            lane.say(sheets.SAY_OOPS)
        elif referee.stage != COUNT and self._is_evening(seat, now):
            lane.say(sheets.SAY_EVENING)
        elif referee.stage == READY:
            lane.say(sheets.SAY_READY if me.ready else sheets.SAY_PRESS)
        elif referee.stage == COUNT:
            lane.say(sheets.QUIET + referee.beat)
        elif me.state == RESTING and (referee.stage == RACE or referee.is_choosing()):
            self._drain(seat, sheets.SAY_WAIT, now)
        elif self._lately(me.beaten_at, seat, now):
            lane.say(sheets.SAY_BEATEN)
        elif referee.is_missing_a_play(seat):
            lane.say(sheets.SAY_LOOK)
        else:
            lane.say(self._news(seat, now))

    def _drain(self, seat: int, bar: int, now: int) -> None:
        me = self.referee.seats[seat]
        self._wake = min(self._wake, now + self._lanes[seat].drain(bar, me.free_at - now, max(1, me.wait_ms)))

    def _is_evening(self, seat: int, now: int) -> bool:
        """The words stay for a while after the last card has crossed."""
        if self._evening[seat] == NEVER or self._is_crossing():
            self._evening[seat] = now + _EVENING_MS
        if now < self._evening[seat]:
            self._wake = min(self._wake, self._evening[seat])
        return now < self._evening[seat]

    def _is_crossing(self) -> bool:
        """Whether cards that "even it up" has moved are still on their way."""
        return False

    def _mark_row(self, seat: int, now: int) -> None:
        """A wrong card has a cross, and a press that did nothing has a ring."""
        me, answer = self.referee.seats[seat], 0
        if 0 <= me.idle_at <= now < me.idle_at + _TOUCHED_MS:
            answer, self._wake = sheets.TOUCHED, min(self._wake, me.idle_at + _TOUCHED_MS)
        elif me.state == LOCKED and me.wrong_at >= max(0, me.idle_at):
            answer = sheets.CROSSED
        self._marks[seat].show(self._cursor(seat), answer, me.idle_place)

    def _show_round(self, x: int) -> None:
        if self._round != self.referee.round:
            self._round, y = self.referee.round, self.panel.layout.height // 2
            self.panel.face(0)
            self.panel.draw(sheets.ROUND, x, y)
            self._number(sheets.ROUND_COUNT, min(self._round, 99), x, y)

    def _number(self, sheet: int, number: int, x: int, y: int) -> None:
        panel = self.panel
        if number < 10:
            panel.draw(sheet + sheets.NO_NUMBER, x, y)
            panel.draw(sheet + (sheets.BARRED + number // 9 if number == 6 or number == 9 else number), x, y)
            return
        header, sideways = panel.find(sheet), sheet == sheets.ROUND_COUNT
        across, up = 0 if sideways else header[WIDTH], header[HEIGHT] if sideways else 0
        x, y = x - (across + 1) // 2, y + (up + 1) // 2
        panel.draw(sheet + number // 10, x, y)
        panel.draw(sheet + number % 10, x + across, y - up)
