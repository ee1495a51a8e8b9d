"""What a press means in classic, four and speed."""

from __future__ import annotations

from spit.play import controls
from spit.play.referee import GRACE_MS
from spit.play.roles import LEFT, NEXT, RIGHT
from spit.play.schemes import MIDDLE, PLACE, STEP_BACK, STEP_ON, USE_RIGHT
from spit.play.stages import PICK
from spit.rules.race import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.games.race.referee import Referee


class Controls(controls.Controls):
    referee: Referee
    dropped: Callable[[int, int, int], bool] | None = None  # a touch screen's: True if it has sent that card

    def follow(self) -> None:
        controls.Controls.follow(self)
        if self.scheme.has_cursor and self.referee.takes_cards():
            for seat in range(2):
                if not self._worth_pointing_at(seat, self.cursors[seat]):
                    self.step(seat, 1)
                    self.referee.seats[seat].used_place = self.cursors[seat]  # a second press lands here

    def _act_on(self, seat: int, role: int, intent: int, ms: int) -> None:
        """Plays, slaps or steers. The centre pile on a player's left has that seat's number."""
        referee = self.referee
        if intent == PLACE:
            wants_right = self._held[seat] & (1 << LEFT | 1 << RIGHT) == 1 << RIGHT
            if not (self.dropped and self.dropped(seat, role, ms)):
                referee.touch(seat, role, seat ^ wants_right, ms)
        elif referee.stage == PICK and intent != MIDDLE and ms - referee.moved_at <= GRACE_MS:
            referee.idle(seat, -1, ms)  # this button plays cards too, so the press was meant for the race
        elif intent == MIDDLE or not referee.in_play():
            referee.slap(seat, seat ^ (role == RIGHT or role == NEXT), ms)
        elif intent == STEP_ON or intent == STEP_BACK:
            self._steer(seat, intent, ms)
        else:
            referee.touch(seat, self.cursors[seat], seat ^ (intent == USE_RIGHT), ms)

    def _next_place(self, seat: int, place: int, way: int) -> int:
        places = self.referee.table.places
        for _ in range(places):
            place = (place + way) % places
            if self._worth_pointing_at(seat, place):
                break
        return place

    def _worth_pointing_at(self, seat: int, place: int) -> bool:
        table = self.referee.table
        return table.size[seat * SIDE + place] > 0 or (
            self.referee.terms.manual_fills and table.gap(seat) >= 0
        )
