"""Writes the record of a match. docs/formats.md defines it, and `host_tools.record` reads it."""

from __future__ import annotations

from micropython import const

from spit.rules import GAMES, option_names
from spit.rules.cards import card_name
from spit.rules.moves import SEATS, WORDS, has_seat, kind_of, number_of, numbers_in, seat_of
from spit.rules.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.outcome import Outcome
    from spit.play.referee import Referee
    from spit.rules.table import Table

RECORD_VERSION = const(1)
_SPACE = const(32)
_ZERO = const(48)
_SEATS = SEATS.encode()
TIMED_NOTES = "go", "pause", "pause", "beaten", "wrong"  # by their kinds in `play.journal`


def encoded(words: tuple[str, ...]) -> tuple[bytes, ...]:
    """Turns a table's `words` into bytes, for `write_move`."""
    return tuple([word.encode() for word in words])


def heading(table: Table, seed: int) -> list[str]:
    return [
        f"spit-record {RECORD_VERSION}",
        " ".join(["rules", GAMES[table.game]] + option_names(table.options)),
        f"seed {seed}",
    ]


def position(table: Table) -> list[str]:
    lines = []
    for name, piles in table.position():
        words = [",".join([card_name(card) for card in table.cards(pile)]) or "-" for pile in piles]
        lines.append(" ".join([name] + words))
    if table.tally:
        lines.append(" ".join([table.tally] + [str(table.score(seat)) for seat in range(table.seats)]))
    return lines


def opening_notes(referee: Referee) -> list[str]:
    players, terms = "players", referee.terms
    for seat in referee.seats:
        players += " " + str(seat.level or "person")
    return [players, "length " + str(terms.rounds or "full"), "who %d %d" % terms.players]


def closing_notes(outcome: Outcome) -> list[str]:
    notes, winners = [], ""
    for seat, figures in enumerate(outcome.figures):
        notes.append("figures " + SEATS[seat] + " %d %d %d %d" % figures[:4])
        if seat in outcome.winners:
            winners += " " + SEATS[seat]
    if outcome.conceded != NOBODY:
        notes.append("gave-up " + SEATS[outcome.conceded])
    return notes + ["winner" + (winners or " none")]


# These three write into a buffer at `at` and return where they stopped. Given words, they allocate nothing.


def write_text(out: bytearray, at: int, text: bytes) -> int:
    for byte in text:
        out[at] = byte
        at += 1
    return at


def write_number(out: bytearray, at: int, number: int) -> int:
    end, rest = at + 1, number
    while rest > 9:
        end += 1
        rest //= 10
    for digit in range(end - 1, at - 1, -1):
        out[digit] = _ZERO + number % 10
        number //= 10
    return end


def write_move(out: bytearray, at: int, ms: int, move: int, words: tuple[bytes, ...] = ()) -> int:
    kind = kind_of(move)
    at = write_number(out, at, ms)
    if has_seat(kind):
        out[at], out[at + 1] = _SPACE, _SEATS[seat_of(move)]
        at += 2
    out[at] = _SPACE
    at = write_text(out, at + 1, words[kind] if words else WORDS[kind].encode())
    for which in range(numbers_in(kind)):
        out[at], out[at + 1] = _SPACE, _ZERO + number_of(move, which)
        at += 2
    return at
