"""Two faces, with the reader's on the left. Between them go their names, or who led after each round."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.play.outcome import LEVEL
from spit.screens.colours import FELT, MINT, SEAT_COLOURS, SHADE
from spit.screens.faces import draw_face
from spit.screens.text import FROM_LEFT, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.outcome import Outcome
    from spit.play.terms import Terms
    from spit.screens.ends import Ends
    from spit.screens.layout import Layout
    from spit.screens.text import Said


def reach(layout: Layout) -> int:
    """From the middle of the screen to the middle of a face."""
    return min((layout.width - layout.face) // 2 - 2 * layout.line, 5 * layout.card_w // 2)


def height(ends: Ends) -> int:
    return max(ends.panel.layout.face, 2 * ends.text.height)


def names(ends: Ends, terms: Terms, seat: int, y: int, saids: list[Said], winners: list[int]) -> None:
    """`saids` has each seat's words. If they are too long to be side by side, the other end's go above."""
    text, room = (
        ends.text,
        _faces(ends, terms, seat, y + (height(ends) - ends.panel.layout.face) // 2, winners),
    )
    apart = text.height // 2 * (text.width(saids[0]) + text.width(saids[1]) + text.height > 2 * room)
    y += (height(ends) - text.height) // 2
    text.draw(saids[seat], ends.middle - room, y + apart, SEAT_COLOURS[seat], FELT, FROM_LEFT)
    text.draw(saids[1 - seat], ends.middle + room, y - apart, SEAT_COLOURS[1 - seat], FELT, FROM_RIGHT)


def draw(ends: Ends, outcome: Outcome, seat: int) -> None:
    """A bar for each round, in the leader's colour: up for the reader, and down for the other."""
    panel, layout, story = ends.panel, ends.panel.layout, outcome.story
    y, line = ends.next_line(layout.face), max(1, layout.line - 1)
    room, half = _faces(ends, outcome.terms, seat, y, outcome.winners), layout.face // 2 - 2 * line
    if not story:
        return
    panel.fill(ends.middle - room, y, 2 * room, layout.face, SHADE)
    y += layout.face // 2
    step = min(2 * layout.face, 2 * (room - line) // len(story))
    x, most = ends.middle - step * len(story) // 2, max([abs(lead - LEVEL) for lead in story] + [3])
    for lead in story:
        mine = LEVEL - lead if seat else lead - LEVEL
        bar = (abs(mine) * half + most - 1) // most
        top, colour = y - bar * (mine > 0), SEAT_COLOURS[seat ^ (mine < 0)]
        panel.fill(x, top - line, step - line * (step > 2), bar + 2 * line, colour if mine else MINT)
        x += step


def _faces(ends: Ends, terms: Terms, seat: int, y: int, winners: list[int]) -> int:
    """Returns half the room between them."""
    layout = ends.panel.layout
    for side in range(2):
        x = ends.middle + (2 * side - 1) * reach(layout)
        draw_face(
            ends.panel, terms, seat ^ side, pictures.GLAD if seat ^ side in winners else pictures.CALM, x, y
        )
    return reach(layout) - layout.face // 2 - 2 * layout.line
