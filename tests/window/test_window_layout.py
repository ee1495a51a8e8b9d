import itertools
import math

import pygame
import pytest
from PIL import Image

from host_tools.art.strokes import STROKES
from host_tools.boards import BOARDS
from host_tools.window.casing import Casing
from host_tools.window.navigator import Overlay
from host_tools.window.renderer import Renderer, best_size
from host_tools.window.seating import PAD_ROLES, WindowSeating

SEATINGS = pytest.mark.parametrize("people", [(0, 1), (0,), (1,), ()], ids=str)
pytestmark = pytest.mark.parametrize("board", BOARDS.values(), ids=list(BOARDS))


@SEATINGS
def test_every_button_has_its_own_key_that_can_be_drawn(board, people):
    keys = WindowSeating(board, people).keys()
    assert sorted(keys) == list(range(len(board.buttons)))
    assert len(set(keys.values())) == len(keys)
    assert set(keys.values()) <= set(STROKES)


def test_keys_run_left_to_right_as_each_seat_sees_its_buttons(board):
    rows, seating = ("QWERTYUIOP", "ASDFGHJKL"), WindowSeating(board)
    keys = seating.keys()
    for seat, row in itertools.product((0, 1), rows):
        caps = sorted((cap for cap in Casing(seating, seat).caps if cap.near), key=lambda cap: cap.x)
        assert all(cap.y > 0 for cap in caps)
        places = [row.index(keys[cap.button]) for cap in caps if keys[cap.button] in row]
        assert places == sorted(places)
        assert all((place >= 5) == seat for place in places)


@SEATINGS
def test_caps_keep_clear_of_each_other_and_of_the_panel(board, people):
    seating = WindowSeating(board, people)
    for casing in (Casing(seating, seat) for seat in seating.viewers):
        for one, other in itertools.combinations(casing.caps, 2):
            assert math.dist((one.x, one.y), (other.x, other.y)) >= (one.size + other.size) / 2
        for cap in casing.caps:
            assert max(2 * abs(cap.x) - casing.panel[0], 2 * abs(cap.y) - casing.panel[1]) > cap.size


@pytest.mark.parametrize("people", [(0, 1), (0,), (1,)], ids=str)
def test_a_controller_reaches_every_role(board, people):
    seating = WindowSeating(board, people)
    column = 4 if seating.alone else 3
    for pad, seat in enumerate(people):
        names = {name for roles in PAD_ROLES.values() for name in roles}
        reached = {seating.pad_button(pad, name) for name in names} - {None}
        own = [at for at in range(len(board.buttons)) if seating.owns(seat, at)]
        assert reached <= set(own)
        assert {board.buttons[at][column] for at in reached} == {board.buttons[at][column] for at in own}


@pytest.mark.parametrize("size", [None, (1, 1), (900, 60), (301, 777)], ids=str)
def test_the_panel_is_drawn_once_for_each_person_at_any_size(board, size):
    seating = WindowSeating(board)
    fitted = size or best_size(seating, (1100, 700))
    screen = pygame.Surface(fitted, depth=32)
    upright = board.glass[::-1] if board.upright & 1 else board.glass
    Renderer(seating, fitted).draw(screen, Image.new("RGB", upright, "magenta"), Overlay())
    panels = pygame.mask.from_threshold(screen, "magenta", (9, 9, 9)).get_bounding_rects()
    assert len(panels) == 2 or fitted == (1, 1)
    assert size or panels[0].height > 0.55 * fitted[1]
