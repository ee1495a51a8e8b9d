"""Keeps a match as it stood between two moves, since a PC can stop the program in the middle of one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.rules.table import Table


class Checkpoint:
    """Keeps a second table, which makes each move later. So one of the two is always between moves."""

    def __init__(self, referee: Referee, empty: Table) -> None:
        self._referee, self._table, self._moves = referee, empty, referee.journal.count
        empty.restore(referee.table.saved())
        self.catch_up()

    def catch_up(self) -> None:
        """Makes the latest moves on the second table. Call it between moves. It allocates nothing."""
        referee, self._whole = self._referee, False
        while self._moves < referee.journal.count:
            self._table.apply(referee.journal.move(self._moves))
            self._moves += 1
        self._round, self._stage = referee.round, referee.stage
        self._whole = True

    def go_back(self) -> None:
        """Puts the match back to the last `catch_up`. It is then fit only to be saved."""
        if self._whole:
            referee = self._referee
            self._table.notes = referee.table.notes  # no move makes these
            referee.table = self._table
            referee.round, referee.stage = self._round, self._stage
