"""What a game's lesson has to supply. The learner has seat a, and one right move at a time."""

from __future__ import annotations

from spit.screens.lesson_view import AT_ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.controls import Controls
    from spit.screens.layout import Layout
    from spit.screens.lesson_view import Instruction

    # The instruction, then what the hand points at, how far across, and the roles to press. Or no hand.
    Advice = tuple[Instruction, tuple[int, int, tuple[int, ...]] | None]


class Lesson:
    stuck_ms = 0  # for which a spit waits, to be understood

    def __init__(self, controls: Controls, layout: Layout, keys: dict[int, int], held: list[int]) -> None:
        """`keys` has the picture of each of the learner's buttons, by role."""
        self.controls, self.layout, self.keys, self.held = controls, layout, keys, held

    def goal(self) -> Instruction:
        """The instruction for a deal that has not begun."""
        raise NotImplementedError

    def advise(self, now: int) -> Advice:
        """What to show now, between the first count and the round's end. It also moves the other seats."""
        raise NotImplementedError

    def why_not(self, role: int, intent: int, ms: int) -> tuple[Instruction, ...]:
        """The instructions that answer a wrong press, in turn. A fair press has none."""
        raise NotImplementedError

    def point(self, place: int, role: int) -> tuple[int, int, tuple[int, ...]]:
        """The hand that points at a card. `role` is the button that plays it once a cursor is there."""
        controls, layout = self.controls, self.layout
        if controls.way_to(0, place) or not controls.scheme.has_cursor:
            role = controls.role_for(0, place)
        return AT_ROW, layout.row_x(place, controls.referee.table.places) + layout.card_w // 2, (role,)
