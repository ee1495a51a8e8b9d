"""A made-up five-year-old. She knows nothing of lock-outs, but cannot read a card that is face down."""

import functools

from host_tools.arena.people import Hands, Honest
from spit.play.schemes import PLACE, USE, USE_LEFT, USE_RIGHT
from spit.play.stages import COUNT, ENDED, PAUSED
from spit.rules.race import Race

HOLD_MS = 80, 600
LONG_HOLD_MS, LONG_HOLDS = 1500, 0.1
AGAIN_MS, AGAINS = (150, 400), 2  # after letting go of a button that did nothing
BOTH_HANDS, SECOND_HAND_MS = 0.1, (0, 120)
EXCITED = 0.25  # the share of counts, and of ends of rounds, at which she drums
DRUM_MS, BEATS = 200, (5, 12)


class Child(Honest):
    """Is wrong one time in four, presses again, holds buttons, uses both hands, and drums."""

    slips = 0.25
    step_ms = 350

    def __init__(self, hands: Hands, number: float) -> None:
        super().__init__(hands, number)
        self._stage = 0

    def notice(self) -> None:
        super().notice()
        hands, stage = self.hands, self.hands.referee.stage
        if stage != self._stage and stage in (COUNT, ENDED) and hands.luck.random() < EXCITED:
            for beat in range(hands.luck.randint(*BEATS)):
                hands.after(DRUM_MS * (1 + beat), functools.partial(self._any_button, HOLD_MS[0]))
        self._stage = stage

    def _is_held_up(self) -> bool:
        return self.hands.referee.hidden

    def _use(self, role: int) -> None:
        hands, luck = self.hands, self.hands.luck
        hold_ms = LONG_HOLD_MS if luck.random() < LONG_HOLDS else luck.randint(*HOLD_MS)
        if luck.random() < BOTH_HANDS:
            hands.after(luck.randint(*SECOND_HAND_MS), lambda: self._any_button(hold_ms))
        self._press_until_it_works(role, hold_ms, AGAINS, self._fits(role))

    def _press_until_it_works(self, role: int, hold_ms: int, agains: int, meant: bool) -> None:
        hands = self.hands
        if not self._push(role, hold_ms, meant) and agains:
            again = functools.partial(
                self._press_until_it_works, role, hands.luck.randint(*HOLD_MS), agains - 1, meant
            )
            hands.after(hold_ms + hands.luck.randint(*AGAIN_MS), again)

    def _any_button(self, hold_ms: int) -> None:
        self._push(self.hands.luck.choice(list(self.hands.scheme.intents)), hold_ms, False)

    def _push(self, role: int, hold_ms: int, meant: bool) -> bool:
        """Presses, and returns whether a card moved. `meant` is whether she had found that it fits."""
        hands, journal = self.hands, self.hands.referee.journal
        if hands.referee.stage == PAUSED or hands.holds(role):
            return False
        fits, moves = self._fits(role), journal.count
        hands.tap(role, hold_ms)
        moved = journal.count > moves
        if fits:
            hands.tally.fitting.append(moved)
        if fits and meant:
            hands.tally.right.append(moved)
        return moved

    def _fits(self, role: int) -> bool:
        """Whether this button is for a card that the rules would let her play now, in a count or not."""
        hands, table = self.hands, self.hands.referee.table
        intent = hands.scheme.intents[role]
        if not (isinstance(table, Race) and hands.referee.in_play()):
            return False
        place = role if intent == PLACE else hands.match.controls.cursors[hands.seat]
        return intent in (PLACE, USE, USE_LEFT, USE_RIGHT) and table.playable(hands.seat) >> place & 1 > 0
