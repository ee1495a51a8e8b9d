"""The table for Spoons: a hand at each end, the spoons in the middle, and the other seats at the sides."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.catalogue.pictures import BLANK, EMPTY, FACE_DOWN, PLAIN, SPOON
from spit.games.spoons.referee import ON_SPOONS
from spit.play.referee import TEACHES
from spit.play.stages import RACE, READY
from spit.rules.moves import DEAL, GIVE, GRAB, kind_of, number_of, seat_of
from spit.rules.spoons import HAND, LETTERS, UNPICKED
from spit.screens.places import UNKNOWN
from spit.screens.table import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee


class View(TableView):
    referee: Referee

    def clear(self) -> None:
        TableView.clear(self)
        self._across = [0] * 5  # the pictures in the middle of the table: seat c, three spoons, seat d
        self._letters = bytearray([UNKNOWN] * 4)

    def _add_places(self) -> list[int]:
        """Finds room for each seat's face, at the end of its lane or else beside its row. It adds no pile."""
        layout = self.panel.layout
        room = layout.width - self._places[HAND - 1].x - layout.card_w
        if self._ends > 1 and layout.face_y >= layout.lane_y:
            self._face_at = layout.face // 2, layout.face_y
        elif self._ends > 1 and room > layout.face:
            self._face_at = layout.width - room // 2, layout.row_y + layout.line
        return []

    def _show_count(self) -> None:
        """Also wipes the outer spoons, which on a wide table lie beyond the count."""
        layout = self.panel.layout
        beyond = layout.pitch + layout.centre_h // 8 - layout.centre_w
        for seat in range(2 if beyond > 3 * layout.line and not self._beat else 0):
            self.panel.face(seat)
            self.panel.draw(pictures.NO_COUNT, layout.width // 2 + beyond - 3 * layout.line, layout.centre_y)
        TableView._show_count(self)

    def _forget_middle(self) -> None:
        for place in range(1, 4):
            self._across[place] = 0

    def _mood(self, seat: int) -> int:
        table = self.referee.table
        if table.spoons >> seat & 1:
            return pictures.GLAD
        if self.referee.round_is_over():
            return pictures.WORRIED if seat == table.loser else pictures.GLAD
        # It says nothing of the spoons, or it would do the watching for its player.
        return pictures.WORRIED if table.letters[seat] == LETTERS - 1 else pictures.CALM

    def _before_ranks(self) -> None:
        """Shows a pick or a grab at once, though neither moves a card."""
        stage = self.referee.stage
        if not self._beat:
            self._show_spoons()
        for pile in range(self._ends * HAND):
            if stage == READY:
                self._set_look(pile, EMPTY, PLAIN)
            elif stage == RACE:
                self._set_look(pile, self._look_of(pile // HAND, pile % HAND), self._places[pile].rim)

    def _look_of(self, seat: int, place: int) -> int:
        return FACE_DOWN if self.referee.table.picks[seat] == place else BLANK

    def _fly(self, move: int, ms: int) -> None:
        """Flies a card to the middle, or a spoon from there. Both keep between the badges."""
        seat, layout = seat_of(move), self.panel.layout
        if move == DEAL or kind_of(move) == GIVE or seat >= self._ends:
            return
        lane, middle = self._lanes[seat], layout.width // 2
        reach = middle - layout.row_x(0) - layout.card_w - layout.flyer_h // 2
        if kind_of(move) == GRAB:
            lane.fly(seat, middle, lane.top, middle + reach, lane.bottom, ms)
        else:
            x = max(middle - reach, min(middle + reach, self._middle_of(number_of(move, 0))))
            lane.fly(seat, x, lane.bottom, middle, lane.top, ms)

    def _draw_middle(self, now: int) -> None:
        table, layout = self.referee.table, self.panel.layout
        self._show_spoons()
        for seat in range(2, table.seats):
            if table.letters[seat] != self._letters[seat]:
                self._letters[seat] = table.letters[seat]
                y = layout.lane_y - layout.banner_h - 2 * layout.line
                self._badge(0, pictures.LETTERS + table.letters[seat], 4 * (seat - 2), y)
        self._show_round((layout.row_x(0) + layout.row_x(1) + layout.card_w) // 2 + 2 * layout.rim, now)

    def _show_spoons(self) -> None:
        table, panel, layout = self.referee.table, self.panel, self.panel.layout
        left = table.seats - 1
        for seat in range(table.seats):
            left -= table.spoons >> seat & 1
        for place in range(5):
            seat = 2 + place // 4
            if 0 < place < 4:
                picture = SPOON + 1 - ((place + 1) % 3 < left)
            else:
                picture = pictures.SIDE_SEAT + (table.spoons >> seat & 1) if seat < table.seats else 0
            if picture != self._across[place]:
                panel.face(0)
                if picture >= pictures.SIDE_SEAT and not self._across[place]:
                    panel.draw(pictures.SIDE_PLACE, layout.row_x(place), layout.centre_y)
                self._across[place] = picture
                panel.draw(picture, layout.row_x(place), layout.centre_y)

    def _game_banner(self, seat: int, now: int) -> int:
        referee, table = self.referee, self.referee.table
        if self._winners >> seat & 1:
            return pictures.SAY_WIN
        if table.spoons >> seat & 1:
            return pictures.SAY_SAFE
        if referee.round_is_over():
            if seat != table.loser:
                return pictures.SAY_SAFE
            return pictures.SAY_NO_SPOON if table.spoons else pictures.SAY_TOO_SOON
        me = referee.seats[seat]
        if me.hints and me.choices >> ON_SPOONS:
            return pictures.SAY_GRAB
        if self.controls.cursors[seat] == ON_SPOONS:
            return pictures.SAY_ON_SPOONS
        asked = referee.duty != TEACHES and not referee.hurrying(now)  # the lesson says when, for itself
        return pictures.SAY_PASS if asked and table.picks[seat] == UNPICKED else pictures.QUIET

    def _draw_score(self, seat: int, now: int) -> None:
        table, y = self.referee.table, self.panel.layout.banner_y
        if table.letters[seat] != self._letters[seat]:
            self._letters[seat] = table.letters[seat]
            self._badge(seat, pictures.LETTERS + table.letters[seat], 4, y)

    def _badge(self, seat: int, badge: int, place: int, y: int) -> None:
        self.panel.face(seat)
        self.panel.draw(badge, self.panel.layout.row_x(place) + self.panel.layout.card_w // 2, y)
