"""Whose a touch is, and how cards are handled."""

import base64

import pytest
from PIL import Image, ImageChops

from host_tools.art import cards
from host_tools.art.paints import Look
from host_tools.web.inside.tablet import Tablet, TabletLayout
from spit.play.roles import LEFT, RIGHT
from spit.play.stages import PAUSED, PICK, RACE, WAIT
from spit.rules.cards import card_name
from spit.rules.race import CENTRE, SIDE

pytestmark = pytest.mark.browser

EITHER = "?rules=classic&seed=13"  # Orange's second card is a jack, and both piles have a queen
UNTOUCHED = "[(seat.idle_at, seat.wrong_at, seat.slips) for seat in scene.referee.seats[:2]]"
PLAY_FOR_THEM = """
from host_tools.web.inside.host import host
referee = host.app.scene.referee
for seat in range(2):
    for place in range(5):
        if referee.seats[seat].choices >> place & 1 and not referee.unsettled:
            referee.touch(seat, place, seat, host.app.now())
            host.app._wake = 0
choosing = bool(referee.is_choosing())
"""
FREEZE = """const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        if (this.matches('.flying, .pad')) animation.pause();
        return animation;
    };"""
PIXELS = """(box) => btoa(document.querySelector('canvas').getContext('2d').getImageData(...box).data
    .reduce((text, level) => text + String.fromCharCode(level), ''))"""
SHADOW = """(point) => document.querySelector('.shadows').getContext('2d')
    .getImageData(...point.map((length) => length / 6 + 8), 1, 1).data[3]"""
INSIDE = 20, 20, 206, 280  # a card, without its corners
BECKONING = "[...document.querySelectorAll('.pad')].filter((pad) => pad.getAnimations().length).length"


def to_the_end_of_the_round(tab):
    step = "python.runPython(given), python.globals.get('choosing') || (advance(300), false)"
    assert tab.racing().in_python(f"Array.from({{ length: 900 }}).some(() => ({step}))", PLAY_FOR_THEM)
    tab.wait(300)
    return tab


def all_over_the_middle(tab):
    """From one end's pads to the other's."""
    return [
        tab.point(0, f"layout.width * {across}", f"layout.centre_y + layout.centre_h * {down}")
        for across in (0.1, 0.38, 0.62)
        for down in (0.12, 0.49, 0.51, 0.88)
    ]


def made(tab, kind):
    return [" ".join(move[1:]) for move in tab.moves() if kind in move]


def box_of(tab, selector):
    return tab.page.locator(selector).first.bounding_box()


@pytest.mark.parametrize("screen", ["phone", "phone-wide"])
def test_the_winner_picks_a_pile_by_a_pad_or_by_the_pile(play, screen):
    tab = to_the_end_of_the_round(play("?rules=classic&seed=3", screen)).read()
    out = tab.ask("scene.referee.table.out")
    tab.picture(f"{screen}-pick")
    assert tab.page.locator(f"[data-far='{1 - out}'] .pad").count() == 0
    assert tab.jab(tab.point(1 - out, "layout.pads[0][0] + 99", "layout.pads[0][1] + 50")).stage() == PICK
    right = tab.on(RIGHT, out) if screen == "phone" else tab.centre(out, 1)
    assert made(tab.jab(right), "take") == [f"{'ab'[out]} take {1 - out}"]


def test_a_slap_is_whoevers_pad_it_began_on(play):
    tab = to_the_end_of_the_round(play("?rules=classic+slap&seed=3", "tablet-wide", FREEZE))
    before, (near, far) = tab.ask(UNTOUCHED), (box_of(tab, f"[data-far='{end}'] .pad") for end in (0, 1))
    assert tab.stage() == WAIT and near["y"] - far["y"] - far["height"] > 200
    tab.jab(*all_over_the_middle(tab)[5:7]).until(PICK).picture("tablet-wide-slap")
    assert tab.jab(tab.centre(0, 0)).ask(UNTOUCHED) == before and tab.page.evaluate(BECKONING) == 4
    late = tab.on(LEFT, 0)
    tab.drag(tab.on(LEFT, 1), tab.centre(0, 1), late).jab(late)
    assert made(tab, "take") == ["b take 1"] and tab.ask("scene.referee.seats[0].beaten_at") > 0


