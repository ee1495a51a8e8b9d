"""A poster that leads to the menu. Its button has to be held, so that a small child seldom gets there."""

from __future__ import annotations

from micropython import const

from spit import scenes, words
from spit.play import NEVER, cues
from spit.play.roles import LEFT
from spit.scenes.poster import Poster
from spit.screens.colours import CREAM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.scenes.scene import Target

_HOLD_MS = const(800)
_TOLD_MS = const(1500)


class Front(Poster):
    def __init__(self, app: App, people: tuple[int, ...]) -> None:
        Poster.__init__(self, app, people)
        self._held_at, self._told_at = [NEVER, NEVER], [NEVER, NEVER]  # by end

    def press(self, seat: int, role: int, ms: int) -> None:
        self._held_at[seat] = ms if role == LEFT else NEVER
        if role != LEFT:
            self._told_at[seat] = NEVER
            Poster.press(self, seat, role, ms)
            return
        self.app.sound.play(cues.CLICK)
        if seat in self.seats:
            self.take_back(seat)
            self._told_at[seat] = ms
            self.ends.ready(seat, words.KEEP_HOLDING)

    def step(self, now: int) -> int:
        for seat in range(2):
            if not self.app.keys.held[seat] >> LEFT & 1:
                self._held_at[seat] = NEVER
            if now >= self._held_at[seat] + _HOLD_MS:
                self.no(seat)
            if now >= self._told_at[seat] + _TOLD_MS:
                self._told_at[seat] = NEVER
                self.ends.ready(seat, self.answers(seat)[0], CREAM)
        return min(min(self._held_at) + _HOLD_MS, min(self._told_at) + _TOLD_MS, NEVER)

    def no(self, seat: int) -> None:
        self.app.go(scenes.MENU, seat)

    def targets(self) -> list[Target]:
        found = Poster.targets(self)
        for target in found:
            target.hold_ms = _HOLD_MS * (target.role == LEFT)
        return found

    def chosen(self, target: Target, ms: int) -> None:
        Poster.press(self, target.seat, target.role, ms)

    def doing(self) -> str:
        return "title"
