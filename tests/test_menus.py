from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.terms import Terms
from spit.saves import SETUP


def test_the_lesson_is_offered_at_the_first_power_on_only(board):
    rig = Rig(board).boot()
    assert rig.showing == "Welcome" and rig.tap(B, LEFT).showing == "Title"
    rig.interrupt()
    assert rig.boot().showing == "Title"


def test_last_times_game_starts_with_one_press_from_each_seat(board):
    rig = (
        Rig(board, setup={})
        .boot()
        .menu()
        .choose(words.GAME_PAGE, words.GAME, words.SLAP, words.DOUBLES, words.BACK, words.BACK)
    )
    rig.interrupt()
    assert rig.boot().tap(A, RIGHT).tap(A, RIGHT).showing == "Title"
    assert rig.tap(B, RIGHT).follower.records[-1][1] == "rules four slap doubles"


def test_a_menu_faces_whoever_pressed_last(board):
    rig = Rig(board, setup={}).boot().menu()
    for_a = rig.glass.picture()
    for _ in range(6):
        rig.tap(B, rig.scheme.menu_down)
    names = (
        (0, 0, for_a.width, for_a.height // 2) if board == "duel" else (0, 0, for_a.width // 2, for_a.height)
    )
    turned = rig.glass.picture().rotate(180)
    assert turned.tobytes() != for_a.rotate(180).tobytes()
    far_half = names if board == "duel" else (for_a.width // 2, 0, for_a.width, for_a.height)
    assert turned.crop(far_half).tobytes() == for_a.crop(far_half).tobytes()


def test_every_choice_can_be_reached_and_is_saved():
    rig = Rig(setup={}).boot().menu()
    rig.choose(
        words.GAME_PAGE,
        words.SLAP,
        words.STACK,
        words.DOUBLES,
        words.GAME,
        words.GAME,
        words.GAME,
        words.SEATS,
        words.OTHERS,
        words.BACK,
    )
    rig.choose(words.PLAYERS, words.EVEN_UP, words.HANDICAPS)
    for name in words.SEAT, words.SEAT + 1:
        rig.choose(name, words.NUMBERS, words.HINTS, words.YOUNG, words.LOCKOUTS, words.DELAY, words.BACK)
    rig.choose(words.BACK, words.SEAT, words.SEAT + 1, words.BACK)
    rig.choose(
        words.SETTINGS, words.SOUND, words.BRIGHTNESS, words.HINTS, words.FILLS, words.LENGTH, words.BACK
    )
    assert list(rig.saves().get(SETUP)) == [
        3,
        *[1] * 4,
        *[0] * 4,
        *[1] * 16,
        *[0] * 21,
        *[1, 1, *[0] * 6] * 2,
        *[0] * 8,
    ]
    assert rig.glass.backlight == 0.6


def test_each_setting_has_its_own_byte_and_the_defaults_are_a_plain_match():
    taken = [setting.byte for setting in settings.SETTINGS]
    assert len(set(taken)) == len(taken) and max(taken) < settings.SETUP_BYTES
    plain, chosen = Terms(0, 0), settings.terms_of(settings.setup_from(b""))
    assert {name for name, value in vars(chosen).items() if getattr(plain, name) != value} == {"setup"}


def test_on_duel_a_colour_works_its_row():
    rig = Rig(setup={}).boot().menu(B).tap(B, 2).tap(B, 3)
    assert settings.OPTION[2].of(rig.saves().get(SETUP))


def test_the_button_that_leaves_the_menu_is_not_left_held_when_the_seats_change(board):
    rig = (
        Rig(board, setup={})
        .boot()
        .menu(B)
        .choose(words.PLAYERS, words.SEAT + 1, words.BACK, words.BACK, seat=B)
    )
    assert rig.showing == "Title" and rig.app.keys.held == [0, 0]


def test_muted_means_silent():
    rig = Rig(setup={settings.SOUND: False, settings.GAME: 2}).boot().everyone().play_out()
    assert not any(rig.tones)


def test_a_set_number_of_rounds_is_won_by_fewest_cards():
    rig = Rig(setup={settings.GAME: 1, settings.OPTION[0]: 1, settings.LENGTH: 3}).boot().everyone()
    table = rig.referee.table
    rig.play_out()
    assert rig.moves.count("deal") == 3
    assert rig.follower.records[-1][-1] == f"note winner {'a' if table.score(A) < table.score(B) else 'b'}"
