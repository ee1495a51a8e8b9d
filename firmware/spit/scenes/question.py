"""A question to the players. Yes takes a press from each of them, and no one press of the left button."""

from __future__ import annotations

from spit import scenes
from spit.play import cues
from spit.play.roles import LEFT
from spit.saves import MATCH
from spit.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


class Question(Scene):
    deaf_until = 0
    everyone = True  # whether yes takes every person, or just one

    def __init__(self, app: App, people: tuple[int, ...]) -> None:
        Scene.__init__(self, app)
        self.seats = list(people) or [0]  # the ends that the screen speaks to
        self._waiting_for = list(self.seats)

    def yes(self, seat: int) -> None:
        raise NotImplementedError

    def no(self, seat: int) -> None:
        raise NotImplementedError

    def show_ready(self, seat: int) -> None:
        raise NotImplementedError

    def start(self, terms: Terms) -> None:
        """A new match, after asking about any that it would replace."""
        in_the_way = terms.is_saved() and self.app.saves.get(MATCH)
        self.app.go(scenes.KEPT if in_the_way else scenes.GAME, (terms, None))

    def take_back(self, seat: int) -> None:
        """The seat's yes, if it has given one."""
        if seat not in self._waiting_for:
            self._waiting_for.append(seat)

    def press(self, seat: int, role: int, ms: int) -> None:
        if ms < self.deaf_until or self.app.leaving():
            return
        self.app.sound.play(cues.CLICK)
        if role == LEFT:
            self.no(seat)
        elif not self.everyone or len(self.seats) == 1 or self._waiting_for == [seat]:
            self.yes(seat)
        elif seat in self._waiting_for:
            self._waiting_for.remove(seat)
            self.show_ready(seat)
