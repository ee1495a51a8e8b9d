"""The pause, at each person's end. It runs inside the scene that has the match."""

from __future__ import annotations

from spit.pages.pause import pause
from spit.scenes.dialogue import Dialogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.referee import Referee


def open_pause(app: App, referee: Referee) -> Dialogue:
    people = referee.terms.people()
    return Dialogue(app, people or app.seating.ends(), lambda seat: pause(app, seat, referee), len(people))
