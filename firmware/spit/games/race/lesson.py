"""The lesson for classic, four and speed. The far seat has no row, so it only ever spits."""

from __future__ import annotations

from micropython import const

from spit.catalogue import words
from spit.catalogue.pictures import (
    SIGN_CROSS,
    SIGN_CUP,
    SIGN_FALL,
    SIGN_FEW,
    SIGN_FINGER,
    SIGN_GLASS,
    SIGN_HAPPY,
    SIGN_HEAP,
    SIGN_NONE,
    SIGN_PLUS,
    SIGN_RISE,
    SIGN_RISE_BACK,
    SIGN_ROBOT,
    SIGN_SAD,
    SIGN_TICK,
    SIGN_TO,
    SIGN_TURN,
)
from spit.games import lesson
from spit.play.roles import LEFT, NEXT, RIGHT
from spit.play.schemes import MIDDLE, PLACE, STEP, STEP_BACK, STEP_ON
from spit.play.seat import LOCKED
from spit.play.stages import COUNT, ENDED, PICK, RACE, STUCK, WAIT
from spit.rules import SLAP
from spit.rules.cards import NO_CARD, PACK, RANK_OF
from spit.rules.race import CENTRE, SIDE, STOCK
from spit.rules.table import FINISHED
from spit.screens.lesson_view import AT_MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.controls import Controls
    from spit.screens.lesson_view import Instruction

_TURN_MS = const(1800)
_ORDER_MS = const(3000)
_THE_ORDER = words.TELL_THE_ORDER, 39, 43, 47, 51, 3  # of spades
_TO_PLAY = words.TELL_PLAY_YOUR_CARDS, SIGN_FEW, SIGN_TO, SIGN_NONE, SIGN_HAPPY
_TO_WIN = words.TELL_NO_CARDS_WINS, SIGN_FEW, SIGN_TO, SIGN_NONE, SIGN_TO, SIGN_CUP
_WAIT = words.TELL_WAIT, SIGN_GLASS


