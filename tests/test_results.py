"""What a match has earned is kept, and what the screen says of it is true."""

import pytest

from rig import Rig
from seeing import reads
from spit import settings
from spit.catalogue import pictures, words
from spit.pages import TROPHY
from spit.play import stages
from spit.play.keys import TICKS
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.terms import FIRST_OPPONENT, ROBOT_PICTURE
from spit.saves import LADDERS, MATCH, SETUP
from spit.saves.scores import FASTEST_PLAY, QUICKEST_WIN, WIN_STAR, ladder_of, scores_in
from test_controls import lay_out, racing

SPEED, SPOONS = 2, 3
ALL_STARS = 7


def against_snail():
    return Rig(setup={}).boot().climb()


def test_a_setting_is_kept_as_soon_as_it_is_changed(board):
    rig = Rig(board, setup={}).boot().menu().choose(words.SETTINGS, words.BRIGHTNESS).cut_power()
    assert rig.glass.backlight == 0.6


@pytest.mark.parametrize("start", [{"start": "speed"}, {"SPIT_DEMO": 3}])
def test_the_devices_settings_hold_in_a_match_that_skips_the_menus(start):
    rig = Rig(setup={settings.SOUND: False, settings.BRIGHTNESS: 0.2}, **start).boot().play_out()
    assert not any(rig.tones) and rig.glass.backlight == 0.2


@pytest.mark.parametrize(
    "setup", [{settings.GAME: SPEED}, {settings.LENGTH: 1}, {settings.GAME: SPOONS, settings.LENGTH: 1}, {}]
)
def test_the_result_stands_from_the_last_card(setup):
    rig = Rig(setup=setup | {settings.WHO[B]: 1}).boot().everyone()
    game = rig.referee.table.game
    rig.play_until(rig.referee.is_decided)
    assert rig.showing == "Match" and rig.cut_power().showing == "Title"
    assert sum(scores_in(rig.saves(), game, 0)[2:4]) == 1


def test_a_match_that_is_decided_cannot_be_paused_or_given_up():
    rig = Rig("pybadge", setup={settings.GAME: SPEED}).boot().everyone()
    rig.play_until(rig.referee.is_decided).button(2, True)
    assert rig.run(2000).showing == "Results"


def test_a_match_of_one_round_has_no_pick_after_it():
    rig = Rig(setup={settings.LENGTH: 1}).boot().everyone().play_out()
    assert " play " in rig.moves[-1] and rig.follower.records[-1][-1] == f"note winner {rig.moves[-1][0]}"


def test_switching_off_at_the_last_card_of_a_ladder_match_leaves_only_the_pick():
    rig = against_snail()
    rig.play_until(lambda: rig.referee.round == 2 and rig.referee.is_choosing())
    assert rig.cut_power().everyone().referee.is_choosing()
    assert ladder_of(rig.play_out().saves(), 0)[0] == ALL_STARS


def test_after_a_power_cut_the_title_says_that_only_one_star_is_left_and_only_one_is_won():
    rig = against_snail().tap(A, RIGHT).until_stage(stages.RACE).run(1000).cut_power()
    assert reads(rig, words.CUT_ONE_STAR) and reads(rig.everyone().leave(), words.CUT_ONE_STAR)
    ladder = ladder_of(rig.everyone().play_out().saves(), 0)
    assert (ladder[0], ladder[10]) == (WIN_STAR, 0)


@pytest.mark.parametrize("off", [False, True])
def test_leaving_for_later_costs_no_star_and_no_time(off):
    rig = against_snail().tap(A, RIGHT).until_stage(stages.RACE).run(1000)
    rig.pause().cut_power() if off else rig.leave()
    assert rig.showing == "CarryOn" and not rig.raw_page().lines
    ladder = ladder_of(rig.everyone().play_out().saves(), 0)
    assert ladder[0] == ALL_STARS and ladder[10]


def test_switching_off_at_a_deal_or_between_rounds_costs_no_star_but_in_the_next_round_it_does():
    rig = against_snail().cut_power()
    assert not rig.raw_page().lines
    assert (
        not rig.everyone().play_until(lambda: rig.referee.stage == stages.RESULT).cut_power().raw_page().lines
    )
    assert ladder_of(rig.everyone().play_out().saves(), 0)[0] == ALL_STARS
    rig.result().choose(words.PLAY_AGAIN).play_until(lambda: rig.referee.round == 2).start()
    assert reads(rig.cut_power(), words.CUT_ONE_STAR)


