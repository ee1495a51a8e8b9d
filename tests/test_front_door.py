"""The title, the pages of pictures behind it, and menus that keep their word."""

import itertools

import pytest

from host_tools.arena.trials import CHILD, Trial
from rig import Rig
from seeing import face_of, reads, shows_at, written_at
from spit import settings
from spit.catalogue import pictures, words
from spit.games import game_numbered
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.terms import FIRST_OPPONENT, GUEST, OPPONENTS_PICTURE, Terms
from spit.rules import GAMES, ONE_DEAL
from spit.saves import LADDERS, MATCH, SCORES, SETUP, pairs
from spit.saves.scores import ladder_of, scores_in
from test_controls import lay_out

SPEED, FOX, CAT = 2, 1, 2
TO_THE_PLAYERS = words.PLAYERS, words.PICK_PICTURES


def at_the_door(board="duel", seat=A, setup=None):
    return Rig(board, setup=setup or {}).boot().choose(words.CHOOSE_A_GAME, seat=seat)


@pytest.mark.parametrize("seat", [A, B])
def test_either_end_can_choose_a_computer_and_a_game_and_two_presses_start_it_again(board, seat):
    rig = at_the_door(board, seat).choose(
        words.A_COMPUTER, words.LEVEL + 1, words.GAME_NAME + SPEED, seat=seat
    )
    terms = rig.referee.terms
    assert (terms.game, terms.levels[seat], terms.levels[1 - seat]) == (SPEED, 0, 2)
    rig.give_up(seat).finish(seat).interrupt()
    assert rig.boot().tap(seat, RIGHT).referee.terms.levels == terms.levels


def test_a_short_match_is_offered_beside_the_full_one_with_minutes_for_each():
    rig = at_the_door(setup={settings.WHO[B]: 3}).choose(words.A_FRIEND, words.GAME_NAME)
    short, full = written_at(rig, words.MINUTES, 5), written_at(rig, words.MINUTES, 15)
    assert short[1] == full[1] and short[0] < full[0]
    terms = rig.choose(words.LENGTHS + 2).referee.terms
    assert (terms.rounds, terms.people()) == (3, (A, B))


@pytest.mark.parametrize("game", [game_numbered(game) for game in range(len(GAMES)) if not ONE_DEAL[game]])
def test_the_minutes_are_roughly_those_of_two_model_children(game):
    played = list(itertools.islice(Trial(GAMES[game.number], CHILD, CHILD).run(), 30))
    seconds = sum(match.ms for match in played) / 1000
    assert seconds / 60 / len(played) == pytest.approx(game.match_minutes, rel=0.35)
    assert seconds / sum(match.referee.round for match in played) == pytest.approx(
        game.round_seconds, rel=0.2
    )


def test_going_back_through_the_door_changes_nothing_and_the_other_end_cannot_choose():
    rig = at_the_door(setup={settings.GAME: 1})
    before, first = rig.saves().get(SETUP), rig.glass.picture()
    assert rig.tap(B, RIGHT).tap(B, 1).tap(B, LEFT).glass.picture() == first
    rig.choose(words.A_COMPUTER, words.LEVEL + 4, words.GAME_NAME, *[words.BACK] * 4)
    assert rig.showing == "Title" and rig.saves().get(SETUP) == before


def test_a_press_that_is_made_twice_chooses_once_and_a_flat_hand_opens_nothing():
    rig = at_the_door().tap(A, 0).tap(A, 0)
    assert reads(rig, words.WHICH_GAME)
    rig = Rig(setup={}).boot()
    for role in 0, LEFT:
        rig.button(rig.key(A, role), True, 1 + role)
        rig.button(rig.key(A, role), False, 1200)
    assert rig.run(1500).showing == "Title"


def test_the_door_opens_from_a_kept_match_between_other_people(board):
    rig = Rig(board, setup={}).boot().everyone().leave()
    rig.keep({SETUP: Rig(setup={settings.WHO[B]: 1}).saves().get(SETUP)}).interrupt()
    rig.boot().choose(words.CHOOSE_A_GAME, words.A_FRIEND, words.GAME_NAME + SPEED, seat=B)
    assert rig.showing == "InTheWay"


