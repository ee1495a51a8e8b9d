"""The title, at each end that has buttons."""

from __future__ import annotations

from spit import scenes
from spit.pages import Item, Page, title, to
from spit.pages.matches import ask_to_drop_kept
from spit.saves.kept import keep_instead, kept_match
from spit.scenes.dialogue import Dialogue
from spit.scenes.scene import Scene
from spit.settings import LESSON_OFFERED, saved_setup, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.saves.match import Progress

    Left = tuple[int, Terms, Progress]


def open_scene(app: App, left: Left | None) -> Scene:
    """Opens the title. `left` has a seat, and a match from outside the menu that it has left, to keep."""
    if left and kept_match(app.saves):
        return Dialogue(app, left[:1], lambda seat: _replace(app, left))
    if left:
        keep_instead(app.saves, left[1], left[2])
    kept, setup = kept_match(app.saves), saved_setup(app.saves)
    people = (kept.terms if kept else terms_of(setup)).people()
    app.seat(people)
    first = title.title if kept or LESSON_OFFERED.of(setup) else title.welcome
    if app.saves.unreadable and not app.warned:
        first = title.unreadable
    return Dialogue(app, app.seating.ends(), lambda seat: first(app, seat), len(people))


def _replace(app: App, left: Left) -> Page:
    def replace() -> None:
        keep_instead(app.saves, left[1], left[2])
        app.go(scenes.TITLE)

    page = ask_to_drop_kept(app, left[0], replace)
    assert page and page.back
    page.back = Item(page.back.label, to(app.go, scenes.TITLE))
    return page
