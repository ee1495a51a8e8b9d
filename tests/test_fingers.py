"""What a finger means at the page's table, and what a screen reader is told of it. These need no browser."""

import itertools
from types import SimpleNamespace

import pytest

from host_tools.web.inside.boxes import middle_of
from host_tools.web.inside.held_card import NOWHERE, HeldCard, has_two_places
from host_tools.web.inside.screen_reader import facts
from host_tools.web.inside.tablet import Tablet, TabletLayout
from laying import lay
from rig import Rig
from spit.play.roles import A, B
from spit.play.seat import FREE
from spit.play.stages import PICK, RACE
from spit.rules.race import CENTRE
from test_controls import racing

GLASSES = {
    "tablet": ("tall", (1328, 1800)),
    "phone": ("tall", (1200, 2272)),
    "tablet-wide": ("wide", (2036, 1540)),
    "phone-wide": ("wide", (2754, 1540)),
}
ALL_FIT_BOTH = "6H 6S 6D 6C KC"


def layout_of(screen):
    return TabletLayout(Tablet(*GLASSES[screen]), 0)


def hold(rig, place, screen="tablet", seat=A):
    """Returns the card, with a finger on its middle, and a way to move that so far towards a pile."""
    layout = layout_of(screen)
    x, y = middle_of(layout.card(place, 5))
    held = HeldCard(rig.scene, SimpleNamespace(layout=layout, on_glass=lambda _, box: box), seat, place, x, y)

    def towards(side, share, ms=1000):
        to_x, to_y = middle_of(layout.pile(side))
        held.move(round(x + share * (to_x - x)), round(y + share * (to_y - y)), ms)
        return held.side()

    return held, towards


@pytest.fixture(scope="module")
def rig():
    return racing(ALL_FIT_BOTH, centre="5C 7D")


@pytest.mark.parametrize("screen", GLASSES)
def test_a_flick_goes_where_it_is_aimed_however_long_it_is(rig, screen):
    for place, side, percent in itertools.product(range(5), range(2), range(15, 200)):
        assert hold(rig, place, screen)[1](side, percent / 100) == side, (place, percent)


def test_a_card_that_rests_on_a_pile_goes_there_and_never_covers_it(rig):
    (held, towards), layout = hold(rig, 0, "tablet-wide"), layout_of("tablet-wide")
    assert towards(1, 0.73) == 1 and towards(1, 0.73, 1120) == 0  # on the left one's corner
    assert towards(1, 1) == 1 and held.box()[1] >= layout.lane_y
    assert towards(1, 0) == NOWHERE


def test_a_tap_is_for_the_nearer_pile(rig):
    assert [hold(rig, place)[0].side() for place in (0, 1, 3)] == [0, 0, 1]


@pytest.mark.parametrize("late_ms", [30, 900])
def test_a_card_whose_pile_has_been_taken_goes_back_just_too_late(late_ms):
    rig = racing(ALL_FIT_BOTH, "4H JD - - -", "5C 7D")
    (held, towards), me = hold(rig, 0), rig.referee.seats[A]
    towards(0, 1)
    rig.tap(B, 0, hold=5, then=late_ms)
    held.send(rig.app.now())
    assert not held.is_played and me.beaten_at == rig.app.now()
    assert rig.run(300).moves == ["b play 0 0"] and me.state == FREE


def test_a_card_that_is_face_down_cannot_be_picked_up():
    rig = racing(ALL_FIT_BOTH, centre="5C 7D")
    assert has_two_places(rig.scene, A, 0) and not has_two_places(rig.tap(A, 4).scene, A, 0)


@pytest.mark.parametrize("screen", GLASSES)
def test_the_pads_are_well_clear_of_the_cards_and_the_lessons_hand_fits_the_lane(screen):
    layout = layout_of(screen)
    assert layout.row_y - layout.lane_y >= layout.card_w
    assert all(layout.row_y - y - height >= layout.card_h // 3 for _, y, _, height in layout.pads)


@pytest.mark.parametrize(
    ("left", "right", "told"),
    [(9, 10, "as_thin"), (8, 11, "thinner_left"), (14, 4, "much_thinner_right")],
)
def test_a_screen_reader_is_told_which_pile_looks_thinner_and_not_by_how_much(left, right, told):
    rig = racing("6H - - - -")
    for pile, count in (CENTRE, left - 1), (CENTRE + 1, right):
        lay(rig.referee.table, pile, [*range(count - 1), rig.referee.table.top[pile]])
    assert ("cards_left", {"mine": 2, "theirs": 1}, False) in facts(rig.scene.view, B)
    view = rig.tap(A, 0).until_stage(PICK).run(100).scene.view
    assert facts(view, A)[-1] == (told, {}, True)
    assert (facts(view, B)[-1][0] == told) == (told == "as_thin")


def test_a_screen_reader_is_told_of_the_spoons():
    view = Rig(start="spoons").boot().everyone().until_stage(RACE).scene.view
    assert facts(view, A) == [
        ("letters", {"mine": 0, "theirs": 0}, True),
        ("spoons_left", {"count": 3}, True),
    ]
