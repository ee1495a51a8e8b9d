"""Each player's own pages: their scores, their help, the face that they wear, and clearing them.

`who` numbers a guest at each end and then each player, as `Terms.who` does.
"""

from __future__ import annotations

from spit import scenes
from spit.catalogue import pictures, words
from spit.pages import GO_BACK, LIST, PICTURES, QUESTION, Item, Page, to
from spit.pages.scores import scores
from spit.pages.switches import stepper, switch
from spit.play.terms import OPPONENTS, OPPONENTS_PICTURE, PLAYERS
from spit.saves import players
from spit.saves.scores import ladder_of
from spit.settings import DELAY, HINTS, LOCKOUTS, NUMBERS, OUTFIT, YOUNG, picture_of, saved_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App


def everyone(app: App) -> Page:
    setup, order = saved_setup(app.saves), list(range(2, 2 + PLAYERS)) + [0, 1]
    items = [
        Item(words.NAME + who, to(_player, app, who), pictures.PORTRAIT + picture_of(setup, who))
        for who in order
    ]
    return Page(PICTURES, words.PLAYERS, items)


def _own(who: int, page: Page) -> Page:
    page.picture = pictures.FACE + who
    return page


def _player(app: App, who: int) -> Page:
    won = ladder_of(app.saves, max(0, who - 1))
    outfits = [0] + [1 + rung for rung in range(OPPONENTS) if won[rung]]
    items = [
        Item(words.SCORES, to(scores, app, who), pictures.SCORES),
        Item(words.HELP, to(_help, app, who), pictures.AGE + 1),
    ]
    if len(outfits) > 1:
        face = pictures.PORTRAIT + OPPONENTS_PICTURE + outfits[-1] - 1
        items.append(Item(words.PLAY_AS, to(_outfits, app, who, outfits), face))
    if who > 1:
        items.append(Item(words.CLEAR, to(_clear, app, who), pictures.BIN))
    return _own(who, Page(PICTURES, words.NAME + who, items))


def _help(app: App, who: int) -> Page:
    """The page of a player's help. A young child always has numbers and hints."""
    setup, items = saved_setup(app.saves), []

    def save() -> None:
        players.save_setup(app.saves, setup)

    for at, kind in enumerate((YOUNG, NUMBERS, HINTS, LOCKOUTS)):
        items.append(switch(setup, kind[who], words.HELP_KIND + at, words.HELP_KIND_IS + at, save))
        if 0 < at < 3 and YOUNG[who].of(setup):
            items[-1].action, items[-1].value = None, True
    items.append(stepper(setup, DELAY[who], words.HELP_KIND + 4, words.DELAYS, save))
    items[-1].note = words.HELP_KIND_IS + 4
    return _own(who, Page(LIST, words.HELP, items))


def _outfits(app: App, who: int, outfits: list[int]) -> Page:
    items = [Item(words.NAME + who, to(_wear, app, who, 0), pictures.PORTRAIT + who)]
    for outfit in outfits[1:]:
        face = pictures.PORTRAIT + OPPONENTS_PICTURE + outfit - 1
        items.append(Item(words.OPPONENT + outfit - 1, to(_wear, app, who, outfit), face))
    page, setup = Page(PICTURES, words.PLAY_AS, items), saved_setup(app.saves)
    page.picture, worn = pictures.FACE + picture_of(setup, who), OUTFIT[who].of(setup)
    page.at = outfits.index(worn) if worn in outfits else 0
    items[page.at].seat = 0
    return page


def _wear(app: App, who: int, outfit: int) -> None:
    setup = saved_setup(app.saves)
    OUTFIT[who].choose(setup, outfit)
    players.save_setup(app.saves, setup)


def _clear(app: App, who: int) -> Page:
    items = [Item(words.NO, lambda: GO_BACK), Item(words.YES_CLEAR, to(_is_cleared, app, who))]
    page = _own(who, Page(QUESTION, (words.SURE_TO_CLEAR, words.NAME + who), items))
    page.lines = [
        words.WHAT_IS_CLEARED + line for line in range(2 + players.has_a_kept_match(app.saves, who - 1))
    ]
    return page


def _is_cleared(app: App, who: int) -> Page:
    players.clear(app.saves, who - 1)
    page = Page(LIST, (words.IS_CLEARED, words.NAME + who))
    page.cast = [Item(words.STARTS_AFRESH, None, pictures.PORTRAIT + who)]
    page.back = Item(words.BACK, to(app.go, scenes.TITLE))
    return page
