"""Nobody gives up by accident, and nobody can be held in a pause."""

import random

import pytest

from host_tools.record import describe
from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.play import pause, stages
from spit.play.roles import LEFT, RIGHT, A, B
from spit.saves import MATCH
from spit.saves.scores import QUICKEST_WIN, scores_in
from test_controls import racing

LEVEL_2 = {settings.WHO[B]: 2}
LOST_TO_LEVEL_2 = [0, 1]


def against_level_2(rig):
    return scores_in(rig.saves(), 0, 0)[4:6]


def in_mid_round(board="duel", setup=None, **more):
    rig = Rig(board, setup=setup or {}, **more).boot().everyone()
    return rig.play_until(lambda: len(rig.moves) > 12 and rig.referee.stage == stages.RACE)


def lean(rig, keys, ms, stagger=0):
    for at, key in enumerate(keys):
        rig.button(key, True, 1 + at * stagger)
        rig.button(key, False, ms + at * stagger)
    return rig.run(ms + len(keys) * stagger + 50)


def test_giving_up_takes_two_steps_and_the_other_seat_wins(board):
    rig = racing("6H KC - - -", board=board).hold_to_pause(B).in_the_pause(pause.GIVE_UP, B).run(5000)
    assert rig.is_paused()
    assert rig.in_the_pause(pause.REALLY, B).showing == "Results"
    assert rig.follower.records[-1][-2:] == ["note gave-up b", "note winner a"]
    scores = scores_in(rig.saves(), 0, 0)
    assert scores[:2] == [1, 0] and not scores[QUICKEST_WIN] and not rig.saves().get(MATCH)


def test_picking_again_without_moving_takes_it_back(board):
    rig = racing("6H KC - - -", board=board).hold_to_pause().in_the_pause(pause.GIVE_UP).run(1000)
    assert rig.tap(A, rig.scheme.menu_pick).everyone().referee.stage == stages.COUNT


@pytest.mark.parametrize("asked", [False, True])
def test_leaning_on_buttons_chooses_nothing(board, asked):
    rig, luck = racing("6H KC - - -", board=board).hold_to_pause(), random.Random(1)
    if asked:
        rig.in_the_pause(pause.GIVE_UP).run(1000)
    before = rig.glass.picture().tobytes()
    for _ in range(30):
        keys = [rig.key(A, role) for role in luck.sample(list(rig.scheme.intents), 2)]
        lean(rig, keys, luck.choice([200, 1100, 5000]), luck.choice([0, 5, 150]))
    assert rig.is_paused() and rig.glass.picture().tobytes() == before


@pytest.mark.parametrize("board", ["duel", "displaypack2", "waveshare13"])
def test_drumming_never_gives_up(board):
    rig, luck = racing("6H KC - - -", board=board).hold_to_pause(), random.Random(2)
    for _ in range(600):
        if rig.match.controls.paused.pointed_at[A] == pause.LEAVE:
            rig.tap(A, rig.scheme.menu_down)
        rig.tap(A, luck.choice(list(rig.scheme.intents)), 60, luck.randint(20, 380))
        assert rig.is_paused()


