"""From presses to moves: races, lock-outs, counts and computer players. Time is passed in, as ms."""

from __future__ import annotations

from micropython import const

from spit import load
from spit.rules import SPOONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.rules.table import Table

NEVER = const(0x1FFFFFFF)  # as a time


def new_match(table: Table, setup: bytearray, scheme: int, held: list[int]) -> Referee:
    """A match that deals at its first tick. Only the modules that it needs are loaded."""
    controls, computer = ("spoons", "spooner") if table.game == SPOONS else ("race", "racer")
    match: Referee = load("play", controls).Match(table, setup, scheme, held)
    for seat in range(table.seats):
        if match.seats[seat].level:
            match.computers.append(load("play", computer).Player(match, seat))
    return match