def test_the_title_shows_what_is_in_force(board):
    rig = Rig(board, setup={settings.LENGTH: 3, settings.SEAT_HINTS[B]: True, settings.EVEN_UP: True}).boot()
    assert all(reads(rig, said, seat=seat) for seat in (A, B) for said in ("3 rounds", "hints", "even it up"))
    assert not any(reads(Rig(board, setup={}).boot(), said) for said in ("hints", "even it up"))


@pytest.mark.parametrize("game", [0, SPEED])
def test_left_alone_the_title_plays_a_silent_demo_and_then_dims_on_time(game):
    rig, usual = (Rig(setup={settings.GAME: game}).boot() for _ in range(2))
    saved = bytes(rig.run(34_000).nvm.content)
    rig.tones.clear()
    assert rig.showing == "Title" and rig.run(16_000).showing == "Demo" and rig.referee.journal.count > 10
    assert rig.run(39_000).showing == "Title" and rig.glass.backlight == 1
    assert rig.run(2000).glass.backlight < 0.1 and rig.run(100_000).showing == "Title"
    assert not any(rig.tones) and not rig.follower.records and rig.nvm.content == saved
    rig.tap(A, RIGHT, then=400)
    assert rig.everyone().follower.records[-1][:3] == usual.everyone().follower.records[-1][:3]


def test_any_press_ends_the_demo_and_does_nothing_else(board):
    rig = Rig(board, setup={settings.WHO[B]: 1}).boot().run(36_000)
    assert rig.showing == "Demo" and rig.tap(A, RIGHT).run(30_000).showing == "Title"


def test_every_page_behind_the_title_has_a_way_back():
    stars = {LADDERS: b"\1", LADDERS + FOX: b"\1"}
    leaves = {words.LEARN, words.HARDWARE_TEST, words.YES_GIVE, words.YES_CLEAR, words.PRESS_TO_PLAY}
    seen, paths = set(), [(words.HOLD_FOR_MENU,), (words.CHOOSE_A_GAME,)]
    while paths:
        path = paths.pop()
        rig = Rig(setup={}).keep(stars).boot().choose(*path).run(1000)
        if rig.showing == "Game" or (page := tuple(rig.offers())) in seen:
            continue
        seen.add(page)
        onward = [each for each in page if each not in leaves and not words.NEXT <= each < words.SEAT]
        onward = [each for each in onward if not words.PLAYER + FOX < each < words.OPPONENT]
        onward += [each for each in page if each == words.LEVEL]
        paths += [(*path, each) for each in onward if each != words.BACK]
        assert words.BACK in page, path
        for _ in path:
            rig.choose(*[words.BACK] * (rig.showing != "Title"))
        assert rig.showing == "Title", path
    assert len(seen) > 15


def test_next_only_moves_the_cursor_and_a_picture_that_is_taken_changes_ends():
    setup = {settings.PLAYER[A]: FOX, settings.PLAYER[B]: CAT}
    rig = Rig(setup=setup).boot().menu().choose(*TO_THE_PLAYERS, words.SEAT + A)
    before = rig.saves().get(SETUP)
    assert rig.tap(A, LEFT).tap(A, LEFT).choose(words.BACK).saves().get(SETUP) == before
    rig.choose(words.SEAT + A, words.PLAYER + CAT)
    assert settings.players_in(rig.saves().get(SETUP)) == (CAT, FOX)


def test_the_scores_say_won_and_lost_and_which_page_this_is():
    rig = Rig(setup={settings.PLAYER[A]: FOX}).boot().menu().choose(words.MORE, words.SCORES)
    for page in 1, 2, 3, 1:
        assert reads(rig, words.WON_LOST, words.NEXT_PAGE) and reads(rig, (words.PAGE_OF, page, 3))
        rig.choose(words.NEXT_PAGE)
    assert words.SCORES in rig.choose(words.BACK).offers()


def with_progress():
    """The guests have beaten Snail and a computer, and Fox has beaten Snail more slowly, and Cat."""
    rig = Rig(setup={settings.PLAYER[A]: FOX, settings.PLAYER[B]: CAT, settings.GAME: SPEED})
    rig.boot().everyone().play_out().interrupt()
    guests = bytes([3, 0, 1, 0, 2, 0, 1, 0]).ljust(30, b"\0")
    ladders = {LADDERS: b"\3" + bytes(9) + b"\x40\0", LADDERS + FOX: b"\5" + bytes(9) + b"\x50\0"}
    return rig.keep({SCORES: guests, **ladders}).boot().menu().choose(*TO_THE_PLAYERS)


