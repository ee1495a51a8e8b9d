"""The title screen's gauge and warning."""

import pytest
from PIL import ImageChops

from host_tools.boards import BOARDS
from host_tools.boards.checks import Mistake, before_making
from host_tools.simulator import modules
from rig import Rig
from spit import scenes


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
    logo = rig.glass.picture().crop((0, 175, 240, 230)).getcolors(1 << 16)
    assert ((255, 255, 255) not in [colour for _, colour in logo]) == (mv == 2990)  # the words take its place
    rig.everyone()
    assert rig.match and not {"spit.hardware.battery", "spit.screens.gauge"} & set(rig.importer.modules)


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
        before_making(type("Hardware", (type(BOARDS["duel"]),), {"battery": battery}))
