"""Packs and unpacks moves. Each is one small number, so that making one allocates nothing."""

from micropython import const

DEAL = const(0)
SPIT = const(1)
DRAW = const(2)
GRAB = const(3)
TAKE = const(4)
PASS = const(5)
PLAY = const(6)
MOVE = const(7)
GIVE = const(8)
SKIP = const(9)

WORDS = ("deal", "spit", "draw", "grab", "take", "pass", "play", "move", "give", "skip")
SEATS = "abcd"


def numbers_in(kind: int) -> int:
    """How many numbers follow this kind's word in a record."""
    return 0 if kind < TAKE or kind >= GIVE else 1 if kind < PLAY else 2


def has_seat(kind: int) -> bool:
    return kind > SPIT


def move_of(kind: int, seat: int = 0, first: int = 0, second: int = 0) -> int:
    return kind | seat << 4 | first << 8 | second << 12


def kind_of(move: int) -> int:
    return move & 15


def seat_of(move: int) -> int:
    return move >> 4 & 15


def number_of(move: int, which: int) -> int:
    return move >> 8 + 4 * which & 15
