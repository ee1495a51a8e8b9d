"""The title says who is playing what, and a press from each of them starts it."""

import pytest

from rig import Rig
from seeing import height_of, reads
from spit import settings
from spit.catalogue import pictures, words
from spit.play.roles import LEFT, RIGHT, A, B
from spit.saves import SETUP

FOUR, SPEED = 1, 2
FOX, CAT, BUNNY = 1, 2, 6
PAIR = {settings.PLAYER[A]: FOX, settings.PLAYER[B]: BUNNY}


def faces(rig, seat):
    return [item.picture - pictures.FACE for item in rig.raw_page(seat).cast]


def test_the_lesson_is_offered_at_the_first_power_on_only(handheld, board):
    device = handheld(board)
    assert device.page.choices == ["Skip", "Learn"]
    assert device.choose("Skip", seat="b").page.choices == ["Menu", "Play"]
    assert device.cut_power().page.choices == ["Menu", "Play"]


def test_last_times_game_starts_with_one_press_from_each_seat(board):
    rig = Rig(board, setup={settings.GAME: FOUR, settings.OPTION[0]: True}).run(500)
    assert rig.tap(A, RIGHT).tap(A, RIGHT).showing == "Title"
    assert rig.tap(B, RIGHT).follower.records[-1][1] == "rules four slap"


@pytest.mark.parametrize("apart_ms", [0, 10])
@pytest.mark.parametrize("roles", [(RIGHT, RIGHT), (LEFT, LEFT), (RIGHT, LEFT)])
def test_both_ends_can_press_at_once(roles, apart_ms):
    rig = Rig(setup={}).run(500)
    for seat, role in enumerate(roles):
        rig.button(rig.key(seat, role), True, 1 + seat * apart_ms)
        rig.button(rig.key(seat, role), False, 60 + seat * apart_ms)
    assert rig.run(300).showing == ("Menu" if LEFT in roles else "Match")
    assert len(rig.follower.records) == (LEFT not in roles) and rig.app.keys.held == [0, 0]


def test_it_shows_both_faces_their_help_and_the_game_at_each_end(board):
    helped = {settings.YOUNG[1 + BUNNY]: True, settings.HINTS[1 + FOX]: True}
    rig = Rig(board, setup=PAIR | helped | {settings.LENGTH: 3, settings.OPTION[0]: True}).boot()
    assert faces(rig, A) == faces(rig, B)[::-1] == [1 + FOX, 1 + BUNNY]
    assert rig.says()[:6] == ["Classic, 3 rounds", "Fox", "help", "Bunny", "child", "Slap + Evened up"]
    for seat in A, B:
        assert reads(rig, "child", "Classic, 3 rounds", "Slap + Evened up", seat=seat)
    assert Rig(board, setup={}).boot().says() == ["Classic, Full match", "Orange", "Blue", "Menu", "Play"]


def test_it_keeps_its_logo(board):
    assert height_of(Rig(board, setup={settings.WHO[B]: 1}).boot(), pictures.LOGO) is not None


def test_a_kept_match_is_shown_with_its_own_faces_and_a_press_from_each_carries_it_on(board):
    rig = Rig(board, setup=PAIR).boot().everyone().leave()
    rig.keep({SETUP: Rig(setup={settings.WHO[B]: 1, settings.PLAYER[A]: CAT}).saves().get(SETUP)}).cut_power()
    assert faces(rig, A) == faces(rig, B)[::-1] == [1 + FOX, 1 + BUNNY] and reads(rig, "Classic, round 1")
    assert rig.everyone().referee.terms.players == (FOX, BUNNY)
    rig.leave().way_in(words.NAME + 1 + CAT, B).choose(words.PLAY, words.YES_DROP_IT, seat=B)
    assert (rig.referee.terms.players[B], rig.referee.terms.levels) == (CAT, (1, 0))


@pytest.mark.parametrize("name", ["duel", "duelxl"])
def test_after_a_game_alone_at_blues_end_either_end_can_play_and_choose(name):
    rig = Rig(name, setup={}).boot().menu(B).choose(words.PLAY, words.NAME + 1 + FOX, words.AGE + 1, seat=B)
    rig.choose(words.A_COMPUTER, words.LEVEL, words.PLAY, seat=B).give_up(B).finish()
    assert all(reads(rig, "Fox", words.MENU, seat=seat) for seat in (A, B))
    terms = rig.choose(words.PLAY).referee.terms
    assert (terms.levels, terms.players[A], terms.young) == ((0, 1), FOX, (True, False))
    assert rig.give_up().finish().menu(B).page_for(B).title == "Menu"


@pytest.mark.parametrize("name", ["pybadge", "picosystem", "displaypack2"])
def test_a_game_alone_from_blues_end_leaves_a_small_board_upright_and_a_friend_can_join(name):
    rig = Rig(name, setup={}).boot().way_in(seat=B).choose(words.A_COMPUTER, words.LEVEL, words.PLAY, seat=B)
    assert rig.give_up(B).finish().picture(B).tobytes() == rig.glass.picture().tobytes()
    rig.way_in(seat=B).choose(words.A_FRIEND, words.GUEST, words.AGE, words.PLAY, seat=B).give_up().finish()
    assert all(reads(rig, words.MENU, seat=seat) for seat in (A, B))


def test_a_save_with_a_computer_at_each_end_can_be_watched_and_joined():
    rig = Rig(setup={settings.WHO[A]: 1, settings.WHO[B]: 2}).boot().everyone()
    assert not rig.referee.terms.people() and rig.tap(B, 0).choose(words.LEAVE_FOR_NOW).showing == "Title"
    assert rig.way_in(seat=B).choose(words.PLAY, seat=B).referee.terms.people() == (B,)


@pytest.mark.parametrize("game", [0, SPEED])
def test_left_alone_it_plays_a_silent_demo_and_then_dims_on_time(game):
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
