"""The end of a match: the trophy, who won and why, and the figures. All of it comes from the match itself."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import pictures, sounds, words
from spit.memory import load
from spit.pages import LIST, QUESTION, TROPHY, Item, Page, to
from spit.pages.matches import deal, name_of
from spit.pages.praise import praise
from spit.pages.title import title
from spit.play.terms import FIRST_OPPONENT, OPPONENTS, OPPONENTS_PICTURE, ROBOT_PICTURE
from spit.rules.table import NOBODY
from spit.saves import SETUP
from spit.saves.scores import BEST_WIN, IDLE, WIN_STAR, ladder_of
from spit.settings import EVEN_UP, saved_setup, setup_from, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Phrase
    from spit.play.outcome import Outcome

_CHEER_MS = const(2800)
_CHAMPION_MS = const(6000)
_DEMO_MS = const(6000)  # until the next match, when computers play for ever


def first(app: App, seat: int, outcome: Outcome) -> Page:
    """The first page after a match: the trophy for a person who has won, and otherwise the result."""
    terms = outcome.terms
    if seat not in terms.people() or seat not in outcome.winners or outcome.earned[seat] & IDLE:
        return result(app, seat, outcome)
    champion = terms.opponent == FIRST_OPPONENT + OPPONENTS - 1
    page = Page(TROPHY, words.CHAMPION if champion else words.YOU_WIN)
    page.picture, page.back = pictures.FACE + terms.picture(seat), None
    page.sound = sounds.CHAMPION if champion else sounds.WIN
    page.timeout = _CHAMPION_MS if champion else _CHEER_MS, to(result, app, seat, outcome)
    if champion:
        faces = pictures.FACE + OPPONENTS_PICTURE
        page.cast = [Item(words.OPPONENT + rung, None, faces + rung) for rung in range(OPPONENTS)]
    return page


def result(app: App, seat: int, outcome: Outcome) -> Page:
    terms, winners = outcome.terms, outcome.winners
    winner = seat if seat in winners or not winners else winners[0]
    page = Page(LIST, _heading(outcome, seat, winner), [Item(words.FIGURES, to(_figures, seat, outcome))])
    page.picture = pictures.FACE + (terms.picture(winner) if winner < 2 else ROBOT_PICTURE)
    page.lines = [_reason(outcome, seat)] + praise(outcome, seat) * bool(terms.people())
    # One can go home while the other reads on, if the title is for two people as well.
    shared = terms.is_saved() and terms.people() == terms_of(saved_setup(app.saves)).people() == (0, 1)
    page.back = Item(words.HOME, to(title, app, seat) if shared else to(app.go, scenes.TITLE))
    page.go = Item(words.PLAY_AGAIN, to(_rematch, app, outcome))
    page.go.together = True
    if not any([each in winners for each in terms.people()]):
        page.sound = sounds.OPPONENT + terms.opponent - FIRST_OPPONENT if terms.opponent else sounds.ROUND
    if terms.endless:
        page.timeout = _DEMO_MS, to(deal, app, terms, {})
    if terms.opponent:
        _add_stars(app, seat, outcome, page)
    return page


def _heading(outcome: Outcome, seat: int, winner: int) -> Phrase:
    if not outcome.winners:
        return words.A_DRAW
    if winner > 1:  # seat c is on a's left and on b's right
        return words.SIDE_WINS + (winner - 2 ^ seat)
    if winner == seat and outcome.terms.people():
        return words.YOU_WIN
    return words.NAME_WINS, name_of(outcome.terms, winner)


def _reason(outcome: Outcome, seat: int) -> Phrase:
    scores, winners = outcome.scores, outcome.winners
    if outcome.conceded == seat:
        return words.YOU_GAVE_UP
    if outcome.conceded != NOBODY:
        return words.NAME_GAVE_UP, name_of(outcome.terms, outcome.conceded)
    if outcome.tie_break:
        return words.TIE_BROKEN + outcome.tie_break - 1
    if outcome.in_letters and winners:
        return words.FEWEST_LETTERS, str(scores[winners[0]])
    return words.CARDS_LEFT, str(scores[seat]), str(scores[1 - seat])


def _add_stars(app: App, seat: int, outcome: Outcome, page: Page) -> None:
    """Adds a ladder match's stars to its result. After a win, the way on is to the next opponent."""
    terms, earned, ladder = outcome.terms, outcome.earned[seat], load("pages.ladder")
    rung = terms.opponent - FIRST_OPPONENT
    won = ladder_of(app.saves, terms.players[seat])[rung]
    page.cast = ladder.stars_of(rung, won, earned)
    if earned & WIN_STAR:
        page.lines = [page.lines[0], (words.NOW_PLAY_AS, words.OPPONENT + rung)]
    elif earned & ~IDLE:
        page.lines = [page.lines[0], words.NEW_BEST if earned == BEST_WIN else words.NEW_STAR]
    if earned & BEST_WIN - 1:
        page.sound = sounds.STAR
    if seat in outcome.winners and won and rung < OPPONENTS - 1:
        assert page.go
        page.items = [page.go] + list(page.items)
        page.go = Item(words.NEXT, to(ladder.next_opponent, app, seat, terms))


def _figures(seat: int, outcome: Outcome) -> Page:
    mine, theirs = outcome.figures[seat], outcome.figures[1 - seat]
    items = [Item(words.FIGURE + at) for at in range(4)]
    for at, item in enumerate(items):
        show = in_seconds if at == 1 else str
        item.value = words.THIS_TO_THAT, show(min(mine[at], 9999)), show(min(theirs[at], 9999))
    names = [name_of(outcome.terms, seat ^ side) for side in range(2)]
    return Page(LIST, (words.THIS_TO_THAT, names[0], names[1]), items)


def in_seconds(ms: int) -> str:
    return "%d.%d" % (ms // 1000, ms % 1000 // 100) if ms else "?"


def _rematch(app: App, outcome: Outcome) -> Page | None:
    """Deals again. After a one-sided match it first offers to even up, unless these two have said no."""
    if not outcome.one_sided or EVEN_UP.of(saved_setup(app.saves)) is False:
        deal(app, outcome.terms, {})
        return None
    yes = Item(words.YES_EVEN_IT, to(_even_up, app, outcome, True))
    page = Page(QUESTION, words.SURE_TO_EVEN_UP, [yes, Item(words.NO, to(_even_up, app, outcome, False))])
    page.lines = [words.HOW_IT_EVENS]
    return page


def _even_up(app: App, outcome: Outcome, wanted: bool) -> None:
    saved, rematch = saved_setup(app.saves), setup_from(outcome.terms.setup)
    for setup in saved, rematch:
        EVEN_UP.choose(setup, wanted)
    deal(app, terms_of(rematch), {SETUP: bytes(saved)})
