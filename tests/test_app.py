"""Settings, being left alone, and things going wrong."""

import pytest

from host_tools.simulator.parts import Event, Scanner
from rig import Rig
from spit import settings
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A
from spit.saves import SETUP

ART = "spit/art.bin"


def lit(rig):
    return len(rig.glass.picture().getcolors(1 << 16)) > 1


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("SPIT_BOARD", "dual", '"dual"'),
        ("SPIT_BOARD", "../code", '"../code"'),
        ("SPIT_START", "snap", "'snap'"),
        ("SPIT_START", "speed slap", "'slap'"),
        ("SPIT_START", True, "double quotes"),
        ("SPIT_START", "\x1b[2Jé" * 99, '"?[2j?'),
        ("SPIT_SEED", "seven", '"seven"'),
        ("SPIT_SEED", 2**30, "1073741824"),
        ("SPIT_SEED", -1, '"-1"'),
        ("SPIT_DEMO", 6, "0 to 5"),
        ("SPIT_PANEL", "oled", "ili9341"),
        ("SPIT_SPI_HZ", 10, "1000000"),
        ("SPIT_SWAP", "GP2 GP16", "pairs"),
    ],
)
def test_a_bad_setting_is_named_on_the_screen_and_in_the_log(name, value, named):
    rig = Rig(**{name: value}).run(30_000)
    (line,) = rig.log
    assert line.startswith(f"@spit problem {name}") and named in line and line.isprintable()
    assert lit(rig) and rig.boots == 1


@pytest.mark.parametrize("seed", [7, "7", " 7 "])
def test_a_seed_may_be_a_number_or_text(seed):
    assert Rig(start="four", seed=seed).boot().follower.records[0][2] == "seed 7"


def test_with_no_seed_each_power_on_deals_differently():
    rig = Rig(start="four", seed="").boot()
    rig.interrupt()
    assert len({record[2] for record in rig.boot().follower.records}) == 2


@pytest.mark.parametrize("keep", [None, 0, 11, -1])
def test_missing_or_short_art_says_to_flash_again(board, keep):
    rig = Rig(board)
    art = rig.drive.pop(ART)
    if keep is not None:
        rig.drive[ART] = art[:keep]
    assert "flash again" in rig.run(1000).logged("problem")[0] and lit(rig)


def test_swapped_wires_are_put_right_by_a_setting():
    rig = Rig(setup={}, SPIT_SWAP="gp7, GP2").run(500)
    rig.button(0, True)  # GP2
    rig.button(0, False, 50)
    assert rig.run(100).showing == "Menu"


@pytest.mark.parametrize(("pio", "hertz"), [(0, 8_000_000), (1, 7_812_500)])
def test_the_panel_settings_reach_the_panel(pio, hertz):
    plain = Rig(setup={}).boot().menu().glass.picture()
    rig = Rig(setup={}, SPIT_SPI_HZ=8_000_000, SPIT_UPSIDE_DOWN=1, SPIT_SWAP_RED_BLUE=1, SPIT_PIO=pio)
    assert rig.boot().menu().spi_hz == hertz
    red, _, blue = rig.glass.picture().rotate(180).split()
    assert (blue.tobytes(), red.tobytes()) == (
        plain.getchannel("R").tobytes(),
        plain.getchannel("B").tobytes(),
    )


def test_an_ili9341_shows_the_same_picture():
    rig = Rig(setup={}, SPIT_PANEL="ILI9341")
    rig.glass.board = type("Fitted", (type(rig.board),), {"order": 0x48, "inverted": False})()
    assert rig.boot().glass.picture().tobytes() == Rig(setup={}).boot().glass.picture().tobytes()
    assert rig.spi_hz == 31_250_000


def test_left_alone_it_dims_then_sleeps_and_a_button_only_wakes_it(board):
    rig = Rig(board, "classic").boot().run(89_000)
    before = rig.glass.picture().tobytes()
    assert rig.glass.backlight == 1 and 0 < rig.run(2000).glass.backlight < 0.1
    assert not lit(rig.run(215_000)) and not rig.glass.awake
    assert rig.tap(A, RIGHT, then=400).glass.picture().tobytes() == before
    assert rig.everyone().referee.stage == stages.READY and rig.boots == 1


def test_a_demo_goes_on_by_itself(handheld):
    rig = handheld(rules="speed", settings={"SPIT_DEMO": 5}).wait(200)
    assert len(rig.follower.records) > 4 and rig.glass.backlight == 1


def break_next_tick(rig, fault):
    def tick(now):
        fault()

    rig.match.tick = tick
    rig.may_crash = True


