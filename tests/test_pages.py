"""What holds on every page: its buttons, its way back, and presses that were not meant."""

import pytest

from rig import Rig
from seeing import reads, shows_at
from spit import settings
from spit.catalogue import pictures, words
from spit.pages import PICTURES
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT, A, B
from spit.saves import LADDERS, SETUP

FOX, CAT = 1, 2
CLOCKWISE = (0, 1), (-1, 0), (0, -1), (1, 0)  # times a place, each is least at the top, the right, and so on
ACTS = {words.BACK, words.HARDWARE_TEST, words.YES_RESET, words.YES_CLEAR, words.SOUND, words.EVEN_UP}
ALIKE = {*range(words.NAME + 4, words.NAME + 8), *range(words.LEVEL + 1, words.LEVEL + 5), words.NAME + 1}
ALIKE |= {*range(words.LENGTHS + 1, words.LENGTHS + 5), words.GAME_NAME + 1}
SWITCHES = {words.SETTINGS: [words.RESET], words.HELP: [], words.PLAY_AS: [], words.HOUSE_RULES: []}


def every_page(rig, seat, path=(), seen=None):
    """Opens each page behind this one, yields the way to it, and comes back. Of pages alike it takes one."""
    page, seen = rig.raw_page(seat), set() if seen is None else seen
    if (key := (page.title, *rig.offers(seat))) in seen and words.LEARN not in path:
        return
    seen.add(key)
    yield path
    said = rig.says(seat)
    starts_a_lesson = words.LEARN in path and page.title == words.WHICH_GAME
    for word in SWITCHES.get(page.title, [each for each in rig.offers(seat) if each not in ACTS | ALIKE]):
        is_the_way_on = page.go and page.go.label == word
        if not (starts_a_lesson or is_the_way_on or word == words.NO != page.items[-1].label):
            yield from every_page(rig.choose(word, seat=seat), seat, (*path, word), seen)
            assert rig.choose(words.BACK, seat=seat).says(seat) == said, path


def at_the_menu(name, seat):
    return Rig(name, setup={}).keep({LADDERS: b"\1", LADDERS + FOX: b"\1"}).boot().menu(seat)


@pytest.mark.parametrize(("name", "seat"), [("picosystem", A), ("displaypack2", B)])
def test_every_page_has_a_way_back_that_changes_nothing_even_with_two_buttons(name, seat):
    rig = at_the_menu(name, seat)
    before, homes = bytes(rig.nvm.content), {}
    for path in every_page(rig, seat):
        for word in set(rig.offers(seat)) & {
            words.SCORES,
            words.HELP,
            words.RESET,
            words.SOUND,
            words.LADDER,
        }:
            homes.setdefault(word, set()).add(path[:1])
        homes.setdefault("pages", set()).add(rig.raw_page(seat).title)
    assert len(homes.pop("pages")) > 20 and {len(menus) for menus in homes.values()} == {1}
    assert rig.choose(words.BACK, seat=seat).showing == "Title" and rig.nvm.content == before


