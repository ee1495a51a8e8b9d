"""The page's buttons: by finger, by keyboard, by mouse and by a screen reader."""

import io
import re

import pytest
from PIL import Image

from host_tools.languages.catalogue import BANNERS, BY_TOUCH, WORDS, each
from spit.catalogue import pictures, words
from spit.play.stages import PAUSED, RACE

pytestmark = pytest.mark.browser

ONLY_ON_A_HANDHELD = {words.PRESS_EACH, words.HOLD_TO_LEAVE, words.TELL_HOLD_TO_PAUSE}


def labels(tab):
    return tab.page.locator(".page button:visible .label").all_inner_texts()


def focus(tab):
    return " ".join(tab.page.locator(":focus :is(.label, .note)").all_inner_texts())


def type_in(tab, *keys):
    for key in keys:
        tab.read().page.keyboard.press(key)
        tab.wait(100)
    return tab


def activate(tab, name, role="button"):
    """As a screen reader does, with no pointer."""
    tab.read().page.get_by_role(role, name=name).first.dispatch_event("click")
    tab.wait(100)
    return tab


def news(tab):
    return tab.page.locator("#news p").all_text_contents()


def test_no_words_of_the_page_name_a_handhelds_buttons():
    said = each(WORDS, BANNERS, BY_TOUCH)
    assert {
        number for number in said if re.search(r"\b(press|hold)\b", said[number], re.I)
    } <= ONLY_ON_A_HANDHELD


def test_there_is_no_trace_of_a_handheld(play):
    tab = play().to_the_title().menu().choose(words.SETTINGS)
    assert labels(tab) == ["Back", "Brightness", "Fill by hand", "Language", "Backup", "Full screen", "Reset"]
    tab.choose(words.BACK, words.BACK).agree().racing()
    under_the_row = "[0, layout.mark_y, layout.width, layout.mark_h]"
    colours = """(box) => {
        const { data } = document.querySelector('canvas').getContext('2d').getImageData(...box);
        return new Set(new Uint32Array(data.buffer)).size;
    }"""
    assert tab.page.evaluate(colours, tab.ask(under_the_row)) == 1 and not tab.page.locator("kbd").count()


def test_a_title_that_is_left_alone_shows_a_demo_which_any_touch_ends(play):
    tab = play().to_the_title()
    tab.wait(42_000)
    tab.picture("phone-demo")
    assert tab.doing() == "demo" and tab.page.get_by_role("button", name="Back", exact=True).is_visible()
    assert tab.tap(tab.centre(0, 0)).doing() == "title"
    tab.page.emulate_media(reduced_motion="reduce")
    tab.wait(60_000)
    assert tab.doing() == "title"


def test_one_touch_does_one_thing(play):
    tab = play(script="Element.prototype.requestFullscreen = async () => (document.body.id = 'filled')")
    skip = tab.on(words.SKIP)
    assert tab.tap(skip).jab(skip).doing() == "title"
    full = tab.settings().control(".page [data-extra=full]")
    assert not tab.choose(words.BACK, words.SETTINGS).jab(full).page.locator("#filled").count()
    assert tab.tap(full).page.wait_for_selector("#filled", state="attached")
    tab.choose(words.BACK, words.BACK)
    tab.menu().choose(words.PLAYERS, words.NAME + 2)
    back = tab.on(words.BACK)
    assert tab.tap(back).jab(back).title() == "Players" and tab.tap(back).title() == "Menu"
    tab.choose(words.BACK).agree().racing()
    for _ in range(2):
        tab.jab(tab.control(".near .pause"))
    assert tab.stage() == PAUSED


def test_a_finger_that_slides_off_chooses_nothing_and_one_end_never_swallows_the_others(play):
    tab = play().to_the_title().with_company().read()
    assert tab.drag(tab.on(words.MENU), tab.control(".logo >> nth=0")).doing() == "title"
    near, far = tab.on(words.PLAY, 0), tab.on(words.PLAY, 1)
    tab.touch(near)
    tab.wait(50)
    tab.touch(near, far)
    tab.wait(50)
    lifted = [{"x": far[0], "y": far[1], "id": 1}]
    tab.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": lifted})
    tab.wait(50)
    assert tab.page.locator(".page .go").evaluate_all("(all) => all.map((go) => go.ariaPressed)") == [
        "false",
        "true",
    ]
    tab.touch()
    tab.wait(100)
    assert tab.doing() == "match"


