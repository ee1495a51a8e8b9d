"""The title screen's gauge and warning, and sleeping on cells."""

import itertools

import pytest
from PIL import ImageChops

from host_tools.boards import BOARDS
from host_tools.boards.checks import Mistake, check_each_field
from host_tools.packing import building, payload
from host_tools.simulator import modules
from probes import ProbedHandheld
from rig import Rig
from seeing import reads
from spit import scenes
from spit.catalogue import words
from spit.play import stages


def booted(board, mv):
    rig = Rig(board, setup={})
    rig.battery_mv = mv
    return rig.boot()


def reopen_title(rig):
    rig.app.go(scenes.TITLE)
    rig.run(500)


def changed_by(board, mv):
    """The box around all that differs from the title screen on USB power."""
    return ImageChops.difference(*(booted(board, each).glass.picture() for each in (mv, None))).getbbox()


def test_the_bars_follow_the_voltage():
    rig, bars = booted("duel", None), {}
    for rig.battery_mv in None, 4500, 3760, 3740, 3490, 3240, 3010, 2990, 1900, 30:
        bars[rig.battery_mv] = rig.app.device.battery()
    assert list(bars.values()) == [None, 4, 4, 3, 2, 1, 1, 0, 0, None]


def test_each_level_looks_different_and_the_same_from_both_ends():
    pictures = [booted("duel", mv).glass.picture() for mv in (None, 4000, 3600, 3300, 3100, 2900)]
    assert len({picture.tobytes() for picture in pictures}) == 6
    gauges = ImageChops.difference(pictures[0], pictures[2])
    assert gauges.tobytes() == gauges.rotate(180).tobytes()


@pytest.mark.parametrize("mv", [None, 3010, 2990])
def test_only_a_low_battery_is_warned_of_and_play_goes_on(mv):
    rig = booted("duel", mv)
    assert all(reads(rig, words.BATTERY_LOW, seat=seat) == (mv == 2990) for seat in range(2))
    rig.everyone()
    assert rig.match and "spit.hardware.battery" not in rig.importer.modules


def test_it_is_read_afresh_at_each_title_screen():
    rig = booted("duel", 4000)
    rig.battery_mv = 2900
    reopen_title(rig)
    assert rig.glass.picture().tobytes() == booted("duel", 2900).glass.picture().tobytes()


def test_a_board_has_a_gauge_only_if_its_file_says_so(board):
    assert bool(changed_by(board, 3500)) == (board != "pybadge")


def test_a_clone_without_the_pins_has_no_gauge(monkeypatch):
    monkeypatch.setitem(modules.HARDWARE, "raspberry_pi_pico", modules.HARDWARE["vcc_gnd_yd_rp2040"])
    assert changed_by("duel", 2900) is None


@pytest.mark.parametrize("battery", ["VOLTAGE_MONITOR", ("A3", "GP24", 3000, 3000), ("A3", 3000, 4000)])
def test_a_wrong_battery_in_a_board_file_is_named(battery):
    with pytest.raises(Mistake, match="battery must be PICO_CELLS"):
        check_each_field(type("Hardware", (type(BOARDS["duel"]),), {"battery": battery}))


@pytest.fixture
def soon():
    """The changes to a drive that make minutes of waiting into seconds."""
    files = {path: file.read_bytes() for path, file in payload.sources("duel").items()}
    for path, old, new in (
        ("spit/app.py", b"_DIM_MS = const(90_000)", b"_DIM_MS = const(4000)"),
        ("spit/doze.py", b"_DIMMED_MS = const(210_000)", b"_DIMMED_MS = const(500)"),
        ("spit/hardware/asleep.py", b"_WINKS = const(180)", b"_WINKS = const(2)"),
    ):
        assert old in files[path]
        files[path] = files[path].replace(old, new)
    return files


def racing(files, mv):
    rig = Rig(setup={})
    rig.battery_mv = mv
    rig.drive.update(files)
    return rig.boot().everyone().everyone().until_stage(stages.RACE)


def winks(rig, ms):
    lights = [rig.run(50).glass.awake and rig.glass.backlight > 0.1 for _ in range(ms // 50)]
    return sum(now and not before for before, now in itertools.pairwise(lights))


@pytest.mark.parametrize(("mv", "seen"), [(None, 0), (3600, 1)])
def test_asleep_it_winks_only_on_cells_and_a_button_wakes_it_as_it_was(soon, mv, seen):
    rig = racing(soon, mv).run(5500)
    referee = rig.referee
    assert winks(rig, 5000) == seen
    assert rig.tap(0, 0, then=500).glass.awake and rig.glass.backlight == 1 and rig.referee is referee


@pytest.mark.parametrize("cause", ["a button", "USB"])
def test_then_it_stands_by_in_the_dark_and_wakes_to_offer_the_match(soon, cause):
    rig = racing(soon, 3600)
    rig.button(13, True)  # a key that something is lying on
    rig.run(60_000)
    assert (rig.app, rig.glass.awake, rig.glass.backlight, rig.boots) == (None, False, 0, 1)
    if cause == "USB":
        rig.battery_mv = None
    else:
        rig.button(2, True)  # and held, which at power-on would ask for the hardware test
    assert rig.run(2000).showing == "CarryOn" and rig.boots == 2


def test_a_chip_that_cannot_stand_by_goes_on_winking(soon, monkeypatch):
    monkeypatch.setitem(modules.HARDWARE, "raspberry_pi_pico", modules.HARDWARE["raspberry_pi_pico2"])
    rig = racing(soon, 3600).run(30_000)
    assert winks(rig, 10_000) == 2 and rig.boots == 1


@pytest.mark.emulated
@pytest.mark.parametrize("cause", ["a button", "USB"])
def test_circuitpython_stops_the_clock_with_the_backlight_held_off(uf2, soon, cause):
    with ProbedHandheld(uf2, "duel", {"SPIT_START": "classic"}, building.built(soon)) as handheld:
        handheld.run_on_battery(3600)
        handheld.boot()
        handheld.button(15, True)
        handheld.unplug()
        duties = set()
        while not handheld.state.dormant and handheld.state.ms < 30_000:
            duties.add(round(handheld.duty(20), 2))
            handheld.run(50)
        handheld.run(20_000)
        assert {0.05, 0.15} <= duties and handheld.state.dormant and not handheld.state.resets
        assert [handheld.level(pin) for pin in (20, 17, 21)] == [False, True, True]
        handheld.run_on_battery(None) if cause == "USB" else handheld.button(4, True)
        handheld.boot()
        handheld.run(1000)
        assert len(handheld.follower.records) == 2  # and not the hardware test, though a button is down
