"""The felt, the two rows and what stands by them: the part of the picture that every game has."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.catalogue.pictures import EMPTY, FACE_DOWN, GLOW, PLAIN, SEAT_RIM
from spit.memory import load
from spit.play import NEVER
from spit.play.referee import SPIT_BEAT
from spit.play.seat import LOCKED, RESTING
from spit.play.stages import COUNT, RACE, READY
from spit.play.terms import FIRST_OPPONENT
from spit.rules.moves import GIVE, kind_of, seat_of
from spit.screens.colours import FELT
from spit.screens.faces import draw_face, mood_picture
from spit.screens.lane import FLIGHT_MS, Lane
from spit.screens.marks import NO_CURSOR, Marks
from spit.screens.numbers import draw_round
from spit.screens.places import Place, rank_pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sized

    from spit.play.match import Match
    from spit.screens.panel import Panel, Spot

SHOUT_MS = const(600)
_BLINK_MS = const(300)
_DEAL_STEP_MS = const(50)
_UPSET_MS = const(500)  # for which a lost race shows, or a wrong press that costs nothing
_TOUCHED_MS = const(150)  # for which a press that did nothing shows
_GIFT_MS = const(1500)
_GREETING_MS = const(1200)
_GILD_MS = const(70)


class TableView:
    """Draws the table: `paint` the cards that moved, and `update` all else, which can wait a moment.

    Both stop early when `waiting`, the queue of presses, has something in it.
    """

    notice = 0  # a banner that takes the place of all others
    _face_at: tuple[int, int] | None = None  # where each seat's picture is, if it has room

    def __init__(self, panel: Panel, match: Match, waiting: Sized, ends: int) -> None:
        self.panel = panel
        self.referee = referee = match.referee
        self.controls = match.controls
        self._waiting = waiting
        self._ends = ends  # 1 leaves the far end to the lesson
        self._painted = self._flown = referee.journal.count  # the moves before these have been dealt with
        self._unread = self._unfinished = 0  # a bit for each pile whose rank, or the rest, is yet to draw
        self._seen, self._wake = -1, NEVER
        self._gift_until = [0, 0]  # by seat: until when it is told of a gift, or NEVER if it has yet to be
        self._giver = self._given = 0  # of the gifts that are being told of
        layout, table = panel.layout, referee.table
        self.top, self.size = table.top, table.size  # as they are on show
        self._winners = 0  # a bit for each, once the match is decided
        timed = referee.terms.par_seconds and referee.unbroken
        self.clock = load("screens.clock").Clock(panel, referee) if timed else None
        self._lanes = [Lane(panel, seat) for seat in range(ends)]
        self._ranks = [rank_pictures(numbers) for numbers in referee.terms.numbers]
        self._places = {
            seat * table.stride + place: Place(
                panel, seat, layout.row_x(place, table.places), self._ranks[seat]
            )
            for seat in range(ends)
            for place in range(table.places)
        }
        xs = [self._middle_of(place) for place in range(table.places)]
        self._marks = [Marks(panel, seat, xs, not self.controls.scheme.has_cursor) for seat in range(ends)]
        middle, rows = self._add_places(), sorted(self._places)[: ends * table.places]
        self._rows = [self._places[pile] for pile in rows]
        self._row_piles = bytes(rows)
        self._blanks: list[Spot | None] = [None] * len(rows)
        # By seat: the middle is drawn first, and then that seat's row.
        self._orders = bytes(middle + rows), bytes(middle + rows[table.places :] + rows[: table.places])
        self._near, self._all_piles = (1 << table.places) - 1, sum([1 << pile for pile in self._places])
        self.clear()

    def clear(self) -> None:
        """Lays the felt, after which `update` and `paint` draw everything."""
        panel, layout = self.panel, self.panel.layout
        panel.face(0)
        panel.fill(0, 0, layout.width, layout.height, FELT)
        self._unread = self._unfinished = self._round = self._beat = 0
        self._row_states, self._seen = [-1, -1], -1
        self._moods, self._gilt = [-1, -1], [0, 0]
        for seat in range(self._ends):
            self._lanes[seat].forget()
            self._marks[seat].forget()
        for place in self._places.values():
            place.forget()

    def paint(self) -> bool:
        """Draws the piles that changed: every rank, and then the rest. False if a press cut it short."""
        journal, places, waiting = self.referee.journal, self._places, self._waiting
        if self._painted != journal.count:
            self._before_ranks()
            self._unread |= journal.piles_since(self._painted) & self._all_piles
            self._painted = journal.count
        unread, top = self._unread, self.top
        if not (unread or self._unfinished):
            return True
        self._unfinished |= unread
        if unread == self._all_piles:  # as when the cards are turned up after a pause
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
        self._after_ranks()
        unfinished = self._unfinished
        for pile in order:
            if unfinished >> pile & 1:
                place, card, size = places[pile], top[pile], self.size[pile]
                while not (waiting or place.finish(card, size)):
                    pass
                if waiting:
                    return False
        self._unfinished = 0
        return True

    def update(self, now: int) -> int:
        """Draws all but the cards, and returns when it next has something to draw."""
        referee, lanes = self.referee, self._lanes
        # A flight has many frames, so the rest of the table is looked at only if it may have changed.
        cursors = self.controls.cursors
        seen = (referee.changes + referee.signals_given) << 6 | cursors[0] << 3 | cursors[1]
        lane = lanes[lanes[-1].due < lanes[0].due]
        if seen != self._seen or now >= self._wake or lane.due == NEVER:
            self._draw_changes(now)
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
        """Tells each end whether it has won, for a replay, which has no page of results."""
        for seat in range(2):
            banner = (
                pictures.SAY_WIN if seat in winners else pictures.SAY_LOSE if winners else pictures.SAY_DRAW
            )
            self._lanes[seat].say(banner)

    def saying(self, seat: int) -> tuple[int, int]:
        """The count or the seat's banner, and any number beside it, for a host that reads the table aloud."""
        banner = pictures.QUIET + self._beat if self._beat else self._lanes[seat % self._ends].banner
        return banner, self._given * (0 <= banner - pictures.SAY_GIFT < 2)

    def _add_places(self) -> list[int]:
        """Adds this game's own places, and returns their piles."""
        raise NotImplementedError

    def _before_ranks(self) -> None:
        """Does whatever a new move needs before its piles are drawn. This is on the path of a press."""
        raise NotImplementedError

    def _after_ranks(self) -> None:
        """Sets whatever else the cards that moved should show, once their ranks can be read."""

    def _fly(self, move: int, ms: int) -> None:
        """Starts any motion that shows a move."""
        raise NotImplementedError

    def _draw_middle(self, now: int) -> None:
        """Draws whatever has changed between the two lanes."""
        raise NotImplementedError

    def _draw_score(self, seat: int, now: int) -> None:
        """Draws the seat's score, if that has changed."""
        raise NotImplementedError

    def _game_banner(self, seat: int, now: int) -> int:
        """The seat's banner, when it is none of those that all games share."""
        raise NotImplementedError

    def _look_of(self, seat: int, place: int) -> int:
        """How a card that has been dealt lies: BLANK shows its face."""
        raise NotImplementedError

    def _mood(self, seat: int) -> int:
        """The seat's mood, when nothing has startled it."""
        raise NotImplementedError

    def _forget_middle(self) -> None:
        """Forgets what was between the lanes, since the count has been drawn over it."""
        raise NotImplementedError

    def _last_move_ms(self) -> int:
        """How long the round's last move is shown, before anyone is shown to have won."""
        return 0

    def _draw_changes(self, now: int) -> None:
        """Goes over each part of the table, and draws those that have changed."""
        journal, waiting = self.referee.journal, self._waiting
        self._wake = NEVER
        while self._flown < journal.count and not waiting:
            move, ms = journal.move(self._flown), journal.time(self._flown)
            if now < ms + FLIGHT_MS:
                self._fly(move, ms)
            if kind_of(move) == GIVE:
                more = seat_of(move) == self._giver and now < max(self._gift_until)
                self._giver, self._given = seat_of(move), more * self._given + 1
                self._gift_until[0] = self._gift_until[1] = NEVER
            self._flown += 1
        if self.referee.is_decided() and not self._winners:
            self._winners = sum([1 << seat for seat in self.referee.winners()])
        counting = self._is_counting()
        if not (waiting or (counting and self._beat)):
            self._end_count()
            self._draw_middle(now)
        for turn in range(self._ends):
            seat = turn ^ self.referee.favoured if self._ends > 1 else 0
            if not waiting:
                self._set_row(seat, now)
            if not waiting:
                self._draw_banner(seat, now)
            if not waiting:
                self._mark_row(seat, now)
            if not waiting:
                self._draw_score(seat, now)
            if self._face_at and not waiting:
                self._show_face(seat, self._face_at, now)
            if self._winners >> seat & 1 and not (self._unread or self._unfinished):
                self._gild(seat, now)
        if counting and not (waiting or self._unread or self._unfinished) and self._beat != self.referee.beat:
            self._show_count()

    def _is_counting(self) -> bool:
        """Whether a round is starting, or going on after a pause. No card is in play in the middle then."""
        return self.referee.stage == COUNT and self.referee.beats == SPIT_BEAT

    def _show_count(self) -> None:
        self._beat = self.referee.beat
        self._draw_centred(0, pictures.NO_COUNT)
        for seat in range(2):
            self._draw_centred(seat, pictures.NO_COUNT + self._beat)

    def _end_count(self) -> None:
        if self._beat:
            self._beat = self._round = 0
            self._draw_centred(0, pictures.NO_COUNT)
            self._forget_middle()

    def _draw_centred(self, seat: int, picture: int) -> None:
        panel = self.panel
        panel.face(seat)
        panel.draw(picture, panel.layout.width // 2, panel.layout.centre_y)

    def _show_face(self, seat: int, at: tuple[int, int], now: int) -> None:
        referee, me = self.referee, self.referee.seats[seat]
        if self._has_won(now):
            mood = pictures.GLAD if self._winners >> seat & 1 else pictures.WORRIED
        elif me.state == LOCKED or self._is_upset(max(me.wrong_at, me.beaten_at), seat, now):
            mood = pictures.STARTLED
        elif me.acting and me.level >= FIRST_OPPONENT and referee.stage == RACE:
            mood = pictures.ACTING
        else:
            mood = self._mood(seat)
        if mood != self._moods[seat] and not (self._unread or self._unfinished):
            self.panel.face(seat)
            if self._moods[seat] < 0:
                draw_face(self.panel, referee.terms.picture(seat), mood, at[0], at[1])
            else:
                self.panel.draw(mood_picture(referee.terms.picture(seat), mood), at[0], at[1])
            self._moods[seat] = mood

    def _has_won(self, now: int) -> bool:
        """Whether the match is won, and it is time to show that."""
        return self._winners > 0 and self._frame(now, max(1, self._last_move_ms()), 1) > 0

    def _gild(self, seat: int, now: int) -> None:
        """Turns the winner's row to gold, a card at a time."""
        first, places = self._last_move_ms() // _GILD_MS, self.referee.table.places
        while self._gilt[seat] < self._frame(now, _GILD_MS, first + places) - first:
            self.panel.face(seat)
            self.panel.draw(pictures.GOLD_CARD, self._rows[self._gilt[seat]].x, self.panel.layout.row_y)
            self._gilt[seat] += 1

    def _lay_blanks(self) -> None:
        for at in range(len(self._rows)):
            place = self._rows[at]
            self._blanks[at] = place.spot if place.turn_up(self.top[self._row_piles[at]]) else None
        self.panel.stamp(pictures.ROW_CARD + pictures.WHOLE, self._blanks)

    def _middle_of(self, place: int) -> int:
        """The x of the middle of a row's place."""
        return self._places[place].x + self.panel.layout.card_w // 2

    def _set_look(self, pile: int, look: int, rim: int) -> None:
        """Sets how a pile is to look, for `paint` to draw."""
        place = self._places[pile]
        if look != place.look or rim != place.rim:
            place.look, place.rim = look, rim
            self._unread |= 1 << pile

    def _frame(self, now: int, frame_ms: int, frames: int) -> int:
        """Which frame is due of an animation that began with this stage. It stays on the last."""
        if self.panel.calm and frames > 1:  # it starts at its end, and a blink stays lit
            return 0 if frames == NEVER else frames
        frame = (now - self.referee.stage_at) // frame_ms
        if frame >= frames:
            return frames
        self._wake = min(self._wake, self.referee.stage_at + (frame + 1) * frame_ms)
        return frame

    def _is_upset(self, at: int, seat: int, now: int) -> bool:
        """Whether something upset the seat a moment ago, and it has not moved since."""
        if now >= at + _UPSET_MS or at < self._lanes[seat].flown_at:
            return False
        self._wake = min(self._wake, at + _UPSET_MS)
        return True

    def _cursor(self, seat: int) -> int:
        pointing = self.controls.scheme.has_cursor and not self.referee.seats[seat].level
        return self.controls.cursors[seat] if pointing else NO_CURSOR

    def _set_row(self, seat: int, now: int) -> None:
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
            look = (
                self._look_of(seat, place)
                if dealt > places + place
                else FACE_DOWN
                if dealt > place
                else EMPTY
            )
            rim = GLOW if glowing >> place & 1 else SEAT_RIM + seat if place == cursor else PLAIN
            self._set_look(side + place, look, rim)

    def _draw_banner(self, seat: int, now: int) -> None:
        referee, me, lane = self.referee, self.referee.seats[seat], self._lanes[seat]
        if self.notice:
            lane.say(self.notice)
        elif me.state == LOCKED:
            self._show_wait(seat, pictures.SAY_LOCKED, now)
        elif self._is_upset(me.wrong_at, seat, now):
            lane.say(pictures.SAY_OOPS)
        elif (referee.stage != COUNT or self._is_counting()) and self._shows_gift(seat, now):
            lane.say_gift(pictures.SAY_GIFT + (seat ^ self._giver), 0 if referee.table.tally else self._given)
        elif referee.stage == READY:
            lane.say(self._greeting(seat, now))
        elif self._is_counting():
            greeting = self._greeting(seat, now)  # drawing it allocates, so that is not done once beats show
            lane.say(
                pictures.QUIET if referee.hidden or (self._beat and greeting != lane.banner) else greeting
            )
        elif referee.stage == COUNT:
            lane.say(pictures.QUIET + referee.beat)
        elif me.state == RESTING and (referee.stage == RACE or referee.is_choosing()):
            self._show_wait(seat, pictures.SAY_WAIT, now)
        elif self._is_upset(me.beaten_at, seat, now):
            lane.say(pictures.SAY_BEATEN)
        elif referee.is_missing_a_play(seat):
            lane.say(pictures.SAY_LOOK)
        else:
            lane.say(self._game_banner(seat, now))

    def _greeting(self, seat: int, now: int) -> int:
        """The banner before a round. A name or "Match point!" shows briefly before a press is asked for."""
        referee, me = self.referee, self.referee.seats[seat]
        player = 0 if me.level else referee.terms.players[seat]
        news = (
            pictures.SAY_MATCH_POINT
            if referee.match_point
            else pictures.SAY_NAME + player - 1
            if player
            else 0
        )
        if me.ready:
            return news or pictures.SAY_READY
        return news if news and not self._frame(now, _GREETING_MS, 1) else pictures.SAY_PRESS

    def _show_wait(self, seat: int, bar: int, now: int) -> None:
        me = self.referee.seats[seat]
        self._wake = min(
            self._wake, now + self._lanes[seat].show_wait(bar, me.free_at - now, max(1, me.wait_ms))
        )

    def _shows_gift(self, seat: int, now: int) -> bool:
        """Whether to tell the seat of a gift. The words stay for a while after the last card has crossed."""
        if self._gift_until[seat] == NEVER or self._is_crossing():
            self._gift_until[seat] = now + _GIFT_MS
        if now < self._gift_until[seat]:
            self._wake = min(self._wake, self._gift_until[seat])
        return now < self._gift_until[seat]

    def _is_crossing(self) -> bool:
        """Whether cards that "even it up" has moved are still on their way."""
        return False

    def _mark_row(self, seat: int, now: int) -> None:
        """Draws the marks under a row: a cross for a wrong card, and a ring for a press that did nothing."""
        me, answer = self.referee.seats[seat], 0
        if 0 <= me.idle_at <= now < me.idle_at + _TOUCHED_MS:
            answer, self._wake = pictures.TOUCHED, min(self._wake, me.idle_at + _TOUCHED_MS)
        elif me.state == LOCKED and me.wrong_at >= max(0, me.idle_at):
            answer = pictures.CROSSED
        self._marks[seat].show(self._cursor(seat), answer, me.idle_place)

    def _show_round(self, x: int, now: int) -> None:
        referee, drawn = self.referee, self._round == self.referee.round
        self._round = referee.round
        if self.clock:
            self._wake = min(self._wake, self.clock.show(x, now, drawn))
        elif not drawn:
            draw_round(self.panel, referee.round, referee.terms.rounds, x)
