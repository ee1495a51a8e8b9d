"""The front door: who to play, which game, and for how long, all by their pictures."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import pictures, words
from spit.games import game_numbered
from spit.play.terms import OPPONENTS_PICTURE, PERSON, ROBOT_PICTURE
from spit.rules import GAMES, ONE_DEAL
from spit.saves.setup import save_setup, saved_setup
from spit.scenes.chooser import Chooser
from spit.scenes.new_match import start
from spit.screens.tiles import Tile
from spit.settings import GAME, LENGTH, WHO, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

_LEVELS = const(5)


def open_scene(app: App, seat: int) -> Door:
    return Door(app, seat)


class Door(Chooser):
    """Each cursor starts on the last choice. Nothing is saved until a match starts."""

    def __init__(self, app: App, seat: int) -> None:
        Chooser.__init__(self, app, seat)
        self._setup = setup = saved_setup(app)
        people = terms_of(setup).people()
        app.seat(people if seat in people else (seat,))
        self._level, self._last_game, self._short = WHO[1 - seat].of(setup), GAME.of(setup), 0
        WHO[seat].choose(setup, PERSON)
        self._ask_who()

    def _ask_who(self) -> None:
        WHO[1 - self.seat].choose(self._setup, PERSON)
        terms, portrait = terms_of(self._setup), pictures.PORTRAIT
        me, friend = [portrait + terms.picture(self.seat ^ side) for side in range(2)]
        tiles = [
            Tile(words.A_FRIEND, (me, friend)),
            Tile(words.A_COMPUTER, (me, portrait + ROBOT_PICTURE)),
            Tile(words.LADDER, (portrait + OPPONENTS_PICTURE, portrait + ROBOT_PICTURE - 1)),
        ]
        self.offer(words.WHO_WITH, tiles, self._take_who, self._leave, int(self._level > 0))

    def _leave(self) -> None:
        self.app.go(scenes.TITLE)

    def _take_who(self, at: int) -> None:
        if at == 2:
            self.app.go(scenes.LADDER, (self.seat, None))
        elif at:
            self._ask_level()
        else:
            self._take_level(-1)

    def _ask_level(self) -> None:
        robot = (pictures.PORTRAIT + ROBOT_PICTURE,)
        tiles = [
            Tile(words.LEVEL + at, robot, [star <= at for star in range(_LEVELS)]) for at in range(_LEVELS)
        ]
        self.offer(words.HOW_QUICK, tiles, self._take_level, self._ask_who, max(0, self._level - 1))

    def _take_level(self, at: int) -> None:
        self._level = at + 1
        WHO[1 - self.seat].choose(self._setup, self._level)
        self._ask_game()

    def _ask_game(self) -> None:
        tiles = [Tile(words.GAME_NAME + game, (pictures.GAME + game,)) for game in range(len(GAMES))]
        back = self._ask_level if self._level else self._ask_who
        self.offer(words.WHICH_GAME, tiles, self._take_game, back, GAME.of(self._setup))

    def _take_game(self, at: int) -> None:
        GAME.choose(self._setup, at)
        game, say = game_numbered(at), self.text.say
        if ONE_DEAL[at]:
            self._start()
            return
        self._short = LENGTH.of(self._setup) * (at == self._last_game) or game.short_rounds
        short = min(game.match_minutes, max(1, (self._short * game.round_seconds + 30) // 60))
        tiles = [
            Tile(
                words.LENGTHS + LENGTH.values.index(self._short), (pictures.SHORT,), say(words.MINUTES, short)
            ),
            Tile(words.FULL_MATCH, (pictures.LONG,), say(words.MINUTES, game.match_minutes)),
        ]
        self.offer(words.HOW_LONG, tiles, self._take_length, self._ask_game, int(not LENGTH.of(self._setup)))

    def _take_length(self, at: int) -> None:
        LENGTH.choose(self._setup, 0 if at else self._short)
        self._start()

    def _start(self) -> None:
        save_setup(self.app, self._setup)
        start(self.app, terms_of(self._setup))
