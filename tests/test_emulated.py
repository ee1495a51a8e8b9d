"""The game on real CircuitPython. These need a UF2, and take minutes: docs/architecture.md says how."""

import statistics

import pytest
from PIL import ImageChops

from host_tools.boards import BOARDS
from host_tools.emulator.handheld import before_code, gpio
from host_tools.languages.catalogue import name_of
from host_tools.packing import building, payload
from host_tools.record import describe, replay
from host_tools.simulator import driver
from host_tools.simulator.parts import Nvm, saves_in
from host_tools.workshop.bench import heap, menus, timing
from probes import ProbedHandheld
from rig import Rig
from spit.boards import PICOS
from spit.catalogue import sounds, words
from spit.play.roles import LEFT, RIGHT, A, B
from spit.saves import LADDERS, SETUP
from spit.settings import BRIGHTNESS

pytestmark = pytest.mark.emulated
CLASSIC = {"SPIT_START": "classic", "SPIT_SEED": 7}
ON_A_PICO = [name for name, board in BOARDS.items() if PICOS[0] in board.runs_on]


def same(handheld, rig):
    return ImageChops.difference(handheld.picture(), rig.glass.picture()).getbbox() is None


@pytest.mark.parametrize("name", ON_A_PICO)
def test_each_pico_board_shows_the_simulators_very_pixels(uf2, name):
    rig = Rig(name).boot()
    with ProbedHandheld(uf2, name, {"SPIT_SEED": 7}) as handheld:
        assert f"board={name}" in handheld.boot() and same(handheld, rig)
        handheld.run(driver.SETTLE_MS)
        rig.run(driver.SETTLE_MS)
        assert handheld.duty(gpio(handheld.board.backlight)) > 0.9
        for seat, role in (
            (B, LEFT),
            (A, RIGHT),
            (B, RIGHT),
            (A, RIGHT),
        ):  # skip the lesson, deal, one is ready
            button = handheld.board.buttons[rig.key(seat, role)]  # pages have their own use for a d-pad
            handheld.tap(button.seat, button.role, 1300)
            assert same(handheld, rig.tap(seat, role, then=1300))
        assert handheld.follower.records == rig.follower.records


def test_the_pages_of_pictures_and_the_demo_are_the_simulators(uf2):
    rig = Rig(setup={}).keep({LADDERS: b"\7\3\1"}).boot()
    guest = words.MENU, words.PLAY, words.GUEST, words.AGE
    computer = words.A_COMPUTER, words.LEVEL, words.GAME_NAME, *[words.BACK] * 3
    ladder = words.LADDER, words.OPPONENT + 1, *[words.BACK] * 5
    players = words.PLAYERS, words.NAME, words.PLAY_AS, words.OPPONENT
    with ProbedHandheld(uf2, settings={"SPIT_SEED": 7}) as handheld:
        handheld.nvm = bytes(rig.nvm.content)
        handheld.boot()
        handheld.run(driver.SETTLE_MS)
        rig.run(driver.SETTLE_MS)
        for word in *guest, *computer, *ladder, *players, *[words.BACK] * 4:
            for role, _ in driver.presses_to(rig, word):
                handheld.tap(A, role, menus.PAGE_MS)
                rig.tap(A, role, then=menus.PAGE_MS)
                assert same(handheld, rig), name_of(word)
        assert handheld.nvm == rig.nvm.content
        handheld.run(42_000)
        assert not same(handheld, rig)
        handheld.tap(B, RIGHT, 1000)
        assert same(handheld, rig) and not handheld.follower.records and not handheld.crashed()


def test_beating_dragon_has_the_simulators_ending(uf2):
    rig = Rig(setup={}).keep({LADDERS: b"\1" * 9}).boot()
    with ProbedHandheld(uf2, settings={"SPIT_SEED": 7}) as handheld:
        handheld.nvm = bytes(rig.nvm.content)
        handheld.boot()
        way = words.PLAY, words.GUEST, words.AGE, words.LADDER, words.OPPONENT + 9, words.PLAY
        menus.choose(handheld, *way)
        handheld.play_out((A,))
        rig.climb(9).play_out().run(3000)
        assert rig.page.title == "You beat them all!"
        for _ in range(60):  # the cheering ends by itself, so it is looked for as it goes by
            handheld.run(100)
            if same(handheld, rig):
                break
        assert same(handheld, rig) and not handheld.crashed()


def test_a_match_played_by_the_pins_replays_to_the_same_winner(uf2):
    with ProbedHandheld(uf2, settings=CLASSIC) as handheld:
        handheld.boot()
        handheld.run(50_000)  # so that the clock wraps in play
        handheld.play_out((B, A))
    table = describe(replay(handheld.follower.text()).table)
    assert (
        handheld.state.ms > 70_000 and handheld.follower.records[-1][-1] == f"note winner {table['winner']}"
    )


def test_it_runs_from_source_too(uf2):
    source = dict.fromkeys(payload.files("duel", True)) | payload.as_source("duel")
    with ProbedHandheld(uf2, settings=CLASSIC, changes=source) as handheld:
        handheld.boot()
        for _ in range(6):
            handheld.tap(*handheld.next_play((A, B)), 200)  # the log waits for the motion to catch up
        assert sum("play" in line for line in handheld.follower.records[-1][6:]) == 6