def test_the_touch_that_wakes_a_dim_page_chooses_nothing(play):
    tab = play().to_the_title().menu()
    tab.wait(100_000)
    assert (
        max(most for _, most in Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB").getextrema())
        < 110
    )
    assert tab.tap(tab.on(words.PLAYERS)).title() == "Menu"
    tab.wait(500)
    assert tab.choose(words.PLAYERS).title() == "Players"


def test_someone_alone_sees_nothing_upside_down_and_the_browsers_back_goes_back_a_page(play):
    def back():
        tab.page.evaluate("new Promise((done) => ((onpopstate = () => done()), history.back()))")
        tab.wait(100)
        assert tab.page.locator(".page").count() == 1
        return tab.title(0)

    tab = play()
    assert tab.page.locator(".page").count() == 1
    tab.settings().page.click(".page [data-extra=saves]")
    assert back() == "Settings" and tab.page.is_hidden("#backup")
    assert labels(tab.choose(words.RESET)) == ["No", "Yes, reset"]
    assert [back() for _ in range(3)] == ["Settings", "Menu", "Classic, Full match"]
    tab.menu().choose(words.PLAY, words.GUEST, words.AGE, words.A_COMPUTER, words.LEVEL, words.PLAY)
    assert [back() for _ in range(2)] == ["Paused", "Classic, round 1"]
    tab.page.evaluate("history.back()")
    tab.page.wait_for_url("about:blank")


def test_a_shared_deal_leaves_the_address_and_a_question_takes_the_focus(play):
    tab = type_in(play("?rules=speed&seed=7&language=en", "computer"), "Escape").read()
    tab.page.locator(f"[data-far='1'] [data-word='{words.GIVE_UP}']").dispatch_event("click")
    tab.wait(100)
    assert tab.page.inner_text("[data-far='1'] :focus").strip() == "No" and "rules=speed" in tab.page.url
    type_in(tab, "ArrowDown", "Enter").wait(4000)
    assert tab.title(1) == "Orange wins" and tab.page.evaluate("location.search") == "?language=en"


def test_a_lesson_from_the_far_ends_menu_pauses_at_that_end(play):
    tab = (
        play()
        .to_the_title()
        .with_company()
        .menu(1)
        .choose(words.LEARN, words.GUEST, words.AGE, words.GAME_NAME, seat=1)
    )
    assert tab.doing() == "lesson" and tab.ask("app.seating.turn") == 2
    assert tab.tap(tab.control(".far .pause")).title(1) == "Paused"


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
        shown = [
            *view.locator("div > kbd").all_inner_texts(),
            view.locator(".first").get_attribute("data-key"),
        ]
        assert "".join(shown) == keys
        assert view.locator(".hint").text_content() == f"Hold {keys[-1]} for the right-hand pile"
    for kind in "keyDown", "keyUp":
        tab.devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": "KeyQ", "key": "a"})
    seat, place = type_in(tab, "KeyP").until(RACE).a_play()
    tab.picture("computer")
    type_in(tab, "Key" + ("QWERT", "YUIOP")[seat][place])
    assert ["ab"[seat], "play", str(place)] in [move[1:4] for move in tab.moves()]


def test_enter_escape_and_the_arrows_work_everything_but_the_race(play):
    tab = play("", "computer")
    assert focus(tab) == "Learn" and tab.page.locator(".page").count() == 1
    assert type_in(tab, "Escape").page.locator(".page kbd").all_inner_texts() == ["S", "K", "D", "L"]
    tab.picture("computer-title")
    assert focus(type_in(tab, "Escape")) == "Play" and focus(type_in(tab, *["ArrowRight"] * 2)) == "Sound On"
    assert focus(type_in(tab, "Enter")) == "Sound Off"
    tab.picture("computer-menu")
    assert focus(type_in(tab, "ArrowDown", "Enter", "ArrowRight", "Space")).startswith("Fill by hand")
    assert tab.page.get_by_role("switch").is_checked() and focus(type_in(tab, "Escape")) == "Settings"
    assert type_in(tab, "Escape", "KeyL").page.locator("kbd.lit").all_inner_texts() == ["L"]
    type_in(tab, "Enter", "Enter").until(RACE)
    assert type_in(tab, "Escape").stage() == PAUSED and focus(tab) == "Go on"
    tab.picture("computer-paused")
    assert type_in(tab, "Escape").until(RACE)
    assert focus(type_in(tab, "Escape", *["ArrowUp"] * 3)) == "Leave for now"
    assert type_in(tab, "Space").doing() == "title" and focus(tab) == "Carry on"


def test_a_mouse_does_everything(play):
    tab = play("?seed=13", "computer")

    def click(*wanted, seat=0):
        for choice in wanted:
            tab.read().page.mouse.click(*tab.on(choice, seat))
            tab.wait(100)

    click(words.SKIP, words.MENU, words.BACK, words.PLAY, pictures.SAY_PRESS)
    click(pictures.SAY_PRESS, seat=1)
    tab.until(RACE).page.mouse.move(*tab.on(1, 0))
    tab.page.mouse.down()
    tab.wait(20)
    tab.page.mouse.move(*tab.centre(0, 1), steps=3)
    tab.page.mouse.up()
    tab.wait(100)
    assert tab.moves()[-1][1:] == ["a", "play", "1", "1"]
    tab.page.click(".far .pause")
    tab.wait(100)
    click(words.GIVE_UP, words.YES_GIVE_UP, seat=1)
    assert tab.title(1) == "Orange wins" and "@spit rec note gave-up b" in tab.log


def test_the_lesson_names_the_keys_that_it_means(play):
    tab = type_in(play("", "computer"), "KeyS", "KeyK", "ArrowRight", *["Enter"] * 4)  # by Blue's menu
    tab.wait(1000)
    assert tab.page.locator(".pause:visible").get_attribute("data-key") == "2"
    type_in(tab, "Enter").until(RACE)
    for _ in range(40):
        caption, roles = tab.ask("[scene.lesson_view.shown[0], scene.pointed_out]")
        if caption == words.TELL_CHOOSE_A_PILE:
            break
        type_in(tab, *["Key" + "YUIOPKL"[role] for role in roles]).wait(1000)
    tab.wait(1000)
    tab.picture("computer-lesson")
    assert tab.page.locator(".over kbd").all_inner_texts() == [*"YUIOP", "L"]
    assert "Choose a pile" in tab.page.locator(".overlay").aria_snapshot()


def test_a_screen_reader_reads_and_works_menus_prompts_cards_and_results(play):
    tab = play("?seed=13")
    assert "New to the game?" in news(tab)
    orange, blue = (tab.page.get_by_role("region", name=name) for name in ("Orange", "Blue"))
    assert all(part in orange.aria_snapshot() for part in ('button "Skip"', 'heading "New to the game?"'))
    activate(tab, "Skip").wait(100_000)  # with no demo, and until the screen has dimmed
    for name in "Menu", "Players", "Fox", "Help":
        activate(tab, name).wait(300)
    assert news(tab) == ["Help"]
    activate(tab, "Hints", "switch")
    assert '- switch "Hints Cards that fit glow" [checked]' in orange.aria_snapshot()
    for _ in range(4):
        activate(tab, "Back")
    activate(tab, "Play")
    for end in orange, blue:
        tab.wait(700)
        end.get_by_role("button", name="Ready?").first.dispatch_event("click")
    heard = set()
    for _ in range(30):
        tab.wait(200)
        heard.update(news(tab))
    assert {"1", "2", "3", "SPIT!"} <= heard
    for fact in (
        "Left pile: queen of clubs. Right pile: queen of diamonds.",
        "Round 1",
        "Your cards left: 15.",
    ):
        assert fact in orange.aria_snapshot()
    assert activate(tab, "jack of clubs").moves()[-1][1:] == ["a", "play", "1", "0"]
    assert "Orange: Left pile: jack of clubs. Right pile: queen of diamonds." in news(tab)
    assert "Paused" in news(activate(tab, "Pause")) and " of " not in orange.aria_snapshot()
    activate(activate(tab, "Give up"), "Yes, give up").wait(8000)
    assert "You gave up" in orange.aria_snapshot() and "You win!" in blue.aria_snapshot()
