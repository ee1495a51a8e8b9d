"""From a press to what the player meant by it. Getting ready and pausing are the same in every game."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER
from spit.play.roles import PAUSE
from spit.play.schemes import STEP
from spit.play.stages import PAUSED, READY
from spit.rules.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.play.schemes import Scheme

_CHORD_MS = const(1000)  # for which two buttons are held, to pause or to quit
_CHORD_GAP_MS = const(200)  # in which the second of them has to go down
_IDLE_MS = const(60000)


class Controls:
    def __init__(self, referee: Referee, scheme: Scheme, held: list[int]) -> None:
        """`held` has, for each end, a bit for each role whose button is down."""
        self.referee, self.scheme, self._held = referee, scheme, held
        self.cursors = bytearray(referee.table.seats)
        self._pressed_at = self._round = 0
        self._chord_at = [NEVER, NEVER]  # since when each end has held two buttons
        self._stale = [0, 0]  # buttons that have been down since the last pause began, and may be stuck

    def press(self, seat: int, role: int, ms: int) -> None:
        referee, self._pressed_at = self.referee, ms
        stage = referee.stage
        if stage == PAUSED:
            referee.ready(seat)
            if referee.unattended:
                referee.ready(1 - seat)
        elif role == PAUSE or referee.unattended:
            self.pause(seat, ms)
        elif referee.seats[seat].level:
            return
        elif stage != READY:
            self._intend(seat, role, self.scheme.intents[role], ms)
        elif not referee.seats[seat].ready:
            referee.ready(seat)

    def way_to(self, seat: int, place: int) -> int:
        """Which way the cursor's next step to a place goes: 1 or -1, or 0 if none is needed."""
        forward = back = self.cursors[seat]
        if forward == place or not self.scheme.has_cursor:
            return 0
        for _ in range(5):
            forward, back = self._after(seat, forward, 1), self._after(seat, back, -1)
            if forward == place:
                return 1
            if back == place and self.scheme is not STEP:
                return -1
        return 0

    def step(self, seat: int, way: int) -> None:
        self.cursors[seat] = self._after(seat, self.cursors[seat], way)

    def follow(self) -> None:
        """Moves the cursors to suit a change on the table."""
        if self._round != self.referee.round:
            self._round = self.referee.round
            for seat in range(len(self.cursors)):
                self.cursors[seat] = 0

    def tick(self, now: int) -> int:
        """Watches the buttons that are held. Returns when to look again."""
        referee, seats = self.referee, self.referee.seats
        due = self._watch(0, now)
        if due > now:
            due = min(due, self._watch(1, now))
        if due <= now:
            return now
        if referee.stage != PAUSED:
            if referee.unattended:
                return due
            if now < self._pressed_at + _IDLE_MS:
                return min(due, self._pressed_at + _IDLE_MS)
            self.pause(NOBODY, now)
            return now
        if due != NEVER or not (seats[0].ready and seats[1].ready):
            return due
        if (self._fresh(0) or self._fresh(1)) and now < self._pressed_at + 2 * _CHORD_GAP_MS:
            return self._pressed_at + 2 * _CHORD_GAP_MS  # it may be the start of quitting
        referee.resume(now)
        return now

    def _watch(self, seat: int, now: int) -> int:
        """Holding two buttons pauses, and holding two afresh in a pause quits."""
        referee, held = self.referee, self._fresh(seat)
        paused, accused_at = referee.stage == PAUSED, referee.seats[seat].accused_at
        if not paused:
            held &= self.scheme.pause_roles
        if not held & (held - 1):
            self._chord_at[seat] = NEVER
            if accused_at == NEVER or (held and now < accused_at + _CHORD_GAP_MS):
                return min(accused_at + _CHORD_GAP_MS, NEVER)
            referee.convict(seat, now)
            return now
        self._chord_at[seat] = min(self._chord_at[seat], now)
        if now < self._chord_at[seat] + _CHORD_MS:
            return self._chord_at[seat] + _CHORD_MS
        if not paused:
            self.pause(seat, now)
        elif referee.unattended or self._chord_at[1 - seat] != NEVER:
            referee.quit(NOBODY, now)
        else:
            referee.quit(1 - seat if referee.seats[seat].level else seat, now)
        return now

    def _fresh(self, seat: int) -> int:
        self._stale[seat] &= self._held[seat]
        return self._held[seat] & ~self._stale[seat]

    def pause(self, seat: int, ms: int) -> None:
        for end in range(2):
            self._stale[end], self._chord_at[end] = self._held[end], NEVER
        self.referee.pause(seat, ms)

    def _after(self, seat: int, place: int, way: int) -> int:
        """Where a step takes a cursor."""
        return (place + way) % self.referee.table.places

    def _intend(self, seat: int, role: int, intent: int, ms: int) -> None:
        """A person's press at the table."""
        raise NotImplementedError
