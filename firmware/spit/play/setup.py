"""Everything that the menus choose, a byte each. Saves hold these bytes: only append to them."""

from __future__ import annotations

from micropython import const

from spit.rules import OPTIONS_OF

GAME = const(0)
OPTION = const(1)  # four bytes, in the order of rules.OPTIONS
LENGTH = const(5)  # an index into ROUNDS
WHO = const(6)  # for seats a and b: PERSON or a computer's level
OTHERS = const(8)  # the level, less one, of the extra seats in Spoons
EVEN_UP = const(9)
SEAT_HINTS = const(10)  # these three have a byte for each of a and b
NO_LOCKOUTS = const(12)
DELAY = const(14)  # an index into DELAYS_MS
MUTE = const(16)
DIM = const(17)  # steps down from full brightness
HINTS = const(18)
MANUAL_FILLS = const(19)
LESSON_OFFERED = const(20)
SETUP_BYTES = const(21)  # all zero by default

PERSON = const(0)
ROUNDS = (0, 1, 3, 5, 10)  # none means to the end
DELAYS_MS = (0, 500, 1000, 1500, 2000, 3000)

# How many values each byte has.
CHOICES = b"\4\2\2\2\2\5\6\6\5\2\2\2\2\2\6\6\2\4\2\2\2"


def setup_for(game: int, options: int) -> bytearray:
    setup = bytearray(SETUP_BYTES)
    setup[GAME] = game
    for bit in range(4):
        setup[OPTION + bit] = options >> bit & 1
    return setup


def options_in(setup: bytearray) -> int:
    """The chosen options that the chosen game has."""
    return sum(setup[OPTION + bit] << bit for bit in range(4)) & OPTIONS_OF[setup[GAME]]


def people_in(setup: bytearray) -> list[int]:
    return [seat for seat in range(2) if setup[WHO + seat] == PERSON]