def test_a_crash_is_logged_with_a_record_shown_and_followed_by_a_restart():
    rig = Rig(setup={settings.BRIGHTNESS: 0.6}).boot().everyone().everyone().until_stage(stages.RACE)
    break_next_tick(rig, lambda: 1 / 0)
    table = rig.glass.picture().tobytes()
    rig.tap(A, LEFT).run(1000)
    assert rig.logged("crash")[0] == "@spit crash after button GP7"
    assert "ZeroDivisionError" in rig.logged("crash")[-1] and len(rig.follower.records) == 2
    assert list(rig.follower.table.size) == [1, 2, 3, 4, 5, 10, 0] * 2 + [1, 1]
    assert lit(rig) and rig.glass.picture().tobytes() != table
    assert rig.run(3000).showing == "CarryOn" and rig.saves().get(SETUP)[settings.BRIGHTNESS.byte] == 1


def test_a_crash_in_the_very_first_press_restarts_too():
    rig = Rig(setup={}).boot()
    rig.may_crash, rig.scene.press = True, None
    assert rig.tap(A, RIGHT).run(4000).boots == 2


def test_a_crash_at_start_up_waits_for_a_button():
    rig = Rig(start="classic")
    rig.may_crash = True
    rig.drive["spit/rules/classic.py"] = b"raise RuntimeError('broken')"
    assert rig.run(60_000).boots == 1 and lit(rig)
    rig.button(3, True)
    rig.button(3, False, 50)
    assert rig.run(60_000).boots == 2


def test_the_watchdog_catches_a_hang_and_one_at_start_up_does_not_loop():
    rig = Rig(start="classic")
    rig.drive["spit/scenes/match.py"] += (
        b"\nimport time\nMatchScene.step = lambda *_: time.sleep(9) or time.sleep(1e6)"
    )
    assert rig.run(100_000).boots == 2 and rig.reset_reason == "watchdog"


def test_ctrl_c_gets_out_with_the_watchdog_off_and_the_piezo_quiet():
    rig = Rig(start="classic").boot().everyone().until_stage(stages.RACE)
    with pytest.raises(KeyboardInterrupt):
        rig.interrupt(KeyboardInterrupt)
        rig.run(1000)
    assert rig.watchdog.mode is None and rig.tones[-1] == 0


def test_the_stand_ins_refuse_what_a_board_would():
    for code, error in (
        ("import typing", ImportError),
        ("from time import monotonic_ns", ImportError),
        ("import board; board.GP99", AttributeError),
        ("import board, pwmio; pwmio.PWMOut(board.GP22); pwmio.PWMOut(board.GP22)", ValueError),
        ("import board, pwmio; pwmio.PWMOut(board.GP22).frequency = 440", ValueError),
        ("open('/notes.txt', 'w')", OSError),
        ("import microcontroller; microcontroller.nvm[0:2] = b'abc'", ValueError),
    ):
        rig = Rig()
        rig.drive["code.py"] = code.encode()
        with pytest.raises(error):
            rig.boot()


@pytest.mark.parametrize(
    ("right", "wrong", "shown"),
    [("GP4", "GP44", True), ("GP22", "GP2Z", True), ("GP4", "GP3", True), ("GP17", "gp17", False)],
)
def test_a_wrong_pin_in_the_board_file_is_named(right, wrong, shown):
    rig, path = Rig(), "spit/boards/duel.py"
    rig.drive[path] = rig.drive[path].replace(f'"{right}"'.encode(), f'"{wrong}"'.encode())
    (line,) = rig.run(20_000).log
    assert line.startswith("@spit problem") and wrong in line and lit(rig) == shown and rig.boots == 1


@pytest.mark.parametrize(("down", "scene"), [(set(), "Welcome"), ({"GP4"}, "HardwareTest")])
def test_a_reset_that_reports_the_keys_that_are_up_is_understood(monkeypatch, down, scene):
    def reset(scanner):  # as in CircuitPython 9.1.0 to 9.2.0
        for key, button in enumerate(rig.board.buttons):
            if button.pin not in down:
                scanner.events.record(Event(key, False, 0))

    monkeypatch.setattr(Scanner, "reset", reset)
    rig = Rig()
    rig.down |= down
    assert rig.boot().showing == scene


def test_a_host_can_step_the_app_and_is_told_when_it_is_next_due(handheld):
    app = handheld(rules="classic").wait(1).app
    waits = [app.turn() for _ in range(3)]
    assert waits[0] > 0 and len(set(waits)) == 1
