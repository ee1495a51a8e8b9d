"""From a press to what the player meant by it. Getting ready and pausing are the same in every game."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT
from spit.play.schemes import STEP, STEP_ON
from spit.play.stages import PAUSED, READY
from spit.rules.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.play.schemes import Scheme

_CHORD_MS = const(1000)  # for which two buttons are held, to pause
_CHORD_GAP_MS = const(200)  # in which the second of them has to go down
_IDLE_MS = const(60000)


class Controls:
    middle_place = -1  # the place that stands for the middle of the table, if one does

    def __init__(self, referee: Referee, scheme: Scheme, held: list[int]) -> None:
        """`held` has, for each end, a bit for each role whose button is down."""
        self.referee, self.scheme, self._held = referee, scheme, held
        self.cursors = bytearray(referee.table.seats)
        self._pressed_at = self._round = 0
        self._chord_at = [NEVER, NEVER]  # since when each end has held two buttons
        self._stale = [0, 0]  # buttons that have been down since the last pause, and may be stuck

    def press(self, seat: int, role: int, ms: int) -> None:
        referee, self._pressed_at = self.referee, ms
        stage = referee.stage
        if stage == PAUSED:
            return
        if role == PAUSE or referee.unattended:
            self.pause(seat, ms)
        elif referee.seats[seat].level:
            return
        elif stage != READY:
            self._act_on(seat, role, self.scheme.intents[role], ms)
        elif not referee.seats[seat].ready:
            referee.ready(seat)
        else:
            referee.idle(seat, role if role < LEFT else -1, ms)

    def way_to(self, seat: int, place: int) -> int:
        """Which way the cursor's next step to a place goes: 1 or -1, or 0 if none is needed."""
        forward = back = self.cursors[seat]
        if forward == place or not self.scheme.has_cursor:
            return 0
        for _ in range(5):
            forward, back = self._next_place(seat, forward, 1), self._next_place(seat, back, -1)
            if forward == place:
                return 1
            if back == place and self.scheme is not STEP:
                return -1
        return 0

    def role_for(self, seat: int, place: int) -> int:
        """The next button on the way to using a place, which is the last if `way_to` gives 0."""
        scheme, way = self.scheme, self.way_to(seat, place)
        if way:
            return LEFT if scheme is STEP else NEXT if way > 0 else BACK
        if scheme is STEP or place >= self.referee.table.places:
            return RIGHT
        return LEFT if scheme.has_cursor else place

    def step(self, seat: int, way: int) -> None:
        self.cursors[seat] = self._next_place(seat, self.cursors[seat], way)

    def follow(self) -> None:
        """Moves the cursors to suit a change on the table."""
        if self._round != self.referee.round:
            self._round = self.referee.round
            for seat in range(len(self.cursors)):
                self.cursors[seat] = 0

    def tick(self, now: int) -> int:
        """Watches the buttons that are held. Returns when to look again."""
        referee = self.referee
        if referee.stage == PAUSED:
            if referee.seats[0].ready and referee.seats[1].ready:
                self._pressed_at = now
                referee.resume(now)
            return NEVER if referee.stage == PAUSED else now
        if referee.is_decided():
            return NEVER
        due = self._watch(0, now)
        if due > now:
            due = min(due, self._watch(1, now))
        if due <= now or referee.unattended:
            return max(due, now)
        if now < self._pressed_at + _IDLE_MS:
            return min(due, self._pressed_at + _IDLE_MS)
        self.pause(NOBODY, now)
        return now

    def pause(self, seat: int, ms: int) -> None:
        if not (self.referee.stage == PAUSED or self.referee.is_decided() or self.referee.is_over()):
            self._stale[0] = self._stale[1] = -1
            self._chord_at[0] = self._chord_at[1] = NEVER
            self.referee.pause(seat, ms)

    def _watch(self, seat: int, now: int) -> int:
        """Pauses if the seat has held two buttons, or else convicts its wrong press. Returns when to look."""
        referee, accused_at = self.referee, self.referee.seats[seat].accused_at
        self._stale[seat] &= self._held[seat]
        held = self._held[seat] & ~self._stale[seat] & self.scheme.pause_roles
        if not held & (held - 1):
            self._chord_at[seat] = NEVER
            if accused_at == NEVER or (held and now < accused_at + _CHORD_GAP_MS):
                return min(accused_at + _CHORD_GAP_MS, NEVER)
            referee.convict(seat, now)
            return now
        self._chord_at[seat] = min(self._chord_at[seat], now)
        if now < self._chord_at[seat] + _CHORD_MS:
            return self._chord_at[seat] + _CHORD_MS
        self.pause(seat, now)
        return now

    def _steer(self, seat: int, intent: int, ms: int) -> None:
        """Moves the cursor for a person's press. A press that cannot move it is idle."""
        place = self.cursors[seat]
        self.step(seat, 1 if intent == STEP_ON else -1)
        if self.cursors[seat] == place:
            self.referee.idle(seat, place, ms)

    def _next_place(self, seat: int, place: int, way: int) -> int:
        """Where a step takes a cursor."""
        raise NotImplementedError

    def _act_on(self, seat: int, role: int, intent: int, ms: int) -> None:
        """Does what a person's press at the table asks for."""
        raise NotImplementedError