@pytest.mark.parametrize("screen", ["tablet-wide", "phone-wide"])
def test_a_spoon_is_grabbed_only_from_ones_own_pad_and_four_cards_are_centred(play, screen):
    tab = play("?rules=spoons&seed=1", screen).racing()
    tab.picture(f"{screen}-spoons")
    before, middle = tab.ask(UNTOUCHED), tab.page.viewport_size["width"] / 2
    assert (tab.on(0)[0] + tab.on(3)[0]) / 2 == pytest.approx(middle, abs=1)
    for point in all_over_the_middle(tab):
        tab.jab(point)
    assert tab.ask(UNTOUCHED) == before and not made(tab, "grab")
    card = box_of(tab, "[data-far='0'] .card")
    assert made(tab.jab((card["x"] + card["width"] - 5, card["y"] - 10)), "pass") == ["a pass 0"]
    tab.tap(tab.on(RIGHT, 1)).wait(300)
    assert made(tab, "grab") == ["b grab"]


def test_felt_words_and_a_palm_do_nothing_and_spoil_nothing(play):
    tab = play(EITHER, "tablet").racing()
    before, (x, y) = tab.ask(UNTOUCHED), tab.card(0, 2)
    edge = tab.point(0, "layout.width / 2", "layout.height - 20")
    for point in edge, tab.point(0, "layout.width / 2", "layout.banner_y + 40"), tab.centre(0, 1):
        tab.jab(point)
    tab.jab((x - 40, y), (x + 40, y), (x, y + 50))
    palm = {"x": x, "y": y, "id": 0, "radiusX": 70, "radiusY": 90}
    tab.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [palm]})
    tab.wait(2000)
    assert tab.ask(UNTOUCHED) == before and tab.stage() == RACE and not made(tab, "play")
    assert made(tab.jab((x, y), tab.card(0, 1)), "play") == ["a play 1 0"]


def test_a_card_that_fits_both_piles_goes_where_it_is_sent(play):
    tab = play(EITHER).racing()
    (x, y), left, right = tab.card(0, 1), tab.centre(0, 0), tab.centre(0, 1)
    tab.drag((x, y), left, right, (x, y))  # and put back
    tab.touch((x, y))
    tab.slide(right)
    tab.devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    tab.wait(100)
    assert not made(tab, "play")
    assert made(tab.drag((x, y), left, right), "play") == ["a play 1 1"]


def test_a_long_flick_and_a_tap_go_to_the_pile_that_they_meant(play, served):
    tab = play("?rules=classic&seed=416", "tablet").racing()
    start, end = tab.card(0, 0), tab.point(0, "layout.pile(1)[0] + layout.centre_w / 2", "layout.height / 2")
    short = [here + (there - here) * 2 / 3 for here, there in zip(start, end, strict=True)]
    assert made(tab.drag(start, short), "play") == ["a play 0 1"]
    tab.go(served.address + "?rules=classic&seed=824")
    assert made(tab.racing().jab(tab.card(0, 4)), "play")[1:] == ["a play 4 1"]


@pytest.mark.parametrize("late_ms", [12, 30])
def test_each_end_holds_a_card_short_of_the_piles_and_the_later_goes_back_just_too_late(play, late_ms):
    tab = play(EITHER, "tablet").racing()
    king = 0  # which is first in Blue's row
    tab.touch(tab.card(0, 1), tab.card(1, king))
    tab.wait(20)
    ends = tab.centre(0, 1), tab.centre(1, 0)
    tab.slide(*ends)
    tab.page.wait_for_selector(".held[style*=translate]:not([style*='(0px, 0px)'])")
    tab.wait(700)
    tab.picture("tablet-dragging")
    (near, far), pile = (card.bounding_box() for card in tab.page.locator(".held").all()), box_of(tab, ".aim")
    assert [card["x"] + card["width"] / 2 for card in (near, far)] == pytest.approx(
        [x for x, _ in ends], abs=2
    )
    assert far["y"] + far["height"] < pile["y"] and pile["y"] + pile["height"] < near["y"]
    tab.devtools.send(
        "Input.dispatchTouchEvent",
        {"type": "touchEnd", "touchPoints": [{"x": ends[1][0], "y": ends[1][1], "id": 1}]},
    )
    tab.wait(late_ms)
    tab.touch()
    tab.wait(200)
    assert made(tab, "play") == [f"b play {king} 1"] and tab.ask("scene.referee.seats[0].slips") == 0
    assert "Orange: Just too late!" in tab.page.locator("#news p").all_text_contents()


