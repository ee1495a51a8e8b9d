"""What the simulated firmware is showing, to whom, and where on the panel each choice is."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from spit.catalogue import words
from spit.pages import TITLE
from spit.seating import Seating

if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Said
    from spit.presenter import Presenter
    from spit.presenter.view import View
    from spit.scenes.dialogue import End
    from spit.screens.panel import Box


def ends_of(app: App) -> list[End]:
    """Those that are on a page."""
    return app.scene.dialogue.ends if app.scene.dialogue else []


def view_of(app: App, end: End) -> View:
    assert app.scene.dialogue
    return cast("Presenter", app.scene.dialogue.presenter).views[end.seat]


def other_seat(app: App, seat: int) -> int:
    """Turns the firmware's seat into the window's, or back. In Blue's lesson, Blue is seat a."""
    usual = Seating(app.seating.board, app.seating.people)
    return seat ^ (app.scene.doing() == "lesson" and app.seating.turn != usual.turn)


def viewers(app: App) -> tuple[int, ...]:
    """Two people are playing from when one is ready at the title, until both are back there."""
    ends, doing, people = ends_of(app), app.scene.doing(), app.seating.people or (0,)
    if doing == "lesson" or len(ends) == 1:
        return (other_seat(app, ends[0].seat if ends else 0),)
    at_home = ends and all(
        (end.page.kind == TITLE or end.page.title == words.CANNOT_READ) and not end.ready for end in ends
    )
    return people[:1] if at_home or doing == "demo" else people


def way_on(view: View, ready: bool) -> Said | None:
    """The words in the right corner."""
    go = view.page.go
    return words.MORE if view.has_more() else words.READY if ready else go.label if go else None


def in_columns(view: View) -> bool:
    return len(view.on_show()) > 1 and len({view.box_of(at)[0] for at in view.on_show()}) > 1


def boxes(view: View, ready: bool) -> dict[int, Box]:
    """Of each choice on show, with its picture. They go by the view's own numbers."""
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
    for at, label in (count, page.back and page.back.label), (count + 1, way_on(view, ready)):
        if label:
            size, height = view.text.height, layout.height - view.foot_y
            width = min(view.text.width(label) + size + 3 * (height - size) // 2, layout.width * 2 // 3)
            found[at] = (layout.width - width) * (at > count), view.foot_y, width, height
    return found