@pytest.mark.parametrize(("name", "median", "worst"), [("duel", 5.5, 12), ("duelxl", 10, 16)])
def test_presses_show_in_time_and_a_round_allocates_nothing(uf2, name, median, worst):
    race = timing.race(uf2, name, plays=40)
    assert statistics.median(race.times()) < median and max(race.times()) < worst
    assert race.allocated == [0] and race.still.share() > 0.8


def test_noting_wrong_presses_and_lost_races_allocates_nothing(uf2):
    with ProbedHandheld(uf2, settings=CLASSIC) as handheld:
        handheld.boot()
        while len(used := [line for line in handheld.lines if "@spit heap" in line]) < 2:
            seat, place = handheld.next_play((A, B))
            other = (handheld.follower.plays(1 - seat) or [place])[0]
            handheld.tap(seat, place, 0)
            handheld.tap(1 - seat, other, 100)
    assert used[0] == used[1] and all(word in handheld.follower.text() for word in (" wrong ", " beaten"))


def test_presses_during_motion_show_in_time_up_to_the_last_card(uf2):
    race = timing.race(uf2, "duelxl", think_ms=timing.IN_MOTION, plays=35)
    assert max(race.times()) < 16 and race.allocated == [0]


def test_motion_is_short_and_smooth(uf2):
    lasts_ms, frame_ms = timing.motion_ms(uf2, "duelxl", plays=4)
    assert 100 < lasts_ms < 200 and frame_ms < 1000 / 30


def test_start_up_and_drawing_are_as_quick_as_the_docs_say_and_a_table_is_small(uf2):
    assert timing.start_ms(uf2) < 530 and timing.table_ms(uf2) < 105 and heap.table_bytes(uf2) <= 512


def test_a_match_fits_the_heap_that_the_docs_say_and_the_ballast_is_real(uf2):
    assert heap.classic_fits(uf2, heap.MATCH_KB) and not heap.classic_fits(uf2, 48)


def test_everything_fits_the_heap_that_the_docs_say(uf2):
    assert heap.everything_fits(uf2, heap.EVERYTHING_ON_DUELXL_KB, "duelxl")


@pytest.mark.parametrize("kilobytes", [30, 60])
def test_out_of_heap_it_says_so_and_restarts_cleanly(uf2, kilobytes):
    ballast = before_code(heap.BALLAST.format(room=kilobytes * 1024))
    with ProbedHandheld(uf2, settings=CLASSIC, changes=ballast) as handheld:
        for _ in "power-on", "restart":
            assert handheld.boot().startswith("@spit crash")
            handheld.run(2000)
            handheld.tap(A, RIGHT)
        said = "\n".join(handheld.lines)
        assert said.count("@spit crash MemoryError") == 2 and "@spit problem" not in said


# Reports the heap in use each time that a scene opens.
TITLE_SCALES = """
import gc, spit.app
change = spit.app.App.light
def weigh(app, brightness):
    change(app, brightness)
    gc.collect()
    app.log.line("weight %d" % gc.mem_alloc())
spit.app.App.light = weigh
"""


def test_200_changes_of_game_and_screen_lose_no_heap(uf2):
    with ProbedHandheld(uf2, settings={"SPIT_SEED": 7}, changes=before_code(TITLE_SCALES)) as handheld:
        handheld.save_setup({})
        handheld.boot()
        at_title, way = [], (words.PLAY, words.GUEST, words.AGE, words.A_COMPUTER, words.LEVEL)
        for lap in range(20):  # at least a dozen screens a lap
            menus.choose(handheld, *way, words.GAME_NAME + lap % 4, words.PLAY)
            handheld.hold(A, (LEFT, RIGHT), 1600)
            handheld.steps(2, 1, ms=menus.PAGE_MS)  # gives up
            handheld.run(2200)
            handheld.steps(LEFT, ms=menus.PAGE_MS)
            at_title.append(int([line for line in handheld.lines if "weight" in line][-1].split()[2]))
        assert sum("note winner" in line for line in handheld.lines) == 20 and not handheld.crashed()
        assert max(at_title[-4:]) <= max(at_title[4:8]) + 256


@pytest.mark.parametrize("flash_bytes", [0, 40, 60, 255])
def test_a_power_cut_during_a_save_leaves_the_old_or_the_new(uf2, flash_bytes):
    with ProbedHandheld(uf2) as handheld:
        handheld.save_setup({BRIGHTNESS: 0.6})
        handheld.boot()
        menus.choose(handheld, words.SETTINGS)
        handheld.cut_power_after(flash_bytes)
        handheld.steps(0)
        assert handheld.boot().startswith("@spit ready") and handheld.state.cuts == 1
        nvm = Nvm(True)
        nvm.content[:] = handheld.nvm
        saved = saves_in(nvm).get(SETUP)
        assert BRIGHTNESS.of(saved) == BRIGHTNESS.values[2 if flash_bytes == 255 else 1]


