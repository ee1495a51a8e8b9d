"""The title, which shows who is at each end, and the pages that may come before it."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import words
from spit.pages import QUESTION, TITLE, Item, Page, to
from spit.pages.matches import cast_of, deal, game_of, so_far
from spit.rules import HOUSE_RULES, ONE_DEAL
from spit.saves import SETUP
from spit.saves.kept import kept_match
from spit.settings import LENGTH, LESSON_OFFERED, saved_setup, seat_at, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Phrase
    from spit.play.terms import Terms

# The first two are from the last press.
_DEMO_MS = const(35_000)
_LAST_DEMO_MS = const(75_000)
_SHOWN_MS = const(5000)  # the least time on the title, between two demos


def title(app: App, seat: int) -> Page:
    """The title, which offers a kept match or else the last one chosen. Someone alone can use either end."""
    kept, setup = kept_match(app.saves), saved_setup(app.saves)
    if kept:
        terms = kept.terms
        page = Page(TITLE, so_far(kept))
        page.go = Item(words.CARRY_ON, to(app.go, scenes.MATCH, (terms, kept.progress)))
        lost = words.CUT_ONE_STAR if terms.opponent else 0 if terms.is_handicapped() else words.CUT_NO_TIME
        lost *= kept.was_cut
    else:
        terms = terms_of(setup)
        if terms.people() == (1 - seat,):
            seat_at(setup, seat)
            terms = terms_of(setup)
        length = words.LENGTHS + LENGTH.values.index(terms.rounds)
        page = Page(TITLE, game_of(terms) if ONE_DEAL[terms.game] else (words.BOTH, game_of(terms), length))
        page.go, lost = Item(words.PLAY, to(deal, app, terms, {SETUP: bytes(setup)})), 0
    page.back, page.go.together = Item(words.MENU, to(app.go, scenes.MENU, (seat, False))), True
    page.cast = cast_of(terms, seat)
    page.battery = app.device.battery() if app.device.battery else None
    page.lines = (_warnings(app, lost, page.battery) + _extras(terms))[:2]
    if page.battery != 0 and app.idle_ms() < _LAST_DEMO_MS:  # a low battery is spared the demo
        page.timeout = max(_DEMO_MS - app.idle_ms(), _SHOWN_MS), to(_demo, app, terms)
    return page


def _warnings(app: App, lost: int, battery: int | None) -> list[Phrase]:
    """The title's warnings, most pressing first. `lost` is what a power cut cost the kept match, or 0."""
    found: list[Phrase] = [
        words.OLD_SAVES * app.saves.from_old_copy,
        lost,
        words.BATTERY_LOW * (battery == 0),
    ]
    if fault := app.saves.spare_fault:
        found += [words.NO_SPARE, words.SWITCH_OFF if fault == "read-only" else words.RUN_FLASH]
    return [phrase for phrase in found if phrase]


def _extras(terms: Terms) -> list[Phrase]:
    """A line that names any house rule and "even it up", or no line."""
    rules = [words.HOUSE_RULE + at for at, bit in enumerate(HOUSE_RULES) if terms.options & bit]
    extras: list[Phrase] = [(words.SO_MANY_RULES, str(len(rules)))] if len(rules) > 1 else list(rules)
    extras += [words.EVENED_UP] * terms.even_up
    return [(words.PLUS, extras[0], extras[1])] if len(extras) > 1 else extras


def _demo(app: App, terms: Terms) -> None:
    if app.idle_ms() >= _DEMO_MS and app.device.shows_demo:
        app.go(scenes.DEMO, terms)


def welcome(app: App, seat: int) -> Page:
    page = Page(TITLE, words.NEW_TO_THE_GAME)
    page.lines = _warnings(app, 0, None)[:2]
    page.back = Item(words.SKIP, to(_welcomed, app, scenes.TITLE, None))
    learner = 0 if app.device.board.touch else seat  # someone alone at a touch screen may tap either end
    page.go = Item(words.LEARN, to(_welcomed, app, scenes.MENU, (learner, True)))
    return page


def _welcomed(app: App, scene_name: scenes.SceneName, detail: object) -> None:
    setup = saved_setup(app.saves)
    LESSON_OFFERED.choose(setup, True)
    app.saves.put({SETUP: bytes(setup)})
    app.go(scene_name, detail)


def unreadable(app: App, seat: int) -> Page:
    go_on = Item(words.GO_ON, to(_warned, app, False))
    page = Page(QUESTION, words.CANNOT_READ, [go_on, Item(words.START_AFRESH, to(_warned, app, True))])
    page.lines, page.back = [words.NOTHING_IS_SAVED], Item(words.SKIP, go_on.action)
    return page


def _warned(app: App, afresh: bool) -> None:
    if afresh:
        app.saves.start_afresh()
    app.warned = True
    app.go(scenes.TITLE)
