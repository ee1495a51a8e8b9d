"""Nobody gives up by accident, and nobody can be held in a pause."""

import random

import pytest

from host_tools.record import describe
from host_tools.simulator import driver
from rig import Rig
from seeing import reads
from spit import settings
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A, B
from spit.saves import MATCH, PLAYED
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
    rig = racing("6H KC - - -", board=board).pause(B).choose(words.GIVE_UP, seat=B).run(5000)
    assert rig.is_paused()
    assert rig.choose(words.YES_GIVE_UP, seat=B).showing == "Results"
    assert rig.follower.records[-1][-2:] == ["note gave-up b", "note winner a"]
    assert ["Have another go!" in rig.result(seat).page_for(seat).words for seat in (A, B)] == [False, True]
    scores = scores_in(rig.saves(), 0, 0)
    assert scores[:2] == [1, 0] and not scores[QUICKEST_WIN] and not rig.saves().get(MATCH)


def test_pressing_the_same_button_again_does_not_give_up(board):
    rig = racing("6H KC - - -", board=board).pause()
    *_, role = (role for role, _ in driver.presses_to(rig, words.GIVE_UP) if rig.tap(A, role))
    assert rig.page.title == "Give up?" and rig.run(1000).tap(A, role).is_paused()


def test_saying_no_goes_back_to_the_pause_and_the_other_end_stays_ready(board):
    rig = racing("6H KC - - -", board=board).pause().choose(words.GO_ON, seat=B)
    assert rig.choose(words.GIVE_UP, words.NO, words.GO_ON).referee.stage == stages.COUNT


def test_someone_who_was_ready_and_has_thought_again_is_waited_for():
    rig = racing("6H KC - - -").pause().choose(words.GO_ON, words.GIVE_UP, seat=A)
    assert rig.choose(words.GO_ON, seat=B).run(3000).page.title == "Give up?"


def test_sound_can_be_changed_in_a_pause_and_both_ends_see_it():
    rig = in_mid_round().pause().choose(words.GO_ON, seat=A).choose(words.SOUND, seat=B)
    assert all(reads(rig, "Off", seat=seat) for seat in (A, B))
    rig.tones.clear()
    assert rig.choose(words.GO_ON, seat=B).until_stage(stages.RACE).cut_power().showing == "CarryOn"
    assert not any(rig.tones)


@pytest.mark.parametrize("asked", [False, True])
def test_leaning_on_buttons_chooses_nothing(board, asked):
    rig, luck = racing("6H KC - - -", board=board).pause(), random.Random(1)
    if asked:
        rig.choose(words.GIVE_UP).run(1000)
    before = rig.says()
    for _ in range(30):
        keys = [rig.key(A, role) for role in luck.sample(list(rig.scheme.intents), 2)]
        lean(rig, keys, luck.choice([200, 1100, 5000]), luck.choice([0, 5, 150]))
    assert rig.is_paused() and rig.says() == before and not rig.scene.dialogue.ends[A].ready


@pytest.mark.parametrize("board", ["duel", "displaypack2", "waveshare13"])
def test_drumming_never_gives_up(board):
    rig, luck = racing("6H KC - - -", board=board).pause().choose(words.GIVE_UP), random.Random(2)
    for _ in range(200):
        rig.tap(A, luck.choice(list(rig.scheme.intents)), 60, luck.randint(20, 380))
        assert rig.is_paused()


