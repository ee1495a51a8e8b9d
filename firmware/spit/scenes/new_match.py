"""The one way from a menu into a new match."""

from __future__ import annotations

from spit import scenes
from spit.saves import MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


def start(app: App, terms: Terms) -> None:
    """It first asks about any match that this one would replace."""
    in_the_way = terms.is_saved() and app.saves.get(MATCH)
    app.go(scenes.KEPT if in_the_way else scenes.GAME, (terms, None))
