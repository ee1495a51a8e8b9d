"""What a press means in Spoons."""

from __future__ import annotations

from micropython import const

from spit.games.spoons.referee import ON_SPOONS
from spit.play import NEVER, controls
from spit.play.roles import LEFT
from spit.play.schemes import CENTRE, PLACE, STEP, STEP_BACK, STEP_ON, USE_RIGHT
from spit.play.stages import RACE
from spit.rules.spoons import HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee
    from spit.play.schemes import Scheme

_CHORD_GAP_MS = const(200)  # an early grab waits this long, in case it is the start of a pause


class Controls(controls.Controls):
    referee: Referee

    def __init__(self, referee: Referee, scheme: Scheme, held: list[int]) -> None:
        controls.Controls.__init__(self, referee, scheme, held)
        self._snatch_at = [NEVER, NEVER]

    def tick(self, now: int) -> int:
        for seat in range(2):
            if controls.several(self._held[seat] >> LEFT) or self.referee.stage != RACE:
                self._snatch_at[seat] = NEVER
            elif now >= self._snatch_at[seat]:
                self._snatch_at[seat] = NEVER
                self.referee.grab(seat, now)
                return now
        return min(controls.Controls.tick(self, now), self._snatch_at[0], self._snatch_at[1])

    def _intend(self, seat: int, role: int, intent: int, ms: int) -> None:
        referee, cursor = self.referee, self.cursors[seat]
        if intent == PLACE:
            referee.pick(seat, role, ms)
        elif (
            intent == STEP_ON and self.scheme is STEP
        ):  # with no button to grab, the cursor visits the spoons
            self.cursors[seat] = ON_SPOONS if referee.table.may_grab(seat) else (cursor + 1) % (HAND + 1)
        elif intent == STEP_ON or intent == STEP_BACK:
            self.cursors[seat] = (cursor + (1 if intent == STEP_ON else -1)) % HAND
        elif intent == CENTRE or intent == USE_RIGHT or cursor == ON_SPOONS:
            self._reach_for_spoon(seat, ms)
        else:
            referee.pick(seat, cursor, ms)

    def _reach_for_spoon(self, seat: int, ms: int) -> None:
        referee = self.referee
        if referee.table.may_grab(seat):
            referee.grab(seat, ms)
        elif referee.stage == RACE and referee.seats[seat].lockouts and not referee.table.spoons:
            self._snatch_at[seat] = min(self._snatch_at[seat], ms + _CHORD_GAP_MS)
