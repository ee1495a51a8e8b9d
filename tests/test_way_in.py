"""The one way into a match: who are you, whom will you play, which game, and how long."""

import itertools

import pytest

from host_tools.arena.trials import CHILD, Trial
from host_tools.boards import BOARDS
from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.games import game_numbered
from spit.play.roles import RIGHT, A, B
from spit.play.terms import Terms
from spit.rules import GAMES, ONE_DEAL
from spit.saves import PLAYED, SETUP

FOUR, SPEED, SPOONS = 1, 2, 3
FOX, CAT, BUNNY = 1, 2, 6
GROWN_UP, YOUNG = words.AGE, words.AGE + 1


def face(player):
    return words.NAME + 1 + player


def is_within(rig, big, small):
    return rig.presses <= (small if rig.board.controls.has_cursor else big)


@pytest.mark.parametrize("seat", [A, B])
def test_a_child_is_seated_as_bunny_against_a_parent_and_speed_is_dealt_in_few_presses(board, seat):
    rig = Rig(board, setup={}).boot().menu(seat)
    rig.choose(words.PLAY, face(BUNNY), YOUNG, words.A_FRIEND, face(FOX), GROWN_UP, seat=seat)
    terms = rig.choose(words.GAME_NAME + SPEED, words.PLAY, seat=seat).referee.terms
    assert (terms.game, terms.players[seat], terms.players[1 - seat]) == (SPEED, BUNNY, FOX)
    assert terms.young == terms.hints == terms.numbers == (seat == A, seat == B) and terms.even_up
    assert is_within(rig, 10, 24)


@pytest.mark.parametrize(("seat", "player"), [(A, BUNNY), (B, BUNNY)])  # the furthest down the list
def test_one_player_is_changed_in_few_presses(board, seat, player):
    setup = {settings.PLAYER[A]: FOX, settings.PLAYER[B]: CAT, settings.GAME: FOUR, settings.LENGTH: 3}
    rig = Rig(board, setup=setup).boot().way_in(face(player), seat).choose(words.PLAY, seat=seat)
    terms = rig.referee.terms
    assert terms.players == ((player, CAT), (FOX, player))[seat] and (terms.game, terms.rounds) == (FOUR, 3)
    assert is_within(rig, 6, 12)


@pytest.mark.parametrize("seat", [A, B])
@pytest.mark.parametrize("name", [name for name, board in BOARDS.items() if board.piezo or board.speaker])
def test_the_sound_is_turned_off_in_few_presses(name, seat):
    rig = Rig(name, setup={}).boot().menu(seat).choose(words.SOUND, words.BACK, seat=seat)
    assert rig.showing == "Title" and is_within(rig, 5, 10)
    rig.cut_power().tones.clear()
    assert not any(rig.everyone().run(1000).tones)


@pytest.mark.parametrize("seat", [A, B])
@pytest.mark.parametrize("name", ["duel", "pybadge", "picosystem", "displaypack2"])
def test_either_end_can_choose_a_computer_and_a_game_and_one_press_starts_it_again(name, seat):
    rig = Rig(name, setup={}).boot().way_in(seat=seat)
    rig.choose(words.A_COMPUTER, words.LEVEL + 1, words.GAME_NAME + SPEED, words.PLAY, seat=seat)
    terms = rig.referee.terms
    assert (terms.game, terms.levels[seat], terms.levels[1 - seat]) == (SPEED, 0, 2)
    assert rig.give_up(seat).cut_power().everyone().referee.terms.levels == terms.levels


def test_each_length_has_its_minutes():
    rig = Rig(setup={settings.WHO[B]: 3}).boot().way_in()
    rig.choose(words.A_FRIEND, words.GUEST, GROWN_UP, words.GAME_NAME)
    assert rig.says()[3:5] == ["3 rounds", "5 min"] and rig.says()[9:11] == ["Full match", "15 min"]
    terms = rig.choose(words.LENGTHS + 2, words.PLAY).referee.terms
    assert (terms.rounds, terms.people()) == (3, (A, B))


@pytest.mark.parametrize("game", [game_numbered(game) for game in range(len(GAMES)) if not ONE_DEAL[game]])
def test_the_minutes_are_roughly_those_of_two_model_children(game):
    played = list(itertools.islice(Trial(GAMES[game.number], CHILD, CHILD).run(), 30))
    seconds = sum(match.ms for match in played) / 1000
    assert seconds / 60 / len(played) == pytest.approx(game.match_minutes, rel=0.35)
    assert seconds / sum(match.referee.round for match in played) == pytest.approx(
        game.round_seconds, rel=0.2
    )


