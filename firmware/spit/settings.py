"""Everything that the menus choose. The choices are kept as a setup: a byte for each setting.

Saves hold those bytes, so a setting keeps its byte and the order of its values for good. The first value
is the default. A menu's page lists its settings in the order that they have here.
"""

from __future__ import annotations

from micropython import const

from spit.games import game_numbered
from spit.memory import load
from spit.play.terms import FIRST_OPPONENT, GUEST, OPPONENTS, PERSON, Terms
from spit.rules import DOUBLES, GAMES, OPTIONS_OF, SLAP, STACK, THREE, option_names
from spit.screens.colours import SEAT_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETUP_BYTES = const(46)
PLAYER_NAMES = ("Guest", "Fox", "Cat", "Frog", "Owl", "Bear", "Bunny")
SETTINGS: list[Setting] = []


class Setting:
    def __init__(self, byte: int, page: str, label: str, values: tuple[tuple[str, Any], ...]) -> None:
        """Each value is its words in the menu, and what it means."""
        self.byte, self.page, self.label, self.values = byte, page, label, values
        SETTINGS.append(self)

    def of(self, setup: bytearray) -> Any:  # noqa: ANN401
        return self.values[setup[self.byte]][1]

    def words(self, setup: bytearray) -> str:
        return self.values[setup[self.byte]][0]

    def choose(self, setup: bytearray, value: object) -> None:
        setup[self.byte] = [meaning for _, meaning in self.values].index(value)

    def step(self, setup: bytearray) -> None:
        setup[self.byte] = (setup[self.byte] + 1) % len(self.values)


_OFF = (("Off", False), ("On", True))
_ON = (("On", True), ("Off", False))
_LEVELS = (("Level 1", 1), ("Level 2", 2), ("Level 3", 3), ("Level 4", 4), ("Level 5", 5))
_DELAYS_MS = (("None", 0), ("0.5s", 500), ("1.0s", 1000), ("1.5s", 1500), ("2.0s", 2000), ("3.0s", 3000))
_ROUNDS = (("Full", 0), ("1 round", 1), ("3 rounds", 3), ("5 rounds", 5), ("10 rounds", 10))

GAME = Setting(0, "Game", "Game", tuple([(name[0].upper() + name[1:], at) for at, name in enumerate(GAMES)]))
OPTION = (  # bytes 5 to 8 are kept for more
    Setting(1, "Game", "Slap", _OFF),
    Setting(2, "Game", "Stack", _OFF),
    Setting(3, "Game", "Doubles", _OFF),
    Setting(4, "Game", "Seats", (("4", False), ("3", True))),
)
OPTION_BITS = SLAP, STACK, DOUBLES, THREE  # one for each of those
OTHERS = Setting(12, "Game", "Others", _LEVELS)

# These lists have one for each of seats a and b.
WHO = [Setting(10 + seat, "Players", SEAT_NAMES[seat], (("Person", PERSON),) + _LEVELS) for seat in (0, 1)]
EVEN_UP = Setting(13, "Players", "Even it up", _OFF)
PLAYER = [Setting(25 + seat, "", "", tuple(zip(PLAYER_NAMES, range(len(PLAYER_NAMES))))) for seat in (0, 1)]

# Handicaps are for a guest at each end, and then for each player.
HANDICAPPED = SEAT_NAMES + PLAYER_NAMES[1:]
_BYTES = [(14, 16, 18), (15, 17, 19)] + [(at, at + 1, at + 2) for at in range(28, SETUP_BYTES, 3)]
SEAT_HINTS = [Setting(at[0], name, "Hints", _OFF) for at, name in zip(_BYTES, HANDICAPPED)]
LOCKOUTS = [Setting(at[1], name, "Lock-outs", _ON) for at, name in zip(_BYTES, HANDICAPPED)]
DELAY = [Setting(at[2], name, "Delay", _DELAYS_MS) for at, name in zip(_BYTES, HANDICAPPED)]