def test_a_guests_progress_can_be_given_to_a_player():
    rig = with_progress().choose(words.GIVE_PROGRESS, words.PLAYER + FOX).run(1000).choose(words.YES_GIVE)
    saves = rig.saves()
    assert (ladder_of(saves, FOX)[0], ladder_of(saves, FOX)[10]) == (7, 0x40) and not any(
        ladder_of(saves, GUEST)
    )
    assert scores_in(saves, 0, FOX)[:4] == [0, 0, 2, 1] and scores_in(saves, 0, GUEST)[:4] == [3, 1, 0, 0]
    assert words.GIVE_PROGRESS not in rig.offers()


def test_a_player_is_cleared_only_by_someone_who_means_it():
    rig, pair = with_progress().choose(words.CLEAR_A_PLAYER, words.PLAYER + FOX), Terms(0, 0)
    pair.players, before = (FOX, CAT), bytes(rig.nvm.content)
    rig.tap(A, LEFT).tap(A, RIGHT).run(1000).tap(A, 1).tap(B, RIGHT)  # too soon, a colour, and the other end
    assert rig.nvm.content == before and any(pairs.head_to_head(rig.saves(), pair))
    saves = rig.tap(A, RIGHT).saves()
    assert not any([*ladder_of(saves, FOX), *scores_in(saves, SPEED, FOX), *pairs.head_to_head(saves, pair)])
    assert any(scores_in(saves, SPEED, CAT)) and any(ladder_of(saves, GUEST))


def test_the_ladder_says_whose_it_is_and_a_beaten_opponent_can_be_played_as():
    rig = with_progress().choose(words.SEAT + A, words.PLAYER + FOX)
    assert rig.offers() == [words.PLAYER + FOX, words.OPPONENT, words.BACK]
    rig.choose(words.OPPONENT, words.BACK, words.BACK, words.LADDER)
    assert reads(rig, (words.WHOSE_LADDER, "Fox", 2))
    assert face_of(rig.choose(words.BACK, words.BACK).everyone(), A) == OPPONENTS_PICTURE
    assert rig.referee.terms.players == (FOX, CAT)


def against(rung, stars):
    return (
        Rig(setup={})
        .keep({LADDERS: stars})
        .boot()
        .menu()
        .choose(words.LADDER, words.OPPONENT + rung)
        .tap(A, RIGHT)
    )


def test_the_result_has_this_matchs_time_and_tells_new_stars_from_old():
    rig = against(0, b"\1" + bytes(9) + b"\x05\0")
    referee, layout = rig.referee, rig.app.panel.layout
    rig.play_out().run(5000)
    seconds = (referee.racing_ms + 999) // 1000
    assert reads(rig, (words.CARDS_AND_TIME, *referee.scores(), f"{seconds // 60}:{seconds % 60:02}"))
    y = written_at(rig, words.STAR)[1] - layout.cap
    for star, look in enumerate((1, 2, 2)):
        assert shows_at(
            rig, A, pictures.STAR + look, layout.width // 2 + (star - 1) * layout.card_w * 5 // 3, y
        )


def test_beating_dragon_is_an_ending_that_no_press_cuts_short():
    rig = against(9, b"\1" * 9)
    assert rig.referee.seats[B].level == FIRST_OPPONENT + 9 and rig.play_out().run(100).showing == "Champion"
    assert rig.tap(A, RIGHT).tap(A, LEFT).run(3600).showing == "Champion" and reads(rig, words.CHAMPION)
    assert reads(rig.tap(A, RIGHT), "You beat Dragon!") and ladder_of(rig.saves(), GUEST)[9]


def test_someone_who_never_plays_a_card_earns_nothing():
    rig = against(0, b"")
    rig.match.computers.clear()  # so that the device plays for both
    referee = rig.referee
    referee.terms.rounds = 1
    lay_out(rig.tap(A, RIGHT).until_stage(stages.RACE), "6H - - - -", "JC JD - - -")
    while rig.showing == "Game":
        rig.tap(A, LEFT, then=2000)
    assert referee.winners() == [A] and referee.seats[A].plays
    assert reads(rig.run(2000), words.PLAY_A_CARD) and not any(ladder_of(rig.saves(), GUEST))
    assert not rig.saves().get(MATCH) and rig.tap(A, RIGHT).referee.seats[B].level == FIRST_OPPONENT