def test_going_on_after_a_pause_is_a_power_cuts_to_spoil_again():
    rig = against_snail().tap(A, RIGHT).until_stage(stages.RACE).leave().everyone()
    assert reads(rig.everyone().until_stage(stages.RACE).run(100).cut_power(), words.CUT_ONE_STAR)


def test_help_costs_no_star_but_sets_no_time():
    rig = Rig(setup={settings.LOCKOUTS[A]: False}).boot().menu()
    rig.choose(words.PLAY, words.GUEST, words.AGE + 1, words.LADDER, words.OPPONENT, words.PLAY)
    assert rig.referee.terms.hints[A]
    ladder = ladder_of(rig.play_out().saves(), 0)
    assert (ladder[0], ladder[10]) == (ALL_STARS, 0)


def test_after_a_power_cut_a_match_counts_but_sets_no_best_and_the_title_says_so():
    rig = Rig(setup={settings.GAME: SPEED, settings.WHO[B]: 1}).boot().everyone().start().cut_power()
    assert reads(rig, words.CUT_NO_TIME) and rig.everyone().showing == "Match"
    while rig.showing == "Match":
        rig.play_on().run(300)
    scores = scores_in(rig.saves(), SPEED, 0)
    assert (scores[2], scores[QUICKEST_WIN], scores[FASTEST_PLAY]) == (1, 0, 0)


def test_the_outcome_comes_before_a_new_best():
    rig = racing("6H KC - - -").run(1000).press_place(A, 0).give_up(B).run(3000).everyone()
    rig.everyone().until_stage(stages.RACE)
    while not rig.referee.seats[A].fastest_ms:
        rig.run(300).play_on()
    rig.give_up(A).run(3000)
    assert reads(rig, "Blue wins", words.YOU_GAVE_UP, words.BEST_PLAY_YET)
    assert reads(rig, words.YOU_WIN, "Orange gave up", seat=B)


def test_giving_up_a_ladder_match_in_its_first_round_is_a_loss():
    level = against_snail().give_up().run(2000)
    behind = against_snail()
    behind.play_until(lambda: behind.referee.round == 2).give_up().run(2000)
    assert level.follower.records[-1][-1] == "note winner b"
    assert all(reads(rig, "Snail wins", words.YOU_GAVE_UP) for rig in (level, behind))


def test_spoons_names_a_computer_that_wins_as_each_end_sees_it():
    rig = Rig(setup={settings.GAME: SPOONS, settings.LENGTH: 3, settings.OTHERS: 5}).boot().everyone()
    while rig.showing == "Match":
        rig.tap(A, 4).tap(B, 4, then=1000)
    side = "cd".index(rig.follower.records[-1][-1][-1])
    assert rig.raw_page(A).picture == rig.raw_page(B).picture == pictures.FACE + ROBOT_PICTURE
    assert reads(rig, words.SIDE_WINS + side, words.TIE_BROKEN)
    assert reads(rig, words.SIDE_WINS + 1 - side, words.TIE_BROKEN, seat=B)


def test_a_tie_at_spoons_says_what_broke_it():
    rig = Rig(setup={settings.GAME: SPOONS, settings.LENGTH: 1}).boot().everyone().everyone()
    rig.until_stage(stages.RACE).tap(B, LEFT).run(5000)
    assert rig.follower.records[-1][-1] == "note winner d" and reads(rig, words.TIE_BROKEN + 1)


@pytest.mark.parametrize(
    "left_on", [{settings.HINTS[B]: True}, {settings.LOCKOUTS[B]: False}, {settings.DELAY[B]: 500}]
)
def test_a_handicap_left_on_a_computers_seat_is_no_part_of_the_match(left_on):
    rig = Rig(setup={settings.GAME: SPEED, settings.WHO[B]: 1, **left_on}).boot().everyone().play_out()
    assert scores_in(rig.saves(), SPEED, 0)[2:4] == [1, 0]


def test_speed_has_no_length():
    rig = Rig(setup={settings.LENGTH: 3}).boot().way_in()
    assert rig.choose(words.A_COMPUTER, words.LEVEL, words.GAME_NAME + SPEED).page.title == "House rules"
    assert scores_in(rig.choose(words.PLAY).play_out().saves(), SPEED, 0)[QUICKEST_WIN]


def test_it_wakes_as_it_was_after_sleeping_through_the_clocks_whole_range():
    rig = racing("6H KC - - -").pause()
    before = rig.glass.picture().tobytes()
    rig.run(400_000)
    rig.skip_ticks(TICKS - 500_000)
    assert rig.run(600_000).tap(A, RIGHT, then=400).glass.picture().tobytes() == before and rig.boots == 1
    assert rig.everyone().until_stage(stages.RACE).run(300).press_place(A, 0).moves == ["a play 0 0"]


