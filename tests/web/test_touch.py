"""People at a touch screen."""

import pytest

from host_tools import record
from spit.catalogue import words
from spit.catalogue.pictures import SAY_PRESS
from spit.play.roles import LEFT, PAUSE
from spit.play.stages import PAUSED, PICK, RACE, READY
from spit.rules import GAMES
from spit.rules.moves import SEATS
from spit.rules.race import CENTRE

pytestmark = pytest.mark.browser

LOOK = (
    "hasattr(scene, 'referee') and [scene.referee.stage, getattr(scene.referee.table, 'out', 0),"
    " [seat.choices * (not seat.level) for seat in scene.referee.seats[:2]]]"
)


def play_out(tab, people=(0, 1)):
    """Everyone who can go does so in the same instant. Returns how often both did."""
    cards = {seat: [tab.card(seat, place) for place in range(5)] for seat in people}
    together = 0
    for _ in range(1500):
        if not (look := tab.ask(LOOK)):
            return together
        stage, out, choices = look
        if stage == READY:
            points = [cards[seat][0] for seat in people]
        elif stage == PICK:
            points = [tab.read().on(LEFT, out if out in people else people[0])]
        else:
            places = {seat: choices[seat].bit_length() - 1 for seat in people if choices[seat]}
            points = [cards[seat][at] for seat, at in places.items()]
            together += len(points) == 2
        if points:
            tab.jab(*points)
        tab.wait(250 if points else 700)
    raise AssertionError("the match did not end")


def test_two_people_finish_a_match_and_its_record_replays_to_the_same_winner(play):
    tab = play("?seed=7", "tablet").to_the_title()
    tab.picture("tablet-title")
    tab.way_in(GAMES.index("speed")).agree()
    tab.racing().wait(700)
    tab.picture("tablet-race")
    assert play_out(tab) > 0
    tab.wait(4000)
    tab.picture("tablet-results")
    (winner,) = [line.split()[-1] for line in tab.log if "note winner" in line]
    tab.go(tab.page.url)
    with tab.page.expect_download() as download:
        tab.settings().tap(tab.control(".page [data-extra=record]"))
    text = download.value.path().read_text()
    replayed = record.replay(text)
    assert download.value.suggested_filename.endswith(".spit") and f"note winner {winner}" in text
    assert not replayed.error and [SEATS[seat] for seat in replayed.table.winners()] == [winner]


def test_a_round_of_classic_on_a_phone_lying_sideways(play):
    tab = play("?seed=3", "phone-wide").to_the_title().way_in(GAMES.index("classic"))
    assert play_out(tab.choose(words.LENGTHS + 1, words.PLAY)) > 0
    table = record.replay("\n".join(line[10:] for line in tab.log if line.startswith("@spit rec"))).table
    assert tab.moves()[-1][1:3] == [SEATS[table.out], "play"]
    tab.wait(4000)
    tab.picture("phone-wide-results")
    tab.choose(words.FIGURES, seat=1).choose(words.HOME)
    assert tab.page.is_visible("[data-far='0'] .logo") and tab.title(1) == "Blue - Orange"
    assert tab.choose(words.BACK, words.HOME, seat=1).doing() == "title"


def a_contested_deal():
    """A seed at which each seat's first play spoils the other's, and those two places."""
    for seed in range(500):
        start = f"spit-record 1\nrules classic\nseed {seed}\n0 deal\n0 spit\n"

        def legal(*moves, start=start):
            return not record.replay(start + "".join(f"0 {move}\n" for move in moves)).error

        plays = [
            [f"{seat} play {place} {pile}" for place in range(5) for pile in range(2)] for seat in SEATS[:2]
        ]
        a, b = ([move for move in moves if legal(move)] for moves in plays)
        if len(a) == len(b) == 1 and not any(
            legal(first, second[:-1] + pile) for first, second in (a + b, b + a) for pile in "01"
        ):
            return seed, [int(move.split()[2]) for move in a + b]
    raise AssertionError("no such deal")


@pytest.mark.parametrize("first_finger", [0, 1])
def test_a_dead_heat_goes_to_the_favoured_seat_and_then_favours_the_other(play, first_finger):
    seed, places = a_contested_deal()
    tab = play(f"?rules=classic&seed={seed}").racing()
    favoured = tab.ask("scene.referee.favoured")
    tab.tap(*[tab.card(seat, places[seat]) for seat in (first_finger, 1 - first_finger)])
    assert [move[1] for move in tab.moves() if "play" in move] == [SEATS[favoured]]
    assert tab.ask("scene.referee.favoured") == 1 - favoured


