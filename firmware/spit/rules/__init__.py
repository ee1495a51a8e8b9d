"""The games and their options. Nothing in this package knows of clocks, keys or pixels."""

from __future__ import annotations

from micropython import const

from spit import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.table import Table

# A game's number is its place here, and an option's bit is its place below. Saves hold both: only append.
GAMES = ("classic", "four", "speed", "spoons")
SPOONS = const(3)

OPTIONS = ("slap", "stack", "doubles", "three")
SLAP = const(1)
STACK = const(2)
DOUBLES = const(4)
THREE = const(8)

OPTIONS_OF = (SLAP | STACK | DOUBLES, SLAP | STACK | DOUBLES, DOUBLES, THREE)
MAX_SEED = const(0x3FFFFFFF)


def option_names(options: int) -> list[str]:
    return [name for bit, name in enumerate(OPTIONS) if options >> bit & 1]


def new_table(game: int, options: int, seed: int) -> Table:
    """A table with no cards on it yet. Only this game's module is loaded."""
    table: Table = load("rules", GAMES[game]).Game(game, options, seed)
    return table
