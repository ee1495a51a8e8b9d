"""Everything that the pages choose. The choices are kept as a setup: a byte for each setting.

Saves hold those bytes, so a setting keeps its byte and the order of its values for good. The first value
is the default.
"""

from __future__ import annotations

from micropython import const

from spit.memory import load
from spit.play.terms import FIRST_OPPONENT, GUEST, OPPONENTS, OPPONENTS_PICTURE, PERSON, PLAYERS, Terms
from spit.rules import GAMES, HOUSE_RULES, ONE_DEAL, OPTIONS_OF
from spit.saves import SETUP
from spit.saves.setup import BRIGHTNESS_BYTE, BRIGHTNESSES, QUIETLY, SOUND_BYTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from spit.saves import Saves

SETUP_BYTES = const(71)
LEVELS = const(5)
_HINTS_FOR_ALL = const(22)  # a byte that saves may have set, which stands for each player's own switch
SETTINGS: list[Setting] = []


class Setting:
    def __init__(self, byte: int, values: Sequence[Any]) -> None:
        self.byte, self.values = byte, values
        SETTINGS.append(self)

    def of(self, setup: bytearray) -> Any:  # noqa: ANN401
        return self.values[setup[self.byte]]

    def choose(self, setup: bytearray, value: object) -> None:
        setup[self.byte] = list(self.values).index(value)

    def step(self, setup: bytearray) -> None:
        setup[self.byte] = (setup[self.byte] + 1) % len(self.values)


_OFF, _ON = (False, True), (True, False)
_DELAYS_MS = 0, 500, 1000, 1500, 2000, 3000

GAME = Setting(0, range(len(GAMES)))
OPTION = [Setting(1 + at, _OFF) for at in range(len(HOUSE_RULES))]  # bytes 1 to 8 are kept for these
LENGTH = Setting(9, (0, 1, 3, 5, 10))
OTHERS = Setting(12, range(1, LEVELS + 1))
EVEN_UP = Setting(13, (None, True, False))  # until these two have said, it is on if just one is young
SOUND = Setting(SOUND_BYTE, (True, False, QUIETLY))
BRIGHTNESS = Setting(BRIGHTNESS_BYTE, BRIGHTNESSES)
MANUAL_FILLS = Setting(23, _OFF)
LESSON_OFFERED = Setting(24, _OFF)
OPPONENT = Setting(27, [0] + list(range(FIRST_OPPONENT, FIRST_OPPONENT + OPPONENTS)))  # in a ladder match
WAS_HELPED = Setting(70, _OFF)  # in a kept match whose help has been changed

# These have one for each of seats a and b.
WHO = [Setting(10 + seat, range(LEVELS + 1)) for seat in (0, 1)]
PLAYER = [Setting(25 + seat, range(PLAYERS + 1)) for seat in (0, 1)]

# These have one for a guest at each end, and then for each player: see `who_is`.
_BYTES = [(14, 16, 18), (15, 17, 19)] + [(at, at + 1, at + 2) for at in range(28, 46, 3)]
HINTS = [Setting(at[0], _OFF) for at in _BYTES]
LOCKOUTS = [Setting(at[1], _ON) for at in _BYTES]
DELAY = [Setting(at[2], _DELAYS_MS) for at in _BYTES]
YOUNG = [Setting(at, _OFF) for at in range(46, 54)]
NUMBERS = [Setting(at, _OFF) for at in range(54, 62)]
OUTFIT = [Setting(at, range(OPPONENTS + 1)) for at in range(62, 70)]  # as in `Terms`
OWN = HINTS, LOCKOUTS, DELAY, YOUNG, NUMBERS, OUTFIT


def saved_setup(saves: Saves) -> bytearray:
    return setup_from(saves.get(SETUP))


def setup_from(saved: bytes) -> bytearray:
    """The setup in these saved bytes. A choice that is missing or unknown takes its default."""
    setup, saved = bytearray(SETUP_BYTES), saved + bytes(SETUP_BYTES)
    for setting in SETTINGS:
        choice = saved[setting.byte]
        if choice and choice < len(setting.values):
            setup[setting.byte] = choice
    if saved[_HINTS_FOR_ALL] == 1:
        for hints in HINTS:
            hints.choose(setup, True)
    return setup


def reset(setup: bytearray) -> None:
    """Resets the device's settings and the house rules. The players, and all that is theirs, stay."""
    for setting in [SOUND, BRIGHTNESS, MANUAL_FILLS, OTHERS, EVEN_UP] + OPTION:
        setup[setting.byte] = 0