def test_taps_count_in_the_order_of_their_timestamps(play):
    seed, places = a_contested_deal()
    tab = play(f"?rules=classic&seed={seed}").racing()
    favoured = tab.ask("scene.referee.favoured")
    tab.wait(500)
    tab.page.evaluate(
        """(taps) => taps.forEach(([[clientX, clientY], early], pointerId) => {
            const event = new PointerEvent('pointerdown', { clientX, clientY, pointerId, bubbles: true });
            Object.defineProperty(event, 'timeStamp', { value: performance.now() - early });
            document.querySelector('canvas').dispatchEvent(event);
        })""",
        [(tab.card(seat, places[seat]), early) for seat, early in ((favoured, 0), (1 - favoured, 3))],
    )
    tab.wait(100)
    assert [move[1] for move in tab.moves() if "play" in move] == [SEATS[1 - favoured]]


@pytest.mark.parametrize("screen", ["phone", "phone-wide", "tablet-wide"])
def test_the_table_fills_the_screen_and_every_row_is_a_fingers_size(play, screen):
    tab = play("", screen)
    tab.to_the_title().with_company().menu(1).choose(
        words.PLAYERS, words.NAME + 1, words.HELP, words.HELP_KIND + 2, seat=1
    )
    tab.picture(f"{screen}-help")
    assert tab.choose(*[words.BACK] * 4, seat=1).doing() == "title"
    assert tab.agree().racing().ask("scene.referee.terms.hints") == [False, True]
    size, box = tab.page.viewport_size, tab.page.locator("canvas").first.bounding_box()
    assert sorted(round(size[side] - box[side]) for side in size) == pytest.approx(
        [20 * (screen == "phone"), 96], abs=2
    )
    assert min(tab.ask("[layout.pitch, layout.card_h]")) * box["width"] / tab.ask("layout.width") >= 44
    tab.picture(f"{screen}-race")
    for end in "near", "far":
        pause = tab.page.locator(f".{end} .pause").bounding_box()
        assert min(pause["width"], pause["height"]) >= 44


@pytest.mark.parametrize("game", ["Classic", "Spoons"])
def test_the_lesson_by_doing_what_it_shows(play, game):
    tab = play().to_the_title().menu().choose(words.LEARN, words.GUEST, words.AGE)
    tab.choose(words.GAME_NAME + GAMES.index(game.lower())).wait(1000)
    assert tab.doing() == "lesson"
    taps = paused = dragged = 0
    for _ in range(400):
        if tab.doing() != "lesson":
            break
        stage, roles = tab.ask("[scene.referee.stage, scene.pointed_out]")
        if stage == PAUSED:
            paused = tab.choose(words.GO_ON)
        elif roles == [PAUSE]:
            tab.picture(f"phone-lesson-{game}-pause")
            tab.tap(tab.control(".pause.taught"))
        elif roles and tab.page.locator(".fingertip").count():
            tab.picture("phone-lesson-drag")
            seek = "(ghost, ms) => ghost.getAnimations().forEach((it) => (it.pause(), it.currentTime = ms))"
            way = [
                tab.page.locator(".fingertip").evaluate(seek, ms) or tab.control(".fingertip")
                for ms in (0, 1700)
            ]
            card = tab.ask(f"scene.referee.table.top[{roles[0]}]")
            dragged = tab.drag(*way).ask(f"scene.referee.table.top[{CENTRE + 1}]") == card
        elif roles:
            taps += 1
            assert tab.page.is_visible(".hand img") == (stage != READY and roles[0] >= LEFT)
            tab.picture(f"phone-lesson-{game}-{taps}")
            tab.choose(SAY_PRESS if stage == READY else roles[0])
        tab.wait(700)
    assert tab.doing() != "lesson" and paused and taps > 4 and dragged == (game == "Classic")


