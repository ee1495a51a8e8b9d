"""A player's wins, losses and best times at each game, and how they stand against each of the others."""

from __future__ import annotations

from spit.catalogue import pictures, words
from spit.pages import LIST, PICTURES, Item, Page, in_minutes, to
from spit.pages.way_in import games
from spit.play.terms import PLAYERS, Terms
from spit.saves.pairs import head_to_head
from spit.saves.scores import BLUE_GUEST, FASTEST_PLAY, QUICKEST_WIN, scores_in
from spit.settings import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Phrase


def scores(app: App, who: int) -> Page:
    items = games(lambda game: to(_at_a_game, app, who, game))
    if who > 1:
        items.append(Item(words.RIVALS, to(_rivals, app, who), pictures.PLAYERS))
    page = Page(PICTURES, words.SCORES, items)
    page.picture = pictures.FACE + who
    return page


def _table(who: int, title: Phrase, items: list[Item]) -> Page:
    page = Page(LIST, title, items)
    page.picture, page.lines = pictures.FACE + who, [words.WON_LOST]
    return page


def _row(label: Phrase, value: Phrase) -> Item:
    item = Item(label)
    item.value = value
    return item


def _record(label: Phrase, won: int, lost: int) -> Item:
    return _row(label, (words.THIS_TO_THAT, str(won), str(lost)))


def _at_a_game(app: App, who: int, game: int) -> Page:
    """The page of a player's scores at one game. The guests share all but their matches against people."""
    counts, people = scores_in(app.saves, game, max(0, who - 1)), BLUE_GUEST * (who == 1)
    levels = [_record(words.LEVEL + at, counts[2 * at + 2], counts[2 * at + 3]) for at in range(LEVELS)]
    won, lost = [sum([counts[2 * at + 2 + side] for at in range(LEVELS)]) for side in range(2)]
    items = [
        _record(words.PEOPLE, counts[people], counts[people + 1]),
        _record(words.COMPUTERS, won, lost),
        _row(words.QUICKEST_WIN, _time(counts[QUICKEST_WIN])),
        _row(words.FASTEST_PLAY, _time(counts[FASTEST_PLAY])),
    ]
    items[1].action = to(_table, who, words.COMPUTERS, levels)
    return _table(who, words.GAME_NAME + game, items)


def _rivals(app: App, who: int) -> Page:
    items, pair = [], Terms(0, 0)
    for other in range(1, PLAYERS + 1):
        if other != who - 1:
            pair.players = who - 1, other
            items.append(_record(words.NAME + 1 + other, *head_to_head(app.saves, pair)))
    return _table(who, words.RIVALS, items)


def _time(ms: int) -> Phrase:
    if ms >= 10_000:
        return in_minutes(ms // 1000)
    return (words.SECONDS, "%d.%02d" % (ms // 1000, ms % 1000 // 10)) if ms else "-"
