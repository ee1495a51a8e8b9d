"""The ladder: all its opponents at a glance, and meeting one."""

from __future__ import annotations

from spit.catalogue import pictures, sounds, words
from spit.ladder import LADDER
from spit.pages import LIST, PICTURES, Item, Page, in_minutes, to
from spit.pages.draft import Draft
from spit.play.terms import FIRST_OPPONENT, GUEST, OPPONENTS, OPPONENTS_PICTURE
from spit.saves.scores import ladder_of
from spit.settings import OPPONENT, PLAYER, WHO, saved_setup, setup_from, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


def _progress(draft: Draft) -> list[int]:
    player = PLAYER[draft.seat].of(draft.setup)
    return ladder_of(draft.app.saves, GUEST if player == draft.heir else player)


def ladder(draft: Draft) -> Page:
    """The page of opponents. Each win opens the next."""
    won, items, top = _progress(draft), [], 0
    while top < OPPONENTS - 1 and won[top]:
        top += 1
    for rung in range(top + 1):
        face = pictures.PORTRAIT + OPPONENTS_PICTURE + rung
        items.append(Item(words.OPPONENT + rung, to(_opponent, draft, draft, rung), face))
        items[-1].stars = [won[rung] >> star & 1 for star in range(3)]
    stars = sum([sum(item.stars) for item in items])
    items += [Item("?", None, pictures.SHUT)] * (OPPONENTS - 1 - top)
    page = Page(PICTURES, (words.STARS_OF_ALL, str(stars), str(3 * OPPONENTS)), items)
    page.picture, page.at = pictures.FACE + terms_of(draft.setup).picture(draft.seat), top
    return page


def next_opponent(app: App, seat: int, beaten: Terms) -> Page:
    """The page of the opponent after the one who has just been beaten."""
    saved, match = Draft(app, seat, saved_setup(app.saves)), Draft(app, seat, setup_from(beaten.setup))
    return _opponent(saved, match, beaten.opponent - FIRST_OPPONENT + 1)


def _opponent(saved: Draft, draft: Draft, rung: int) -> Page:
    won, match = _progress(draft), draft.but(WHO[1 - draft.seat], 1).but(OPPONENT, FIRST_OPPONENT + rung)
    page = Page(LIST, words.OPPONENT + rung)
    page.picture, page.sound = pictures.FACE + OPPONENTS_PICTURE + rung, sounds.OPPONENT + rung
    page.cast, best = stars_of(rung, won[rung], 7 & won[rung]), won[OPPONENTS + rung]
    page.lines = (words.MANNER + rung, (words.BEST, in_minutes(best))) if best else (words.MANNER + rung,)
    page.go = Item(words.PLAY, to(saved.play, match))
    return page


def stars_of(rung: int, won: int, bright: int) -> list[Item]:
    """The three stars and what each is for. `won` and `bright` have a bit for each."""
    par = in_minutes(LADDER[rung].par_seconds)
    return [
        Item((words.STAR + star, par), None, pictures.STAR + (won >> star & 1) + (bright >> star & 1))
        for star in range(3)
    ]
