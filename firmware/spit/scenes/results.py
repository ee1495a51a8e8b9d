"""The end of a match, at each person's end."""

from __future__ import annotations

from spit.pages import result
from spit.scenes.dialogue import Dialogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.outcome import Outcome


def open_scene(app: App, outcome: Outcome) -> Dialogue:
    people = outcome.terms.people()
    return Dialogue(
        app, people or app.seating.ends(), lambda seat: result.first(app, seat, outcome), len(people)
    )
