"""A paused match, with its cards hidden."""

from __future__ import annotations

from micropython import const

from spit.scenes.question import Question
from spit.screens.colours import GOLD
from spit.screens.ends import Ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.referee import Referee

_DEAF_MS = const(400)


class Pause(Question):
    """Quitting is asked twice, since the left button is also one that plays."""

    def __init__(self, app: App, match: Referee, setup: bytearray, now: int) -> None:
        Question.__init__(self, app, setup)
        self._match = match
        self._sure = False
        self._show("Paused", "Quit", now)

    def yes(self, seat: int, ms: int) -> None:
        self._match.resume(ms)

    def no(self, seat: int, ms: int) -> None:
        app = self.app
        if not self._sure:
            self._sure = True
            self.ends = Ends(app.panel, app.text(), self.ends.seats)
            self._show("Really quit?", "Yes, quit", ms)
            return
        app.log.note("quit")
        app.go("title", "quit")

    def _show(self, heading: str, no: str, now: int) -> None:
        self.deaf_until = now + _DEAF_MS
        self.ends.plan(0, big=1)
        self.ends.line(heading, GOLD, True)
        self.ask("Press to go on", no)