@pytest.mark.parametrize("way_out", [(words.PLAY,), (words.BACK, words.GAME_NAME, words.PLAY)])
def test_looking_at_four_leaves_the_length_as_it_was(way_out):
    rig = Rig(setup={settings.LENGTH: 3}).boot().way_in()
    rig.choose(words.A_COMPUTER, words.LEVEL, words.GAME_NAME + FOUR, *way_out)
    assert rig.referee.terms.rounds == 3


def test_backing_out_changes_nothing_and_going_back_undoes_a_choice():
    rig = Rig(setup={}).boot()
    before, title = bytes(rig.nvm.content), rig.says()
    there = (words.PLAY, face(FOX), YOUNG, words.A_COMPUTER, words.LEVEL + 4, words.GAME_NAME + FOUR)
    rig.menu().choose(*there, words.LENGTHS + 3, words.HOUSE_RULE, words.EVEN_UP, *[words.BACK] * 8)
    assert rig.says() == title and rig.nvm.content == before
    rig.menu().choose(*there, words.LENGTHS + 3, words.HOUSE_RULE, *[words.BACK] * 4)
    terms = rig.choose(words.PLAY).referee.terms
    assert (terms.players, terms.levels, terms.game, terms.options, terms.rounds) == (
        (FOX, 0),
        (0, 0),
        0,
        0,
        0,
    )


def test_each_house_rule_has_a_line_and_is_remembered():
    rig = Rig(setup={}).boot().way_in().choose(words.A_FRIEND, words.GUEST, GROWN_UP)
    rig.choose(words.GAME_NAME + SPOONS, words.LENGTHS, words.HOUSE_RULE + 3, words.OTHERS)
    assert all(item.note or item.label == words.OTHERS for item in rig.raw_page().items)
    assert rig.choose(words.PLAY).referee.terms.side_level == 2
    assert rig.follower.records[-1][1] == "rules spoons three outright"
    rig.give_up().finish().way_in().choose(words.A_FRIEND, words.GUEST, GROWN_UP, words.GAME_NAME)
    rig.choose(words.LENGTHS, *range(words.HOUSE_RULE, words.HOUSE_RULE + 3), words.EVEN_UP)
    assert all(item.note for item in rig.raw_page().items)
    rig.choose(words.PLAY).give_up().cut_power().everyone()
    assert rig.follower.records[-1][1] == "rules classic slap stack doubles even"


def test_each_setting_has_its_own_byte_and_the_defaults_are_a_plain_match():
    taken = [setting.byte for setting in settings.SETTINGS]
    assert len(set(taken)) == len(taken) and max(taken) < settings.SETUP_BYTES
    plain, chosen = Terms(0, 0), settings.terms_of(settings.setup_from(b""))
    assert {name for name, value in vars(chosen).items() if getattr(plain, name) != value} == {"setup"}


def test_a_set_number_of_rounds_is_won_by_fewest_cards():
    rig = Rig(setup={settings.GAME: FOUR, settings.OPTION[0]: 1, settings.LENGTH: 3}).boot().everyone()
    table = rig.referee.table
    rig.play_out()
    assert rig.moves.count("deal") == 3
    assert rig.follower.records[-1][-1] == f"note winner {'a' if table.score(A) < table.score(B) else 'b'}"


def test_a_player_is_asked_their_age_in_pictures_until_they_have_finished_a_match():
    rig = Rig(setup={}).boot().menu().choose(words.PLAY, face(FOX))
    assert rig.page.title == "How old?" and len({item.picture for item in rig.raw_page().items} - {0}) == 2
    rig.choose(YOUNG, words.PLAY).leave().menu().choose(words.PLAY, face(FOX))
    assert rig.page.title == "How old?"
    rig.choose(*[words.BACK] * 3).everyone().give_up().finish().menu().choose(words.PLAY, face(FOX))
    assert rig.page.title == "Whom will you play?"
    assert rig.choose(words.BACK, words.GUEST).page.title == "How old?"  # a guest may be anyone
    assert rig.choose(words.BACK, face(FOX), words.PLAY).referee.terms.young == (True, False)


