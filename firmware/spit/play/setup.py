"""Everything that the menus choose, a byte each. Saves hold these bytes: only append to them."""

from __future__ import annotations

from micropython import const

from spit.rules import OPTIONS, OPTIONS_OF

GAME = const(0)
OPTION = const(1)  # a byte for each of rules.OPTIONS, with room for eight
LENGTH = const(9)  # an index into ROUNDS
WHO = const(10)  # for seats a and b: PERSON or a computer's level
OTHERS = const(12)  # the level, less one, of the extra seats in Spoons
EVEN_UP = const(13)
SEAT_HINTS = const(14)  # these three have a byte for each of a and b
NO_LOCKOUTS = const(16)
DELAY = const(18)  # an index into DELAYS_MS
MUTE = const(20)
DIM = const(21)  # steps down from full brightness
HINTS = const(22)
MANUAL_FILLS = const(23)
LESSON_OFFERED = const(24)
SETUP_BYTES = const(25)  # all zero by default

PERSON = const(0)
ROUNDS = (0, 1, 3, 5, 10)  # none means to the end
DELAYS_MS = (0, 500, 1000, 1500, 2000, 3000)

# How many values each byte has.
CHOICES = b"\4\2\2\2\2\2\2\2\2\5\6\6\5\2\2\2\2\2\6\6\2\4\2\2\2"


def setup_for(game: int, options: int) -> bytearray:
    setup = bytearray(SETUP_BYTES)
    setup[GAME] = game
    for bit in range(len(OPTIONS)):
        setup[OPTION + bit] = options >> bit & 1
    return setup


def options_in(setup: bytearray) -> int:
    """The chosen options that the chosen game has."""
    return sum(setup[OPTION + bit] << bit for bit in range(len(OPTIONS))) & OPTIONS_OF[setup[GAME]]


def people_in(setup: bytearray) -> list[int]:
    return [seat for seat in range(2) if setup[WHO + seat] == PERSON]
