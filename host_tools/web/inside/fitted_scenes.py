"""The few scenes that offer something else in the page. `fittings` says how they take the others' place."""

from __future__ import annotations

from spit.scenes.front import Front

from host_tools.web.inside.fittings import Wishes, instead_of
from spit.catalogue import pictures, words
from spit.play.roles import PAUSE, RIGHT
from spit.scenes.demo import Demo
from spit.scenes.menu import Menu
from spit.scenes.scene import Target
from spit.scenes.title import Title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.scenes.menu import Row


@instead_of(Menu)
class PageMenu(Menu):
    def _rows_of(self, page: int) -> list[Row]:
        return [row for row in Menu._rows_of(self, page) if row[0] != words.HARDWARE_TEST]


@instead_of(Title)
class PageTitle(Title):
    def step(self, now: int) -> int:
        """A demo would be unwanted motion, or would take the page away from someone who is reading it."""
        return Front.step(self, now) if Wishes.reading or Wishes.calm() else Title.step(self, now)


@instead_of(Demo)
class PageDemo(Demo):
    def __init__(self, app: App, chosen: Terms) -> None:
        Demo.__init__(self, app, chosen)
        self.view.notice = pictures.QUIET

    def targets(self) -> list[Target]:
        """A touch anywhere ends it, and a button says so."""
        layout, seat = self.app.panel.layout, (self.app.seating.people or (0,))[0]
        back = Target(words.BACK, seat, (0, layout.lane_y, layout.width, layout.row_y - layout.lane_y), RIGHT)
        return [back, Target(PAUSE, seat, (0, 0, layout.width, layout.height), RIGHT)]