@pytest.mark.parametrize("stagger", [0, 60, 300])
@pytest.mark.parametrize("roles", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_picking_up_a_sleeping_device_by_two_buttons_only_wakes_it(roles, stagger):
    rig = in_mid_round(setup=LEVEL_2).hold_to_pause().run(400_000)
    assert not rig.glass.awake
    lean(rig, [rig.key(A, role) for role in roles], 3000, stagger)
    assert rig.glass.awake and rig.is_paused() and rig.match.controls.paused.pointed_at[A] == pause.GO_ON


@pytest.mark.parametrize("seat", [A, B])
def test_someone_who_is_ready_can_still_leave(board, seat):
    rig = in_mid_round(board).hold_to_pause(1 - seat).in_the_pause(pause.GO_ON, seat).run(1000)
    assert rig.in_the_pause(pause.LEAVE, seat).showing == "CarryOn"
    assert rig.follower.records[-1][-1] == "note left" and not any(scores_in(rig.saves(), 0, 0))


@pytest.mark.parametrize("game", [0, 1, 2])
@pytest.mark.parametrize("how", ["leaves", "switches off in the pause"])
def test_a_match_that_is_left_goes_on_from_the_same_cards(game, how):
    rig = in_mid_round(setup={settings.GAME: game, settings.EVEN_UP: True}).hold_to_pause()
    table, plays = describe(rig.referee.table), rig.referee.seats[A].plays
    rig.in_the_pause(pause.LEAVE) if how == "leaves" else rig.interrupt()
    rig.boot().everyone().run(2000)
    assert rig.referee.hidden
    assert describe(rig.referee.table) == table == describe(rig.follower.table)
    assert (rig.referee.round, rig.referee.seats[A].plays) == (1, plays)
    assert rig.play_out().showing == "Results"


def test_a_match_that_is_left_at_the_pick_goes_on_with_the_pick():
    rig = in_mid_round()
    rig.play_until(lambda: rig.referee.stage == stages.PICK)
    table = describe(rig.referee.table)
    rig.app.look_away()
    rig.run(300).in_the_pause(pause.LEAVE).everyone().until_stage(stages.PICK)
    assert describe(rig.referee.table) == table and rig.referee.round == 1
    assert rig.play_until(lambda: rig.referee.round == 2)


def test_spoons_keeps_its_letters_and_its_round():
    rig = Rig(setup={settings.GAME: 3}).boot().everyone()
    rig.play_until(lambda: rig.referee.round == 3 and rig.referee.stage == stages.READY)
    letters = bytes(rig.referee.table.letters)
    assert rig.leave().everyone().referee.round == 3 and rig.referee.table.letters == letters


def test_a_kept_match_blocks_neither_the_menus_nor_a_lesson():
    rig = in_mid_round().leave()
    kept = rig.saves().get(MATCH)
    rig.menu().choose(words.GAME_PAGE, words.GAME, words.BACK, words.MORE, words.LEARN).leave()
    assert rig.showing == "CarryOn" and rig.saves().get(MATCH) == kept
    assert rig.everyone().follower.records[-1][1] == "rules classic"


@pytest.mark.parametrize("row", [words.BACK, words.LADDER])
def test_replacing_a_kept_match_takes_everyone_who_was_in_it(row):
    rig = in_mid_round().leave()
    kept = rig.saves().get(MATCH)
    for last in RIGHT, LEFT:
        rig.menu().choose(row, *[words.OPPONENT] * (row == words.LADDER)).tap(A, RIGHT)
        if row == words.BACK:
            rig.tap(B, RIGHT)
        assert rig.run(600).tap(A, LEFT).tap(A, LEFT).showing == "InTheWay"
        assert rig.saves().get(MATCH) == kept
        assert rig.tap(B, last).showing == ("CarryOn" if last == RIGHT else "Game")
    assert rig.saves().get(MATCH) != kept and not any(scores_in(rig.saves(), 0, 0))


def test_neither_drumming_nor_leaning_replaces_a_kept_match():
    rig = in_mid_round(setup=LEVEL_2).leave().menu().choose(words.BACK).tap(A, RIGHT)
    for _ in range(20):
        rig.tap(A, LEFT, then=300)
    lean(rig.run(1000), [rig.key(A, LEFT), rig.key(A, RIGHT)], 1500, 20)
    assert rig.showing == "InTheWay" and against_level_2(rig) == [0, 0]


def test_against_a_computer_every_way_of_ending_a_match_early_is_a_loss():
    assert against_level_2(in_mid_round(setup=LEVEL_2).give_up()) == LOST_TO_LEVEL_2
    rig = in_mid_round(setup=LEVEL_2).leave().menu().choose(words.BACK).tap(A, RIGHT).run(600)
    assert rig.tap(B, LEFT).showing == "InTheWay"
    assert rig.tap(A, LEFT).showing == "Game" and against_level_2(rig) == LOST_TO_LEVEL_2


def test_the_computers_buttons_cannot_end_a_match():
    rig = in_mid_round(setup=LEVEL_2).hold_to_pause()
    lean(rig, [rig.key(seat, role) for seat in (A, B) for role in (LEFT, RIGHT)], 3000)
    for role in LEFT, RIGHT, LEFT, LEFT, RIGHT, LEFT, RIGHT:
        rig.tap(B, role, then=600)
    assert rig.is_paused()


def test_a_match_that_skipped_the_menus_is_kept_too():
    rig = in_mid_round(start="four slap").hold_to_pause()
    table = describe(rig.referee.table)
    del rig.in_the_pause(pause.LEAVE).settings["SPIT_START"]
    rig.interrupt()
    assert describe(rig.boot().everyone().referee.table) == table


def test_but_not_in_place_of_another_without_asking():
    rig = in_mid_round().leave()
    kept = rig.saves().get(MATCH)
    rig.settings["SPIT_START"] = "speed"
    rig.interrupt()
    assert rig.boot().leave().showing == "InTheWay"
    assert rig.run(600).tap(B, RIGHT).showing == "CarryOn" and rig.saves().get(MATCH) == kept


def test_a_demo_can_be_left_and_not_lost():
    rig = Rig(setup={}, SPIT_DEMO=3).boot().run(3000).tap(A, 0).tap(A, LEFT).tap(A, LEFT).tap(A, LEFT)
    assert rig.tap(A, RIGHT).showing == "Title" and not rig.saves().get(MATCH)
