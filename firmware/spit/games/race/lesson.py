"""The lesson for classic, four and speed. The far seat has no row, so it only ever spits."""

from __future__ import annotations

from micropython import const

from spit.games import lesson
from spit.play.roles import LEFT, NEXT, RIGHT
from spit.play.schemes import CENTRE as CENTRE_BUTTON
from spit.play.schemes import PLACE, STEP, STEP_BACK, STEP_ON
from spit.play.stages import COUNT, ENDED, PICK, RACE, STUCK, WAIT
from spit.rules import SLAP
from spit.rules.cards import NO_CARD, PACK, RANK_OF
from spit.rules.race import CENTRE, SIDE, STOCK
from spit.rules.table import FINISHED
from spit.screens.slate import AT_MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.controls import Controls

_TURN_MS = const(1800)
_TO_WIN = "win few to none to cup"


class Lesson(lesson.Lesson):
    controls: Controls

    def goal(self) -> str:
        return _TO_WIN if self._is_last() else "goal few to none happy"

    def advise(self, now: int) -> lesson.Advice:
        referee = self.controls.referee
        table, stage = referee.table, referee.stage
        if stage == RACE:
            return self._advise_play(now - referee.stage_at)
        if stage == PICK:
            return "thin heap cross few tick", self._right_pile()
        if stage == WAIT or (stage == COUNT and not table.stuck()):  # as after a pause
            return "wait glass", None
        if stage == STUCK:
            row = " ".join([str(card) for card in table.top[:5] if card != NO_CARD])
            return f"stuck {row} cross", None
        if stage != ENDED:
            card = table.top[STOCK if table.size[STOCK] else SIDE + STOCK]
            hand = AT_MIDDLE, self.layout.cap // 2, ()
            return f"spit {NO_CARD} to {card}", hand if table.size[STOCK] else None
        if table.phase == FINISHED:
            return "win none to cup happy", None
        picked = table.out_picks or table.options & SLAP
        return "fewer happy few heap robot" if picked else "both heap plus few to robot", None

    def why_not(self, role: int, intent: int) -> tuple[str, ...]:
        referee = self.controls.referee
        if referee.stage == WAIT:
            return ("wait glass",)
        if referee.stage == PICK and role != RIGHT and role != NEXT and intent != PLACE:
            return "thick heap to sad", _TO_WIN
        if referee.stage != RACE or intent in (CENTRE_BUTTON, STEP_ON, STEP_BACK):
            return ()
        table, place = referee.table, role if intent == PLACE else self.controls.cursors[0]
        if table.target(place, 0) >= 0:
            return ()
        card, onto = table.top[place], table.top[CENTRE + table.target(self._place(), 0)]
        near = f"near {(onto - 4) % PACK} back {onto} rise {(onto + 4) % PACK}"
        return (near,) if card == NO_CARD else (f"far {onto} cross {card}", near)

    def _is_last(self) -> bool:
        """Whether going out will win the match."""
        table = self.controls.referee.table
        return table.one_round or not (table.size[CENTRE] or table.size[STOCK])

    def _place(self) -> int:
        """Of a card that fits."""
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
            if scheme.has_cursor:
                return f"either {onto} {keys[LEFT]} {card} {keys[RIGHT]} {other}", hand
            words = f"either {keys[RIGHT]} plus {card} to {other}"
            held = self.held[0] >> RIGHT & 1  # a mouse cannot hold one, so the card has its turn anyway
            return words, hand if held or ms // _TURN_MS % 3 == 2 else self._right_pile()
        hand = self.point(place, RIGHT if centre or scheme is STEP else LEFT)
        if table.in_row(0) == 1:
            return (
                f"win {card} to none to cup" if self._is_last() else f"last {onto} rise {card} to none",
                hand,
            )
        way = RANK_OF[card] - RANK_OF[onto]
        if way * way > 1:
            return f"corner {onto - 4} {onto} turn {card} {card + 4}", hand
        words = f"up {onto} rise {card}" if way > 0 else f"down {onto} fall {card}"
        return f"{words} finger {keys[hand[2][0]]}" if scheme.has_cursor else words, hand
