"""A question to the players. Yes takes a press from each of them, and no one press of the left button."""

from __future__ import annotations

from spit.play import cues
from spit.play.roles import LEFT
from spit.play.setup import people_in
from spit.scenes import Scene
from spit.scenes.names import key_name
from spit.screens.ends import Ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App


class Question(Scene):
    """A subclass draws on `ends`, calls `ask`, and has `yes` and `no`."""

    deaf_until = 0

    def __init__(self, app: App, setup: bytearray) -> None:
        Scene.__init__(self, app)
        self.ends = Ends(app.panel, app.text(), people_in(setup) or [0])
        self._waiting_for: list[int] = []

    def ask(self, yes: str, no: str, everyone: bool = True) -> None:
        seats = self.ends.seats
        self._everyone, self._waiting_for = everyone, list(seats)
        self.ends.hint([key_name(self.app, seat, LEFT) for seat in seats], no)
        self.ends.strips(yes)

    def yes(self, seat: int, ms: int) -> None:
        raise NotImplementedError

    def no(self, seat: int, ms: int) -> None:
        raise NotImplementedError

    def press(self, seat: int, role: int, ms: int) -> None:
        if ms < self.deaf_until or not self._waiting_for:
            return
        self.app.sound.play(cues.CLICK)
        if role == LEFT:
            self._waiting_for = []
            self.no(seat, ms)
        elif not self._everyone or len(self.ends.seats) == 1 or self._waiting_for == [seat]:
            self._waiting_for = []
            self.yes(seat, ms)
        elif seat in self._waiting_for:
            self._waiting_for.remove(seat)
            self.ends.ready(seat)