@pytest.mark.parametrize("stagger", [0, 60, 300])
@pytest.mark.parametrize("roles", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_picking_up_a_sleeping_device_by_two_buttons_only_wakes_it(roles, stagger):
    rig = in_mid_round(setup=LEVEL_2).pause().run(400_000)
    assert not rig.glass.awake
    lean(rig, [rig.key(A, role) for role in roles], 3000, stagger)
    assert rig.glass.awake and rig.is_paused() and rig.page.title == "Paused"
    assert rig.tap(A, RIGHT).referee.stage == stages.COUNT


@pytest.mark.parametrize("seat", [A, B])
def test_someone_who_is_ready_can_still_leave(board, seat):
    rig = in_mid_round(board).pause(1 - seat).choose(words.GO_ON, seat=seat).run(1000)
    assert rig.choose(words.LEAVE_FOR_NOW, seat=seat).showing == "CarryOn"
    assert rig.follower.records[-1][-1] == "note left" and not any(scores_in(rig.saves(), 0, 0))


@pytest.mark.parametrize("game", [0, 1, 2])
@pytest.mark.parametrize("how", ["leaves", "switches off in the pause"])
def test_a_match_that_is_left_goes_on_from_the_same_cards(game, how):
    rig = in_mid_round(setup={settings.GAME: game, settings.EVEN_UP: True}).pause()
    table, plays = describe(rig.referee.table), rig.referee.seats[A].plays
    rig.choose(words.LEAVE_FOR_NOW) if how == "leaves" else rig.interrupt()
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
    rig.run(300).choose(words.LEAVE_FOR_NOW).everyone().until_stage(stages.PICK)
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
    rig.menu().choose(words.SETTINGS, words.BRIGHTNESS, words.BACK, words.LEARN, words.NAME + 2, words.AGE)
    rig.choose(words.GAME_NAME + 1).leave()
    assert rig.showing == "CarryOn" and rig.saves().get(MATCH) == kept
    assert rig.everyone().follower.records[-1][1] == "rules classic"


@pytest.mark.parametrize("seat", [A, B])
@pytest.mark.parametrize("way", [(words.PLAY,), (words.LADDER, words.OPPONENT, words.PLAY)])
def test_starting_another_match_asks_once_facing_whoever_asked_and_counts_for_nobody(way, seat):
    rig = in_mid_round(setup={settings.PLAYER[A]: 1, settings.PLAYER[B]: 2}).leave()
    before = bytes(rig.nvm.content)
    for answer in words.NO_KEEP_IT, words.YES_DROP_IT:
        assert rig.showing == "CarryOn" and rig.nvm.content == before
        rig.way_in(words.NAME + 4, seat).choose(*way, seat=seat)
        assert reads(rig, words.DROP_THE_KEPT, "Fox", words.COUNTS_FOR_NOBODY, seat=seat)
        assert reads(rig, "Cat", seat=seat) and not rig.raw_page(1 - seat)
        rig.choose(answer, seat=seat)
    assert rig.referee.terms.players[seat] == 3 and not rig.saves().get(PLAYED)
    assert not any(any(scores_in(rig.saves(), 0, player)) for player in range(4))


def test_neither_drumming_nor_leaning_replaces_a_kept_match():
    rig = in_mid_round(setup=LEVEL_2).leave().way_in().choose(words.PLAY)
    for _ in range(20):
        rig.tap(A, 1, then=300)
    lean(rig.run(1000), [rig.key(A, 1), rig.key(A, RIGHT)], 1500, 20)
    assert rig.page.title == "Drop the kept match?" and rig.tap(A, 1).showing == "Match"


def test_against_a_computer_giving_up_is_a_loss_and_dropping_the_match_is_not():
    assert against_level_2(in_mid_round(setup=LEVEL_2).give_up()) == LOST_TO_LEVEL_2
    rig = in_mid_round(setup=LEVEL_2).leave().way_in().choose(words.PLAY, words.YES_DROP_IT)
    assert rig.showing == "Match" and against_level_2(rig) == [0, 0]


def test_the_computers_buttons_cannot_end_a_match():
    rig = in_mid_round(setup=LEVEL_2).pause()
    lean(rig, [rig.key(seat, role) for seat in (A, B) for role in (LEFT, RIGHT)], 3000)
    for role in LEFT, RIGHT, LEFT, LEFT, RIGHT, LEFT, RIGHT:
        rig.tap(B, role, then=600)
    assert rig.is_paused()


def test_a_match_that_skipped_the_menus_is_kept_too():
    rig = in_mid_round(start="four slap").pause()
    table = describe(rig.referee.table)
    del rig.choose(words.LEAVE_FOR_NOW).settings["SPIT_START"]
    rig.interrupt()
    assert describe(rig.boot().everyone().referee.table) == table


@pytest.mark.parametrize("answer", [words.NO_KEEP_IT, words.BACK, words.YES_DROP_IT])
def test_but_not_in_place_of_another_without_asking(answer):
    rig = in_mid_round().leave()
    rig.settings["SPIT_START"] = "speed"
    assert rig.cut_power().leave(B).page_for(B).title == "Drop the kept match?"
    assert rig.choose(answer, seat=B).showing == "CarryOn"
    assert rig.everyone().referee.table.game == (2 if answer == words.YES_DROP_IT else 0)


def test_a_demo_can_be_left_and_not_lost():
    rig = Rig(setup={}, SPIT_DEMO=3).boot().run(3000).tap(A, 0)
    assert words.GIVE_UP not in rig.offers()
    assert rig.choose(words.LEAVE_FOR_NOW).showing == "Title" and not rig.saves().get(MATCH)
