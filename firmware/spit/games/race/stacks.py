"""Chooses the move for a press with the `stack` option. Each makes progress, so stacking has to end."""

from __future__ import annotations

from micropython import const

from spit.rules.cards import RANK_OF
from spit.rules.moves import MOVE, move_of
from spit.rules.race import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.race import Race

POINTLESS = const(-1)


def stack(table: Race, seat: int, place: int) -> int:
    """The move for a press here: 0 if no card matches, POINTLESS if moving it would gain nothing."""
    side, found = seat * SIDE, 0
    for other in range(table.places):
        if table.can_stack(side + place, side + other):
            if _gains(table, seat, place, other):
                return move_of(MOVE, seat, place, other)
            if _gains(table, seat, other, place):
                found = move_of(MOVE, seat, other, place)
            found = found or POINTLESS
    return found


def any_stack(table: Race) -> bool:
    for seat in range(2):
        for place in range(table.places):
            if stack(table, seat, place) > 0:
                return True
    return False


def kept_from_fills(table: Race, seat: int) -> int:
    """A bit for each place with a stack on top, unless the row has nothing else to fill from."""
    stacked = 0
    for place in range(table.places):
        stacked |= (_run(table, seat * SIDE + place) > 1) << place
    return stacked if _plain_spare(table, seat, -1) else 0


def _gains(table: Race, seat: int, source: int, target: int) -> bool:
    side = seat * SIDE
    if table.size[side + source] == 1:
        # It uncovers nothing, so the gap that it leaves has to.
        return table.fills and _plain_spare(table, seat, target)
    run = _run(table, side + source)
    return run == 1 or run <= _run(table, side + target)


def _plain_spare(table: Race, seat: int, but: int) -> bool:
    for place in range(table.places):
        if place != but and table.size[seat * SIDE + place] > 1 and _run(table, seat * SIDE + place) == 1:
            return True
    return False


def _run(table: Race, pile: int) -> int:
    """How many cards at the top of a pile have the same rank."""
    card, run = table.top[pile], 0
    rank = RANK_OF[card]
    while run < table.size[pile] and RANK_OF[card] == rank:
        card, run = table.under(card), run + 1
    return run
