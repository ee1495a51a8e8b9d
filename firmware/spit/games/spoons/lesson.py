"""The lesson for Spoons. The learner is the first to a spoon, and in the second deal has to follow seat b."""

from __future__ import annotations

from micropython import const

from spit.catalogue import words
from spit.catalogue.pictures import (
    LETTERS,
    SIGN_CROSS,
    SIGN_CUP,
    SIGN_EYE,
    SIGN_FINGER,
    SIGN_HAPPY,
    SIGN_ROBOT,
    SIGN_SAD,
    SIGN_SPOON,
    SIGN_TICK,
    SIGN_TO,
)
from spit.games import lesson
from spit.games.spoons.referee import ON_SPOONS
from spit.play.roles import LEFT, RIGHT
from spit.play.schemes import MIDDLE, PLACE, STEP, STEP_BACK, STEP_ON, USE_RIGHT
from spit.play.stages import ENDED, RACE
from spit.rules.moves import GRAB, PASS, move_of
from spit.rules.spoons import HAND, UNPICKED
from spit.rules.table import FINISHED
from spit.screens.lesson_view import AT_MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spoons.controls import Controls
    from spit.screens.lesson_view import Instruction

_ODD = const(2)  # the place of the card that each seat passes
_THINK_MS = const(700)
_KING = const(48)  # the first of the four
_KINGS = _KING, _KING + 1, _KING + 2, _KING + 3, SIGN_SPOON
_AFTER_THEM = SIGN_ROBOT, SIGN_SPOON, SIGN_TO, SIGN_HAPPY, SIGN_SPOON
_WATCH = words.TELL_WATCH, SIGN_EYE, SIGN_TO, SIGN_SPOON
_TOO_SOON = words.TELL_TOO_SOON, SIGN_SPOON, SIGN_TO, LETTERS + 1, SIGN_SAD


class Lesson(lesson.Lesson):
    controls: Controls

    def goal(self) -> Instruction:
        return (
            _WATCH if self.controls.referee.table.alike(1, 0) == HAND else (words.TELL_FOUR_ALIKE,) + _KINGS
        )

    def advise(self, now: int) -> lesson.Advice:
        referee, layout = self.controls.referee, self.layout
        table = referee.table
        if table.phase == FINISHED:
            return (words.TELL_FEWEST_WINS, LETTERS + 4, SIGN_SAD, LETTERS, SIGN_CUP), None
        if referee.stage == ENDED:
            return (words.TELL_A_LETTER, SIGN_ROBOT, SIGN_SPOON, SIGN_CROSS, SIGN_TO, LETTERS + 1), None
        if referee.stage != RACE:
            return self.goal(), None
        if table.may_grab(0):
            role = LEFT if self.controls.scheme is STEP and self.controls.cursors[0] != ON_SPOONS else RIGHT
            instruction: Instruction = (words.TELL_GRAB,) + (_AFTER_THEM if table.spoons else _KINGS)
            return instruction, (AT_MIDDLE, layout.width // 2, (role,))
        if table.spoons or table.alike(1, 0) == HAND:
            if now > max(referee.stage_at, referee.moved_at) + _THINK_MS:
                referee.make(move_of(GRAB, 1), now)
            return (words.TELL_GRAB,) + _KINGS if table.spoons & 1 else _WATCH, None
        instruction = (words.TELL_PASS_THE_ODD, table.top[_ODD], SIGN_TO, SIGN_ROBOT)
        if table.picks[0] == UNPICKED:
            hand = self.point(_ODD, RIGHT if self.controls.scheme is STEP else LEFT)
            if self.controls.scheme.has_cursor:
                instruction += SIGN_FINGER, self.keys[hand[2][0]]
            return instruction, hand
        if now > referee.moved_at + _THINK_MS:
            referee.make(move_of(PASS, 2, _ODD), now)
            referee.make(move_of(PASS, 1, _ODD), now)
        return instruction, None

    def why_not(self, role: int, intent: int, ms: int) -> tuple[Instruction, ...]:
        referee = self.controls.referee
        table, place = referee.table, role if intent == PLACE else self.controls.cursors[0]
        if referee.stage != RACE or intent == STEP_ON or intent == STEP_BACK or table.spoons & 1:
            return ()
        if intent == MIDDLE or intent == USE_RIGHT or (intent != PLACE and place == ON_SPOONS):
            return () if table.may_grab(0) else (_TOO_SOON, self.goal())
        if table.may_grab(0) or table.alike(1, 0) == HAND:
            return (self.goal(),)
        if place == _ODD or table.picks[0] != UNPICKED:
            return ()
        kings = tuple([card for card in table.top[:HAND] if card >= _KING])
        return (words.TELL_KEEP_THESE,) + kings + (SIGN_TICK,), self.goal()
