"""Takes each end from page to page. The way back, double presses and agreeing are all dealt with here."""

from __future__ import annotations

from micropython import const

from spit.catalogue import sounds
from spit.pages import GO_BACK, QUESTION, TITLE, TROPHY, Page, to
from spit.play import NEVER
from spit.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from spit.app import App
    from spit.pages import Action, Item

_DOUBLE_PRESS_MS = const(250)  # for which a new page ignores its end
_READING_MS = const(800)  # and a question, counted from the last press


class End:
    """One end's page, and its way back through the pages before."""

    page: Page

    def __init__(self, seat: int, first: Action) -> None:
        self.seat, self.trail = seat, [first]  # what makes each page on the way to this one
        self.came_by: list[int] = []  # which item was chosen on each of those before it
        self.ready = False  # whether it has chosen something that everyone has to
        self.deaf_until, self.times_out_at = 0, NEVER


class Dialogue(Scene):
    def __init__(self, app: App, seats: Sequence[int], first: Callable[[int], Page], voters: int = 1) -> None:
        """Each of these seats starts on its `first` page. It takes so many `voters` to choose together."""
        Scene.__init__(self, app)
        self.dialogue, self._voters = self, voters
        self.ends = [End(seat, to(first, seat)) for seat in seats]
        self.presenter = app.device.presenter(self)
        self.show_press = self.presenter.paint
        for end in self.ends:
            self._show(end, end.trail[0](), True)

    def press(self, seat: int, role: int, ms: int) -> None:
        self.presenter.press(seat, role, ms)

    def step(self, now: int) -> int:
        wake = self.presenter.step(now)
        for end in self.ends:
            if now >= end.times_out_at and end.page.timeout and not self.app.leaving():
                self._follow(end, end.page.timeout[1], -1)
                return now
            wake = min(wake, end.times_out_at)
        return wake

    def listens(self, end: End, ms: int) -> bool:
        """Whether a press at this time is meant for the page. Drumming never gets through to a question."""
        if ms < end.deaf_until and end.page.kind == QUESTION:
            end.deaf_until = ms + _READING_MS
        if end.page.kind == TITLE and TROPHY in [each.page.kind for each in self.ends]:
            return False  # or its menu would cut the other end's trophy short
        return ms >= end.deaf_until and not self.app.leaving()

    def choose(self, end: End, item: Item) -> None:
        """Acts on one of the page's items or corners. The presenter calls it once the end `listens`."""
        assert item.action
        self.app.sound.play(sounds.CLICK)
        end.ready = item.together
        if item.together and sum([each.ready for each in self.ends]) < self._voters:
            self.presenter.show(end, False)
        else:
            self._follow(end, item.action, end.page.items.index(item) if item in end.page.items else -1)

    def _follow(self, end: End, action: Action, chosen: int) -> None:
        page = action()
        end.times_out_at = NEVER
        if self.app.leaving() or (end.ready and not page):
            return
        if isinstance(page, Page):
            end.trail.append(action)
            end.came_by.append(chosen)
            self._show(end, page, True)
        elif page == GO_BACK:
            end.trail.pop()
            page = end.trail[-1]()
            assert isinstance(page, Page)
            page.at, page.sound = end.came_by.pop(), 0
            self._show(end, page, True)
        else:
            for each in self.ends:  # the other end may be showing what has changed
                self._show(each, each.trail[-1](), False)

    def _show(self, end: End, page: object, is_new: bool) -> None:
        assert isinstance(page, Page)
        end.page = page
        if is_new:
            end.ready = False
        self.presenter.show(end, is_new)
        now = self.app.now()
        end.times_out_at = now + page.timeout[0] if page.timeout else NEVER
        if is_new:
            end.deaf_until = now + (_READING_MS if page.kind == QUESTION else _DOUBLE_PRESS_MS)
            if page.sound:
                self.app.sound.play(page.sound)
