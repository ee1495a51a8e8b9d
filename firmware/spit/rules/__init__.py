"""The games and their options. Nothing in this package knows of clocks, keys or pixels."""

from __future__ import annotations

from micropython import const

from spit.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.table import Table

# An option's bit is its place here, and a game's number is its place below. Saves hold both: only append.
OPTIONS = ("slap", "stack", "doubles", "three", "outright", "even")
SLAP = const(1)
STACK = const(2)
DOUBLES = const(4)
THREE = const(8)
OUTRIGHT = const(16)
EVEN = const(32)

# Each game's name, the options that its players choose, those that the device adds to a record, and whether
# one deal settles a match.
_GAMES = (
    ("classic", SLAP | STACK | DOUBLES, EVEN, False),
    ("four", SLAP | STACK | DOUBLES, EVEN, False),
    ("speed", DOUBLES, EVEN, True),
    ("spoons", THREE, OUTRIGHT | EVEN, False),
)
GAMES = tuple([game[0] for game in _GAMES])
OPTIONS_OF = tuple([game[1] for game in _GAMES])
ADDED_TO = tuple([game[2] for game in _GAMES])
ONE_DEAL = tuple([game[3] for game in _GAMES])

MAX_SEED = const(0x3FFFFFFF)


def option_names(options: int) -> list[str]:
    return [name for bit, name in enumerate(OPTIONS) if options >> bit & 1]


def new_table(game: int, options: int, seed: int) -> Table:
    """A table with no cards on it yet. Only this game's module is loaded."""
    table: Table = load("rules." + GAMES[game]).Game(game, options, seed)
    return table
