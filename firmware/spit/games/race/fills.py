"""Which card the device moves into an empty place."""

from __future__ import annotations

from spit.rules.race import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.race import Race


def deepest(table: Race, seat: int, but: int, even_with_a_play: bool) -> int:
    """The place to fill from, or -1. `but` has a bit for each that is to be left alone."""
    size, side = table.size, seat * SIDE
    found, most = -1, 1
    for place in range(4, -1, -1):
        deeper = size[side + place] > most and not but >> place & 1
        if deeper and (even_with_a_play or table.target(side + place, 0) < 0):
            found, most = place, size[side + place]
    return found
