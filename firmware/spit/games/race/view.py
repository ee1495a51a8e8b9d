"""The table for classic, four and speed."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.catalogue.pictures import BARE, BLANK, EMPTY, FACE_DOWN, GLOW, PLAIN, SEAT_RIM
from spit.games.race.centre import Centre
from spit.games.race.ending import Ending
from spit.play import NEVER
from spit.play.stages import COUNT, ENDED, PICK, RACE, READY, RESULT, STUCK, WAIT
from spit.rules import SLAP
from spit.rules.moves import DEAL, DRAW, GIVE, MOVE, PLAY, SPIT, kind_of, number_of, seat_of
from spit.rules.race import CENTRE, SIDE, STOCK
from spit.rules.table import NOBODY, PLAYING
from spit.screens.lane import FILL, GIFT, SPAT
from spit.screens.numbers import draw_number
from spit.screens.table import SHOUT_MS

_LETTER_MS = const(45)
_FAN_MS = const(14)
_FEW = const(2)  # cards left, that are a worry to the other seat
_BOTH = const(0b11)


class View(Ending):
    def clear(self) -> None:
        Ending.clear(self)
        # What is on the panel, by seat.
        self._stocks, self._counts, self._heads = [-1, -1], [-1, -1], [0, 0]

    def _add_places(self) -> list[int]:
        self.shown = self.referee.shown_table()
        self._centres = [Centre(self.panel, seat, self._ranks) for seat in range(2)]
        self._places[CENTRE], self._places[CENTRE + 1] = self._centres
        self._shouting = 0  # a bit for each seat that is being told to spit
        self._legs = 0  # a gift goes along the giver's lane, and then the other's
        layout = self.panel.layout
        self._face_at = (layout.face_x + layout.face // 2, layout.face_y) if self._ends > 1 else None
        self._stocked = not self._face_at or layout.face_x > 0 or layout.face_y >= layout.lane_y
        return [CENTRE, CENTRE + 1]

    def _before_ranks(self) -> None:
        referee, shown = self.referee, self.shown
        if self._beat and referee.stage != COUNT:
            self._end_count()
        if referee.table.phase != PLAYING or self.top is not referee.table.top:
            shown.choose_cards()
            self.top, self.size = shown.top, shown.size

    def _forget_middle(self) -> None:
        for centre in range(2):
            self._centres[centre].uncover()
            self._set_look(CENTRE + centre, BLANK, PLAIN)

    def _after_ranks(self) -> None:
        """Gives each centre card a rim in the colour of whoever played it, or a glow."""
        self.shown.read_moves()
        for centre in range(2):
            seat = self.shown.players[centre]
            lit = self.referee.stage == PICK or centre == self._winning_card()
            rim = GLOW if lit else PLAIN if seat == NOBODY else SEAT_RIM + seat
            if rim != self._centres[centre].rim:
                self._centres[centre].rim = rim
                self._unfinished |= 1 << CENTRE + centre

    def _fly(self, move: int, ms: int) -> None:
        kind, seat, layout = kind_of(move), seat_of(move), self.panel.layout
        if kind == SPIT:
            for seat in range(self._ends):
                lane, spat = self._lanes[seat], self.size[seat * SIDE + STOCK] != self._stocks[seat]
                if spat:
                    lane.fly(
                        SPAT, layout.flyer_h, lane.top, layout.centre_x + layout.flyer_h // 2, lane.top, ms
                    )
            return
        self._shouting = 0 if kind == PLAY else self._shouting & ~(1 << seat)
        if kind == DEAL or seat >= self._ends:
            return
        lane, x = self._lanes[seat], self._middle_of(number_of(move, 0))
        if kind == PLAY:
            to_x = self._centres[number_of(move, 1)].left_for(seat) + layout.centre_w // 2
            lane.fly(seat, x, lane.bottom, to_x, lane.top, ms)
        elif kind == MOVE:
            lane.fly(FILL, x, lane.bottom, self._middle_of(number_of(move, 1)), lane.bottom, ms)
        elif kind == GIVE:
            self._legs = (self._legs if seat == self._giver else 0) + 2
        elif kind == DRAW:
            place, piles = 0, self.referee.journal.piles_since(self._flown) >> seat * SIDE
            while not piles >> place & 1:
                place += 1
            lane.fly(FILL, layout.flyer_h // 2, lane.top, self._middle_of(place), lane.bottom, ms)

    def _draw_middle(self, now: int) -> None:
        referee, shown = self.referee, self.shown
        shown.follow()
        if shown.top is not self.top:
            self.top, self.size, self._unread = shown.top, shown.size, self._all_piles
        if referee.stage == COUNT:
            self._shouting, self._legs = _BOTH, 0  # a count needs the lanes
        if referee.stage != RESULT and (self._fans[0] or self._fans[1]):
            self._clear_fans()
        self._after_ranks()
        self._cross(now)
        take = shown.take if referee.stage != RESULT else 0
        ticks = self._ticks_due(now) if take else 0
        if self._ticks and not take:
            self._ticks = self._hand = 0
            self._forget_middle()
        for centre in range(2):
            taken = take and (ticks > 0 or number_of(take, 0) == centre)
            self._set_look(
                CENTRE + centre,
                EMPTY if taken else FACE_DOWN if referee.hidden else BLANK,
                self._centres[centre].rim,
            )
        if self._unread or self._unfinished:
            return
        self._show_round(self.panel.layout.width // 2, now)
        if ticks > 0:
            self._count_out(ticks)
        else:
            self._show_hand(take, now)
        self._crown_the_card()

    def _is_crossing(self) -> bool:
        return self._legs > 0

    def _cross(self, now: int) -> None:
        """Flies a gift from the giver's row to the other's count, and from there into the other's row."""
        if self._legs and self._lanes[0].due == self._lanes[1].due == NEVER:
            self._legs -= 1
            lane, layout = self._lanes[self._giver ^ 1 ^ self._legs & 1], self.panel.layout
            edge = layout.flyer_h // 2
            if self._legs & 1:
                lane.fly(GIFT, self._middle_of(0), lane.bottom, layout.width - edge, lane.top, now)
            else:
                lane.fly(
                    GIFT, edge, lane.top, self._middle_of(self.referee.table.places - 2), lane.bottom, now
                )

    def _mood(self, seat: int) -> int:
        referee, shown = self.referee, self.shown
        mine, theirs = shown.to_clear(seat), shown.to_clear(1 - seat)
        luck = shown.standing[1 - seat] - shown.standing[seat]
        if referee.stage == ENDED and shown.take:
            luck = self._gain(seat)
        elif referee.stage == RESULT:
            luck = max(0, luck)
        elif min(mine, theirs) <= _FEW and referee.stage != READY:
            luck = theirs - mine or -1
        elif referee.stage == RACE and referee.seats[seat].run > 1:
            luck = 1
        else:
            luck = min(0, luck) * referee.match_point
        return pictures.GLAD if luck > 0 else pictures.WORRIED if luck else pictures.CALM

    def _look_of(self, seat: int, place: int) -> int:
        return BARE if self.referee.stage == RESULT else BLANK

    def _game_banner(self, seat: int, now: int) -> int:
        referee, table = self.referee, self.referee.table
        stage = referee.stage
        if stage == RACE:
            if self._shouting >> seat & 1 and not self._frame(now, SHOUT_MS, 1):
                return pictures.SAY_SPIT
            for turn in range(2):
                if self.shown.to_clear(seat ^ turn) == 1:
                    return pictures.SAY_LAST_CARD + (seat ^ turn)
            run = min(referee.seats[seat].run, pictures.LONGEST_RUN)
            return pictures.SAY_RUN + run - 2 if run > 1 else pictures.QUIET
        self._shouting = 0
        if stage == STUCK:
            return pictures.SAY_STUCK if referee.skipping == NOBODY else pictures.SAY_SPITTING
        if referee.is_choosing() and not table.may_take(seat):
            return pictures.SAY_THEY_PICK
        if stage == WAIT:
            return pictures.SAY_STEADY
        if stage == PICK:
            return pictures.SAY_SLAP if table.options & SLAP else pictures.SAY_PICK
        if stage == RESULT:
            leader = table.leader()
            return pictures.SAY_LEVEL if leader == NOBODY else pictures.SAY_AHEAD + (leader != seat)
        if self._has_won(now):
            return pictures.SAY_WIN if self._winners >> seat & 1 else pictures.SAY_LOSE
        if self.shown.take and seat == seat_of(self.shown.take) and self._gain(seat):
            return pictures.SAY_GOOD_PICK + (self._gain(seat) < 0)
        jammed = stage == ENDED and seat == table.out and self.shown.to_clear(seat) and not self.shown.take
        return pictures.SAY_OUT if jammed else pictures.QUIET

    def _draw_score(self, seat: int, now: int) -> None:
        referee, panel, shown = self.referee, self.panel, self.shown
        y, stock, total = panel.layout.height // 2, self.size[seat * SIDE + STOCK], shown.standing[seat]
        count = total if referee.stage == RESULT else shown.to_clear(seat)
        head = pictures.TALLY_HEAD + 2 * seat + (total < shown.standing[1 - seat])
        panel.face(seat)
        if stock != self._stocks[seat] and self._stocked:
            if not stock or self._stocks[seat] <= 0:
                panel.draw(pictures.STOCK if stock else pictures.NO_STOCK, 0, y)
            if stock:
                draw_number(panel, pictures.STOCK_COUNT, stock, 0, y)
        self._stocks[seat] = stock
        if count != self._counts[seat] and not self._waiting:
            if self._counts[seat] < 0:
                panel.draw(pictures.TALLY + seat, 0, y)
            self._counts[seat] = count
            draw_number(panel, pictures.TALLY_COUNT, count, 0, y)
        if head != self._heads[seat] and not self._waiting:
            self._heads[seat] = head
            panel.draw(head, 0, y)
        if self._unread or self._unfinished:
            return
        if referee.stage == RESULT:
            self._spelt[seat] = 0
            self._fan(seat, self._frame(now, _FAN_MS, total))
        elif not count and seat == referee.table.out and not self._winners >> seat & 1:
            self._spell_out(seat, 1 + self._frame(now, _LETTER_MS, referee.table.places - 1))
