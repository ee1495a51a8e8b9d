"""The ladder's ending: all ten opponents come out to cheer whoever has beaten the last."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import pictures, sounds, words
from spit.play import NEVER
from spit.play.roles import RIGHT
from spit.play.terms import OPPONENTS, OPPONENTS_PICTURE
from spit.scenes.scene import Scene, Target
from spit.screens.colours import CREAM, FELT, GOLD
from spit.screens.text import Text
from spit.screens.trophy import draw_trophy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.outcome import Outcome

_BOW_MS = const(350)  # for each opponent
_HALF = const(5)  # of them, in a row


def open_scene(app: App, outcome: Outcome) -> Champion:
    return Champion(app, outcome)


class Champion(Scene):
    def __init__(self, app: App, outcome: Outcome) -> None:
        Scene.__init__(self, app)
        panel, layout = app.panel, app.panel.layout
        self._outcome, self._seat, self._text, self._bows = outcome, outcome.terms.people()[0], Text(panel), 0
        # From the middle to the far side of a row of faces, and of a line of words.
        spare = (layout.height // 2 - 2 * layout.face - self._text.height) // 4
        self._row = 2 * layout.face + spare
        self._line = self._row + spare + self._text.height
        panel.face(self._seat)
        panel.fill(0, 0, layout.width, layout.height, FELT)
        self._text.draw(words.CHAMPION, layout.width // 2, layout.height // 2 - self._line, GOLD)
        draw_trophy(panel, outcome.terms, self._seat, layout.height // 2 + layout.face // 2)
        app.sound.play(sounds.CHAMPION)

    def step(self, now: int) -> int:
        panel, layout = self.app.panel, self.app.panel.layout
        while self._bows < OPPONENTS and now >= (self._bows + 1) * _BOW_MS:
            x = layout.width // 2 + (self._bows % _HALF - 2) * layout.pitch
            y = layout.height // 2 + (self._row - layout.face if self._bows < _HALF else -self._row)
            panel.draw(pictures.FACE + OPPONENTS_PICTURE + self._bows, x, y)
            panel.draw(
                pictures.MOOD + pictures.GLAD + (0 if self._bows else 7 * pictures.MOODS), x, y
            )  # Snail's
            self._bows += 1
            if self._bows == OPPONENTS:
                y = layout.height // 2 + self._line - self._text.height
                self._text.draw(words.PRESS_TO_GO_ON, layout.width // 2, y, CREAM)
        return (self._bows + 1) * _BOW_MS if self._bows < OPPONENTS else NEVER

    def press(self, seat: int, role: int, ms: int) -> None:
        if self._bows == OPPONENTS:
            self.app.go(scenes.RUNG, (self._seat, OPPONENTS - 1, self._outcome))

    def targets(self) -> list[Target]:
        layout = self.app.panel.layout
        everywhere = Target(words.PRESS_TO_GO_ON, self._seat, (0, 0, layout.width, layout.height), RIGHT)
        return [everywhere] if self._bows == OPPONENTS else []

    def doing(self) -> str:
        return "ladder"
