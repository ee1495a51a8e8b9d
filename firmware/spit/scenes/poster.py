"""A question with a few lines of words at each person's end."""

from __future__ import annotations

from spit.memory import load
from spit.play.roles import LEFT
from spit.scenes.question import Question
from spit.screens.colours import CREAM, GOLD
from spit.screens.ends import Ends
from spit.settings import rules_in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


class Poster(Question):
    def __init__(self, app: App, terms: Terms) -> None:
        Question.__init__(self, app, terms.people())
        self.terms = terms
        app.seat(terms.people())

    def rules(self) -> str:
        if self.terms.opponent:
            return "The ladder"
        return rules_in_words(self.terms.game, self.terms.options)

    def show(self, lines: list[str], yes: str, no: str, logo: bool = True) -> None:
        app = self.app
        ends = self._ends = Ends(app.panel, app.text(), self.seats)
        bars = app.device.battery() if app.device.battery else None
        if bars is not None:
            load("screens.gauge").draw(ends, bars)
        if bars == 0:
            lines, logo = ["Battery low"] + lines[:2], False
        ends.plan(len(lines), logo * app.panel.layout.logo_h)
        if logo:
            ends.logo()
        self._words_y = ends.y
        for at, line in enumerate(lines):
            ends.line(line, CREAM if logo or at else GOLD)
        ends.hint([app.seating.keycap(seat, LEFT) for seat in self.seats], no)
        ends.strips(yes)

    def show_ready(self, seat: int) -> None:
        self._ends.ready(seat)
