"""What a small child sees, and the help that a parent can find."""

import random

import pytest
from PIL import ImageChops

from learner import Learner
from rig import Rig
from seeing import height_of, lane_of, reads, shows_at
from spit import settings
from spit.catalogue import pictures, words
from spit.play import stages
from spit.play.roles import LEFT, A, B
from spit.play.seat import LOCKED
from spit.saves import LADDERS, SETUP
from spit.saves.scores import QUICKEST_WIN, scores_in
from test_controls import racing

SPEED = 2


def face_down(rig, seat, place):
    layout = rig.app.panel.layout
    return shows_at(rig, seat, pictures.ROW_CARD + pictures.FACE_DOWN, layout.row_x(place), layout.row_y)


def white_in(picture):
    return picture.getchannel("B").histogram()[255]


def test_a_wrong_press_turns_the_cards_down_and_shows_the_time_left(board):
    rig = racing("KC 6H QD - -", board=board)
    rig.press_place(A, 0).run(200)
    assert all(face_down(rig, A, place) for place in range(3)) and not face_down(rig, B, 0)
    bars = [white_in(lane_of(rig.run(120), A)) for _ in range(3)]
    assert bars[0] > bars[1] > bars[2]
    rig.run(300)
    assert not any(face_down(rig, A, place) for place in range(3))


@pytest.mark.parametrize("role", [1, 3, LEFT])
def test_a_press_that_does_nothing_is_seen_and_heard(role):
    rig = racing("KC 6H QD - -").tap(A, 0).run(300)
    layout, quiet = rig.app.panel.layout, len(rig.tones)
    rig.tap(A, role)
    x = layout.row_x(min(role, 4)) + layout.card_w // 2
    assert shows_at(rig, A, pictures.TOUCHED, x, layout.mark_y) and any(rig.tones[quiet:])
    assert not shows_at(rig.run(200), A, pictures.TOUCHED, x, layout.mark_y)


def test_a_coloured_button_at_the_pick_points_out_the_buttons_that_pick():
    rig = racing("6H - - - -").tap(A, 0).until_stage(stages.PICK).run(600)
    before, theirs = lane_of(rig, A), lane_of(rig, B)
    left, _, right, _ = ImageChops.difference(before, lane_of(rig.tap(A, 2), A)).getbbox()
    assert left < 40 and right > 200 and lane_of(rig, B) == theirs
    assert len(lane_of(rig.tap(A, LEFT).run(100), A).getcolors()) == 1


def test_nobody_is_told_that_they_are_stuck_while_the_other_seat_has_a_play():
    rig = racing("KC QC JD 6H -", "KD KH - - -")
    for place in 0, 1, 2:
        rig.wait_until(lambda: rig.referee.seats[A].state != LOCKED).tap(A, place)
    rig.until_stage(stages.STUCK).run(50)
    assert height_of(rig, pictures.SAY_SPITTING, B) and not height_of(rig, pictures.SAY_STUCK, B)


@pytest.mark.parametrize("learner", [A, B])
def test_only_the_learner_plays_a_lesson(board, learner):
    rig = Learner(board, seat=learner).follow_to(words.TELL_ONE_UP)
    for role in [*rig.scheme.intents] * 6:
        rig.tap(B, role, then=300)  # the learner has become seat a
    assert rig.caption == words.TELL_ONE_UP and not rig.referee.seats[A].plays


def test_random_presses_from_the_title_lose_nobodys_stars(board):
    stars = {LADDERS + player: bytes([player]).ljust(30, b"\0") for player in range(1, 7)}
    for seed in range(3):
        rig, luck = Rig(board, setup={}).keep(stars).boot(), random.Random(seed)
        while rig.now < 30_000:
            key = luck.randrange(len(rig.board.buttons))
            rig.button(key, True)
            rig.button(key, False, luck.randint(40, 500))
            rig.run(luck.randint(60, 700))
        assert {section: rig.saves().get(section) for section in stars} == stars


def race(paces_ms, setup=None):
    """A match of Speed between two people, until its result can be answered."""
    rig = Rig(setup={settings.GAME: SPEED, **(setup or {})}).boot().everyone().everyone()
    while rig.showing == "Match":
        for seat, me in enumerate(rig.referee.seats):
            if rig.showing == "Match" and me.choices and rig.app.now() > me.open_at + paces_ms[seat]:
                rig.press_place(seat, me.choices.bit_length() - 1)
        rig.run(50)
    return rig.run(3100)