def who_is(setup: bytearray, seat: int) -> int:
    """Numbers whoever is at this end: 0 or 1 for its guest, or else 1 more than the player's number."""
    player = _players_in(setup)[seat]
    return 1 + player if player else seat


def picture_of(setup: bytearray, who: int) -> int:
    outfit: int = OUTFIT[who].of(setup)
    return OPPONENTS_PICTURE + outfit - 1 if outfit else who


def seat_player(setup: bytearray, seat: int, player: int) -> None:
    """Puts a player at this end. One who was at the other end changes places with whoever was here."""
    here, there = PLAYER[seat].of(setup), PLAYER[1 - seat].of(setup)
    was_there = player == there != GUEST
    if was_there and player != here and WHO[1 - seat].of(setup) == PERSON:
        _change_ends(setup)
        return
    if was_there:  # but not in play, as behind a computer
        PLAYER[1 - seat].choose(setup, GUEST if player == here else here)
    if player != here:
        EVEN_UP.choose(setup, None)  # what was said of that was for another pair
    PLAYER[seat].choose(setup, player)


def seat_at(setup: bytearray, seat: int) -> None:
    """Puts a person at this end. If it was the computer's, the two change ends."""
    if WHO[seat].of(setup) != PERSON:
        _change_ends(setup)
        WHO[seat].choose(setup, PERSON)


def _change_ends(setup: bytearray) -> None:
    """Swaps the two ends. A guest's help and outfit go with them."""
    for pair in (WHO, PLAYER) + OWN:
        a, b = pair[0].byte, pair[1].byte
        setup[a], setup[b] = setup[b], setup[a]


def setup_for(terms: Terms) -> bytearray:
    """The setup for a match that did not come from the menu, which has only a game and its options."""
    setup = bytearray(SETUP_BYTES)
    GAME.choose(setup, terms.game)
    EVEN_UP.choose(setup, terms.even_up)
    for bit, option in zip(HOUSE_RULES, OPTION):
        option.choose(setup, terms.options & bit > 0)
    return setup


def terms_of(setup: bytearray) -> Terms:
    """The match that a setup asks for. Sound and brightness are the device's, and no part of it."""
    game = GAME.of(setup)
    terms = Terms(
        game, sum([bit for bit, option in zip(HOUSE_RULES, OPTION) if option.of(setup)]) & OPTIONS_OF[game]
    )
    if not ONE_DEAL[game]:
        terms.rounds = LENGTH.of(setup)
    terms.manual_fills, terms.side_level = MANUAL_FILLS.of(setup), OTHERS.of(setup)
    terms.levels, terms.was_helped = (WHO[0].of(setup), WHO[1].of(setup)), WAS_HELPED.of(setup)
    terms.players = _players_in(setup)
    terms.outfits = OUTFIT[who_is(setup, 0)].of(setup), OUTFIT[who_is(setup, 1)].of(setup)
    terms.young, terms.numbers, terms.hints, terms.lockouts, terms.delays_ms = zip(
        _help_at(setup, 0), _help_at(setup, 1)
    )
    said = EVEN_UP.of(setup)
    terms.even_up = len(terms.people()) > 1 and terms.young[0] != terms.young[1] if said is None else said
    setup = bytearray(setup)
    EVEN_UP.choose(setup, terms.even_up)
    terms.setup = bytes(setup)
    if OPPONENT.of(setup):
        load("ladder").set_opponent(terms, OPPONENT.of(setup))
    return terms


def _players_in(setup: bytearray) -> tuple[int, int]:
    a, b = PLAYER[0].of(setup), PLAYER[1].of(setup)
    two_people = WHO[0].of(setup) == WHO[1].of(setup) == PERSON
    return a, GUEST if a == b and two_people else b  # nobody plays against themselves


def _help_at(setup: bytearray, seat: int) -> tuple[Any, Any, Any, Any, Any]:
    """The seat's help: young, numbers, hints, lock-outs and delay. A computer gets none."""
    if WHO[seat].of(setup) != PERSON:
        return False, False, False, True, 0
    who = who_is(setup, seat)
    young = YOUNG[who].of(setup)
    numbers, hints = young or NUMBERS[who].of(setup), young or HINTS[who].of(setup)
    return young, numbers, hints, LOCKOUTS[who].of(setup), DELAY[who].of(setup)