@pytest.mark.parametrize("wiped", [False, True])
def test_saves_that_cannot_be_read_are_replaced_only_when_someone_says_so(board, wiped):
    rig = Rig(board)
    rig.nvm.content[:] = damaged = b"?" * len(rig.nvm.content)
    assert rig.boot().tap(A, LEFT).tap(A, RIGHT).showing == "Unreadable"  # too soon to have been read
    rig.choose(words.START_AFRESH if wiped else words.GO_ON, words.SKIP).everyone()
    assert rig.showing == "Match" and (rig.nvm.content == damaged) != wiped
    assert bool(rig.saves().get(MATCH)) == wiped


def given_up(board="duel", setup=None):
    """By Blue, with Fox at Orange's end."""
    return Rig(board, setup={settings.PLAYER[A]: 1, **(setup or {})}).boot().everyone().give_up(B)


def test_a_results_first_page_has_the_winners_face_and_why_and_both_ways_on(board):
    rig = given_up(board).result()
    assert reads(rig, words.YOU_WIN, "Blue gave up", words.HOME)
    assert reads(rig, "Fox wins", words.YOU_GAVE_UP, words.HOME, seat=B)
    for page in rig.raw_page(A), rig.raw_page(B):
        assert (page.picture, page.go.label) == (pictures.FACE + 2, words.PLAY_AGAIN)


@pytest.mark.parametrize("aside", [(words.FIGURES, words.BACK, words.PLAY_AGAIN), (words.HOME, words.PLAY)])
def test_a_press_at_one_end_of_a_result_never_swallows_the_others(aside):
    rig = given_up().choose(words.PLAY_AGAIN, seat=B).result().choose(*aside[:-1])
    assert reads(rig, "Fox wins", words.READY, seat=B)
    assert rig.choose(aside[-1]).referee.terms.players == (1, 0)


def test_a_loser_who_drums_on_home_cannot_cut_the_trophy_short():
    rig = given_up()
    for _ in range(8):
        rig.tap(B, LEFT, then=300)
    assert rig.raw_page(A).kind == TROPHY and rig.result().menu(B).showing == "Menu"


def test_one_press_starts_a_game_alone_after_a_kept_match_between_two():
    alone = Rig(setup={settings.WHO[B]: 1}).saves().get(SETUP)
    rig = Rig(setup={}).boot().everyone().leave().keep({SETUP: alone}).cut_power().everyone().give_up()
    assert rig.finish().choose(words.PLAY).showing == "Match" and rig.referee.terms.levels == (0, 1)


def against(rung, stars):
    return Rig(setup={}).keep({LADDERS: stars}).boot().climb(rung)


def test_a_ladder_result_tells_new_stars_from_old():
    rig = against(0, b"\1" + bytes(9) + b"\x05\0")
    referee = rig.referee
    assert reads(rig.play_out().result(), words.STAR, (words.CARDS_LEFT, *referee.scores()), words.NEW_STAR)
    assert [star.picture - pictures.STAR for star in rig.raw_page().cast] == [1, 2, 2]


def test_beating_dragon_is_an_ending_that_no_press_cuts_short():
    rig = against(9, b"\1" * 9)
    assert rig.referee.seats[B].level == FIRST_OPPONENT + 9 and rig.play_out().raw_page().kind == TROPHY
    assert reads(rig.run(500).tap(A, RIGHT).tap(A, LEFT).run(3600), words.CHAMPION)
    assert reads(rig.result(), "Now you can be Dragon!") and ladder_of(rig.saves(), 0)[9]
    assert words.NEXT not in rig.offers()


def test_someone_who_never_plays_a_card_earns_nothing():
    rig = against(0, b"")
    rig.match.computers.clear()  # so that the device plays for both
    referee = rig.referee
    referee.terms.rounds = 1
    lay_out(rig.tap(A, RIGHT).until_stage(stages.RACE), "6H - - - -", "JC JD - - -")
    while rig.showing == "Match":
        rig.tap(A, LEFT, then=2000)
    assert referee.winners() == [A] and referee.seats[A].plays
    assert reads(rig, words.PLAY_A_CARD) and not any(ladder_of(rig.saves(), 0))
    assert not rig.saves().get(MATCH) and rig.everyone().referee.seats[B].level == FIRST_OPPONENT
