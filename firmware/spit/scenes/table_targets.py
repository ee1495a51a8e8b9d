"""What can be chosen at the table, and where. A board never asks."""

from __future__ import annotations

from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.stages import READY
from spit.scenes.scene import Target
from spit.screens import sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.controls import Controls
    from spit.screens.layout import Layout
    from spit.screens.panel import Box
    from spit.screens.pause import PauseView


def at_the_table(controls: Controls, layout: Layout) -> list[Target]:
    referee, found = controls.referee, []
    people = [seat for seat in range(2) if not referee.seats[seat].level]
    top = layout.height // 2 if len(people) != 1 else 0
    room = 0, top, layout.width, layout.height - top
    if referee.unattended:
        return [Target(PAUSE, seat, room, RIGHT) for seat in range(2)]
    if referee.stage == READY:
        return [Target(sheets.SAY_PRESS, seat, room, RIGHT) for seat in people]
    border = (layout.lane_y + layout.row_y) // 2
    reach = min(layout.width // 2, max(3 * layout.centre_w // 2, 3 * layout.pitch // 2))
    reaching = [seat for seat in people if referee.may_reach(seat)]
    top = layout.height // 2 if len(reaching) > 1 else layout.height - border  # nobody else could mean it
    for seat in people:
        for place in range(referee.table.places):
            left = layout.row_x(place, referee.table.places) + (layout.card_w - layout.pitch) // 2
            box = left, border, layout.pitch, layout.height - border
            found.append(_place(controls, place, seat, place, box))
        for role in (LEFT, RIGHT) if seat in reaching else ():
            box = layout.width // 2 - reach * (role == LEFT), top, reach, border - top
            if controls.middle_place < 0 or not controls.scheme.has_cursor:
                found.append(Target(role, seat, box, role))
            else:
                found.append(_place(controls, role, seat, controls.middle_place, box))
    return found


def _place(controls: Controls, id: int, seat: int, place: int, box: Box) -> Target:
    return Target(id, seat, box, controls.role_for(seat, place), not controls.way_to(seat, place))


def in_a_pause(controls: Controls, views: dict[int, PauseView]) -> list[Target]:
    pause, scheme, found = controls.paused, controls.scheme, []
    for seat in sorted(views):
        for choice in range(pause.first(seat), pause.last(seat) + 1):
            at_once = choice == pause.pointed_at[seat]
            role = scheme.menu_pick if at_once else scheme.menu_down
            found.append(Target(sheets.CHOICE + choice, seat, views[seat].box(choice), role, at_once))
    return found
