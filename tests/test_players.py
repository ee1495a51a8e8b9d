"""A face is a player, with their own stars and scores, and a match belongs to those who began it."""

import pytest

from rig import Rig
from seeing import face_of, reads, written_at
from spit import settings
from spit.catalogue import pictures, words
from spit.play import stages
from spit.play.roles import RIGHT, A, B
from spit.play.terms import FIRST_OPPONENT, GUEST, OPPONENTS_PICTURE, Terms
from spit.saves import LADDERS, MATCH, SCORES, SETUP, pairs
from spit.saves.scores import ladder_of, scores_in

SPEED, FOX, CAT, OWL = 2, 1, 2, 4
GUESTS_STARS = b"\3" + bytes(9) + b"\x40\0"


def face(player):
    return words.NAME + 1 + player


def against_people(rig, name):
    """What that player's page of scores says, from the title and back to it."""
    rig.menu().choose(words.PLAYERS, name, words.SCORES, words.GAME_NAME)
    said = rig.says()
    assert reads(rig, words.WON_LOST, words.PEOPLE)
    assert written_at(rig, said[3])[1] == written_at(rig, words.PEOPLE)[1]
    rig.choose(*[words.BACK] * 5)
    return said[3]


@pytest.mark.parametrize("guest", [A, B])
def test_a_guest_who_beats_fox_has_the_win_and_the_other_ends_guest_has_nothing(guest):
    rig = Rig(setup={settings.PLAYER[1 - guest]: FOX}).boot().everyone().give_up(1 - guest).finish()
    names = words.NAME + guest, words.NAME + 1 - guest, face(FOX)
    assert [against_people(rig, name) for name in names] == ["1 - 0", "0 - 0", "0 - 1"]


def test_rivals_are_shown_from_each_players_own_side():
    rig = Rig(setup={settings.PLAYER[A]: CAT, settings.PLAYER[B]: FOX}).boot().everyone().give_up().finish()
    rig.menu().choose(words.PLAYERS, face(FOX), words.SCORES, words.RIVALS)
    assert rig.says()[2:6] == ["Cat", "1 - 0", "Frog", "0 - 0"]
    assert rig.choose(*[words.BACK] * 3, face(CAT), words.SCORES, words.RIVALS).says()[2:4] == [
        "Fox",
        "0 - 1",
    ]


def test_a_ladder_match_stays_foxs_whoever_has_been_picked_since():
    rig = Rig(setup={}).keep({LADDERS + FOX: b"\1\1\1"}).boot().climb(3, face(FOX)).leave()
    rig.way_in(face(CAT)).choose(words.PLAY, words.NO_KEEP_IT)
    cats = Rig(setup={settings.PLAYER[A]: CAT}).saves().get(SETUP)  # as an earlier release let it be left
    rig.keep({SETUP: cats}).cut_power().everyone().play_out()
    assert rig.raw_page().picture == rig.result().raw_page().picture == pictures.FACE + 1 + FOX
    assert ladder_of(rig.saves(), FOX)[3] and not any(ladder_of(rig.saves(), CAT))
    terms = rig.choose(words.PLAY_AGAIN).referee.terms
    assert (terms.players[A], terms.opponent) == (FOX, FIRST_OPPONENT + 3)
    terms = rig.play_out().result().choose(words.NEXT, words.PLAY).referee.terms
    assert (terms.players[A], terms.opponent) == (FOX, FIRST_OPPONENT + 4)
    assert rig.leave().way_in(face(CAT)).choose(words.LADDER).offers() == [words.OPPONENT, words.BACK]


@pytest.mark.parametrize(("who", "stars"), [(face(FOX), 3), (words.GUEST, 2)])
def test_alone_on_a_pybadge_either_thumb_opens_the_same_ladder(who, stars):
    for thumb in A, B:
        rig = Rig("pybadge", setup={settings.PLAYER[A]: FOX, settings.PLAYER[B]: CAT})
        rig.keep({LADDERS: GUESTS_STARS, LADDERS + FOX: b"\7", LADDERS + CAT: b"\1"}).boot()
        assert reads(
            rig.way_in(who, thumb).choose(words.LADDER, seat=thumb), f"{stars} of 30 stars", seat=thumb
        )


def with_progress():
    """The guests have beaten Snail and a computer, and Fox has beaten Snail, and Cat."""
    setup = {settings.PLAYER[A]: FOX, settings.PLAYER[B]: CAT, settings.DELAY[1 + FOX]: 500}
    rig = Rig(setup=setup).boot().everyone().give_up(B)
    guests = bytes([3, 0, 1, 0, 2, 0, 1, 0]).ljust(30, b"\0")
    return rig.keep({SCORES: guests, LADDERS: GUESTS_STARS, LADDERS + FOX: b"\5"}).cut_power()


def a_guest_with_stars():
    guests = bytes([3, 0, 1, 0, 2, 0, 1, 0]).ljust(30, b"\0")
    rig = Rig(setup={settings.OUTFIT[A]: 1})
    return rig.keep({SCORES: guests, LADDERS: GUESTS_STARS, LADDERS + FOX: b"\5"}).boot()