def test_a_one_sided_match_offers_to_even_it_up_with_one_press():
    rig = race((1000, 1800)).everyone()
    assert rig.tap(B, 0).page_for(B).title == "Even it up?"  # too soon to have been read
    assert rig.run(1000).tap(B, 0).follower.records[-1][1] == "rules speed even"
    assert settings.EVEN_UP.of(rig.saves().get(SETUP))


def test_the_offer_can_be_turned_down_for_good_and_is_not_made_after_a_close_match():
    rig = race((1000, 1800)).everyone().choose(words.NO, seat=B)
    assert rig.follower.records[-1][1] == "rules speed"
    assert settings.EVEN_UP.of(rig.saves().get(SETUP)) is False
    assert race((1000, 1800), {settings.EVEN_UP: False}).everyone().showing == "Match"
    assert race((1000, 1100)).everyone().showing == "Match"


def test_cards_that_even_it_up_are_seen_to_cross_the_table_and_are_explained():
    rig = race((600, 2400), {settings.EVEN_UP: True}).everyone()
    assert "b give" in rig.moves
    lanes = [[lane_of(rig.run(10), seat) for seat in (B, A)] for _ in range(34)]
    backs = [
        [any(red > 2 * green for _, (red, green, _) in lane.getcolors(9999)) for lane in both]
        for both in lanes
    ]
    assert [True, False] in backs and backs.index([True, False]) < backs.index([False, True])
    rig.run(340 * rig.moves.count("b give"))
    assert (
        height_of(rig, pictures.SAY_GIFT + 1, A)
        and height_of(rig, pictures.SAY_GIFT, B)
        and height_of(rig.run(1600), pictures.SAY_PRESS, A)
    )


def test_a_helped_childs_win_counts_but_is_not_timed():
    rig = Rig(
        setup={settings.GAME: SPEED, settings.WHO[B]: 1, settings.PLAYER[A]: 1, settings.YOUNG[2]: True}
    )
    scores = scores_in(rig.boot().everyone().play_out().run(3000).saves(), SPEED, 1)
    assert scores[2:4] == [1, 0] and not scores[QUICKEST_WIN] and reads(rig, words.YOU_WIN)


@pytest.mark.parametrize("seat", [A, B])
def test_numbers_show_at_that_players_end_alone(board, seat):
    rig = racing(
        "AC JD QS KH 7C", "AS JH QC KD 7S", "KC AD", board=board, choices={settings.NUMBERS[seat]: True}
    )
    layout = rig.app.panel.layout
    inset, y = 2 * layout.line, layout.lane_y - layout.rank_h - 2 * layout.line
    for end in A, B:
        wanted = [pictures.AS_NUMBER + at for at in (0, 5, 2, 7)] if end == seat else [0, 23, 11, 25]
        for place, picture in enumerate([*wanted, 6]):
            x = layout.row_x(place) + (layout.card_w - layout.rank_w) // 2
            assert shows_at(rig, end, picture, x, layout.row_y + inset)
        own_pile = [[12, 13], [pictures.AS_NUMBER + 3, pictures.AS_NUMBER + 4]][end == seat][end]
        assert shows_at(rig, end, own_pile, layout.centre_x + inset, y)


def test_one_choice_sets_up_a_young_child():
    rig = Rig(setup={}).boot().menu().choose(words.PLAYERS, words.NAME + B, words.HELP, words.HELP_KIND)
    assert not {words.HELP_KIND + 1, words.HELP_KIND + 2} & set(rig.offers())
    terms = rig.choose(*[words.BACK] * 4).everyone().referee.terms
    assert terms.young == terms.numbers == terms.hints == (False, True)


@pytest.mark.parametrize("numbers", [False, True])
def test_the_lesson_shows_those_who_see_letters_their_order(numbers):
    learner = Learner(setup={settings.NUMBERS[A]: numbers}).follow_to()
    assert (words.TELL_THE_ORDER in [instruction[0] for instruction in learner.seen]) != numbers
