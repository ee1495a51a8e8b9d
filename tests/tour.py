"""A walk past every screen, by the buttons alone."""

from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.play import pause, stages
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
    yield "title", rig.tap(0, LEFT).run(100)
    yield "who", rig.choose(words.CHOOSE_A_GAME)
    yield "how-quick", rig.choose(words.A_COMPUTER)
    yield "which-game", rig.choose(words.BACK, words.A_FRIEND)
    yield "how-long", rig.choose(words.GAME_NAME)
    rig.choose(words.BACK, words.BACK, words.BACK)
    yield "menu", rig.menu().choose(words.GAME_PAGE, words.SLAP)
    yield "players", rig.choose(words.BACK, words.PLAYERS)
    yield "help", rig.choose(words.HANDICAPS, words.SEAT)
    yield "settings", rig.choose(words.BACK, words.BACK, words.BACK, words.SETTINGS)
    rig.choose(words.BACK, words.BACK).everyone().run(800)
    yield "deal", rig.tap(0, RIGHT)
    yield "count", rig.tap(1, RIGHT).run(600)
    yield "spit", rig.run(900)
    yield "table", rig.play_until(lambda: len(rig.moves) > 14 and rig.referee.stage == stages.RACE)
    yield "pause", rig.hold_to_pause()
    yield "give-up", rig.in_the_pause(pause.GO_ON, 1).in_the_pause(pause.GIVE_UP).run(600)
    rig.in_the_pause(pause.NOT_REALLY).in_the_pause(pause.GO_ON)
    rig.play_until(lambda: rig.referee.stage == stages.WAIT)
    yield "slap", rig.until_stage(stages.PICK).tap(1, LEFT).run(200)
    yield "counted-out", rig.run(1200)
    yield "round", rig.until_stage(stages.RESULT).run(1000)
    rig.interrupt()
    yield "carry-on", rig.boot()
    yield "in-the-way", rig.menu().choose(words.BACK).everyone().run(600).tap(1, LEFT)
    rig.tap(0, RIGHT).everyone().play_until(lambda: rig.referee.match_point)
    yield "match-point", rig.run(700)
    yield (
        "last-card",
        rig.play_until(
            lambda: rig.referee.stage == stages.RACE and 1 in map(rig.referee.table.to_clear, (0, 1))
        ).run(250),
    )
    yield "winning-card", rig.play_until(lambda: rig.referee.is_decided()).run(1500)
    yield "win", rig.play_out().run(1300)
    yield "story", rig.run(2000)
    yield "figures", rig.tap(0, LEFT).tap(1, LEFT)
    yield "scores", rig.choose(words.FINISH).menu().choose(words.MORE, words.SCORES)
    rig.choose(words.BACK, words.HARDWARE_TEST)
    yield "hardware-test", rig.tap(0, 1).tap(0, 2, 100, -50)

    rig = Rig(board, setup={settings.WHO[1]: 2, settings.GAME: 2, settings.HINTS: True}).boot()
    yield "title-alone", rig
    yield "demo", rig.run(42_000)
    yield "table-alone", rig.everyone().everyone().play_until(lambda: len(rig.moves) > 14)
    yield "story-alone", rig.play_out().run(3000)
    yield "figures-alone", rig.choose(words.FIGURES)

    rig = Rig(board, setup={settings.GAME: 2}).boot().menu().choose(words.PLAYERS, words.PICK_PICTURES)
    yield "pictures", rig.choose(words.SEAT)
    yield "players", rig.choose(words.PLAYER + 1, words.SEAT + 1, words.PLAYER + 3)
    yield "clear", rig.choose(words.CLEAR_A_PLAYER, words.PLAYER + 2)
    rig.run(1000).choose(words.NO_THANKS, words.BACK, words.BACK, words.BACK).everyone().run(800)
    yield "names", rig.tap(1, RIGHT)
    yield "title-players", rig.play_out().finish()
    yield "meeting", rig.menu().choose(words.LADDER, words.OPPONENT)
    yield "ladder-match", rig.tap(0, RIGHT).play_until(lambda: len(rig.moves) > 14)
    yield "ladder-won", rig.play_out().run(5000)
    yield "ladder", rig.choose(words.LADDER)
    yield "ladder-lost", rig.choose(words.OPPONENT).tap(0, RIGHT).give_up()

    rig = Rig(board, setup={settings.PLAYER[0]: 4})
    rig.keep({LADDERS + 4: bytes([7, 3, 1, 5, 1, 1, 3, 1, 1])}).boot()
    yield "play-as", rig.menu().choose(words.PLAYERS, words.PICK_PICTURES, words.SEAT, words.PLAYER + 4)
    rig.choose(words.OPPONENT + 7, words.BACK, words.BACK)
    yield "high-ladder", rig.choose(words.LADDER)
    yield "champion", rig.choose(words.OPPONENT + 9).tap(0, RIGHT).play_out().run(4000)

    rig = Rig(board, setup={settings.GAME: 1, settings.DELAY[1]: 1500}).boot().everyone()
    yield "four", rig.play_until(lambda: rig.referee.seats[1].plays > 2).run(500)
    yield "gave-up", rig.give_up(1).run(3000)

    young = {settings.YOUNG[0]: True}
    rig = racing("AC JD QS KH 7C", "AS JH QC 6D -", "KC 9D", board=board, choices=young)
    yield "young", rig.press_place(1, 1).run(400)
    rig = racing("6H - - - -", board=board).press_place(0, 0)
    yield "pick", rig.run(3500)
    rig = Rig(board, setup={settings.GAME: 2}).boot().everyone().everyone()
    while rig.showing == "Game":
        if choices := rig.referee.seats[0].choices:
            rig.press_place(0, choices.bit_length() - 1)
        rig.run(400)
    yield "uneven", rig.run(3000).everyone()

    rig = Rig(board, "spoons").boot()
    rig.play_until(lambda: rig.referee.round > 1 and rig.referee.stage == stages.RACE)
    yield "spoons", rig.press_place(0, 1)
    yield "spoons-over", rig.play_until(lambda: rig.referee.stage == stages.ENDED)
    yield "spoons-results", rig.play_out().run(3000).tap(0, LEFT)

    rig = Rig(board)
    rig.nvm.content[:] = bytes(len(rig.nvm.content))
    yield "unreadable", rig.boot()
