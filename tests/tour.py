"""A walk past every screen, by the buttons alone."""

from rig import Rig
from spit import settings, words
from spit.play import pause, stages
from spit.play.roles import LEFT, RIGHT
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
    yield "menu", rig.menu().choose(words.GAME_PAGE, words.SLAP)
    yield "players", rig.choose(words.BACK, words.PLAYERS)
    yield "help", rig.choose(words.HANDICAPS, words.SEAT)
    yield "settings", rig.choose(words.BACK, words.BACK, words.BACK, words.SETTINGS)
    rig.choose(words.BACK, words.PLAY).everyone().run(800)
    yield "deal", rig.tap(0, RIGHT)
    yield "table", rig.play_until(lambda: len(rig.moves) > 14 and rig.referee.stage == stages.RACE)
    yield "pause", rig.hold_to_pause()
    yield "give-up", rig.in_the_pause(pause.GO_ON, 1).in_the_pause(pause.GIVE_UP).run(600)
    rig.in_the_pause(pause.NOT_REALLY).in_the_pause(pause.GO_ON)
    rig.play_until(lambda: rig.referee.stage == stages.WAIT)
    yield "slap", rig.until_stage(stages.PICK).tap(1, LEFT).run(200)
    yield "round", rig.until_stage(stages.RESULT).run(1000)
    rig.interrupt()
    yield "carry-on", rig.boot()
    yield "in-the-way", rig.menu().choose(words.PLAY).everyone().run(600).tap(1, LEFT)
    yield "win", rig.tap(0, RIGHT).everyone().play_out().run(1300)
    yield "results", rig.run(2000)
    yield "scores", rig.tap(0, LEFT).menu().choose(words.MORE, words.SCORES)
    rig.tap(0, RIGHT).tap(0, RIGHT).choose(words.MORE, words.HARDWARE_TEST)
    yield "hardware-test", rig.tap(0, 1).tap(0, 2, 100, -50)

    rig = Rig(board, setup={settings.WHO[1]: 2, settings.GAME: 2}).boot()
    yield "title-alone", rig
    yield "table-alone", rig.everyone().play_until(lambda: len(rig.moves) > 14)
    yield "results-alone", rig.play_out().run(3000)

    rig = Rig(board, setup={settings.GAME: 2}).boot().menu().choose(words.PLAYERS, words.PICK_PICTURES)
    yield "pictures", rig.tap(0, LEFT).tap(1, LEFT).tap(1, LEFT).tap(1, RIGHT)
    rig.tap(0, RIGHT).everyone().play_out().run(1300)
    yield "title-players", rig.tap(0, LEFT)
    yield "ladder", rig.menu().choose(words.LADDER)
    yield "ladder-won", rig.tap(0, RIGHT).play_out().run(5000)
    yield "ladder-next", rig.tap(0, RIGHT)
    yield "ladder-leave", rig.tap(0, LEFT)
    yield "ladder-lost", rig.tap(0, LEFT).tap(0, RIGHT).give_up()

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
    yield "uneven", rig.run(1300).everyone()

    rig = Rig(board, "spoons").boot()
    rig.play_until(lambda: rig.referee.round > 1 and rig.referee.stage == stages.RACE)
    yield "spoons", rig.press_place(0, 1)
    yield "spoons-over", rig.play_until(lambda: rig.referee.stage == stages.ENDED)
    yield "spoons-results", rig.play_out().run(3000)

    rig = Rig(board)
    rig.nvm.content[:] = bytes(len(rig.nvm.content))
    yield "unreadable", rig.boot()
