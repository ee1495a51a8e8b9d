"""From a press to what the player meant by it. Getting ready and pausing are the same in every game."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER
from spit.play.roles import PAUSE
from spit.play.stages import PAUSED, READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.play.schemes import Scheme

_CHORD_MS = const(1000)
_IDLE_MS = const(60000)


class Controls:
    def __init__(self, referee: Referee, scheme: Scheme, held: list[int]) -> None:
        """`held` has, for each end, a bit for each role whose button is down."""
        self.referee, self.scheme, self._held = referee, scheme, held
        self.cursors = bytearray(referee.table.seats)
        self._pressed_at = self._round = 0
        self._chord_at = [NEVER, NEVER]  # since when each end has held the pause buttons

    def press(self, seat: int, role: int, ms: int) -> None:
        referee, self._pressed_at = self.referee, ms
        stage = referee.stage
        if stage == PAUSED:
            referee.ready(seat)
            if referee.unattended:
                referee.ready(1 - seat)
        elif role == PAUSE or referee.unattended:
            referee.pause(ms)
        elif referee.seats[seat].level:
            return
        elif stage != READY:
            self._intend(seat, role, self.scheme.intents[role], ms)
        elif not referee.seats[seat].ready:
            referee.ready(seat)

    def follow(self) -> None:
        """Moves the cursors to suit a change on the table."""
        if self._round != self.referee.round:
            self._round = self.referee.round
            for seat in range(len(self.cursors)):
                self.cursors[seat] = 0

    def tick(self, now: int) -> int:
        """Holding two pauses, and holding them afresh in a pause quits. Returns when to look again."""
        referee, seats = self.referee, self.referee.seats
        paused = referee.stage == PAUSED
        due = NEVER if paused or referee.unattended else self._pressed_at + _IDLE_MS
        for seat in range(2):
            held = self._held[seat] if paused else self._held[seat] & self.scheme.pause_roles
            afresh = seats[seat].ready and self._pressed_at > referee.stage_at
            if several(held) and (afresh or not paused):
                self._chord_at[seat] = min(self._chord_at[seat], now)
                due = min(due, self._chord_at[seat] + _CHORD_MS)
            else:
                self._chord_at[seat] = NEVER
        if now >= due and paused:
            referee.quit(now)
        elif now >= due:
            referee.pause(now)
        elif paused and seats[0].ready and seats[1].ready and not (self._held[0] or self._held[1]):
            referee.resume(now)
            return now
        return due

    def _intend(self, seat: int, role: int, intent: int, ms: int) -> None:
        """A person's press at the table."""
        raise NotImplementedError


def several(bits: int) -> int:
    return bits & (bits - 1)
