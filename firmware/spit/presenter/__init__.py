"""A handheld's presenter: it works pages by the buttons, and has a view draw each on the panel.

At every end LEFT goes back. With a button for each pile, those choose the items that have their marks, and
RIGHT goes on. Otherwise RIGHT chooses what a cursor is on.
"""

from __future__ import annotations

import gc

from spit.catalogue import sounds
from spit.memory import load
from spit.pages import LIST, QUESTION, TROPHY
from spit.play import NEVER
from spit.play.roles import BACK, NEXT, PAUSE, RIGHT
from spit.presenter.buttons import NO_TAP, Taps, for_pages
from spit.presenter.view import PageView
from spit.screens.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.pages import Page
    from spit.scenes.dialogue import Dialogue, End


def view_for(page: Page) -> type[PageView]:
    """The class that draws this page. Each is loaded only if wanted, since a pause has little room."""
    view: type[PageView] = PageView
    if page.kind == TROPHY:
        view = load("presenter.trophy").TrophyView
    elif page.cast or page.kind not in (LIST, QUESTION):
        view = load("presenter.pictures").PictureView
    return view


class Presenter:
    def __init__(self, dialogue: Dialogue) -> None:
        app = dialogue.app
        self._dialogue, self._text = dialogue, Text(app.panel)
        self.seating = for_pages(app.seating)
        app.keys.share(self.seating.seats, self.seating.roles)
        self._taps = Taps(app.keys.held)
        self.views: dict[int, PageView] = {}  # by seat
        self._to_paint: list[tuple[Callable[..., None], tuple[object, ...]]] = []

    def show(self, end: End, is_new: bool) -> None:
        page, seat = end.page, end.seat
        if is_new:
            shared = len(self._dialogue.ends) > 1
            self.views[seat] = view_for(page)(
                self._dialogue.app.panel, self._text, self.seating, seat, shared
            )
        self._to_paint.append((self.views[seat].show, (page, end.ready)))

    def paint(self) -> None:
        while self._to_paint:
            job, details = self._to_paint.pop(0)
            job(*details)
            if not self._to_paint:
                gc.collect()  # while this is being read, and not halfway through drawing the next

    def press(self, seat: int, role: int, ms: int) -> None:
        """Moves a cursor at once. Any other press has to become a tap, so that leaning chooses nothing."""
        for end in self._dialogue.ends:
            if end.seat == seat and role != PAUSE:
                view = self.views[seat]
                steps = view.has_cursor and role in (BACK, NEXT, view.down_role)
                listens = self._dialogue.listens(end, ms)
                self._taps.press(seat, role, ms, listens and not steps)
                if steps:
                    self._dialogue.app.sound.play(sounds.CLICK)
                    self._to_paint.append((view.step, (-1 if role == BACK else 1,)))

    def step(self, now: int) -> int:
        if self._to_paint:
            return now
        wake = NEVER
        for end in self._dialogue.ends:
            role = self._taps.take(end.seat, now)
            if role != NO_TAP and not self._dialogue.app.leaving():
                self._tap(end, role)
                return now
            wake = min(wake, self.views[end.seat].animate(now))
        return wake

    def close(self) -> None:
        self._dialogue.app.arrange(self._dialogue.app.seating)

    def _tap(self, end: End, role: int) -> None:
        view = self.views[end.seat]
        item = view.chosen_by(role)
        if item:
            self._dialogue.choose(end, item)
        elif role == RIGHT and view.has_more():
            self._dialogue.app.sound.play(sounds.CLICK)
            self._to_paint.append((view.turn, ()))
