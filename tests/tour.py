"""A walk past every screen, by the buttons alone."""

from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import LEFT, RIGHT
from spit.saves import LADDERS
from test_controls import racing


def tour(board):
    """Each screen's name and picture, with seat a at the bottom."""
    for name, rig in _screens(board):
        turn = 0 if name == "hardware-test" else rig.app.seating.turn
        yield name, rig.glass.picture().rotate(90 * turn, expand=True)


def _screens(board):
    rig = Rig(board).boot()
    yield "welcome", rig
    yield "title", rig.choose(words.SKIP)
    yield "menu", rig.menu()
    yield "settings", rig.choose(words.SETTINGS)
    yield "reset", rig.choose(words.RESET)
    yield "players", rig.choose(words.NO, words.BACK, words.PLAYERS)
    yield "help", rig.choose(words.NAME + 2, words.HELP)
    yield "who", rig.choose(words.BACK, words.BACK, words.BACK, words.PLAY)
    yield "how-old", rig.choose(words.GUEST)
    yield "whom", rig.choose(words.AGE)
    yield "how-quick", rig.choose(words.A_COMPUTER)
    yield "which-game", rig.choose(words.BACK, words.A_FRIEND, words.GUEST, words.AGE)
    yield "how-long", rig.choose(words.GAME_NAME)
    yield "house-rules", rig.choose(words.LENGTHS, words.HOUSE_RULE)
    rig.choose(words.PLAY).run(800)
    yield "deal", rig.tap(0, RIGHT)
    yield "count", rig.tap(1, RIGHT).run(600)
    yield "spit", rig.run(900)
    yield "table", rig.play_until(lambda: len(rig.moves) > 14 and rig.referee.stage == stages.RACE)
    yield "pause", rig.pause()
    yield "give-up", rig.choose(words.GO_ON, seat=1).choose(words.GIVE_UP)
    rig.choose(words.NO, words.GO_ON)
    rig.play_until(lambda: rig.referee.stage == stages.WAIT)
    yield "slap", rig.until_stage(stages.PICK).tap(1, LEFT).run(200)
    yield "counted-out", rig.run(1200)
    yield "round", rig.until_stage(stages.RESULT).run(1000)
    rig.interrupt()
    yield "carry-on", rig.boot()
    yield "drop-it", rig.way_in().choose(words.PLAY)
    rig.choose(words.NO_KEEP_IT).everyone().play_until(lambda: rig.referee.match_point)
    yield "match-point", rig.run(700)
    yield (
        "last-card",
        rig.play_until(
            lambda: rig.referee.stage == stages.RACE and 1 in map(rig.referee.table.to_clear, (0, 1))
        ).run(250),
    )
    yield "winning-card", rig.play_until(lambda: rig.referee.is_decided()).run(1500)
    yield "win", rig.play_out().run(1300)
    yield "result", rig.run(2000)
    yield "figures", rig.choose(words.FIGURES, seat=1).choose(words.HOME)
    yield "scores", rig.menu().choose(words.PLAYERS, words.NAME, words.SCORES)
    yield "scores-at-a-game", rig.choose(words.GAME_NAME)
    rig.choose(*[words.BACK] * 4, words.SETTINGS, words.HARDWARE_TEST)
    yield "hardware-test", rig.tap(0, 1).tap(0, 2, 100, -50)

    rig = Rig(board, setup={settings.WHO[1]: 2, settings.GAME: 2, settings.HINTS[0]: True}).boot()
    yield "title-alone", rig
    yield "demo", rig.run(42_000)
    yield "table-alone", rig.everyone().everyone().play_until(lambda: len(rig.moves) > 14)
    yield "result-alone", rig.play_out().run(3000)
    yield "figures-alone", rig.choose(words.FIGURES)

    rig = Rig(board, setup={settings.GAME: 2}).boot().way_in(words.NAME + 2)
    yield "friend", rig.choose(words.A_FRIEND)
    yield "names", rig.choose(words.NAME + 4, words.AGE, words.PLAY).run(800).tap(1, RIGHT)
    yield "title-players", rig.play_out().finish()
    yield "meeting", rig.way_in(words.NAME + 2).choose(words.LADDER, words.OPPONENT)
    yield "ladder-match", rig.choose(words.PLAY).play_until(lambda: len(rig.moves) > 14)
    yield "ladder-won", rig.play_out().result()
    yield "ladder-lost", rig.choose(words.NEXT, words.PLAY).give_up()
    yield "clear", rig.finish().menu().choose(words.PLAYERS, words.NAME + 2, words.CLEAR)
    yield "cleared", rig.choose(words.YES_CLEAR)

    rig = Rig(board, setup={}).keep({LADDERS: bytes([7, 3, 1, 5, 1, 1, 3, 1, 1])}).boot()
    yield "play-as", rig.menu().choose(words.PLAYERS, words.NAME, words.PLAY_AS, words.OPPONENT + 7)
    yield "take-stars", rig.choose(*[words.BACK] * 3, words.PLAY, words.NAME + 5)
    yield "high-ladder", rig.choose(words.YES_BRING, words.AGE, words.LADDER)
    yield "champion", rig.choose(words.OPPONENT + 9, words.PLAY).play_out().run(4000)

    rig = Rig(board, setup={settings.GAME: 1, settings.DELAY[1]: 1500}).boot().everyone()
    yield "four", rig.play_until(lambda: rig.referee.seats[1].plays > 2).run(500)
    yield "gave-up", rig.give_up(1).run(3000)

    young = {settings.YOUNG[0]: True}
    rig = racing("AC JD QS KH 7C", "AS JH QC 6D -", "KC 9D", board=board, choices=young)
    yield "young", rig.press_place(1, 1).run(400)
    rig = racing("6H - - - -", board=board).press_place(0, 0)
    yield "pick", rig.run(3500)
    rig = Rig(board, setup={settings.GAME: 2}).boot().everyone().everyone()
    while rig.showing == "Match":
        if choices := rig.referee.seats[0].choices:
            rig.press_place(0, choices.bit_length() - 1)
        rig.run(400)
    yield "uneven", rig.run(3000).everyone()

    rig = Rig(board, "spoons").boot()
    rig.play_until(lambda: rig.referee.round > 1 and rig.referee.stage == stages.RACE)
    yield "spoons", rig.press_place(0, 1)
    yield "spoons-over", rig.play_until(lambda: rig.referee.stage == stages.ENDED)
    yield "spoons-results", rig.play_out().run(3000)

    rig = Rig(board)
    rig.nvm.content[:] = b"?" * len(rig.nvm.content)
    yield "unreadable", rig.boot()
