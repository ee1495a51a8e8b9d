"""How a page describes a match, and the one way from a page into a new one."""

from __future__ import annotations

from spit import scenes
from spit.catalogue import pictures, words
from spit.pages import QUESTION, Item, Page, to
from spit.play.terms import FIRST_OPPONENT
from spit.saves.kept import kept_match
from spit.saves.match import DROPPED
from spit.settings import WAS_HELPED, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.app import App
    from spit.pages import Phrase
    from spit.play.terms import Terms
    from spit.saves.kept import KeptMatch


def name_of(terms: Terms, seat: int) -> int:
    """The words of a seat's name. A guest goes by the end's name, and so do two computers of one level."""
    level = terms.levels[seat]
    if level >= FIRST_OPPONENT:
        return words.OPPONENT + level - FIRST_OPPONENT
    if level and level != terms.levels[1 - seat]:
        return words.LEVEL + level - 1
    return words.NAME + (seat if level else terms.who(seat))


def cast_of(terms: Terms, reader: int) -> list[Item]:
    """Both ends' faces and any help that they have, with the reader's first."""
    cast = []
    for seat in reader, 1 - reader:
        item = Item(name_of(terms, seat), None, pictures.FACE + terms.picture(seat))
        item.seat = seat
        item.note = words.A_CHILD if terms.young[seat] else words.HELPED if terms.is_helped(seat) else ""
        cast.append(item)
    return cast


def game_of(terms: Terms) -> int:
    return words.THE_LADDER if terms.opponent else words.GAME_NAME + terms.game


def so_far(kept: KeptMatch) -> Phrase:
    return words.BOTH, game_of(kept.terms), (words.ROUND, str(kept.progress[1] + 1))


def deal(app: App, terms: Terms, changes: dict[int, bytes]) -> None:
    """Starts a new match. It saves these changes, in the same write that drops any kept match."""
    if terms.was_helped:  # in the match that these terms come from
        setup = bytearray(terms.setup)
        WAS_HELPED.choose(setup, False)
        terms = terms_of(setup)
    if terms.is_saved():
        changes.update(DROPPED)
        app.saves.put(changes)
    app.go(scenes.MATCH, (terms, None))


def ask_to_drop_kept(app: App, seat: int, then: Callable[[], None]) -> Page | None:
    """The question whether to drop the kept match. If none is kept, it calls `then` at once."""
    kept = kept_match(app.saves)
    if not kept:
        then()
        return None
    items = [Item(words.NO_KEEP_IT, to(app.go, scenes.TITLE)), Item(words.YES_DROP_IT, then)]
    page = Page(QUESTION, words.DROP_THE_KEPT, items)
    page.cast, page.lines = cast_of(kept.terms, seat), [so_far(kept), words.COUNTS_FOR_NOBODY]
    return page
