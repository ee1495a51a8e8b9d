"""The ladder: all its opponents at a glance."""

from __future__ import annotations

from spit import scenes
from spit.catalogue import pictures, words
from spit.play.terms import OPPONENTS, OPPONENTS_PICTURE
from spit.saves.scores import ladder_of
from spit.saves.setup import saved_setup
from spit.scenes.chooser import Chooser
from spit.screens.tiles import Tile
from spit.settings import PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


def open_scene(app: App, detail: tuple[int, Terms | None]) -> Ladder:
    """It has terms if it comes from the menu."""
    return Ladder(app, detail[0], scenes.MENU if detail[1] else scenes.DOOR)


class Ladder(Chooser):
    def __init__(self, app: App, seat: int, way_back: scenes.Door) -> None:
        Chooser.__init__(self, app, seat)
        app.seat((seat,))
        self._way_back, say = way_back, self.text.say
        player = PLAYER[seat].of(saved_setup(app))
        won, tiles, top, stars = ladder_of(app.saves, player), [], 0, 0
        while top < OPPONENTS - 1 and won[top]:
            top += 1
        for rung in range(top + 1):
            lit = [won[rung] >> star & 1 > 0 for star in range(3)]
            tiles.append(Tile(words.OPPONENT + rung, (pictures.PORTRAIT + OPPONENTS_PICTURE + rung,), lit))
            stars += sum(lit)
        title = say(words.WHOSE_LADDER, say(words.PLAYER + player), stars)
        self.offer(title, tiles, self._meet, self._leave, top, shut=OPPONENTS - 1 - top)

    def _meet(self, rung: int) -> None:
        self.app.go(scenes.RUNG, (self.seat, rung, None))

    def _leave(self) -> None:
        self.app.go(self._way_back, self.seat)
