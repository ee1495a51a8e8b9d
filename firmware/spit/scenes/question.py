"""A question to the players. Yes takes a press from each of them, and no one press of the left button."""

from __future__ import annotations

from spit import scenes
from spit.play import cues
from spit.play.roles import LEFT, RIGHT
from spit.saves import MATCH
from spit.scenes.scene import Scene, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.screens.panel import Box


def start(app: App, terms: Terms) -> None:
    """A new match, after asking about any that it would replace."""
    in_the_way = terms.is_saved() and app.saves.get(MATCH)
    app.go(scenes.KEPT if in_the_way else scenes.GAME, (terms, None))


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

    def answers(self, seat: int) -> tuple[int, int, Box]:
        """The words for yes and for no, and where no is. Anywhere else is yes."""
        raise NotImplementedError

    def targets(self) -> list[Target]:
        layout, found = self.app.panel.layout, []
        top = layout.height // 2 if len(self.seats) > 1 else 0
        for seat in self.seats:
            yes, no, box = self.answers(seat)
            found.append(Target(no, seat, box, LEFT))
            found.append(Target(yes, seat, (0, top, layout.width, layout.height - top), RIGHT))
        return found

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
