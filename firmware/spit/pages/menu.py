"""The pages of the menu and the settings."""

from __future__ import annotations

from spit import scenes
from spit.catalogue import pictures, words
from spit.pages import GO_BACK, LIST, PICTURES, QUESTION, Item, Page, to
from spit.pages.draft import Draft
from spit.pages.players import everyone
from spit.pages.switches import stepper, switch
from spit.pages.way_in import first_lesson, learn, who, whom
from spit.saves.players import save_setup
from spit.saves.setup import apply_to_device, sound_of, step_sound
from spit.settings import BRIGHTNESS, MANUAL_FILLS, reset, saved_setup, seat_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App


def menu(app: App, seat: int) -> Page:
    draft, sound = _draft(app, seat), sound_of(app)
    items = [
        Item(words.PLAY, to(who, draft, seat, whom), pictures.PLAY),
        Item(words.LEARN, to(learn, draft), pictures.LEARN),
        Item(words.PLAYERS, to(everyone, app), pictures.PLAYERS),
        Item(words.SOUND, to(step_sound, app), pictures.SOUND + sound),
        Item(words.SETTINGS, to(_settings, app), pictures.SETTINGS),
    ]
    items[3].note = words.SOUNDS + sound
    if not app.device.tone:
        items.pop(3)
    return _first(app, Page(PICTURES, words.MENU, items))


def newcomer(app: App, seat: int) -> Page:
    return _first(app, who(_draft(app, seat), seat, first_lesson))


def _first(app: App, page: Page) -> Page:
    page.back = Item(words.BACK, to(app.go, scenes.TITLE))
    return page


def _draft(app: App, seat: int) -> Draft:
    setup = saved_setup(app.saves)
    seat_at(setup, seat)
    return Draft(app, seat, setup)


def _save(app: App, setup: bytearray) -> None:
    save_setup(app.saves, setup)
    apply_to_device(app)
    app.light(app.brightness)


def _settings(app: App) -> Page:
    setup = saved_setup(app.saves)
    items = [
        stepper(setup, BRIGHTNESS, words.BRIGHTNESS, words.BRIGHTNESSES, lambda: _save(app, setup)),
        switch(setup, MANUAL_FILLS, words.FILL_BY_HAND, words.FILL_BY_HAND_IS, lambda: _save(app, setup)),
        Item(words.HARDWARE_TEST, to(app.go, scenes.HARDWARE_TEST)),
        Item(words.RESET, to(_reset, app)),
    ]
    if app.device.board.touch:
        items.pop(2)
    return Page(LIST, words.SETTINGS, items)


def _reset(app: App) -> Page:
    items = [Item(words.NO, lambda: GO_BACK), Item(words.YES_RESET, to(_is_reset, app))]
    page = Page(QUESTION, words.SURE_TO_RESET, items)
    page.cast = [Item(words.WHAT_IS_RESET, None, pictures.SETTINGS)]
    page.lines = [words.WHAT_IS_RESET + 1, words.WHAT_IS_RESET + 2]
    return page


def _is_reset(app: App) -> Page:
    setup = saved_setup(app.saves)
    reset(setup)
    _save(app, setup)
    page = _first(app, Page(LIST, words.IT_IS_RESET))
    page.cast = [Item(words.PLAYERS_KEEP_ALL, None, pictures.SETTINGS)]
    return page