def test_someone_alone_sees_the_far_row_upright_and_whole(play):
    tab = play("?rules=classic&seed=1&demo", "tablet-wide")
    tab.wait(1500)
    layout = TabletLayout(Tablet("wide"), 0)
    for place, card in enumerate(tab.ask(f"list(scene.view.top)[{SIDE} : {SIDE + 5}]")):
        x, y, width, height = tab.ask(f"app.panel.on_glass(1, layout.card({place}, 5))")
        pixels = base64.b64decode(tab.page.evaluate(PIXELS, [x, y, width, height]))
        shown = Image.frombytes("RGBA", (width, height), pixels).convert("RGB")
        wanted = cards.face(Look(), layout, card_name(card)).convert("RGB")
        assert max(most for _, most in ImageChops.difference(shown, wanted).crop(INSIDE).getextrema()) < 9
    assert tab.page.evaluate(SHADOW, [x + width / 2, y + height + 6]) > 30
    assert tab.page.evaluate(SHADOW, [x + width / 2, y + height + 90]) == 0


def test_a_card_with_one_place_plays_as_the_finger_lands_and_flies_whole_under_the_others(play):
    tab = play("?rules=classic&seed=1", "tablet", FREEZE).racing()
    tab.wait(700)
    seat, place = tab.a_play()
    card, size = (
        tab.ask(f"scene.view.top[{seat} * scene.referee.table.stride + {place}]"),
        box_of(tab, ".card"),
    )
    face = tab.page.evaluate(
        "(box) => document.querySelector('canvas').getContext('2d').getImageData(...box).data.join()",
        tab.ask(f"app.panel.on_glass({seat}, layout.card({place}, 5))"),
    )
    tab.touch(tab.card(seat, place))
    tab.wait(16)
    assert card in tab.ask("list(scene.view.top)")[CENTRE : CENTRE + 2]
    assert box_of(tab, ".flying")["width"] == pytest.approx(size["width"])
    assert tab.page.locator(".flying").first.evaluate("(card) => card.image.data.join()") == face
    assert tab.page.locator(".under > .flying").count() == tab.page.locator(".flying").count()


def test_with_less_motion_nothing_flies(play):
    tab = play("?rules=classic&seed=1", script=FREEZE)
    tab.page.emulate_media(reduced_motion="reduce")
    seat, place = tab.racing().a_play()
    assert made(tab.jab(tab.card(seat, place)), "play") and not tab.page.locator(".sprite").count()


def test_a_card_is_a_noise_and_not_a_note(play):
    listen = """window.noises = 0;
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...given) {
            noises++;
            return start.apply(this, given);
        };"""
    tab = play(EITHER, script=listen).racing()
    before = tab.page.evaluate("noises")
    assert tab.jab(tab.card(0, 1)).page.evaluate("noises") == before + 2
    tab.ask("setattr(app.sound, 'muted', True)")
    tab.wait(300)
    assert (
        len(made(tab.jab(tab.card(*tab.a_play())), "play")) == 2 and tab.page.evaluate("noises") == before + 2
    )


def test_losing_the_focus_pauses_at_nobodys_cost_and_puts_a_held_card_back(play):
    tab = play(EITHER).racing()
    tab.touch(tab.card(0, 1))
    tab.wait(20)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.touch()
    assert tab.stage() == PAUSED and tab.ask("[seat.pauses for seat in scene.referee.seats]") == [0, 0]
    tab.page.wait_for_selector(".held", state="detached")
    assert not made(tab, "play")