@pytest.mark.parametrize("tried", ["on the way in", "in a lesson", "in a match"])
def test_a_child_who_tries_fox_and_settles_on_bunny_has_the_help_and_the_parent_who_takes_fox_has_none(tried):
    rig = Rig(setup={settings.YOUNG[A]: True}).boot().menu()
    if tried == "on the way in":
        rig.choose(words.PLAY, face(FOX), YOUNG, words.BACK, words.BACK)
    elif tried == "in a lesson":
        rig.choose(words.LEARN, face(FOX), YOUNG, words.GAME_NAME).leave().menu().choose(words.PLAY)
    else:
        rig.choose(words.PLAY, face(FOX), YOUNG, words.PLAY).leave().menu().choose(words.PLAY)
    rig.choose(face(BUNNY), YOUNG, words.A_FRIEND, face(FOX), GROWN_UP, words.PLAY)
    terms = rig.choose(*[words.YES_DROP_IT] * (tried == "in a match")).referee.terms
    assert terms.players == (BUNNY, FOX) and terms.young == terms.hints == terms.numbers == (True, False)


def test_a_friend_cannot_be_the_player_who_is_choosing():
    rig = Rig(setup={}).boot().way_in(face(FOX)).choose(words.A_FRIEND)
    assert face(FOX) not in rig.offers() and face(CAT) in rig.offers()


@pytest.mark.parametrize("seat", [A, B])
def test_a_young_guest_keeps_her_help_when_the_other_player_takes_her_end(seat):
    rig = Rig(setup={settings.YOUNG[seat]: True, settings.PLAYER[1 - seat]: FOX}).boot()
    terms = rig.way_in(face(FOX), seat).choose(words.PLAY, seat=seat).referee.terms
    assert (terms.players[seat], terms.young[seat], terms.young[1 - seat]) == (FOX, False, True)


@pytest.mark.parametrize("age", [GROWN_UP, YOUNG])
def test_the_first_lesson_asks_who_is_learning_and_shows_the_cards_that_they_will_see(age):
    rig = Rig().boot().choose(words.LEARN, face(CAT), age, seat=B)
    assert rig.showing == "Lesson" and rig.referee.terms.numbers[0] == (age == YOUNG)
    terms = rig.leave().everyone().referee.terms
    assert terms.players == (0, CAT) and terms.numbers == (False, age == YOUNG)


@pytest.mark.parametrize("ages", [*itertools.product([GROWN_UP, YOUNG], repeat=2)])
def test_a_match_is_evened_up_when_only_one_of_two_is_young(ages):
    rig = (
        Rig(setup={}).boot().menu().choose(words.PLAY, face(FOX), ages[0], words.A_FRIEND, face(CAT), ages[1])
    )
    assert rig.choose(words.PLAY).referee.terms.even_up == (ages[0] != ages[1])


def test_unless_they_say_no_which_holds_for_those_two_at_either_end():
    rig = Rig(setup={settings.YOUNG[1 + BUNNY]: True}).keep({PLAYED: b"\x7e"}).boot().way_in(face(FOX))
    rig.choose(words.A_FRIEND, face(BUNNY), words.GAME_NAME + SPEED)
    assert rig.raw_page().items[-1].value is True
    assert not rig.choose(words.EVEN_UP, words.PLAY).referee.terms.even_up
    assert not rig.give_up().cut_power().way_in(face(BUNNY)).choose(words.PLAY).referee.terms.even_up
    assert rig.give_up().finish().way_in(face(CAT), B).choose(words.PLAY, seat=B).referee.terms.even_up


def test_what_two_grown_up_guests_said_does_not_hold_for_a_young_one():
    rig = Rig(setup={settings.EVEN_UP: False}).boot().menu()
    assert rig.choose(words.PLAY, words.GUEST, YOUNG, words.PLAY).referee.terms.even_up


@pytest.mark.parametrize("said", [False, True])
def test_what_was_said_of_evening_up_does_not_pass_between_a_friend_and_a_computer(said):
    pair = {settings.PLAYER[A]: FOX, settings.PLAYER[B]: BUNNY, settings.YOUNG[1 + BUNNY]: True}
    rig = Rig(setup=pair | {settings.WHO[B]: int(not said), settings.EVEN_UP: said}).keep({PLAYED: b"\x7e"})
    other = (words.A_COMPUTER, words.LEVEL) if said else (words.A_FRIEND, face(BUNNY))
    assert rig.boot().way_in(face(FOX)).choose(*other, words.PLAY).referee.terms.even_up != said


def test_a_ladder_match_is_not_remembered_as_last_times_game():
    rig = Rig(setup={settings.GAME: SPEED}).boot()
    before = rig.saves().get(SETUP)
    assert rig.climb().give_up().finish().saves().get(SETUP) == before
    assert rig.run(300).tap(A, RIGHT).tap(B, RIGHT).referee.terms.game == SPEED
