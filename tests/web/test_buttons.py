"""The page's buttons: by finger, by keyboard, by mouse and by a screen reader."""

import itertools
import re

import pytest

from host_tools.catalogue import BANNERS, BY_TOUCH, WORDS, each
from spit.catalogue import pictures, words
from spit.play import pause
from spit.play.stages import PAUSED, RACE

pytestmark = pytest.mark.browser

BOXES = """[...document.querySelectorAll('#table button')].filter((each) => each.offsetWidth)
    .map((each) => each.getBoundingClientRect()).map((box) => [box.left, box.top, box.right, box.bottom])"""
ONLY_ON_A_HANDHELD = {words.PRESS_EACH, words.HOLD_TO_LEAVE}


def labels(tab):
    return tab.page.locator(".offer").evaluate_all("(all) => all.map((each) => each.ariaLabel)")


def focus(tab):
    return tab.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")


def type_in(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)
        tab.wait(100)
    return tab


def activate(tab, name):
    """As a screen reader does, with no pointer."""
    tab.page.get_by_role("button", name=name).first.dispatch_event("click")
    tab.wait(100)
    return tab


def news(tab):
    return tab.page.locator("#news p").all_text_contents()


def test_no_words_of_the_page_name_a_handhelds_buttons():
    said = each(WORDS, BANNERS, BY_TOUCH)
    assert {
        number for number in said if re.search(r"\b(press|hold)\b", said[number], re.I)
    } <= ONLY_ON_A_HANDHELD


def test_every_page_has_buttons_and_a_way_back_and_no_trace_of_a_handheld(play):
    tab = play().to_the_title().menu()
    top = labels(tab)
    for page in words.GAME_PAGE, words.PLAYERS, words.SETTINGS, words.MORE:
        shown = labels(tab.choose(page))
        assert "Hardware test" not in shown and not {"Next", "Pick"} & set(shown) and shown[-1] == "Back"
        assert labels(tab.choose(words.BACK)) == top
    tab.choose(words.BACK).tap(tab.strip(0), tab.strip(1)).racing()
    under_the_row = "[0, layout.mark_y, layout.width, layout.mark_h]"
    colours = """(box) => {
        const { data } = document.querySelector('canvas').getContext('2d').getImageData(...box);
        return new Set(new Uint32Array(data.buffer)).size;
    }"""
    assert tab.page.evaluate(colours, tab.ask(under_the_row)) == 1 and not tab.page.locator("kbd").count()


@pytest.mark.parametrize("screen", ["phone", "phone-wide", "tablet", "tablet-wide"])
def test_every_screens_buttons_are_named_and_apart_and_one_goes_back(play, screen):
    tab, back = play("", screen), words.BACK
    door = words.CHOOSE_A_GAME, words.A_COMPUTER, words.LEVEL, words.GAME_NAME, back, back, back
    ladder = words.LADDER, words.OPPONENT, back, back, back
    players = words.PLAYERS, words.PICK_PICTURES, words.SEAT, words.PLAYER + 1, back, back
    scores = words.MORE, words.SCORES, words.NEXT_PAGE, back, back, back
    for at, choice in enumerate((words.SKIP, *door, *ladder, words.HOLD_FOR_MENU, *players, *scores)):
        tab.choose(choice).picture(f"{screen}-tour-{at:02}")
        boxes = tab.page.evaluate(BOXES)
        assert all(labels(tab)) and tab.ask("host.touch.offers.way_back()") >= 0
        for (left, top, right, bottom), other in itertools.combinations(boxes, 2):
            assert right <= other[0] or other[2] <= left or bottom <= other[1] or other[3] <= top
        assert min(min(box) for box in boxes) >= 0
    tab.wait(42_000)
    tab.picture(f"{screen}-demo")
    assert tab.doing() == "demo" and labels(tab) == ["Back"] and tab.tap(tab.centre(0, 0)).doing() == "title"


def test_one_touch_does_one_thing(play):
    tab = play(script="Element.prototype.requestFullscreen = async () => (window.filled = true)")
    skips = tab.on(words.SKIP, 0), tab.on(words.SKIP, 1)
    tab.tap(skips[0]).wait(500)
    assert tab.jab(skips[1]).jab(tab.point(0, "layout.width / 4", "layout.height * 0.6")).doing() == "title"
    settings = tab.menu().on(words.SETTINGS)
    before = labels(tab.tap(settings))
    assert labels(tab.jab(settings)) == before and labels(tab.tap(settings)) != before
    tab.choose(words.BACK, words.BACK).tap(tab.strip(0), tab.strip(1)).racing()
    leave = tab.point(1, "layout.width / 2", "layout.row_y")
    for _ in range(2):
        tab.jab(tab.control(".near .pause"))
    tab.wait(400)
    assert tab.jab(leave).stage() == PAUSED and not tab.page.evaluate("window.filled")
    assert tab.tap(tab.control("#full")).page.wait_for_function("window.filled")


def test_the_first_lesson_faces_the_near_end_whichever_is_tapped(play):
    tab = play()
    assert tab.tap(tab.strip(1)).doing() == "lesson" and tab.ask("app.seating.turn") == 0


