"""A match on the screen: joins it to the picture, the sound and the log."""

from __future__ import annotations

from micropython import const

from spit import memory
from spit.catalogue import sounds
from spit.play import NEVER, signals
from spit.play.stages import PAUSED
from spit.scenes.scene import Scene, nothing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.games import GameDescription
    from spit.play.keys import Listener
    from spit.play.match import Match
    from spit.scenes.scene import Target

_MOST_UNLOGGED = const(8)
_SOUND_OF = {
    signals.DEALT: sounds.DEAL,
    signals.MATCH_POINT: sounds.MATCH_POINT,
    signals.READIED: sounds.CLICK,
    signals.BEAT: sounds.BEAT,
    signals.NOW: sounds.GO,
    signals.HAND_DOWN: sounds.SLAP,
    signals.CARD: sounds.CARD,
    signals.LAST_CARD: sounds.LAST_CARD,
    signals.LAST_CARD + 1: sounds.LAST_CARD + 1,
    signals.LAST_CARD + 2: sounds.LAST_CARD + 2,
    signals.OUT: sounds.OUT,
    signals.TAKEN: sounds.TAKE,
    signals.ROUND_OVER: sounds.ROUND,
    signals.DECIDED: sounds.WINNING,
    signals.IDLE: sounds.IDLE,
    signals.WRONG: sounds.WRONG,
    signals.BEATEN: sounds.BEATEN,
}


class TableScene(Scene):
    """A scene with a match. The heap has room for its view or its pause, so each is freed for the other."""

    silent = False
    _at_the_table: Listener  # who takes the presses when it is not paused

    def __init__(self, app: App, game: GameDescription, match: Match, ends: int) -> None:
        Scene.__init__(self, app)
        self.match = self.listener = match
        self.referee, self._game, self._ends = match.referee, game, ends
        self._waiting = app.device.scanner.events
        self._signals_heard = 0
        self._lasting = memory.loaded()  # any module that comes later is unloaded at each change-over
        self._change_over(0)

    def overdue(self) -> bool:
        return self.app.log.unwritten() > _MOST_UNLOGGED

    def step(self, now: int) -> int:
        """Does one short job: drawing comes first, then the log and the sound, and then the match."""
        referee, app = self.referee, self.app
        painted = not self.view or self.view.paint()
        if app.log.unwritten() and (painted or self.overdue()):
            app.log.write_moves()
            return now
        if self._signals_heard != referee.signals_given and not self.silent:
            self._signals_heard, seat = referee.signals_given, referee.signal_seat
            app.sound.play(_SOUND_OF[referee.signal], seat, referee.seats[seat].run)
        if self._waiting:
            return now
        wake = self.match.tick(now)
        if referee.is_over():
            return NEVER
        if (referee.stage == PAUSED) != (self.view is None):
            self._change_over(now)
            return now
        if wake <= now or self._waiting:
            return now
        return min(
            wake, self.dialogue.step(now) if self.dialogue else self.view.update(now) if self.view else NEVER
        )

    def targets(self) -> list[Target]:
        finder, controls = memory.load("scenes.table_targets"), self.match.controls
        return [] if self.dialogue else list(finder.at_the_table(controls, self.app.panel.layout))

    def _change_over(self, now: int) -> None:
        app = self.app
        if self.dialogue:
            self.dialogue.presenter.close()
            self.listener = self._at_the_table
        finished: list[object] = [self.view]
        self.view = self.dialogue = None
        self.show_press, self._at_the_table = nothing, self.listener
        memory.keep_only(self._lasting, finished)
        if self.referee.stage == PAUSED:
            self.dialogue = self.listener = memory.load("scenes.pause").open_pause(app, self.referee)
            self.show_press = self.dialogue.show_press
        else:
            self.view = view = self._game.new_view(app.panel, self.match, self._waiting, self._ends)
            self.show_press = view.paint
            view.update(now)
            view.paint()
