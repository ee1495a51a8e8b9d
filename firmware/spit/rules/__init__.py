"""The games and their options. Nothing in this package knows of clocks, keys or pixels."""

from __future__ import annotations

from micropython import const

from spit.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.table import Table

# A game's number is its place here, and an option's bit is its place below. Saves hold both: only append.
GAMES = ("classic", "four", "speed", "spoons")
ONE_DEAL = tuple([game in ("speed",) for game in GAMES])  # whether one deal settles a match
_ENTRIES: list[tuple[str, list[int], str, str]] = []


def _option(name: str, games: str, label: str = "", meaning: str = "") -> int:
    """Adds an option, and returns its bit. A house rule has words for its switch, and the rest have none."""
    _ENTRIES.append((name, [GAMES.index(game) for game in games.split()], label, meaning))
    return 1 << len(_ENTRIES) - 1


def _options_of(game: int, chosen: bool) -> int:
    return sum(1 << at for at, each in enumerate(_ENTRIES) if game in each[1] and bool(each[2]) == chosen)


SLAP = _option("slap", "classic four", "Slap", "Race to take a pile")
STACK = _option("stack", "classic four", "Stack", "Pile up equal cards")
DOUBLES = _option("doubles", "classic four speed", "Doubles", "An equal card fits")
THREE = _option("three", "spoons", "Three seats", "One computer, not two")
OUTRIGHT = _option("outright", "spoons")
EVEN = _option("even", " ".join(GAMES))

# A board works out none of this file's values: the build puts them in.
OPTIONS = tuple([each[0] for each in _ENTRIES])
OPTIONS_OF = tuple([_options_of(game, True) for game in range(len(GAMES))])  # that its players choose
ADDED_TO = tuple([_options_of(game, False) for game in range(len(GAMES))])
HOUSE_RULES = tuple([1 << at for at, each in enumerate(_ENTRIES) if each[2]])
LABELS = tuple([each[2] for each in _ENTRIES if each[2]])
MEANINGS = tuple([each[3] for each in _ENTRIES if each[2]])

MAX_SEED = const(0x3FFFFFFF)


def option_names(options: int) -> list[str]:
    return [name for bit, name in enumerate(OPTIONS) if options >> bit & 1]


def new_table(game: int, options: int, seed: int) -> Table:
    """A table with no cards on it yet. Only this game's module is loaded."""
    table: Table = load("rules." + GAMES[game]).Game(game, options, seed)
    return table
