"""Wins, losses and best times in the chosen game."""

from __future__ import annotations

from spit.play.setup import GAME
from spit.saves import SCORES
from spit.scenes import Scene, stored
from spit.scenes.names import game_name, seconds
from spit.screens.menu import MenuView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App


def open_scene(app: App, seat: int) -> Scene:
    return Scores(app, seat)


class Scores(Scene):
    """Two pages. Any button turns one."""

    def __init__(self, app: App, seat: int) -> None:
        Scene.__init__(self, app)
        self._scores = scores = stored.scores_from(stored.open_saves(app).get(SCORES + app.setup[GAME]))
        self._last_page = False
        names = ["Two people"] + [f"Level {level}" for level in range(1, 6)]
        self._show(
            seat, ": won, lost", [(names[at], f"{scores[2 * at]} - {scores[2 * at + 1]}") for at in range(6)]
        )

    def press(self, seat: int, role: int, ms: int) -> None:
        if self._last_page:
            self.app.go("menu", seat)
            return
        self._last_page = True
        times = [
            ("Quickest win", seconds(self._scores[stored.QUICKEST_WIN])),
            ("Fastest play", seconds(self._scores[stored.FASTEST_PLAY])),
        ]
        self._show(seat, ": best times", times)

    def _show(self, seat: int, title: str, rows: list[tuple[str, str]]) -> None:
        app = self.app
        app.panel.face(seat)
        view = MenuView(app.panel, app.text(), [])
        view.title(game_name(app.setup[GAME]) + title)
        for at, (name, value) in enumerate(rows):
            view.row(at, name, False)
            view.value(at, value)
