"""What each person can choose in a pause: to go on, to leave, or to give up."""

from __future__ import annotations

from micropython import const

from spit.play.referee import RUNS
from spit.play.taps import NO_TAP, Taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.play.schemes import Scheme

GO_ON = const(0)
LEAVE = const(1)
GIVE_UP = const(2)
REALLY = const(3)  # these two answer the question that GIVE_UP asks
NOT_REALLY = const(4)

_READING_MS = const(500)  # a press that follows the question sooner than this is not an answer to it


class Pause:
    def __init__(self, referee: Referee, scheme: Scheme, held: list[int]) -> None:
        self._referee, self._scheme, self._taps = referee, scheme, Taps(held)
        self.pointed_at = [GO_ON, GO_ON]  # by end
        self._asked_at = [0, 0]
        # A lesson and a demo cannot be lost.
        self._last = GIVE_UP if referee.duty == RUNS and not referee.unattended else LEAVE

    def begin(self) -> None:
        for end in range(2):
            self.pointed_at[end] = GO_ON
            self._taps.start(end)

    def asks(self, end: int) -> bool:
        return self._referee.unattended or not self._referee.seats[end].level

    def first(self, end: int) -> int:
        """Of the choices that this end has now."""
        return GO_ON if self.pointed_at[end] < REALLY else REALLY

    def last(self, end: int) -> int:
        return self._last if self.pointed_at[end] < REALLY else NOT_REALLY

    def press(self, end: int, role: int, ms: int) -> None:
        if self._has_read(end, ms) and self.asks(end):
            self._taps.press(end, role, ms)

    def chosen(self, end: int, choice: int, ms: int) -> None:
        """With no button."""
        if self._has_read(end, ms):
            self.pick(end, choice, ms)

    def tick(self, now: int) -> bool:
        """True if it has done something."""
        for end in range(2):
            role = self._taps.take(end, now)
            if role == self._scheme.menu_pick:
                self.pick(end, self.pointed_at[end], now)
            elif role == NO_TAP:
                continue
            elif role == self._scheme.menu_down or role == self._scheme.menu_up:
                first, way = self.first(end), 1 if role == self._scheme.menu_down else -1
                self._point(end, first + (self.pointed_at[end] - first + way) % (self.last(end) + 1 - first))
            else:
                self.pick(end, GO_ON, now)
            return True
        return False

    def pick(self, end: int, choice: int, now: int) -> None:
        referee = self._referee
        if choice == LEAVE:
            referee.set_aside(now)
        elif choice == REALLY:
            referee.concede(end, now)
        elif choice == GO_ON:
            self.pointed_at[end] = GO_ON
            referee.ready(end)
            if referee.unattended:
                referee.ready(1 - end)
        else:
            self._asked_at[end] = now
            self._point(end, NOT_REALLY if choice == GIVE_UP else GO_ON)

    def _has_read(self, end: int, ms: int) -> bool:
        """If not, the question is taken back."""
        if self.pointed_at[end] < REALLY or ms >= self._asked_at[end] + _READING_MS:
            return True
        self.pointed_at[end] = GO_ON
        self._taps.start(end)
        return False

    def _point(self, end: int, choice: int) -> None:
        self.pointed_at[end] = choice
        self._referee.ready(end, False)
