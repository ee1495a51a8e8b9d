"""What the simulated firmware is showing, to whom, where each choice is, and which Enter would make."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, cast

from spit.catalogue import words
from spit.pages import PICTURES, TITLE
from spit.seating import Seating

if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Phrase
    from spit.presenter import Presenter
    from spit.presenter.view import PageView
    from spit.scenes.dialogue import End
    from spit.screens.panel import Box


def ends_of(app: App) -> list[End]:
    """The ends of the device that are showing a page."""
    return app.scene.dialogue.ends if app.scene.dialogue else []


def view_of(app: App, end: End) -> PageView:
    assert app.scene.dialogue
    return cast("Presenter", app.scene.dialogue.presenter).views[end.seat]


def mapped_seat(app: App, seat: int) -> int:
    """Turns the firmware's seat into the window's, or back. In Blue's lesson, Blue is seat a."""
    usual = Seating(app.seating.board, app.seating.people)
    return seat ^ (app.scene.doing() == "lesson" and app.seating.turn != usual.turn)


def viewers(app: App) -> tuple[int, ...]:
    """The seats that get a picture. Two do from when one is ready at the title, until both are back there."""
    ends, doing, people = ends_of(app), app.scene.doing(), app.seating.people or (0,)
    if doing == "lesson" or len(ends) == 1:
        return (mapped_seat(app, ends[0].seat if ends else 0),)
    at_home = ends and all(
        (end.page.kind == TITLE or end.page.title == words.CANNOT_READ) and not end.ready for end in ends
    )
    return people[:1] if at_home or doing == "demo" else people


def _right_corner(view: PageView, ready: bool) -> Phrase | None:
    """The words in the right corner."""
    go = view.page.go
    return words.MORE if view.has_more() else words.READY if ready else go.label if go else None


def in_columns(view: PageView) -> bool:
    return len(view.on_show()) > 1 and len({view.box_of(at)[0] for at in view.on_show()}) > 1


def boxes(view: PageView, ready: bool) -> dict[int, Box]:
    """The box of each choice on show, with its picture, by the view's number for it."""
    page, layout, count, found = view.page, view.panel.layout, len(view.page.items), {}
    columns = in_columns(view)
    for at in view.on_show():
        x, y, width, height = view.box_of(at)
        if columns:
            above = view.pitch - height - 2 * layout.line
            y, height = y - above, height + above
        else:
            left = layout.width - x - width
            x, width = left, layout.width - 2 * left
        if page.items[at].action:
            found[at] = x, y, width, height
    for at, label in (count, page.back and page.back.label), (count + 1, _right_corner(view, ready)):
        if label:
            size, height = view.text.height, layout.height - view.foot_y
            width = min(view.text.width(label) + size + 3 * (height - size) // 2, layout.width * 2 // 3)
            found[at] = (layout.width - width) * (at > count), view.foot_y, width, height
    return found


class Cursor:
    """Which choice Enter would make. It is the board's own cursor, or a ring where the board has none."""

    def __init__(self) -> None:
        self._rings: dict[int, tuple[Hashable, int]] = {}  # by seat: the page and its bank, and the choice

    def at(self, view: PageView) -> int:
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

    def put(self, view: PageView, at: int) -> None:
        self._rings[view.seat] = (view, view.first), at

    def after(self, view: PageView, way: int, by_rows: bool) -> int:
        """Where an arrow leads. A list goes round, and a row of pictures stops at its corners."""
        at, count = self.at(view), len(view.page.items)
        items = [stop for stop in view.stops if stop < count]
        if not in_columns(view):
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
