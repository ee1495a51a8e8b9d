"""Which card the device moves into an empty place."""

from __future__ import annotations

from spit.rules.cards import RANK_OF
from spit.rules.race import CENTRE, SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.race import Race


def deepest(table: Race, seat: int, but: int, spare_runs: bool) -> int:
    """The place to fill from, or -1. `but` has a bit for each that is to be left alone."""
    top, size, side = table.top, table.size, seat * SIDE
    spared = _ranks_in_runs(table, side) if spare_runs else 0
    found, most = -1, 1
    for place in range(4, -1, -1):
        if size[side + place] > most and not (but >> place | spared >> RANK_OF[top[side + place]]) & 1:
            found, most = place, size[side + place]
    return found


def _ranks_in_runs(table: Race, side: int) -> int:
    """A bit for each rank that fits, now or after other cards on show, and so may be about to be pressed."""
    top, follows = table.top, table.follows
    ranks, known = follows[top[CENTRE]] | follows[top[CENTRE + 1]], 0
    while ranks != known:
        known = ranks
        for pile in range(side, side + 5):
            if ranks >> RANK_OF[top[pile]] & 1:
                ranks |= follows[top[pile]]
    return ranks
