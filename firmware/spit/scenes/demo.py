"""Two computers play by themselves, in silence, while the title screen is left alone."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import pictures
from spit.games import game_numbered
from spit.play.roles import RIGHT
from spit.play.terms import Terms
from spit.scenes.scene import Target
from spit.scenes.table import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

_LEVEL = const(3)
_UNTIL_MS = const(85_000)  # since the last press, which is just before the screen dims


def open_scene(app: App, chosen: Terms) -> DemoScene:
    return DemoScene(app, chosen)


class DemoScene(TableScene):
    """A match that is neither logged nor saved, and leaves the next match's cards as they were."""

    silent = True

    def __init__(self, app: App, chosen: Terms) -> None:
        game, terms = game_numbered(chosen.game), Terms(chosen.game, chosen.options)
        terms.levels, terms.side_level = (_LEVEL, _LEVEL), _LEVEL
        table = game.new_table(terms, app.seed ^ app.idle_ms())
        table.open_pack()
        match = game.new_match(table, terms, app.seating.scheme, app.keys.held)
        match.tick(0)  # deals
        TableScene.__init__(self, app, game, match, 2)
        assert self.view
        self.listener = self
        self.view.notice = pictures.QUIET if app.device.board.touch else pictures.SAY_PRESS

    def press(self, seat: int, role: int, ms: int) -> None:
        self.app.go(scenes.TITLE)

    def step(self, now: int) -> int:
        left_ms = _UNTIL_MS - self.app.idle_ms()
        if left_ms <= 0 or self.referee.is_over():
            self.app.go(scenes.TITLE)
            return now
        wake = TableScene.step(self, now)
        return now if self.referee.is_over() else min(wake, now + left_ms)

    def targets(self) -> list[Target]:
        layout = self.app.panel.layout
        half = 0, layout.height // 2, layout.width, layout.height // 2
        return [Target(pictures.SAY_PRESS, seat, half, RIGHT) for seat in self.app.seating.people or (0,)]

    def doing(self) -> str:
        return "demo"