def test_keys_are_named_as_they_are_printed_and_the_table_is_as_large_as_duelxls(play, served):
    french = "navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a'], ['KeyW', 'z']])"
    tab = play("?rules=classic&seed=1&board=duelxl", "computer", french)
    card_width = lambda: tab.card(0, 1)[0] - tab.point(0, "layout.row_x(1)", "0")[0]  # noqa: E731
    handhelds = card_width(), tab.page.locator("canvas").first.bounding_box()["width"]
    tab.go(served.address + "?rules=classic&seed=1")
    tab.wait(1000)
    assert (
        card_width() >= handhelds[0]
        and tab.page.locator("canvas").first.bounding_box()["width"] >= handhelds[1]
    )
    for seat, keys in enumerate(("AZERTD", "YUIOPL")):
        view = tab.page.locator(f".view[data-seat='{seat}']")
        shown = [*view.locator("kbd").all_inner_texts(), view.locator(".first").get_attribute("data-key")]
        assert "".join(shown) == keys
    for kind in "keyDown", "keyUp":
        tab.devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": "KeyQ", "key": "a"})
    seat, place = type_in(tab, "KeyP").until(RACE).a_play()
    tab.picture("computer")
    type_in(tab, "Key" + ("QWERT", "YUIOP")[seat][place])
    assert ["ab"[seat], "play", str(place)] in [move[1:4] for move in tab.moves()]


def test_enter_escape_and_the_arrows_work_everything_but_the_race(play):
    tab = play("", "computer")
    keys = type_in(tab, "Escape").page.locator("[data-far='0'] > .offer")
    assert [each.get_attribute("data-key") for each in keys.all()] == ["Esc", "S", "D"]
    assert focus(type_in(tab, "KeyS")) == "A friend" and focus(type_in(tab, "ArrowRight")) == "Computer"
    type_in(tab, "Escape", "Escape")
    assert tab.doing() == "menu" and tab.page.locator("canvas").count() == 1
    type_in(tab, *["ArrowDown"] * 4, "Enter")
    assert focus(tab) == "Sound: On" and focus(type_in(tab, "Enter")) == "Sound: Off"
    tab.picture("computer-menu")
    assert focus(type_in(tab, "Escape")) == "Settings"
    type_in(tab, *["ArrowUp"] * 4)
    type_in(tab, "Enter", "Enter", "Enter").until(RACE)
    assert type_in(tab, "Escape").stage() == PAUSED and type_in(tab, "Escape").until(RACE)
    assert (
        focus(type_in(tab, "Escape", "ArrowDown")) == "Leave for now"
        and type_in(tab, "Space").doing() == "title"
    )


def test_a_mouse_does_everything(play):
    tab = play("?seed=13", "computer")

    def click(*points):
        for point in points:
            tab.read().page.mouse.click(*point)
            tab.wait(100)

    click(tab.on(words.SKIP, 1))
    tab.read().page.mouse.move(*tab.on(words.HOLD_FOR_MENU, 1))
    tab.page.mouse.down()
    tab.wait(100)  # in which the two tables become one
    tab.page.mouse.up()
    click(tab.on(words.BACK))
    click(tab.on(words.PRESS_TO_PLAY, 0), tab.on(words.PRESS_TO_PLAY, 1))
    click(tab.on(pictures.SAY_PRESS, 0), tab.on(pictures.SAY_PRESS, 1))
    tab.until(RACE).page.mouse.move(*tab.on(1, 0))
    tab.page.mouse.down()
    tab.wait(20)
    tab.page.mouse.move(*tab.centre(0, 1), steps=3)
    tab.page.mouse.up()
    tab.wait(100)
    assert tab.moves()[-1][1:] == ["a", "play", "1", "1"]
    click(tab.control(".far .pause"))
    for choice in pause.GIVE_UP, pause.REALLY:
        tab.wait(600)
        click(tab.on(pictures.CHOICE + choice, 1))
    assert tab.doing() == "results" and "@spit rec note gave-up b" in tab.log


def test_a_screen_reader_reads_and_works_menus_prompts_cards_and_results(play):
    tab = play("?seed=13")
    tab.wait(100)
    assert "New to the game?" in news(tab)
    orange, blue = (tab.page.get_by_role("region", name=name) for name in ("Orange", "Blue"))
    assert '- button "Skip"' in orange.aria_snapshot() and "New to the game?" in blue.aria_snapshot()
    activate(tab, "Skip").wait(100_000)  # with no demo, and until the screen has dimmed
    activate(activate(activate(tab, "Menu"), "Settings"), "Hints: Off")
    assert "Hints: On" in labels(tab)
    activate(activate(tab, "Back"), "Back")
    for name in "Play", "Ready?":
        for end in orange, blue:
            end.get_by_role("button", name=name).first.dispatch_event("click")
            tab.wait(700)
    tab.until(RACE).wait(100)
    assert "Left pile: queen of clubs. Right pile: queen of diamonds." in orange.aria_snapshot()
    assert activate(tab, "jack of clubs").moves()[-1][1:] == ["a", "play", "1", "0"]
    assert "Orange: Left pile: jack of clubs. Right pile: queen of diamonds." in news(tab)
    assert "PAUSED" in news(activate(tab, "Pause")) and " of " not in orange.aria_snapshot()
    activate(tab, "Give up").wait(600)
    activate(tab, "Yes, give up").wait(8000)
    assert "You gave up" in orange.aria_snapshot() and "You win!" in blue.aria_snapshot()