@pytest.mark.parametrize(("name", "seat"), [("duelxl", A), ("duel", B)])
def test_with_seven_buttons_the_one_under_or_beside_a_thing_chooses_it_and_left_goes_back(name, seat):
    rig = at_the_menu(name, seat)
    layout = rig.app.panel.layout
    for path in every_page(rig, seat):
        view, half = rig.scene.presenter.views[seat], rig.scene.presenter.views[seat].text.height // 2
        assert view.chosen_by(LEFT).label == words.BACK and not view.has_cursor
        chosen = {role: view.chosen_by(role) for role in range(LEFT) if view.chosen_by(role)}
        on_show = view.page.items[view.first : view.first + view.bank]
        assert list(chosen.values()) == [item for item in on_show if item.action] or not on_show, path
        for role, item in chosen.items() if on_show else ():
            x, y = view._button_at(view.box_of(view.page.items.index(item)))  # noqa: SLF001
            assert shows_at(rig, seat, pictures.MENU_MARK + role, x + half, y + half), path
            if name == "duelxl" and view.page.kind == PICTURES:
                assert x + half == pytest.approx(layout.row_x(role) + layout.card_w // 2, abs=2), path


@pytest.mark.parametrize(
    ("name", "seat", "alone"),
    [
        (name, A, alone)
        for name in ("pybadge", "picosystem", "sprig", "waveshare13")
        for alone in (False, True)
    ]
    + [("picosystem", B, False), ("sprig", B, False), ("pybadge", B, True)],
)
def test_a_d_pad_moves_the_way_that_it_is_pressed(name, seat, alone):
    rig = Rig(name, setup={settings.WHO[1 - seat]: int(alone)}).boot().menu(seat).run(300)
    buttons, turn = rig.board.buttons, (rig.app.seating.turn + 2 * seat) % 4
    pad = [
        key
        for key, button in enumerate(buttons)
        if button.role != PAUSE and button.seat == seat * (not alone)
    ]
    edges = [min(pad, key=lambda key: x * buttons[key].x + y * buttons[key].y) for x, y in CLOCKWISE]
    up, right, down, left = edges[turn:] + edges[:turn]  # as that seat sees them

    def press(*keys):
        for key in keys:
            rig.button(key, True)
            rig.button(key, False, 30)
            rig.run(400)
        return rig

    assert press(down, down, down, up, right).page_for(seat).title == "Players"
    assert press(left, up, up, right).page_for(seat).title == "Who are you?"
    assert press(left, left).showing == "Title"


def test_a_menu_faces_whoever_opened_it_and_the_other_end_cannot_choose(board):
    rig = Rig(board, setup={}).boot().menu(B).run(300)
    before = rig.glass.picture()
    assert reads(rig, words.MENU, seat=B) and not reads(rig, words.MENU)
    for role in rig.scheme.intents:
        rig.tap(A, role, then=300)
    assert rig.glass.picture() == before


@pytest.mark.parametrize(("name", "role"), [("duel", 0), ("displaypack2", RIGHT), ("picosystem", RIGHT)])
def test_a_press_that_is_made_twice_chooses_once(name, role):
    rig = Rig(name, setup={}).boot().menu().run(300).tap(A, role).tap(A, role, 300)
    assert rig.page.title == "Who are you?"


@pytest.mark.parametrize("hold_ms", [100, 1200, 4000])
@pytest.mark.parametrize(("name", "other"), [("duel", 0), ("displaypack2", RIGHT), ("picosystem", NEXT)])
def test_a_flat_hand_opens_nothing(name, other, hold_ms):
    rig = Rig(name, setup={}).run(500)
    for at, role in enumerate((other, LEFT)):
        rig.button(rig.key(A, role), True, 1 + 20 * at)
        rig.button(rig.key(A, role), False, hold_ms + 20 * at)
    assert rig.run(hold_ms + 300).showing == "Title" and not rig.scene.ends[A].ready


def test_moving_a_cursor_chooses_nothing():
    rig = Rig("picosystem", setup={}).boot().menu().choose(words.SETTINGS)
    before = bytes(rig.nvm.content)
    for role in [NEXT] * 5 + [BACK] * 6:
        rig.tap(A, role, then=300)
    assert rig.page.title == "Settings" and rig.nvm.content == before


def test_a_page_is_as_it_was_after_a_sleep_and_the_button_that_wakes_it_chooses_nothing():
    rig = Rig(setup={}).boot().way_in(words.NAME + 1 + FOX)
    before = rig.glass.picture()
    assert not rig.run(400_000).glass.awake and rig.tap(A, RIGHT, 500, 400).glass.picture() == before
    assert rig.choose(words.PLAY).referee.terms.players == (FOX, 0)


def test_the_button_that_leaves_the_menu_is_not_left_held_when_the_seats_change(board):
    rig = Rig(board, setup={}).boot().way_in(seat=B).choose(words.A_COMPUTER, words.LEVEL, words.PLAY, seat=B)
    assert rig.showing == "Match" and rig.app.keys.held == [0, 0]


def test_each_setting_and_each_kind_of_help_is_explained_and_is_saved_at_once():
    rig = (
        Rig(setup={}).boot().menu().choose(words.SOUND, words.SETTINGS, words.BRIGHTNESS, words.FILL_BY_HAND)
    )
    rig.choose(words.BACK, words.PLAYERS, words.NAME + 1 + CAT, words.HELP)
    assert all(item.note for item in rig.raw_page().items)
    rig.choose(*[words.HELP_KIND + kind for kind in (1, 2, 3, 4, 0)])
    wanted = {settings.SOUND: False, settings.BRIGHTNESS: 0.6, settings.MANUAL_FILLS: True}
    wanted |= {own[1 + CAT]: own[0].values[1] for own in settings.OWN if own is not settings.OUTFIT}
    assert rig.saves().get(SETUP) == Rig(setup=wanted).saves().get(SETUP) and rig.glass.backlight == 0.6


def test_muted_means_silent():
    rig = Rig(setup={settings.SOUND: False, settings.GAME: 2}).boot().everyone().play_out()
    assert not any(rig.tones)


def test_reset_says_what_goes_and_then_that_it_has_gone_and_a_double_press_does_not_do_it():
    theirs = {settings.GAME: 2, settings.DELAY[1 + CAT]: 500, settings.PLAYER[A]: CAT}
    changed = {settings.BRIGHTNESS: 0.2, settings.SOUND: False, settings.OPTION[2]: True}
    rig = Rig(setup=theirs | changed | {settings.MANUAL_FILLS: True}).keep({LADDERS + CAT: b"\7"})
    rig.boot().menu().choose(words.SETTINGS, words.RESET)
    assert reads(rig, words.SURE_TO_RESET, *range(words.WHAT_IS_RESET, words.WHAT_IS_RESET + 3))
    assert rig.run(300).tap(A, 1).glass.backlight == 0.2
    assert reads(rig.choose(words.YES_RESET), words.IT_IS_RESET) and rig.glass.backlight == 1
    assert rig.saves().get(SETUP) == Rig(setup=theirs).saves().get(SETUP) and rig.saves().get(LADDERS + CAT)
    assert rig.choose(words.BACK).showing == "Title"
