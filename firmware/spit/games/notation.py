"""What reading a game's records takes, beyond its rules. Only a computer loads these."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.rules.table import Table


class Notation:
    most_tally = 0  # that a position may give a seat

    def __init__(self, table: Table) -> None:
        self.table = table

    def has_move(self, kind: int) -> bool:
        return True

    def why_not(self, move: int) -> str:
        """Of a move that is not legal, though it has a seat and the right phase."""
        return "the rules do not allow it now"

    def check_place(self, cards: int) -> None:
        """Raises ValueError if a place in a row cannot hold so many."""

    def is_out(self, seat: int) -> bool:
        return False

    def details(self, seat: int) -> dict[str, object]:
        """What `spit replay --json` says of a seat, besides its piles."""
        return {}
