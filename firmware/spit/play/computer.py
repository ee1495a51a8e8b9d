"""What every computer player has: a style, its own random numbers, and a human reaction time."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER
from spit.play.styles import style_of
from spit.rules.chance import below, next_seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.controls import Controls

QUICKEST_MS = const(230)
_QUICKEST_STEP_MS = const(90)


class Computer:
    def __init__(self, controls: Controls, seat: int) -> None:
        self._controls = controls
        self.referee = referee = controls.referee
        self.seat = seat
        self.style = style_of(referee.seats[seat].level)
        self.due = NEVER
        self._seen = -1
        # A stream of its own, so that its luck never changes a deal.
        self._luck = below(referee.table.seed ^ seat + 1, 0x3FFFFFFF)

    def think(self, now: int) -> bool:
        """Does one short piece of thinking. False when there was none to do."""
        if self._seen == self.referee.changes:
            return False
        self._seen = self.referee.changes
        self._look(now)
        return True

    def act(self, now: int) -> bool:
        """Presses, if its hand has arrived."""
        if now < self.due:
            return False
        ms, self.due, self._seen = self.due, NEVER, -1
        self._press(ms)
        return True

    def _look(self, now: int) -> None:
        raise NotImplementedError

    def _press(self, ms: int) -> None:
        raise NotImplementedError

    def _steps_first(self, place: int, ms: int, pace_ms: int) -> bool:
        """Steps its cursor towards a place, as a person has to. Returns False if no step was needed."""
        way = self._controls.way_to(self.seat, place)
        if way:
            self._controls.step(self.seat, way)
            self.due = ms + _QUICKEST_STEP_MS + pace_ms // 12
        return way != 0

    def _roll(self, limit: int) -> int:
        self._luck = next_seed(self._luck)
        return below(self._luck, limit)

    def _reach(self, now: int, typical_ms: int) -> None:
        """Starts its hand moving. Like a person's, most times are near the mean and a few are long."""
        roll = self._roll(1 << 20)
        spread = (roll & 1023) * (roll >> 10) // 1024  # averages 256
        self.due = now + QUICKEST_MS + max(0, typical_ms - QUICKEST_MS) * (256 + spread) // 512
        free_at = self.referee.seats[self.seat].free_at
        if self.due < free_at:
            self.due = free_at + (roll & 63)
