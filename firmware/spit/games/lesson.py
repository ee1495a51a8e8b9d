"""What a game's lesson has to supply. The learner has seat a, and one right move at a time."""

from __future__ import annotations

from spit.play.roles import BACK, LEFT, NEXT, RIGHT
from spit.play.schemes import STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games import Game
    from spit.play.referee import Referee
    from spit.play.schemes import Scheme


class Lesson:
    goal = ""

    def __init__(self, game: Game, scheme: Scheme, keys: dict[int, str]) -> None:
        """`keys` has what to call the learner's buttons, by role."""
        self.game, self.scheme, self.keys = game, scheme, keys

    def words(self, referee: Referee) -> str:
        """What to say from the first count to the end of the round."""
        raise NotImplementedError

    def play_other_seats(self, referee: Referee, now: int) -> None:
        pass

    def how_to_press(self) -> str:
        keys = self.keys
        if not self.scheme.has_cursor:
            return "Press the button with its colour."
        if self.scheme is STEP:
            return f"Point with {keys[LEFT]} and press {keys[RIGHT]}"
        return f"Point with {keys[BACK]} {keys[NEXT]} and press {keys[LEFT]}"