def test_a_guest_who_picks_an_unused_animal_can_take_their_stars_along():
    rig = a_guest_with_stars().menu().choose(words.PLAY, face(OWL), words.YES_BRING, words.AGE, words.LADDER)
    assert reads(rig, "2 of 30 stars") and not any(ladder_of(rig.saves(), OWL))
    saves = rig.choose(words.OPPONENT + 1, words.PLAY).saves()
    assert ladder_of(saves, OWL)[::10] == [3, 0x40] and not any(ladder_of(saves, GUEST))
    assert scores_in(saves, 0, OWL)[:4] == [0, 0, 2, 1] and scores_in(saves, 0, GUEST)[:4] == [3, 1, 0, 0]
    assert face_of(rig, A) == OPPONENTS_PICTURE and not settings.OUTFIT[A].of(saves.get(SETUP))


def test_they_are_asked_once_and_not_for_an_animal_that_is_used():
    rig = a_guest_with_stars().menu().choose(words.PLAY, face(FOX))
    assert rig.page.title == "Whom will you play?"
    rig.choose(words.BACK, face(OWL), words.YES_BRING, words.BACK, words.NO, words.AGE, words.PLAY).leave()
    assert rig.menu().choose(words.PLAY, face(OWL)).page.title == "How old?"
    assert ladder_of(rig.saves(), GUEST)[0] == 3 and not any(ladder_of(rig.saves(), OWL))


def test_two_new_players_cannot_both_take_the_stars():
    rig = a_guest_with_stars().menu().choose(words.PLAY, face(OWL), words.YES_BRING, words.AGE)
    assert rig.choose(words.A_FRIEND, face(CAT)).page.title == "How old?"


@pytest.mark.parametrize("answer", [words.NO_KEEP_IT, words.YES_DROP_IT])
def test_the_guests_stars_never_go_while_their_match_stays(answer):
    rig = a_guest_with_stars().climb(1).leave().menu()
    rig.choose(words.PLAY, face(OWL), words.YES_BRING, words.AGE, words.PLAY, answer).cut_power()
    owner = GUEST if answer == words.NO_KEEP_IT else OWL
    assert rig.everyone().referee.terms.players[A] == owner
    assert [ladder_of(rig.saves(), player)[0] for player in (owner, OWL - owner)] == [3, 0]


def test_clear_says_what_goes_and_then_that_it_has_gone_but_only_to_someone_who_means_it():
    rig, pair = with_progress().menu().choose(words.PLAYERS, face(FOX), words.CLEAR), Terms(0, 0)
    pair.players, before = (FOX, CAT), bytes(rig.nvm.content)
    assert reads(rig, "Clear Fox?", words.WHAT_IS_CLEARED) and not reads(rig, words.WHAT_IS_CLEARED + 2)
    rig.run(300).tap(A, 1).run(1000).tap(A, RIGHT).tap(B, 1)  # too soon, the way on, and the other end
    assert rig.nvm.content == before and any(pairs.head_to_head(rig.saves(), pair))
    saves = rig.tap(A, 1).saves()
    assert not any([*ladder_of(saves, FOX), *scores_in(saves, 0, FOX), *pairs.head_to_head(saves, pair)])
    assert any(scores_in(saves, 0, CAT)) and any(ladder_of(saves, GUEST)) and reads(rig, "Fox is cleared")
    assert rig.choose(words.BACK).menu().choose(words.PLAY, face(FOX)).page.title == "How old?"
    assert rig.choose(words.AGE, words.PLAY).referee.terms.delays_ms == (0, 0)


@pytest.mark.parametrize("player", [FOX, CAT, OWL])
def test_clearing_a_player_drops_a_kept_match_only_if_it_is_theirs(player):
    rig = with_progress().everyone().leave().menu().choose(words.PLAYERS, face(player), words.CLEAR)
    assert reads(rig, words.WHAT_IS_CLEARED + 2) == (player != OWL)
    assert rig.choose(words.YES_CLEAR, words.BACK).showing == ("CarryOn" if player == OWL else "Title")
    assert bool(rig.saves().get(MATCH)) == (player == OWL)


def test_a_picture_that_changes_leaves_nothing_of_the_last():
    rig = Rig(setup={}).boot().menu()
    assert rig.choose("Sound", "Sound").picture() == rig.choose("Settings", "Back").picture()


@pytest.mark.parametrize("name", ["duel", "sprig"])
def test_an_outfit_shows_as_soon_as_it_is_chosen(name):
    rig = (
        Rig(name, setup={}).keep({LADDERS + FOX: b"\1" * 7}).boot().menu().choose("Players", "Fox", "Play as")
    )
    before, chosen = rig.picture(), rig.choose("Bull").picture()
    assert before != chosen == rig.choose("Back", "Play as").picture()
    assert rig.raw_page().picture == pictures.FACE + OPPONENTS_PICTURE + 5


def test_a_beaten_opponent_can_be_played_as():
    rig = with_progress().menu().choose(words.PLAYERS, face(CAT))
    assert words.PLAY_AS not in rig.offers()
    assert rig.choose(words.BACK, face(FOX), words.PLAY_AS).offers() == [
        face(FOX),
        words.OPPONENT,
        words.BACK,
    ]
    rig.choose(words.OPPONENT, *[words.BACK] * 4).everyone().until_stage(stages.READY)
    assert face_of(rig, A) == OPPONENTS_PICTURE and rig.referee.terms.players == (FOX, CAT)
