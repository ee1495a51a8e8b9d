"""The lesson for classic, four and speed. The far seat holds nothing that will ever fit."""

from __future__ import annotations

from spit.games import lesson
from spit.play.roles import LEFT, RIGHT
from spit.play.stages import RACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race import RaceGame
    from spit.play.referee import Referee


class Lesson(lesson.Lesson):
    game: RaceGame
    goal = "Be first to play all your cards."

    def words(self, referee: Referee) -> str:
        plays = referee.seats[0].plays
        if referee.is_choosing():
            return f"Wait for the cue. Take the thin pile: {self.keys[LEFT]} or {self.keys[RIGHT]}"
        if referee.stage != RACE:
            return "Nobody can play, so new cards turn up." if plays else "Get set..."
        return (
            "6 goes on 5. " + self.how_to_press(),
            self.game.lesson_tip + " Now go up one!",
            "Cards go up or down by one. Find the next!",
            "An ace goes on a king or a two. Play it!",
            "Play your last cards to go out first!",
        )[min(plays, 4)]
