"""The menu, and the pages that it leads to. It faces whoever has opened it."""

from __future__ import annotations

from spit.pages import menu
from spit.scenes.dialogue import Dialogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App


def open_scene(app: App, detail: tuple[int, bool]) -> Dialogue:
    """Opens the menu. `detail` is the seat, and whether it has asked for its first lesson."""
    first = menu.newcomer if detail[1] else menu.menu
    if len(app.seating.people) < 2:
        app.seat(detail[:1])
    return Dialogue(app, detail[:1], lambda seat: first(app, seat))
