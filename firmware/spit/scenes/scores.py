"""Wins, losses and best times in the chosen game."""

from __future__ import annotations

from spit import scenes
from spit.games import game_numbered
from spit.saves.scores import FASTEST_PLAY, QUICKEST_WIN, scores_in
from spit.saves.setup import open_saves
from spit.scenes import Scene
from spit.screens.menu import MenuView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


def open_scene(app: App, detail: tuple[int, Terms]) -> Scene:
    return Scores(app, detail[0], detail[1].game)


class Scores(Scene):
    """Two pages. Any button turns one."""

    def __init__(self, app: App, seat: int, game: int) -> None:
        Scene.__init__(self, app)
        self._scores = scores = scores_in(open_saves(app), game)
        self._game = game_numbered(game).title()
        self._last_page = False
        names = ["Two people"] + [f"Level {level}" for level in range(1, 6)]
        self._show(
            seat, ": won, lost", [(names[at], f"{scores[2 * at]} - {scores[2 * at + 1]}") for at in range(6)]
        )

    def press(self, seat: int, role: int, ms: int) -> None:
        if self._last_page:
            self.app.go(scenes.MENU, seat)
            return
        self._last_page = True
        times = [
            ("Quickest win", _seconds(self._scores[QUICKEST_WIN])),
            ("Fastest play", _seconds(self._scores[FASTEST_PLAY])),
        ]
        self._show(seat, ": best times", times)

    def _show(self, seat: int, title: str, rows: list[tuple[str, str]]) -> None:
        app = self.app
        app.panel.face(seat)
        view = MenuView(app.panel, app.text(), [])
        view.title(self._game + title)
        for at, (name, value) in enumerate(rows):
            view.row(at, name, False)
            view.value(at, value)


def _seconds(ms: int) -> str:
    if not ms:
        return "-"
    if ms < 10_000:
        return "%d.%02ds" % (ms // 1000, ms % 1000 // 10)
    return "%d:%02d" % (ms // 60_000, ms // 1000 % 60)
