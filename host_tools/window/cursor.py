"""Which choice Enter would make, and where an arrow goes from it. Choices go by their view's numbers."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from host_tools.window import sight
from spit.pages import PICTURES

if TYPE_CHECKING:
    from spit.presenter.view import View


class Cursor:
    """It is the board's own. One with a button for each pile has none, so there the window draws a ring."""

    def __init__(self) -> None:
        self._rings: dict[int, tuple[Hashable, int]] = {}  # by seat: the page and its bank, and the choice

    def at(self, view: View) -> int:
        if not view.marked:
            return view.at
        page, at = self._rings.get(view.seat, (None, 0))
        if page == (view, view.first):
            return at
        items, on = view.page.items, len(view.page.items) + 1
        # Not on a corner that says More, nor on one where a first arrow along the pictures would play.
        if view.at in view.stops and not (view.at == on and (view.has_more() or view.page.kind == PICTURES)):
            return view.at
        able = [at for at in view.on_show() if items[at].action]
        return min(able, key=lambda at: items[at].seat < 0, default=on)

    def put(self, view: View, at: int) -> None:
        self._rings[view.seat] = (view, view.first), at

    def after(self, view: View, way: int, by_rows: bool) -> int:
        """A list goes round. Pictures side by side have a corner at each end, and stop there."""
        at, count = self.at(view), len(view.page.items)
        items = [stop for stop in view.stops if stop < count]
        if not sight.in_columns(view):
            stops = [stop for stop in view.stops if stop != count or not view.marked]
            return stops[(stops.index(at) + way) % len(stops)] if at in stops else stops[0]
        if not by_rows:
            stops = sorted(view.stops, key=lambda stop: stop != count)
            place = stops.index(at) if at in stops else len(stops)
            return stops[max(0, min(place + way, len(stops) - 1))]
        if at >= count:
            return at if way > 0 else items[-1 if at > count else 0]
        row = [stop for stop in items if stop // view.bank == at // view.bank + way]
        beyond = at if way < 0 else max(view.stops)
        return min(row, key=lambda stop: abs(stop % view.bank - at % view.bank), default=beyond)
