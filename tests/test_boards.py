"""One set of tests for every board."""

import importlib.util
import re
from pathlib import Path

import pytest

from host_tools.boards import BOARDS
from host_tools.boards.hardware import pins_of
from host_tools.flashing import image
from host_tools.packing import payload
from host_tools.record import describe, replay
from rig import Rig
from spit import settings
from spit.boards import ARROWS, PICOS, UNUSED
from spit.catalogue import words
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT, A, B
from spit.rules import GAMES
from spit.screens.colours import SEAT_COLOURS

ROLES = {"direct": {0, 1, 2, 3, 4, LEFT, RIGHT}, "point": {LEFT, RIGHT, BACK, NEXT}, "step": {LEFT, RIGHT}}


def test_no_pin_is_used_twice_and_each_is_in_circuitpythons_stubs(board):
    pins = pins_of(BOARDS[board])
    assert len(set(pins)) == len(pins)
    stubs = Path(importlib.util.find_spec("board_definitions").submodule_search_locations[0])
    for board_id in BOARDS[board].runs_on:
        known = re.findall(r"^(\w+):", (stubs / board_id / "__init__.pyi").read_text(), re.MULTILINE)
        assert set(pins) <= set(known)


def test_both_seats_have_the_whole_scheme_and_so_does_someone_alone(board):
    board = BOARDS[board]
    for seat in A, B:
        assert {button[3] for button in board.buttons if button[2] == seat} - {PAUSE} == ROLES[
            board.controls.name
        ]
    assert {button[4] for button in board.buttons} - {PAUSE} in ({UNUSED}, ROLES["point"])


def test_pausing_never_needs_opposite_directions(board):
    board = BOARDS[board]
    for seat in A, B:
        mine = [(name, role) for _, name, owner, role, *_ in board.buttons if owner == seat and role >= LEFT]
        has_pad = {name for name, _ in mine} >= set(ARROWS)
        assert not has_pad or any(
            one_role != other_role and not (one in ARROWS and other == ARROWS[ARROWS.index(one) ^ 2])
            for one, one_role in mine
            for other, other_role in mine
        )


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_through_the_buttons_and_its_log_replays(board, game):
    rig = Rig(board, game).boot()
    referee = rig.referee
    assert rig.play_out().showing == "Results"
    again = replay(rig.follower.text())
    assert not again.error and describe(again.table) == describe(referee.table)
    assert describe(again.table)["phase"] == "over"
    rig.everyone()
    assert rig.showing == "Results"  # it ignores late presses for a moment
    assert rig.run(2900).everyone().showing == "Match" and len(rig.follower.records) == 2
    assert rig.follower.records[0][2] != rig.follower.records[1][2]  # a new seed


def middle_of(picture, colour):
    """Where a colour is, from the picture's centre."""
    wanted = [colour >> shift & 0xF0 for shift in (16, 8, 0)]
    places = [
        (x, y)
        for x in range(0, picture.width, 2)
        for y in range(0, picture.height, 2)
        if [level & 0xF0 for level in picture.getpixel((x, y))] == wanted
    ]
    return [sum(place[axis] for place in places) / len(places) - picture.size[axis] / 2 for axis in (0, 1)]


def test_each_seats_end_of_the_picture_is_by_its_buttons(handheld, board):
    rig = handheld(board)  # the welcome has each seat's colour at its own end alone
    for seat in A, B:
        x, y = middle_of(rig.glass.picture(), SEAT_COLOURS[seat])
        x, y = x * (rig.app.seating.turn % 2), y * (1 - rig.app.seating.turn % 2)
        assert all(x * button[5] + y * button[6] > 0 for button in BOARDS[board].buttons if button[2] == seat)


@pytest.mark.parametrize("seat", [A, B])
def test_someone_alone_holds_it_the_usual_way_up_and_has_every_button(board, seat):
    rig = Rig(board, setup={settings.WHO[1 - seat]: 1, settings.GAME: 2}).boot()
    handheld = BOARDS[board].buttons[0][4] != UNUSED
    assert (middle_of(rig.glass.picture(), SEAT_COLOURS[seat])[1] > 0) == (handheld or seat == A)
    assert not handheld or set(rig.app.seating.seats) == {seat}
    rig.everyone().play_out()
    assert rig.follower.records[-1][-1] == f"note winner {'ab'[seat]}"


@pytest.mark.parametrize("compiled", [True, False])
def test_the_largest_install_fits_a_picos_drive(compiled):
    flashed = payload.files("duelxl", True) if compiled else payload.as_source("duelxl")
    assert image.room_left(PICOS[0], "duelxl", flashed) >= image.FREE_BYTES


def test_a_compiled_drive_has_the_sound_of_its_own_board_and_no_other(board):
    has = BOARDS[board]
    drivers = {"spit/piezo.mpy", "spit/speaker.mpy", "spit/i2s.mpy"} & payload.files(board, True).keys()
    assert len(drivers) == bool(has.piezo or has.speaker)


def test_sound_is_there_only_where_the_hardware_is(board):
    rig = Rig(board, setup={}).boot().menu()
    has_sound = bool(BOARDS[board].piezo or BOARDS[board].speaker)
    assert any(rig.tones) == has_sound == (words.SOUND in rig.offers())


def test_a_button_held_at_power_on_opens_the_hardware_test(board):
    rig = Rig(board, "classic")
    rig.down.add(BOARDS[board].buttons[1][0])
    assert rig.boot().showing == "HardwareTest"
    rig.button(1, False)
    pictures = {rig.run(50).glass.picture().tobytes()}
    for key in range(len(BOARDS[board].buttons)):
        rig.button(key, True)
        rig.button(key, False, 60)
        pictures |= {rig.run(40).glass.picture().tobytes(), rig.run(40).glass.picture().tobytes()}
    assert len(pictures) == 1 + 2 * len(BOARDS[board].buttons)
    rig.button(0, True)
    assert rig.run(2100).showing == "Welcome"
