"""After a one-sided match between two people: the offer to even it up."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import words
from spit.saves.setup import save_setup, saved_setup
from spit.scenes.new_match import start
from spit.scenes.poster import Poster
from spit.settings import EVEN_UP, setup_from, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms

_READING_MS = const(1000)


def open_scene(app: App, detail: tuple[Terms, bool]) -> Uneven:
    return Uneven(app, *detail)


class Uneven(Poster):
    everyone = False
    deaf_until = _READING_MS

    def __init__(self, app: App, terms: Terms, again: bool) -> None:
        """`again` is whether they had asked for a rematch."""
        Poster.__init__(self, app, terms.people())
        self._terms, self._again = terms, again
        self.show([words.EVEN_IT_UP, words.HOW_IT_EVENS], words.PRESS_FOR_YES, words.NO_THANKS)

    def yes(self, seat: int) -> None:
        saved, rematch = saved_setup(self.app), setup_from(self._terms.setup)
        EVEN_UP.choose(saved, True)
        EVEN_UP.choose(rematch, True)
        save_setup(self.app, saved)
        self._go_on(terms_of(rematch))

    def no(self, seat: int) -> None:
        self.app.declined = True
        self._go_on(self._terms)

    def doing(self) -> str:
        return "question"

    def _go_on(self, terms: Terms) -> None:
        if self._again:
            start(self.app, terms)
        else:
            self.app.go(scenes.TITLE)
