"""What has been chosen so far on the way into a match. Nothing is saved until that starts."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.pages import PICTURES, Page
from spit.pages.matches import ask_to_drop_kept, deal
from spit.saves import SETUP, players
from spit.settings import EVEN_UP, WHO, YOUNG, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Item, Phrase
    from spit.settings import Setting


class Draft:
    """The choices so far. Each page has its own copy, so going back undoes a choice."""

    def __init__(self, app: App, seat: int, setup: bytearray, heir: int = 0) -> None:
        """`seat` is the end that is choosing. The `heir` is a player who takes the guests' stars along."""
        self.app, self.seat, self.setup, self.heir = app, seat, bytearray(setup), heir

    def copy(self) -> Draft:
        return Draft(self.app, self.seat, self.setup, self.heir)

    def but(self, setting: Setting, value: object) -> Draft:
        draft = self.copy()
        setting.choose(draft.setup, value)
        if draft.setup != self.setup and setting in WHO + YOUNG:
            EVEN_UP.choose(draft.setup, None)  # what was said of that was for another pair
        return draft

    def page(self, title: Phrase, items: list[Item], chosen: int) -> Page:
        """A page of pictures to pick from, under the chooser's face. The `chosen` one has their colour."""
        page = Page(PICTURES, title, items)
        page.picture = pictures.FACE + terms_of(self.setup).picture(self.seat)
        items[chosen].seat = self.seat
        return page

    def play(self, ladder: Draft | None = None) -> Page | None:
        """Starts the match. A `ladder` draft is played instead, but is not saved for the title."""
        return ask_to_drop_kept(self.app, self.seat, lambda: self._deal(ladder or self))

    def _deal(self, match: Draft) -> None:
        changes = players.inherited(self.app.saves, self.heir) if self.heir else {}
        changes[SETUP] = bytes(self.setup)
        deal(self.app, terms_of(match.setup), changes)
