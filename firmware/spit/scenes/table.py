"""A match on the screen: joins it to the picture, the sound and the log."""

from __future__ import annotations

from micropython import const

import spit.screens.table  # noqa: F401 (as source it takes much room to compile, so it goes first)
from spit.memory import load
from spit.play import NEVER
from spit.play.stages import PAUSED
from spit.scenes.scene import Scene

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
        if self.dialogue and referee.stage != PAUSED:
            self.dialogue.presenter.close()
            self.dialogue, self.listener = None, self._at_the_table
        if referee.is_over():
            return NEVER
        if wake <= now or self._waiting:
            return now
        wake = min(wake, self.view.update(now))
        if referee.stage == PAUSED:
            return min(wake, self._pause(now))
        return wake

    def targets(self) -> list[Target]:
        finder, controls = load("scenes.table_targets"), self.match.controls
        return [] if self.dialogue else list(finder.at_the_table(controls, self.app.panel.layout))

    def _pause(self, now: int) -> int:
        """Its pages take the buttons, until everyone goes on. They are loaded only now."""
        if not self.dialogue:
            self._at_the_table = self.listener
            self.dialogue = self.listener = load("scenes.pause").open_pause(self.app, self.referee)
        assert self.dialogue
        return self.dialogue.step(now)
