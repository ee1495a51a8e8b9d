"""Who is playing? Each person picks a picture, or stays a guest."""

from __future__ import annotations

from micropython import const

from spit import scenes, words
from spit.play import cues
from spit.play.roles import LEFT
from spit.play.terms import GUEST, PLAYERS
from spit.saves.setup import save_setup, saved_setup
from spit.scenes.poster import Poster
from spit.scenes.scene import Target
from spit.screens import sheets
from spit.screens.colours import FELT, GOLD
from spit.screens.panel import WIDTH
from spit.settings import PLAYER, seat_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms

_PICTURES = PLAYERS + 1  # with the guest's
_EITHER_SIDE = const(2)  # of the frame


def open_scene(app: App, detail: tuple[int, Terms]) -> Players:
    return Players(app, detail[1])


class Players(Poster):
    def __init__(self, app: App, terms: Terms) -> None:
        Poster.__init__(self, app, terms.people())
        self._framed, ends = list(terms.players), self.clear()
        self._size = app.panel.find(sheets.PLAYER)[WIDTH] + 4 * app.panel.layout.line
        ends.plan(1, self._size)
        self._faces_y, self._name_y = ends.next_line(self._size), ends.next_line(self.text.height)
        self.ask(words.THIS_IS_ME, words.NEXT)
        for seat in self.seats:
            self._show(seat)

    def yes(self, seat: int) -> None:
        setup = saved_setup(self.app)
        for end in self.seats:
            seat_player(setup, end, self._framed[end])
        for end in range(2):
            if end not in self.seats and self._framed[end] == self._framed[1 - end]:
                PLAYER[end].choose(setup, GUEST)  # a player who has changed ends leaves a guest behind
        save_setup(self.app, setup)
        self.app.go(scenes.TITLE, True)

    def no(self, seat: int) -> None:
        self._frame(seat, self._framed[seat] + 1)

    def targets(self) -> list[Target]:
        found, size = [], self._size
        for seat in self.seats:
            for along in range(-_EITHER_SIDE, _EITHER_SIDE + 1):
                name = words.PLAYER + (self._framed[seat] + along) % _PICTURES
                box = self._x(along) - size // 2, self._faces_y, size, size
                found.append(Target(name, seat, box, LEFT, along == 1))
        return found + Poster.targets(self)

    def chosen(self, target: Target, ms: int) -> None:
        if 0 <= target.id - words.PLAYER < _PICTURES:
            self.app.sound.play(cues.CLICK)
            self._frame(target.seat, target.id - words.PLAYER)
        else:
            Poster.chosen(self, target, ms)

    def doing(self) -> str:
        return "players"

    def _frame(self, seat: int, player: int) -> None:
        """Or the next, if the other person has that one."""
        self.take_back(seat)
        taken, player = self._framed[1 - seat] if len(self.seats) > 1 else GUEST, player % _PICTURES
        self._framed[seat] = (player + 1) % _PICTURES if player == taken and taken != GUEST else player
        self.ends.ready(seat, words.THIS_IS_ME)
        self._show(seat)

    def _x(self, along: int) -> int:
        return self.ends.middle + along * min(self._size, self.app.panel.layout.width // 5)

    def _show(self, seat: int) -> None:
        """The pictures go round, and the one in the frame is theirs."""
        panel, middle, line = self.app.panel, self.ends.middle, self.app.panel.layout.line
        self.ends.to_one(seat)
        for along in range(-_EITHER_SIDE, _EITHER_SIDE + 1):
            player = (self._framed[seat] + along) % _PICTURES
            panel.draw(sheets.PLAYER + player, self._x(along), self._faces_y + 2 * line)
        inside = self._size - 2 * line
        panel.surround((middle - self._size // 2 + line, self._faces_y + line, inside, inside), GOLD)
        panel.fill(0, self._name_y, panel.layout.width, self.text.height, FELT)
        self.text.draw(words.PLAYER + self._framed[seat], middle, self._name_y, GOLD)
