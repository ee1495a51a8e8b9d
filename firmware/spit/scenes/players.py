"""Who is playing? Each person picks a picture, or stays a guest."""

from __future__ import annotations

from spit import scenes
from spit.play.roles import LEFT
from spit.play.terms import GUEST
from spit.saves.setup import save_setup, saved_setup
from spit.scenes.question import Question
from spit.screens import sheets
from spit.screens.colours import FELT, GOLD
from spit.screens.ends import Ends
from spit.screens.panel import WIDTH
from spit.settings import PLAYER, PLAYER_NAMES, seat_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


def open_scene(app: App, detail: tuple[int, Terms]) -> Players:
    return Players(app, detail[1])


class Players(Question):
    def __init__(self, app: App, terms: Terms) -> None:
        Question.__init__(self, app, terms.people())
        app.seat(terms.people())
        self.chosen = list(terms.players)
        self._ends = ends = Ends(app.panel, app.text(), self.seats)
        self._size = app.panel.find(sheets.PLAYER)[WIDTH] + 4 * app.panel.layout.line
        ends.plan(1, self._size)
        self._faces_y, self._name_y = ends.next_line(self._size), ends.next_line(app.text().font.height)
        ends.hint([app.seating.keycap(seat, LEFT) for seat in self.seats], "Next")
        ends.strips("This is me")
        for seat in self.seats:
            self._show(seat)

    def yes(self, seat: int) -> None:
        setup = saved_setup(self.app)
        for end in self.seats:
            seat_player(setup, end, self.chosen[end])
        for end in range(2):
            if end not in self.seats and self.chosen[end] == self.chosen[1 - end]:
                PLAYER[end].choose(setup, GUEST)  # a player who has changed ends leaves a guest behind
        save_setup(self.app, setup)
        self.app.go(scenes.TITLE, True)

    def no(self, seat: int) -> None:
        self.take_back(seat)
        taken = self.chosen[1 - seat] if len(self.seats) > 1 else GUEST
        player = (self.chosen[seat] + 1) % len(PLAYER_NAMES)
        self.chosen[seat] = (player + 1) % len(PLAYER_NAMES) if player == taken and taken != GUEST else player
        self._ends.ready(seat, "This is me")
        self._show(seat)

    def show_ready(self, seat: int) -> None:
        self._ends.ready(seat)

    def _show(self, seat: int) -> None:
        """The pictures go round, and the one in the frame is theirs."""
        panel, text, middle, size = self.app.panel, self.app.text(), self._ends.middle, self._size
        self._ends.to_one(seat)
        for along in range(-2, 3):
            player = (self.chosen[seat] + along) % len(PLAYER_NAMES)
            x = middle + along * min(size, panel.layout.width // 5)
            panel.draw(sheets.PLAYER + player, x, self._faces_y + 2 * panel.layout.line)
        line = panel.layout.line
        panel.surround(
            (middle - size // 2 + line, self._faces_y + line, size - 2 * line, size - 2 * line), GOLD
        )
        panel.fill(0, self._name_y, panel.layout.width, text.font.height, FELT)
        text.draw(PLAYER_NAMES[self.chosen[seat]], middle, self._name_y, GOLD)
