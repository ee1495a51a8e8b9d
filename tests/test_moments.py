"""Faces, the big moments of a match, and what its result tells."""

import pytest

from host_tools.art.paints import GOLD
from rig import Rig
from seeing import face_of, height_of, mood_of, reads, shows_at
from spit import settings
from spit.catalogue import pictures, words
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.terms import OPPONENTS_PICTURE
from spit.saves import LADDERS
from test_controls import racing

CALM, GLAD, STARTLED, WORRIED = range(pictures.MOOD, pictures.MOOD + pictures.MOODS)
SPEED, SPOONS = 2, 3
FULL = "KD KH KS JD JH"


def moods(rig):
    return mood_of(rig, A), mood_of(rig, B)


def in_the_middle(rig, seat, picture):
    layout = rig.app.panel.layout
    return shows_at(rig, seat, picture, layout.width // 2, layout.centre_y)


def row_is_gold(rig, seat):
    layout = rig.app.panel.layout
    return all(shows_at(rig, seat, pictures.GOLD_CARD, layout.row_x(at), layout.row_y) for at in range(5))


def test_a_face_is_glad_on_a_run_startled_by_a_lost_race_and_worried_near_the_end(board):
    rig = racing("6H 7H 8H QC QD", "4H KH KS JD JH", "5C AD", board=board).run(600)
    assert moods(rig) == (CALM, CALM)
    assert moods(rig.press_place(A, 0).press_place(B, 0)) == (CALM, STARTLED)
    assert moods(rig.run(600).press_place(A, 1)) == (GLAD, CALM)
    assert moods(rig.run(300).press_place(A, 2)) == (GLAD, WORRIED)


def test_each_seat_has_its_own_picture_and_name_at_the_table():
    rig = Rig(setup={settings.PLAYER[A]: 3}).boot().everyone()
    assert (face_of(rig, A), face_of(rig, B)) == (4, B)
    assert height_of(rig, pictures.SAY_NAME + 2) and height_of(rig.run(1300), pictures.SAY_PRESS)


def test_panda_is_seen_to_nod_off_and_to_wake():
    rig = Rig(setup={}).keep({LADDERS: b"\1"}).boot().climb(1)
    panda = rig.tap(A, RIGHT).referee.seats[B]
    assert face_of(rig, B) == OPPONENTS_PICTURE + 1
    rig.wait_until(lambda: panda.plays == 3 or not rig.tap(A, LEFT), 120, 200)
    assert mood_of(rig, B) != pictures.MANNER + 1
    rig.wait_until(lambda: mood_of(rig.tap(A, LEFT), B) == pictures.MANNER + 1, 60, 200)
    assert panda.plays == 4
    rig.wait_until(lambda: panda.plays == 5, 60, 100)
    assert mood_of(rig, B) != pictures.MANNER + 1


def test_the_count_fills_the_middle_for_both_ends_and_is_gone_when_the_cards_land(board):
    rig = Rig(board, "classic").boot().everyone().until_stage(stages.COUNT)
    began = rig.now
    for beat in range(1, 5):
        rig.run(100 if beat == 1 else 450)
        assert in_the_middle(rig, A, pictures.NO_COUNT + beat) and in_the_middle(
            rig, B, pictures.NO_COUNT + beat
        )
    rig.until_stage(stages.RACE)
    assert rig.now - began < 1850
    layout = rig.app.panel.layout
    middle = (
        rig.run(5)
        .picture(A)
        .crop((layout.centre_x, layout.centre_y, layout.width - layout.centre_x, layout.lane_y))
    )
    assert not any(_is_near(GOLD, colour) for _, colour in middle.getcolors(9999))


def test_a_count_in_mid_round_covers_no_card():
    rig = racing("KC QC JS - -", "KD QD JD - -")
    layout = rig.app.panel.layout
    middle = layout.centre_x, layout.centre_y, layout.width - layout.centre_x, layout.lane_y
    before = rig.glass.picture().crop(middle)
    assert height_of(rig.until_stage(stages.COUNT).run(400), pictures.QUIET + 2)
    assert rig.glass.picture().crop(middle) == before


def test_a_last_card_shows_at_both_ends_in_its_owners_colour():
    rig = racing(FULL.replace("KD", "4D"), "6H 8C - - -").run(600).tap(B, 0, then=300)
    assert height_of(rig, pictures.SAY_LAST_CARD + B, A) and height_of(rig, pictures.SAY_LAST_CARD + B, B)


@pytest.mark.parametrize(
    "setup", [{}, {settings.GAME: 1}, {settings.LENGTH: 3}, {settings.GAME: SPOONS, settings.OTHERS: 3}]
)
def test_match_point_is_called_at_both_ends_before_the_round_that_ends_the_match(setup):
    rig, called = Rig(setup=setup).boot().everyone(), []
    while not rig.referee.is_decided():
        called.append(all(height_of(rig.run(50), pictures.SAY_MATCH_POINT, seat) for seat in (A, B)))
        rig.play_until(lambda: rig.referee.round > len(called) or rig.referee.is_decided())
    assert called[-1] and not called[0]


@pytest.mark.parametrize("takes_the_thin_one", [True, False])
def test_after_a_pick_the_piles_are_counted_out(takes_the_thin_one):
    rig = racing("6H - - - -", centre="2C,3C,4C,5C 7S,9D").tap(A, 0).until_stage(stages.PICK).run(400)
    layout, taken_at = rig.app.panel.layout, rig.now
    rig.tap(A, RIGHT if takes_the_thin_one else LEFT).run(1300)
    for seat, side, cards in (A, 0, 5), (A, 1, 2), (B, 0, 2), (B, 1, 5):
        left = (layout.centre_x, layout.width - layout.centre_x - layout.centre_w)[side]
        spots = range(left - 8, left + layout.centre_w)
        assert any(shows_at(rig, seat, pictures.TALLY_COUNT + cards, x, layout.height // 2) for x in spots)
    assert height_of(rig, pictures.SAY_GOOD_PICK + (not takes_the_thin_one))
    assert moods(rig) == ((GLAD, WORRIED) if takes_the_thin_one else (WORRIED, GLAD))
    assert rig.until_stage(stages.READY).now - taken_at <= 3200 + 1000  # a second more than with no count


def test_only_the_card_that_wins_the_match_turns_the_row_to_gold():
    assert not row_is_gold(racing("6H - - - -").tap(A, 0).run(800), A)
    rig = racing("6H - - - -", rules="speed").tap(A, 0).run(800)
    layout = rig.app.panel.layout
    assert row_is_gold(rig, A) and not row_is_gold(rig, B) and moods(rig) == (GLAD, WORRIED)
    assert shows_at(rig, A, pictures.GOLDEN, layout.centre_x, layout.centre_y)


def test_no_press_cuts_the_trophy_short_and_it_has_the_winners_face(board):
    rig = racing("6H - - - -", rules="speed", board=board, choices={settings.PLAYER[A]: 2}).press_place(A, 0)
    rig.wait_until(lambda: rig.showing == "Results")
    layout, frames, until = rig.app.panel.layout, set(), rig.now + 2700
    y = layout.height * 3 // 4
    while rig.now < until:
        rig.tap(B, LEFT).tap(B, RIGHT).tap(A, RIGHT)
        frames.add(rig.picture(A).tobytes())
        assert shows_at(rig, A, pictures.UNDER_TROPHY, layout.width // 2, y) or rig.now > until
    assert len(frames) > 10 and reads(rig.run(300), words.YOU_WIN, words.HOME)


def _is_near(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) < 9


def test_each_player_is_told_something_true_and_then_the_figures_with_their_own_first():
    rig = racing("6H 7H 8H 9H TH", "2D AC QS QD -", "5C 3D", rules="speed").run(600)
    rig.tap(B, 0, then=300).tap(B, 1, then=300)
    for place in range(5):
        rig.tap(A, place, then=300)
    rig.play_out().run(3000)
    assert reads(rig, words.YOU_WIN, (words.CARDS_LEFT, 0, 2), (words.A_RUN_OF, 5), words.FIGURES)
    assert reads(rig, "Orange wins", (words.CARDS_LEFT, 2, 0), seat=B)
    assert not reads(rig, (words.A_RUN_OF, 5), seat=B)
    assert reads(rig.choose(words.FIGURES, seat=B), "Blue - Orange", words.FIGURE, seat=B)
    mine, theirs = map(int, rig.says(B)[2].split(" - "))
    assert mine / theirs == pytest.approx(2 / 5, abs=0.02) and reads(rig, words.YOU_WIN, words.FIGURES)


@pytest.mark.parametrize("board", ["duel", "pybadge"])
def test_a_ladder_match_shows_its_round_and_the_clock_of_its_third_star(board):
    rig = Rig(board, setup={}).boot().climb().run(700)
    layout = rig.app.panel.layout

    def along_the_middle():
        marks = {pictures.ROUND_COUNT + n: str(n) for n in range(10)} | {pictures.ROUND_OF: " of "}
        heights = range(layout.lane_y, layout.centre_y, -1)
        return "".join(
            text
            for y in heights
            for mark, text in marks.items()
            if shows_at(rig, A, mark, layout.width // 2, y)
        )

    assert along_the_middle().startswith("1 of 2")
    rig.tap(A, RIGHT).until_stage(stages.RACE).run(100)
    assert along_the_middle().endswith("150")
    rig.play_until(lambda: rig.referee.racing_ms + rig.app.now() - rig.referee.stage_at > 4200)
    rig.pause().run(20_000).everyone().until_stage(stages.RACE).run(20)
    seconds = 110 - rig.referee.racing_ms // 1000
    assert 95 < seconds < 108 and along_the_middle().endswith(f"1{seconds - 60}")
