"""What can be chosen at the table, and where. A board never asks."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.stages import READY
from spit.scenes.scene import Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.controls import Controls
    from spit.screens.layout import Layout
    from spit.screens.panel import Box


def at_the_table(controls: Controls, layout: Layout) -> list[Target]:
    """Each person's cards and centre piles. A centre pile is listed once for each seat that may reach it."""
    referee, found = controls.referee, []
    people = [seat for seat in range(2) if not referee.seats[seat].level]
    if referee.unattended:
        top = layout.height // 2
        return [Target(PAUSE, seat, (0, top, layout.width, top), RIGHT) for seat in range(2)]
    for seat in people:
        if referee.stage == READY:
            box = layout.width // 2 - layout.card_w, layout.banner_y, 2 * layout.card_w, layout.banner_h
            found.append(Target(pictures.SAY_PRESS, seat, box, RIGHT))
        for place in range(referee.table.places):
            box = layout.row_x(place, referee.table.places), layout.row_y, layout.card_w, layout.card_h
            found.append(_place(controls, place, seat, place, box))
        for role in (LEFT, RIGHT) if referee.may_reach(seat) and referee.stage != READY else ():
            box = _half_of_the_middle(controls, layout, role)
            if controls.middle_place < 0 or not controls.scheme.has_cursor:
                found.append(Target(role, seat, box, role))
            else:
                found.append(_place(controls, role, seat, controls.middle_place, box))
    return found


def _half_of_the_middle(controls: Controls, layout: Layout, role: int) -> Box:
    """The box of a centre pile, or of half of the spoons."""
    left, width = layout.centre_x, layout.centre_w
    if controls.middle_place >= 0:
        left, width = layout.row_x(1), layout.width // 2 - layout.row_x(1)
    return left if role == LEFT else layout.width - left - width, layout.centre_y, width, layout.centre_h


def _place(controls: Controls, id: int, seat: int, place: int, box: Box) -> Target:
    return Target(id, seat, box, controls.role_for(seat, place), not controls.way_to(seat, place))