class Lesson(lesson.Lesson):
    controls: Controls
    stuck_ms = 2 * _TURN_MS

    def goal(self) -> Instruction:
        return _TO_WIN if self._is_last() else _TO_PLAY

    def advise(self, now: int) -> lesson.Advice:
        referee = self.controls.referee
        table, stage = referee.table, referee.stage
        if stage == RACE:
            return self._advise_play(now - referee.stage_at)
        if stage == PICK:
            return (words.TELL_TAKE_THE_THIN, SIGN_HEAP, SIGN_CROSS, SIGN_FEW, SIGN_TICK), self._right_pile()
        if stage == WAIT or (stage == COUNT and not table.stuck()):  # as after a pause
            return _WAIT, None
        if stage == STUCK and now >= referee.stage_at + _TURN_MS:
            return (
                words.TELL_WRONG_WAITS,
                min(table.top[:5]),
                SIGN_CROSS,
                SIGN_TO,
                NO_CARD,
                SIGN_GLASS,
            ), None
        if stage == STUCK:
            row = tuple([card for card in table.top[:5] if card != NO_CARD])
            return (words.TELL_NOTHING_FITS,) + row + (SIGN_CROSS,), None
        if stage != ENDED:
            card = table.top[STOCK if table.size[STOCK] else SIDE + STOCK]
            hand = (AT_MIDDLE, self.layout.cap // 2, ()) if table.size[STOCK] else None
            return (words.TELL_SPIT_A_CARD, NO_CARD, SIGN_TO, card), hand
        if table.phase == FINISHED:
            return (words.TELL_NO_CARDS_WINS, SIGN_NONE, SIGN_TO, SIGN_CUP, SIGN_HAPPY), None
        if table.out_picks or table.options & SLAP:
            return (words.TELL_YOU_HAVE_FEWER, SIGN_HAPPY, SIGN_FEW, SIGN_HEAP, SIGN_ROBOT), None
        return (words.TELL_THEY_GET_BOTH, SIGN_HEAP, SIGN_PLUS, SIGN_FEW, SIGN_TO, SIGN_ROBOT), None

    def why_not(self, role: int, intent: int, ms: int) -> tuple[Instruction, ...]:
        referee = self.controls.referee
        if referee.stage == WAIT:
            return (_WAIT,)
        if referee.stage == PICK and role != RIGHT and role != NEXT and intent != PLACE:
            return (words.TELL_TOO_MANY, SIGN_HEAP, SIGN_TO, SIGN_SAD), _TO_WIN
        if referee.stage != RACE or intent in (MIDDLE, STEP_ON, STEP_BACK):
            return ()
        table, place = referee.table, role if intent == PLACE else self.controls.cursors[0]
        if table.target(place, 0) >= 0:
            return ()
        card, onto = table.top[place], table.top[CENTRE + table.target(self._place(), 0)]
        down, up = (onto - 4) % PACK, (onto + 4) % PACK
        near = words.TELL_ONE_DOWN_OR_UP, down, SIGN_RISE_BACK, onto, SIGN_RISE, up
        if card == NO_CARD:
            return (near,)
        if referee.seats[0].state != LOCKED:
            referee.seats[0].lock_out(ms)
            referee.changes += 1
        return (words.TELL_NO_FIT, onto, SIGN_CROSS, card), near

    def _is_last(self) -> bool:
        """Whether going out will win the match."""
        table = self.controls.referee.table
        return table.one_round or not (table.size[CENTRE] or table.size[STOCK])

    def _place(self) -> int:
        """The place of a card that fits."""
        table = self.controls.referee.table
        return min([place for place in range(5) if table.target(place, 0) >= 0] or [0])

    def _right_pile(self) -> tuple[int, int, tuple[int, ...]]:
        layout = self.layout
        return AT_MIDDLE, layout.width - layout.centre_x - layout.centre_w // 2, (RIGHT,)

    def _advise_play(self, ms: int) -> lesson.Advice:
        table, scheme = self.controls.referee.table, self.controls.scheme
        keys, place = self.keys, self._place()
        centre = table.target(place, 0)
        card, onto = table.top[place], table.top[CENTRE + centre]
        if centre != table.target(place, 1) and scheme is not STEP:
            other, hand = table.top[CENTRE + 1], self.point(place, RIGHT)
            if scheme.drags:
                return (words.TELL_DRAG, SIGN_FINGER, card, SIGN_TO, other), hand
            if scheme.has_cursor:
                return (words.TELL_CHOOSE_A_PILE, onto, keys[LEFT], card, keys[RIGHT], other), hand
            instruction: Instruction = (
                words.TELL_CHOOSE_A_PILE,
                keys[RIGHT],
                SIGN_PLUS,
                card,
                SIGN_TO,
                other,
            )
            held = self.held[0] >> RIGHT & 1  # a mouse cannot hold one, so the card has its turn anyway
            return instruction, hand if held or ms // _TURN_MS % 3 == 2 else self._right_pile()
        hand = self.point(place, RIGHT if centre or scheme is STEP else LEFT)
        if table.in_row(0) == 1 and self._is_last():
            return (words.TELL_NO_CARDS_WINS, card, SIGN_TO, SIGN_NONE, SIGN_TO, SIGN_CUP), hand
        if table.in_row(0) == 1:
            return (words.TELL_GO_OUT, onto, SIGN_RISE, card, SIGN_TO, SIGN_NONE), hand
        way = RANK_OF[card] - RANK_OF[onto]
        if way * way > 1 and ms < _ORDER_MS and not self.controls.referee.terms.numbers[0]:
            return _THE_ORDER, None
        if way * way > 1:
            return (words.TELL_ROUND_THE_CORNER, onto - 4, onto, SIGN_TURN, card, card + 4), hand
        instruction = (
            (words.TELL_ONE_UP, onto, SIGN_RISE, card)
            if way > 0
            else (words.TELL_ONE_DOWN, onto, SIGN_FALL, card)
        )
        return instruction + (SIGN_FINGER, keys[hand[2][0]]) if scheme.has_cursor else instruction, hand
