"""The lesson for Spoons. The learner is the first to a spoon, and in the second deal has to follow seat b."""

from __future__ import annotations

from micropython import const

from spit.games import lesson
from spit.games.spoons.referee import ON_SPOONS
from spit.play.roles import LEFT, RIGHT
from spit.play.schemes import CENTRE, PLACE, STEP, STEP_BACK, STEP_ON, USE_RIGHT
from spit.play.stages import ENDED, RACE
from spit.rules.moves import GRAB, PASS, move_of
from spit.rules.spoons import HAND, UNPICKED
from spit.rules.table import FINISHED
from spit.screens.sheets import LETTERS
from spit.screens.slate import AT_MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.controls import Controls

_ODD = const(2)  # the place of the card that each seat passes
_THINK_MS = const(700)
_KING = const(48)  # the first of the four
_KINGS = "48 49 50 51 spoon"
_WATCH = "watch eye to spoon"


class Lesson(lesson.Lesson):
    controls: Controls

    def goal(self) -> str:
        return _WATCH if self.controls.referee.table.alike(1, 0) == HAND else "alike " + _KINGS

    def advise(self, now: int) -> lesson.Advice:
        referee, layout = self.controls.referee, self.layout
        table = referee.table
        if table.phase == FINISHED:
            return f"fewest {LETTERS + 4} sad {LETTERS} cup", None
        if referee.stage == ENDED:
            return f"letter robot spoon cross to {LETTERS + 1}", None
        if referee.stage != RACE:
            return self.goal(), None
        if table.may_grab(0):
            role = LEFT if self.controls.scheme is STEP and self.controls.cursors[0] != ON_SPOONS else RIGHT
            words = "grab robot spoon to happy spoon" if table.spoons else "grab " + _KINGS
            return words, (AT_MIDDLE, layout.width // 2, (role,))
        if table.spoons or table.alike(1, 0) == HAND:
            if now > max(referee.stage_at, referee.moved_at) + _THINK_MS:
                referee.make(move_of(GRAB, 1), now)
            return "grab " + _KINGS if table.spoons & 1 else _WATCH, None
        words = f"odd {table.top[_ODD]} to robot"
        if table.picks[0] == UNPICKED:
            hand = self.point(_ODD, RIGHT if self.controls.scheme is STEP else LEFT)
            if self.controls.scheme.has_cursor:
                words += f" finger {self.keys[hand[2][0]]}"
            return words, hand
        if now > referee.moved_at + _THINK_MS:
            referee.make(move_of(PASS, 2, _ODD), now)
            referee.make(move_of(PASS, 1, _ODD), now)
        return words, None

    def why_not(self, role: int, intent: int) -> tuple[str, ...]:
        referee = self.controls.referee
        table, place = referee.table, role if intent == PLACE else self.controls.cursors[0]
        if referee.stage != RACE or intent == STEP_ON or intent == STEP_BACK or table.spoons & 1:
            return ()
        if intent == CENTRE or intent == USE_RIGHT or (intent != PLACE and place == ON_SPOONS):
            return () if table.may_grab(0) else (f"soon spoon to {LETTERS + 1} sad", self.goal())
        if table.may_grab(0) or table.alike(1, 0) == HAND:
            return (self.goal(),)
        if place == _ODD or table.picks[0] != UNPICKED:
            return ()
        kings = [str(card) for card in table.top[:HAND] if card >= _KING]
        return "keep " + " ".join(kings) + " tick", self.goal()
