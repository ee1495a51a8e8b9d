"""Players, the ladder and "even it up", through the real main loop."""

from pathlib import Path

import pytest

from host_tools.record import describe, replay
from rig import Rig
from seeing import reads, written_at
from spit import settings
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import RIGHT, A, B
from spit.play.terms import FIRST_OPPONENT, GUEST, Terms
from spit.saves import LADDERS, MATCH, pairs
from spit.saves.scores import BEST_WIN, CLEAN_STAR, QUICK_STAR, WIN_STAR, ladder_of, score_match, scores_in

SPEED, FOX, CAT = 2, 1, 2


def as_players(a, b):
    return {settings.GAME: SPEED, settings.PLAYER[A]: a, settings.PLAYER[B]: b}


def on_the_ladder():
    return Rig(setup=as_players(FOX, GUEST)).boot().climb(0, words.NAME + 1 + FOX)


def test_each_person_picks_a_picture_and_one_press_each_still_starts(board):
    rig = Rig(board, setup={}).boot().way_in(words.NAME + 1 + FOX)
    rig.choose(words.A_FRIEND, words.NAME + 1 + CAT, words.AGE, words.PLAY)  # all from one end
    assert rig.give_up().cut_power().everyone().referee.terms.players == (FOX, CAT)


def test_a_win_goes_to_the_player_and_to_the_pair_whichever_ends_they_take():
    rig = Rig(setup=as_players(FOX, CAT)).boot().everyone()
    referee = rig.referee
    rig.play_out()
    (winner,) = referee.winners()
    swapped = Terms(0, 0)
    swapped.players = CAT, FOX
    assert pairs.head_to_head(rig.saves(), referee.terms) == (1 - winner, winner)
    assert pairs.head_to_head(rig.saves(), swapped) == (winner, 1 - winner)
    assert scores_in(rig.saves(), SPEED, (FOX, CAT)[winner])[:2] == [1, 0]
    assert scores_in(rig.saves(), SPEED, (CAT, FOX)[winner])[:2] == [0, 1]
    assert not any(scores_in(rig.saves(), SPEED, GUEST))


def test_help_follows_its_player_to_the_other_end():
    rig = Rig(setup=as_players(FOX, CAT)).boot().menu()
    rig.choose(words.PLAYERS, words.NAME + 1 + FOX, words.HELP, words.HELP_KIND + 4, *[words.BACK] * 4)
    assert rig.everyone().referee.terms.delays_ms == (500, 0)
    terms = rig.give_up().finish().way_in(words.NAME + 1 + CAT).choose(words.PLAY).referee.terms
    assert (terms.players, terms.delays_ms) == ((CAT, FOX), (0, 500))


def test_help_that_is_changed_while_a_match_is_kept_holds_in_it_and_in_the_next():
    rig = Rig(setup=as_players(FOX, CAT)).boot().everyone().start()
    row, plays = rig.play_until(lambda: rig.referee.seats[A].plays).pause().row(A), rig.referee.seats[A].plays
    rig.choose("Leave for now").menu(B).choose("Players", "Cat", "Help", "Hints", *["Back"] * 3, seat=B)
    rig.choose("Settings", "Fill by hand", seat=B).cut_power().everyone()
    assert (rig.row(A), rig.referee.seats[A].plays, rig.referee.unbroken) == (row, plays, True)
    for _ in range(2):
        assert rig.referee.terms.hints == (False, True) and rig.referee.terms.manual_fills
        rig.give_up().choose("Play again")


def test_help_that_is_taken_off_for_the_last_cards_sets_no_best_time_until_the_next_match():
    setup = as_players(FOX, GUEST) | {settings.WHO[B]: 1, settings.GAME: SPEED, settings.HINTS[1 + FOX]: True}
    rig = Rig(setup=setup).boot().everyone().start().leave().menu().choose("Players", "Fox", "Help", "Hints")
    assert not any(rig.cut_power().everyone().referee.terms.hints)
    assert scores_in(rig.play_out().saves(), SPEED, FOX)[2:13:10] == [1, 0]  # wins, and the quickest
    assert all(scores_in(rig.choose("Play again").play_out().saves(), SPEED, FOX)[2:13:10])


@pytest.mark.parametrize(("young", "learnt"), [(A, [2500, 700]), (B, [0, 0])])
def test_a_young_guest_who_takes_the_grown_ups_end_is_not_evened_up_as_the_quicker(young, learnt):
    rig, terms, sections = Rig(setup={settings.YOUNG[young]: True}), Terms(0, 0), {}
    terms.paces_ms, terms.trim = [2500, 700], -20
    pairs.note_learnt(rig.saves(), terms, sections)
    terms.young = young == A, young == B
    pairs.recall(rig.keep(sections).saves(), terms)
    assert (terms.paces_ms, terms.trim) == (learnt, -20 * (young == A))
    assert rig.boot().everyone().start().referee.table.score(young) <= 26


def test_the_scores_of_1_0_0_are_shown_as_the_guests():
    rig = Rig()
    saved = bytes.fromhex(Path(__file__).with_name("save-1.hex").read_text())
    rig.nvm.content[:] = saved.ljust(4096, b"\xff")
    rig.saves().put({MATCH: b""})
    rig.boot().menu().choose(words.PLAYERS, words.NAME, words.SCORES, words.GAME_NAME, words.COMPUTERS)
    assert written_at(rig, words.LEVEL + 1)[1] == written_at(rig, "1 - 0")[1]


