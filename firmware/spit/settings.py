"""Everything that the menus choose. The choices are kept as a setup: a byte for each setting.

Saves hold those bytes, so a setting keeps its byte and the order of its values for good. The first value
is the default. A menu's page lists its settings in the order that they have here.
"""

from __future__ import annotations

from micropython import const

from spit.catalogue import words
from spit.memory import load
from spit.play.terms import FIRST_OPPONENT, GUEST, OPPONENTS, PERSON, PLAYERS, Terms
from spit.rules import DOUBLES, GAMES, ONE_DEAL, OPTIONS_OF, SLAP, STACK, THREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

SETUP_BYTES = const(70)
QUIETLY = const(2)  # the sound is on, off or this
SETTINGS: list[Setting] = []


class Setting:
    def __init__(
        self, byte: int, values: Sequence[Any], page: int = 0, label: int = 0, first: int = 0
    ) -> None:
        """The last three are `words`, for one in a menu. Its values' words are numbered from `first`."""
        self.byte, self.values, self.page, self.label, self.first = byte, values, page, label, first
        SETTINGS.append(self)

    def of(self, setup: bytearray) -> Any:  # noqa: ANN401
        return self.values[setup[self.byte]]

    def choose(self, setup: bytearray, value: object) -> None:
        setup[self.byte] = list(self.values).index(value)

    def step(self, setup: bytearray) -> None:
        setup[self.byte] = (setup[self.byte] + 1) % len(self.values)


_OFF, _ON = (False, True), (True, False)
_DELAYS_MS = 0, 500, 1000, 1500, 2000, 3000

GAME = Setting(0, range(len(GAMES)), words.GAME_PAGE, words.GAME, words.GAME_NAME)
OPTION = (  # bytes 5 to 8 are kept for more
    Setting(1, _OFF, words.GAME_PAGE, words.SLAP, words.OFF),
    Setting(2, _OFF, words.GAME_PAGE, words.STACK, words.OFF),
    Setting(3, _OFF, words.GAME_PAGE, words.DOUBLES, words.OFF),
    Setting(4, _OFF, words.GAME_PAGE, words.SEATS, words.SEAT_COUNTS),
)
OPTION_BITS = SLAP, STACK, DOUBLES, THREE  # one for each of those
OTHERS = Setting(12, range(1, 6), words.GAME_PAGE, words.OTHERS, words.LEVEL)

# These lists have one for each of seats a and b.
WHO = [Setting(10 + seat, range(6), words.PLAYERS, words.SEAT + seat, words.PERSON) for seat in (0, 1)]
EVEN_UP = Setting(13, _OFF, words.PLAYERS, words.EVEN_UP, words.OFF)
PLAYER = [Setting(25 + seat, range(PLAYERS + 1)) for seat in (0, 1)]

# Handicaps are for a guest at each end, and then for each player. Each has a page under that name.
HANDICAPPED = [words.SEAT, words.SEAT + 1] + [words.PLAYER + player for player in range(1, PLAYERS + 1)]
_BYTES = [(14, 16, 18), (15, 17, 19)] + [(at, at + 1, at + 2) for at in range(28, 46, 3)]
YOUNG = [Setting(46 + at, _OFF, name, words.YOUNG, words.OFF) for at, name in enumerate(HANDICAPPED)]
NUMBERS = [Setting(54 + at, _OFF, name, words.NUMBERS, words.OFF) for at, name in enumerate(HANDICAPPED)]
SEAT_HINTS = [Setting(at[0], _OFF, name, words.HINTS, words.OFF) for at, name in zip(_BYTES, HANDICAPPED)]
LOCKOUTS = [Setting(at[1], _ON, name, words.LOCKOUTS, words.ON) for at, name in zip(_BYTES, HANDICAPPED)]
DELAY = [Setting(at[2], _DELAYS_MS, name, words.DELAY, words.DELAYS) for at, name in zip(_BYTES, HANDICAPPED)]
OUTFIT = [Setting(62 + at, range(OPPONENTS + 1)) for at in range(len(HANDICAPPED))]  # as in `Terms`

SOUND = Setting(20, (True, False, QUIETLY), words.SETTINGS, words.SOUND, words.SOUNDS)
BRIGHTNESS = Setting(21, (1.0, 0.6, 0.35, 0.2), words.SETTINGS, words.BRIGHTNESS, words.BRIGHTNESSES)
HINTS = Setting(22, _OFF, words.SETTINGS, words.HINTS, words.OFF)
MANUAL_FILLS = Setting(23, _OFF, words.SETTINGS, words.FILLS, words.FILL_WAYS)
LENGTH = Setting(9, (0, 1, 3, 5, 10), words.SETTINGS, words.LENGTH, words.LENGTHS)

LESSON_OFFERED = Setting(24, _OFF)
# Only the setup of a ladder match has one.
OPPONENT = Setting(27, [0] + list(range(FIRST_OPPONENT, FIRST_OPPONENT + OPPONENTS)))


def setup_from(saved: bytes) -> bytearray:
    """A choice that the save lacks, or that this version does not have, takes its default."""
    setup = bytearray(SETUP_BYTES)
    for setting in SETTINGS:
        if setting.byte < len(saved) and saved[setting.byte] < len(setting.values):
            setup[setting.byte] = saved[setting.byte]
    return setup


def reset(setup: bytearray) -> None:
    """Whatever a menu can change. Who is playing stays."""
    for setting in SETTINGS:
        if setting.page:
            setup[setting.byte] = 0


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
        for handicap in YOUNG, NUMBERS, SEAT_HINTS, LOCKOUTS, DELAY:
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
    if not ONE_DEAL[game]:
        terms.rounds = LENGTH.of(setup)
    terms.manual_fills, terms.side_level = MANUAL_FILLS.of(setup), OTHERS.of(setup)
    terms.levels = WHO[0].of(setup), WHO[1].of(setup)
    terms.players = players_in(setup)
    terms.outfits = OUTFIT[handicap_at(setup, 0)].of(setup), OUTFIT[handicap_at(setup, 1)].of(setup)
    terms.young, terms.numbers, terms.hints, terms.lockouts, terms.delays_ms = zip(
        _handicap(setup, 0), _handicap(setup, 1)
    )
    if OPPONENT.of(setup):
        load("ladder").put_in(terms, OPPONENT.of(setup))
    return terms


def _handicap(setup: bytearray, seat: int) -> tuple[Any, ...]:
    """Young, numbers, hints, lock-outs and a delay. A computer takes none from whoever sat there before."""
    if WHO[seat].of(setup) != PERSON:
        return False, False, False, True, 0
    at = handicap_at(setup, seat)
    young = YOUNG[at].of(setup)
    hints = young or HINTS.of(setup) or SEAT_HINTS[at].of(setup)
    return young, young or NUMBERS[at].of(setup), hints, LOCKOUTS[at].of(setup), DELAY[at].of(setup)
