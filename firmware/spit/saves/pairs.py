"""For each pair, in the saves: their head-to-head score, and what "even it up" has learnt of them.

A section has `_WINS`, and then `_LEARNT` for each game. The guests are numbered 0 and 1, the players 2 to 7
and the levels 8 to 12, and `_pairing` gives the section of two such numbers.
"""

from __future__ import annotations

from struct import pack, pack_into, unpack

from micropython import const

from spit.play.terms import GUEST, PLAYERS
from spit.saves import PAIRS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.saves import Saves

_WINS = "<HH"
_WINS_BYTES = const(4)
_LEARNT = "<HHb"  # for each game: the two paces, and the trim
_LEARNT_BYTES = const(5)
_NUMBERS = const(13)


def head_to_head(saves: Saves, terms: Terms) -> tuple[int, int]:
    """The wins of whoever is in seat a, and in seat b."""
    section, swapped = _section(terms)
    wins = unpack(_WINS, _padded(saves.get(section), _WINS_BYTES)[:_WINS_BYTES])
    return wins[swapped], wins[1 - swapped]


def note_win(saves: Saves, terms: Terms, seat: int, sections: dict[int, bytes]) -> None:
    section, swapped = _section(terms)
    saved = _padded(sections.get(section) or saves.get(section), _WINS_BYTES)
    pack_into("<H", saved, 2 * (seat ^ swapped), min(head_to_head(saves, terms)[seat] + 1, 0xFFFF))
    sections[section] = bytes(saved)


def recall(saves: Saves, terms: Terms) -> None:
    (section, swapped), at = _section(terms), _WINS_BYTES + _LEARNT_BYTES * terms.game
    learnt = unpack(_LEARNT, _padded(saves.get(section), at + _LEARNT_BYTES)[at : at + _LEARNT_BYTES])
    terms.paces_ms[:] = learnt[swapped], learnt[1 - swapped]
    terms.trim = -learnt[2] if swapped else learnt[2]
    quicker = int(terms.paces_ms[1] < terms.paces_ms[0])
    if GUEST in terms.players and not any(terms.levels) and terms.young[quicker] > terms.young[1 - quicker]:
        terms.paces_ms[:], terms.trim = (0, 0), 0  # it was learnt of other guests, or of these at other ends


def note_learnt(saves: Saves, terms: Terms, sections: dict[int, bytes]) -> None:
    (section, swapped), at = _section(terms), _WINS_BYTES + _LEARNT_BYTES * terms.game
    saved = _padded(saves.get(section), at + _LEARNT_BYTES)
    first, second = [min(terms.paces_ms[seat ^ swapped], 0xFFFF) for seat in range(2)]
    saved[at : at + _LEARNT_BYTES] = pack(_LEARNT, first, second, -terms.trim if swapped else terms.trim)
    sections[section] = bytes(saved)


def sections_of(player: int) -> list[int]:
    return [_pairing(1 + player, other) for other in range(_NUMBERS) if other != 1 + player]


def _pairing(a: int, b: int) -> int:
    later = max(a, b)
    return PAIRS + later * (later - 1) // 2 + min(a, b)


def _section(terms: Terms) -> tuple[int, int]:
    """The pair's section, whichever ends they take, and 1 if seat a's player comes second in it."""
    a, b = [_number(terms, seat) for seat in range(2)]
    return _pairing(a, b), int(a > b)


def _number(terms: Terms, seat: int) -> int:
    """Numbers whoever has this seat: a guest at each end, then the players, then the levels."""
    if terms.levels[seat]:
        return 1 + PLAYERS + terms.levels[seat]
    return terms.who(seat)


def _padded(saved: bytes, least: int) -> bytearray:
    return bytearray(saved + bytes(max(0, least - len(saved))))