def test_a_terminal_that_stops_reading_in_mid_round_stalls_nothing(uf2):
    with ProbedHandheld(uf2, settings={**CLASSIC, "SPIT_DEMO": 5}) as handheld:
        handheld.boot()
        handheld.run_until(" play", 5000)
        handheld.terminal_reads(False)
        for _ in range(10):
            drawn = handheld.state.pixels_written
            handheld.run(3000)
            assert handheld.state.pixels_written > drawn
        handheld.terminal_reads(True)
        assert handheld.run_until("@spit dropped", 1000) and handheld.run_until(" play", 15_000)
        handheld.connect_terminal(False)
        handheld.run(600)
        handheld.connect_terminal(True)
        assert handheld.run_until("@spit ready", 1000) and handheld.run_until(" play", 15_000)
        assert len(handheld.follower.records) == 3 and handheld.state.resets == 0


@pytest.mark.parametrize(
    ("settings", "art_bytes", "said"),
    [({}, None, "flash again"), ({}, 5000, "flash again"), ({"SPIT_SEED": "x"}, 10**7, "SPIT_SEED")],
)
def test_a_problem_is_shown_and_logged(uf2, settings, art_bytes, said):
    art = payload.files("duel", True)["spit/art.bin"][:art_bytes] if art_bytes else None
    with ProbedHandheld(uf2, settings=settings, changes={"spit/art.bin": art}) as handheld:
        assert said in handheld.boot()
        handheld.run(2000)
        assert len(handheld.picture().getcolors()) == 3  # a title and words, on black


SABOTAGE = """
import spit.sound
def play(self, cue, *_):
    if cue != {start_up}:  # so that it takes a press
        {fault}
spit.sound.Sound.play = play
"""


@pytest.mark.parametrize(
    ("fault", "resets"),
    [("1 / 0", 0), ("[bytearray(999) for _ in range(999)]", 0), ("import time; time.sleep(99)", 1)],
)
def test_a_crash_or_a_hang_restarts_with_the_saves(uf2, fault, resets):
    with ProbedHandheld(
        uf2, changes=before_code(SABOTAGE.format(fault=fault, start_up=sounds.START))
    ) as handheld:
        handheld.save_setup({})
        handheld.boot()
        handheld.run(driver.SETTLE_MS)
        saves = handheld.nvm
        handheld.tap(A, RIGHT)
        assert handheld.run_until("@spit ready", 15_000, 100)
        assert (handheld.state.resets, handheld.crashed(), handheld.nvm) == (resets, not resets, saves)


def test_a_crash_is_logged_with_the_file_line_and_names_of_the_source(uf2):
    files = payload.files("duel", compiled=False)
    before, _, after = files["spit/scenes/table.py"].partition(b"view.update(now)\n")
    files["spit/scenes/table.py"] = before + b"now._waiting\n" + after
    python = {name: files[name] for name in payload.sources("duel")}
    with ProbedHandheld(uf2, settings=CLASSIC, changes=building.built(python)) as handheld:
        handheld.boot()
        handheld.run(500)
    line = before.count(b"\n") + 1
    assert handheld.lines[-2:] == [
        f'@spit crash File "spit/scenes/table.py", line {line}, in _change_over',
        "@spit crash AttributeError: 'int' object has no attribute '_waiting'",
    ]


def test_ctrl_c_reaches_the_repl_and_the_watchdog_leaves_it_alone(uf2):
    with ProbedHandheld(uf2, settings=CLASSIC) as handheld:
        handheld.boot()
        handheld.send(b"\x03")
        handheld.run(1000)
        handheld.send(b"\r")
        handheld.run(1000)
        handheld.send(b"import time; time.sleep(10); print(6 * 7)\r")
        assert handheld.run_until("42", 12_000, 200) and handheld.state.resets == 0


def test_a_button_held_at_power_on_opens_the_hardware_test(uf2):
    rig = Rig()
    rig.down.add("GP4")
    with ProbedHandheld(uf2) as handheld:
        handheld.button(4, True)
        handheld.boot()
        assert same(handheld, rig.boot()) and rig.showing == "HardwareTest"


def test_left_alone_it_sleeps_and_a_button_wakes_it(uf2):
    with ProbedHandheld(uf2) as handheld:
        handheld.boot()
        backlight = gpio(handheld.board.backlight)
        handheld.run(92_000)
        assert 0 < handheld.duty(backlight) < 0.1
        handheld.run(215_000)
        assert handheld.duty(backlight) == 0
        handheld.tap(B, 2, 400)
        assert handheld.duty(backlight) > 0.9 and handheld.state.resets == 0


@pytest.mark.parametrize("mv", [3600, 2900])
def test_on_a_battery_the_title_has_the_simulators_gauge_and_warning(uf2, mv):
    rig = Rig("duelxl", setup={})
    rig.battery_mv = mv
    with ProbedHandheld(uf2, "duelxl") as handheld:
        handheld.save_setup({})
        handheld.run_on_battery(mv)
        handheld.boot()
        assert same(handheld, rig.boot()) and not same(handheld, Rig("duelxl", setup={}).boot())
