"""What reading and retelling a game's records takes, beyond its rules. Only a computer loads these."""

from __future__ import annotations

from spit.rules import moves
from spit.rules.cards import RANK_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.table import Table

NAMES = ("Orange", "Blue", "The left seat", "The right seat")  # with Orange at the bottom
_RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")


class Notation:
    most_tally = 0  # that a position may give a seat

    def __init__(self, table: Table) -> None:
        self.table = table

    def has_move(self, kind: int) -> bool:
        return True

    def why_not(self, move: int) -> str:
        """Says why a move is not legal, when its seat and its phase are right."""
        return "the rules do not allow it now"

    def told(self, move: int) -> str:
        """Describes a legal move that is about to be made, as someone who is watching would."""
        kind = moves.kind_of(move)
        if kind == moves.DEAL:
            return "The cards are dealt"
        word = self.table.words[kind]
        return f"{NAMES[moves.seat_of(move)]}: {word}" if moves.has_seat(kind) else word

    def top_of(self, seat: int, pile: int) -> str:
        return "the " + _RANKS[RANK_OF[self.table.top[seat * self.table.stride + pile]]]

    def check_place(self, cards: int) -> None:
        """Raises ValueError if a place in a row cannot hold so many."""

    def is_out(self, seat: int) -> bool:
        return False

    def details(self, seat: int) -> dict[str, object]:
        """What `spit replay --json` says of a seat, besides its piles."""
        return {}
