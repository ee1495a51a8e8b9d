"""What a press means in Spoons."""

from __future__ import annotations

from spit.games.spoons.referee import ON_SPOONS
from spit.play import controls
from spit.play.schemes import MIDDLE, PLACE, STEP, STEP_BACK, STEP_ON, USE_RIGHT
from spit.rules.spoons import HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee


class Controls(controls.Controls):
    referee: Referee
    middle_place = ON_SPOONS

    def _act_on(self, seat: int, role: int, intent: int, ms: int) -> None:
        if intent == PLACE:
            self.referee.pick(seat, role, ms)
        elif intent == STEP_ON or intent == STEP_BACK:
            self._steer(seat, intent, ms)
        elif intent == MIDDLE or intent == USE_RIGHT or self.cursors[seat] == ON_SPOONS:
            self.referee.grab(seat, ms)
        else:
            self.referee.pick(seat, self.cursors[seat], ms)

    def _next_place(self, seat: int, place: int, way: int) -> int:
        if self.scheme is not STEP:
            return (place + way) % HAND
        # With no button for grabbing, the cursor visits the spoons.
        return ON_SPOONS if self.referee.table.may_grab(seat) else (place + 1) % (HAND + 1)
