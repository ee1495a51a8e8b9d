"""Points out the two buttons that pick a pile, to someone who has pressed another or is hesitating."""

from __future__ import annotations

from spit.catalogue.pictures import KEYCAP, QUIET
from spit.screens.colours import FELT, GOLD
from spit.screens.panel import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel


def show(panel: Panel, seat: int, caps: list[int] | None) -> None:
    """Draws the two buttons' caps at either end of the seat's banner. With no caps, it takes them away."""
    layout, reach = panel.layout, panel.find(QUIET)[WIDTH] // 2
    width, height = panel.find(KEYCAP)[WIDTH : HEIGHT + 1]
    reach = min(reach, layout.width // 2 - layout.face - width - 2 * layout.line)  # clear of a face
    edge = max(1, layout.line - 1)
    y = (layout.lane_y + layout.row_y - height) // 2
    panel.face(seat)
    for side in range(2):
        x = layout.width // 2 + (reach + 2 * layout.line if side else -reach - 2 * layout.line - width)
        if caps:
            panel.draw(KEYCAP + caps[side], x, y)
            panel.surround((x + edge, y + edge, width - 2 * edge, height - 2 * edge), GOLD, edge)
        else:
            panel.fill(x, y, width, height, FELT)