def test_only_a_win_opens_the_next_rung(board):
    rig = Rig(board, setup={}).boot().way_in(words.NAME + 1 + FOX).choose(words.LADDER)
    assert rig.offers() == [words.OPPONENT, words.BACK]
    referee = rig.choose(words.OPPONENT, words.PLAY).referee
    assert referee.seats[B].level == FIRST_OPPONENT
    assert words.NEXT in rig.play_out().result().offers() and referee.winners() == [A]
    assert ladder_of(rig.saves(), FOX)[0] & WIN_STAR and not any(ladder_of(rig.saves(), GUEST))
    assert rig.choose(words.NEXT, words.PLAY).referee.seats[B].level == FIRST_OPPONENT + 1


def test_conceding_earns_nothing_and_offers_the_same_opponent():
    rig = on_the_ladder().tap(A, RIGHT).run(4000).give_up()
    assert words.NEXT not in rig.offers() and not any(ladder_of(rig.saves(), FOX))
    assert rig.everyone().referee.seats[B].level == FIRST_OPPONENT


def test_each_star_has_its_own_condition_and_a_quicker_win_is_a_new_best():
    rig = on_the_ladder()
    referee = rig.referee
    saves, par_ms = rig.play_out().saves(), 1000 * referee.terms.par_seconds
    saves.put({LADDERS + FOX: b""})
    for slips, ms, earns in (
        (1, par_ms + 1, WIN_STAR),
        (0, par_ms + 1, CLEAN_STAR),
        (1, par_ms, QUICK_STAR | BEST_WIN),
        (0, par_ms, 0),
    ):
        referee.seats[A].slips, referee.racing_ms = slips, ms
        sections, earned = score_match(saves, referee)
        saves.put(sections)
        assert earned == [earns, 0]


def test_a_ladder_match_is_carried_on_after_a_power_cut():
    rig = on_the_ladder()
    rig.play_until(lambda: rig.referee.round == 2).start().interrupt()
    assert rig.boot().everyone().referee.terms.opponent == FIRST_OPPONENT
    assert ladder_of(rig.play_out().saves(), FOX)[0] == WIN_STAR


@pytest.mark.parametrize("game", range(3))
def test_even_it_up_gives_the_slower_seat_fewer_cards_and_the_record_replays(game):
    setup = {settings.GAME: game, settings.WHO[A]: 1, settings.WHO[B]: 4, settings.EVEN_UP: True}
    rig = Rig(setup=setup | {settings.LENGTH: 1}).boot().everyone()
    referee = rig.referee
    rig.wait_until(lambda: rig.showing != "Match", 400, 200)
    assert rig.moves.count("a give") > rig.moves.count("b give")
    assert [seat.delay_ms for seat in referee.seats] == [0, 0]
    replayed = replay("\n".join(rig.follower.records[-1]))
    assert not replayed.error and describe(replayed.table) == describe(referee.table)


def test_what_even_it_up_has_learnt_outlasts_power_off_and_a_change_of_settings():
    setup = as_players(FOX, GUEST) | {settings.WHO[B]: 1, settings.EVEN_UP: True}
    rig = Rig(setup=setup).boot().everyone()
    terms = rig.referee.terms
    rig.play_out().interrupt()
    rig.boot().way_in(words.NAME + 1 + FOX).choose(words.A_COMPUTER, words.LEVEL, words.GAME_NAME + SPEED)
    rig.choose(words.HOUSE_RULE + 2, words.PLAY).until_stage(stages.READY)
    assert rig.referee.terms.paces_ms == terms.paces_ms and terms.paces_ms[B] > 2 * terms.paces_ms[A]


@pytest.mark.parametrize("game", [0, SPEED])
def test_a_kept_match_is_evened_up_once_however_often_it_is_left_and_goes_on_being_so(game):
    rig, terms, sections = Rig(setup={settings.GAME: game, settings.YOUNG[A]: True}), Terms(game, 0), {}
    terms.paces_ms = [2000, 700]
    pairs.note_learnt(rig.saves(), terms, sections)
    dealt = describe(rig.keep(sections).boot().everyone().run(3000).referee.table)
    assert describe(rig.leave().everyone().run(3000).referee.table) == dealt
    referee = rig.start().pause().cut_power().everyone().start().referee
    given = referee.given
    referee.terms.trim = -40  # as if the child had slowed
    rig.play_until(lambda: referee.seats[A].plays + referee.seats[B].plays)
    assert referee.given < given < 0


def test_the_first_match_between_two_guests_is_nobodys_new_best():
    rig = Rig(setup={settings.GAME: 2}).boot().everyone()
    a, b = rig.referee.seats
    a.fastest_ms, b.fastest_ms = 900, 300
    rig.play_out().run(3000)
    assert not any(reads(rig, words.BEST_PLAY_YET, seat=seat) for seat in (A, B))
    rig.everyone().referee.seats[B].fastest_ms = 250
    rig.play_out().run(3000)
    assert reads(rig, words.BEST_PLAY_YET, seat=B) or reads(rig, words.BEST_WIN_YET, seat=B)
