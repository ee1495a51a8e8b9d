"""The lesson for Spoons."""

from __future__ import annotations

from spit.games import lesson
from spit.games.spoons.referee import ON_SPOONS
from spit.play.roles import LEFT, RIGHT
from spit.play.schemes import STEP
from spit.play.stages import RACE
from spit.rules.moves import GRAB, PASS, move_of
from spit.rules.reading import card_named
from spit.rules.spoons import HAND, UNPICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.referee import Referee


class Lesson(lesson.Lesson):
    goal = "Collect four of a kind."

    def words(self, referee: Referee) -> str:  # type: ignore[override]
        if referee.stage != RACE:
            return "Get set..."
        if referee.seats[0].choices >> ON_SPOONS:
            first = self.keys[LEFT] + " then " if self.scheme is STEP else ""
            return f"Four of a kind! Grab a spoon: {first}{self.keys[RIGHT]}"
        return "Pass the odd card. " + self.how_to_press()

    def play_other_seats(self, referee: Referee, now: int) -> None:  # type: ignore[override]
        """They pass as soon as the learner has, and b passes the king that the learner needs."""
        table = referee.table
        if table.picks[0] != UNPICKED and not table.spoons:
            kings = [place for place in range(HAND) if table.top[HAND + place] >= card_named("KC")]
            referee.make(move_of(PASS, 2, 0), now)
            referee.make(move_of(PASS, 1, kings[0] if kings else 0), now)
        elif table.spoons == 1:
            referee.make(move_of(GRAB, 2), now)