def test_a_player_taps_their_picture_and_climbs_the_ladder_from_the_far_end(play):
    tab = play("?seed=2").to_the_title().with_company().menu(1)
    tab.choose(words.PLAY, words.NAME + 6, words.AGE, words.LADDER, words.OPPONENT, words.PLAY, seat=1)
    assert tab.ask("[scene.referee.terms.levels[1], scene.referee.terms.players[1]]") == [0, 5]
    tab.wait(1000)
    assert tab.page.locator(".round-name > *").all_inner_texts() == ["Round 1 of 2", "★ 1:50"]
    assert tab.page.is_visible(".far .pause") and tab.page.is_hidden(".near .pause")
    play_out(tab, (1,))
    tab.wait(4000)
    tab.picture("phone-ladder-result")
    assert ["b", "take", "1"] in [move[1:] for move in tab.moves()]
    assert "@spit rec note winner b" in tab.log and tab.choose(words.NEXT, seat=1).title(1) == "Panda"

    tab.choose(words.PLAY, seat=1).go(tab.page.url)  # and comes back later, holding it the usual way up
    assert tab.agree().page.is_visible(".near .pause") and tab.page.is_hidden(".far .pause")
    assert tab.page.get_by_role("region", name="Blue").get_attribute("data-far") == "0"
    assert tab.choose(SAY_PRESS).until(RACE).card(1, 0)[1] > tab.card(0, 0)[1]
    tab.tap(tab.control(".near .pause")).choose(words.GIVE_UP, words.YES_GIVE_UP, words.HOME)
    assert tab.page.is_visible("[data-far='0'] .logo")


def test_either_end_pauses_and_giving_up_takes_two_taps(play):
    tab = play("?rules=four&seed=1")
    for end in "near", "far":
        assert tab.racing().tap(tab.control(f".{end} .pause")).stage() == PAUSED
    tab.picture("phone-paused")
    assert tab.choose(words.GIVE_UP, words.NO, seat=1).stage() == PAUSED
    yes = tab.choose(words.GIVE_UP, seat=1).on(words.YES_GIVE_UP, 1)
    tab.picture("phone-giving-up")
    for _ in range(5):  # drumming gives nothing up
        tab.jab(yes).wait(400)
    assert tab.stage() == PAUSED
    assert tab.tap(yes).title(1) == "Orange wins" and "@spit rec note gave-up b" in tab.log


def test_the_screen_stays_awake_in_a_match_and_hiding_the_tab_pauses_it(play):
    locks = """window.awake = 0;
        navigator.wakeLock.request = async () => (awake++, { release: () => awake-- });"""
    tab = play("?rules=classic&seed=1", script=locks).racing()
    assert tab.page.evaluate("awake") == 1
    tab.show(False)
    assert (tab.stage(), tab.page.evaluate("awake")) == (PAUSED, 0)
    tab.wait(600_000)
    assert tab.show(True).racing().page.evaluate("awake") == 1


def test_nothing_scrolls_zooms_selects_or_opens_a_menu(play):
    tab = play("?rules=classic")
    tab.touch((150, 300), (200, 400))
    for spread in 40, 90, 140:
        tab.slide((150 - spread, 300 - spread), (200, 400 + spread))
    tab.touch()
    assert tab.page.evaluate("[visualViewport.scale, scrollX, scrollY, `${getSelection()}`]") == [1, 0, 0, ""]
    opens = "(on) => on.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))"
    assert not tab.page.locator("canvas").first.evaluate(opens)


def turn_the_phone(tab, angle):
    width, height = (740, 360) if angle else (360, 740)
    orientation = {"type": "landscapePrimary" if angle else "portraitPrimary", "angle": angle}
    metrics = {"width": width, "height": height, "deviceScaleFactor": 3, "mobile": True}
    tab.devtools.send("Emulation.setDeviceMetricsOverride", metrics | {"screenOrientation": orientation})


def test_turning_the_phone_lays_the_title_afresh_and_leaves_a_match_where_it_lies(play):
    tab = play("?seed=1").to_the_title()
    turn_the_phone(tab, 90)
    tab.page.wait_for_selector("#table.wide")
    tab.agree()
    turn_the_phone(tab, 0)
    tab.page.wait_for_selector("#table.wide[style*='rotate: 90deg']")
    assert tab.page.locator("canvas").first.bounding_box()["width"] == pytest.approx(360, abs=2)
    assert tab.tap((40, 370)).ask("[seat.ready for seat in scene.referee.seats]") == [True, False]


def test_sound_follows_its_setting(play):
    listen = """window.tones = [];
        const { setTargetAtTime } = AudioParam.prototype;
        AudioParam.prototype.setTargetAtTime = function (...given) {
            tones.push(given[0]);
            return setTargetAtTime.apply(this, given);
        };"""
    tab = play(script=listen).to_the_title().menu().choose(words.SOUND)
    assert any(tab.page.evaluate("tones.splice(0)"))
    assert not any(tab.choose(words.BACK).page.evaluate("tones"))
