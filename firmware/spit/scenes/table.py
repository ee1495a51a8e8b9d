"""A match on the screen: joins it to the picture, the sound and the log."""

from __future__ import annotations

from micropython import const

import spit.screens.table  # noqa: F401 (as source it takes much room to compile, so it goes first)
from spit.catalogue import pictures
from spit.memory import load
from spit.play import NEVER
from spit.play.roles import RIGHT
from spit.play.stages import PAUSED
from spit.scenes.scene import Scene
from spit.screens.pause import PauseView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.games import Game
    from spit.play.match import Match
    from spit.scenes.scene import Target

_MOST_UNLOGGED = const(8)


class TableScene(Scene):
    silent = False

    def __init__(self, app: App, game: Game, match: Match, ends: int) -> None:
        Scene.__init__(self, app)
        self.match = self.listener = match
        self.referee = match.referee
        self._waiting = app.device.scanner.events
        self._cues = 0
        alone = ends == 2 and len(match.referee.terms.people()) == 1  # a lesson keeps the far half for itself
        self._pause_room = app.panel.layout.height // (1 if alone else 2)
        self._pause_views: dict[int, PauseView] = {}  # by end, during a pause
        self.view = game.new_view(app.panel, match, self._waiting, ends)
        self.show_press = self.view.paint
        self.view.update(0)
        self.view.paint()

    def overdue(self) -> bool:
        return self.app.log.unwritten() > _MOST_UNLOGGED

    def step(self, now: int) -> int:
        """Pixels first, then the log and the sound, then the match. Each turn is short."""
        referee, app = self.referee, self.app
        painted = self.view.paint()
        if app.log.unwritten() and (painted or self.overdue()):
            app.log.write_moves()
            return now
        if self._cues != referee.cues and not self.silent:
            self._cues = referee.cues
            app.sound.play(referee.cue, referee.cue_seat, referee.seats[referee.cue_seat].run)
        if self._waiting:
            return now
        wake = self.match.tick(now)
        if referee.is_over():
            return NEVER
        if wake <= now or self._waiting:
            return now
        wake = min(wake, self.view.update(now))
        if referee.stage == PAUSED:
            self._show_pause()
        elif self._pause_views:
            self._pause_views.clear()
        return wake

    def targets(self) -> list[Target]:
        finder, controls = load("scenes.table_targets"), self.match.controls
        found: list[Target] = (
            finder.in_a_pause(controls, self._pause_views)
            if self.referee.stage == PAUSED
            else finder.at_the_table(controls, self.app.panel.layout)
        )
        return found

    def chosen(self, target: Target, ms: int) -> None:
        if self.referee.stage == PAUSED:
            self.match.controls.paused.chosen(target.seat, target.id - pictures.CHOICE, ms)
        else:
            Scene.chosen(self, target, ms)

    def _show_pause(self) -> None:
        pause, seating, views = self.match.controls.paused, self.app.seating, self._pause_views
        for end in range(2):
            if pause.asks(end) and seating.keys_for(end, RIGHT):
                if end not in views:
                    views[end] = PauseView(
                        self.app.panel, pause, end, seating.menu_caps(end), self._pause_room
                    )
                views[end].show(self.referee.seats[end].ready)