SOUND = Setting(20, "Settings", "Sound", _ON)
BRIGHTNESS = Setting(21, "Settings", "Brightness", (("4", 1.0), ("3", 0.6), ("2", 0.35), ("1", 0.2)))
HINTS = Setting(22, "Settings", "Hints", _OFF)
MANUAL_FILLS = Setting(23, "Settings", "Fills", (("Auto", False), ("Manual", True)))
LENGTH = Setting(9, "Settings", "Length", _ROUNDS)

LESSON_OFFERED = Setting(24, "", "", _OFF)
# Only the setup of a ladder match has one.
OPPONENT = Setting(27, "", "", (("", 0),) + tuple([("", FIRST_OPPONENT + at) for at in range(OPPONENTS)]))


def setup_from(saved: bytes) -> bytearray:
    """A choice that the save lacks, or that this version does not have, takes its default."""
    setup = bytearray(SETUP_BYTES)
    for setting in SETTINGS:
        if setting.byte < len(saved) and saved[setting.byte] < len(setting.values):
            setup[setting.byte] = saved[setting.byte]
    return setup


def rules_in_words(game: int, options: int = 0) -> str:
    names = option_names(options)
    return " + ".join([GAME.values[game][0]] + (names if len(names) < 2 else [f"{len(names)} extras"]))


def handicap_at(setup: bytearray, seat: int) -> int:
    """Whose handicap a seat has, as a place in HANDICAPPED."""
    player = players_in(setup)[seat]
    return 1 + player if player else seat


def players_in(setup: bytearray) -> tuple[int, int]:
    a, b = PLAYER[0].of(setup), PLAYER[1].of(setup)
    two_people = WHO[0].of(setup) == WHO[1].of(setup) == PERSON
    return a, GUEST if a == b and two_people else b  # nobody plays against themselves


def seat_player(setup: bytearray, seat: int, player: int) -> None:
    """A guest who picks a picture is still the same child, so the handicap goes with them."""
    if player != GUEST and players_in(setup)[seat] == GUEST:
        for handicap in SEAT_HINTS, LOCKOUTS, DELAY:
            guests, players = handicap[seat].byte, handicap[1 + player].byte
            setup[players], setup[guests] = setup[guests] or setup[players], 0
    PLAYER[seat].choose(setup, player)


def setup_for(terms: Terms) -> bytearray:
    """Of a match that did not come from the menus, and so is only a game and its options."""
    setup = bytearray(SETUP_BYTES)
    GAME.choose(setup, terms.game)
    EVEN_UP.choose(setup, terms.even_up)
    for bit, option in zip(OPTION_BITS, OPTION):
        option.choose(setup, terms.options & bit > 0)
    return setup


def terms_of(setup: bytearray) -> Terms:
    """The match that a setup asks for. Sound and brightness are the device's, and no part of it."""
    game = GAME.of(setup)
    terms = Terms(
        game, sum([bit for bit, option in zip(OPTION_BITS, OPTION) if option.of(setup)]) & OPTIONS_OF[game]
    )
    terms.setup = bytes(setup)
    terms.even_up = EVEN_UP.of(setup)
    if LENGTH.of(setup) and game_numbered(game).has_rounds:
        terms.rounds = LENGTH.of(setup)
    terms.manual_fills, terms.side_level = MANUAL_FILLS.of(setup), OTHERS.of(setup)
    terms.levels = WHO[0].of(setup), WHO[1].of(setup)
    terms.players = players_in(setup)
    terms.hints, terms.lockouts, terms.delays_ms = zip(_handicap(setup, 0), _handicap(setup, 1))
    if OPPONENT.of(setup):
        load("ladder").put_in(terms, OPPONENT.of(setup))
    return terms


def _handicap(setup: bytearray, seat: int) -> tuple[Any, Any, Any]:
    """Hints, lock-outs and a delay. A computer has no use for those of whoever sat there before."""
    if WHO[seat].of(setup) != PERSON:
        return False, True, 0
    at = handicap_at(setup, seat)
    return HINTS.of(setup) or SEAT_HINTS[at].of(setup), LOCKOUTS[at].of(setup), DELAY[at].of(setup)
