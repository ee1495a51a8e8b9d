"""What is on show at a table of classic, four or speed, where that is not simply what the rules hold."""

from __future__ import annotations

from spit.play.stages import RESULT
from spit.rules.cards import NO_CARD
from spit.rules.moves import DEAL, PLAY, SPIT, TAKE, kind_of, number_of, seat_of
from spit.rules.race import CENTRE, DRAW_PILE, SIDE
from spit.rules.table import NOBODY, PILES, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.referee import Referee


class ShownTable:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.top, self.size = referee.table.top, referee.table.size
        self.players = [NOBODY, NOBODY]  # of each centre pile's top card
        self.take = 0  # the move that ended the round, if it was one
        # Cards held as the round began, or in a game of one round, held now. They are level if that was
        # not seen, since the centre's cards do not say whose they were.
        self.standing = [0, 0]
        self._kept_top, self._kept_size = bytearray(PILES), bytearray(PILES)
        self._kept = False
        self._read = referee.journal.count

    def choose_cards(self) -> None:
        """Chooses the table's cards or the kept ones, so that a round's last move stays on show a moment."""
        referee = self._referee
        if referee.table.phase == PLAYING or referee.stage == RESULT:
            self.top, self.size, self._kept = referee.table.top, referee.table.size, False
        elif self._kept:
            self.top, self.size = self._kept_top, self._kept_size

    def read_moves(self) -> None:
        journal = self._referee.journal
        while self._read < journal.count:
            move = journal.move(self._read)
            kind, self._read = kind_of(move), self._read + 1
            if kind == PLAY:
                self.players[number_of(move, 1)] = seat_of(move)
            elif kind == TAKE:
                self.take = move
            elif kind == SPIT or kind == DEAL:
                self.players[0] = self.players[1] = NOBODY
                self.take = 0

    def follow(self) -> None:
        """Brings everything up to date."""
        self.choose_cards()
        self.read_moves()
        table, stage = self._referee.table, self._referee.stage
        unspat = table.phase == PLAYING and not (table.size[CENTRE] or table.size[CENTRE + 1])
        if unspat or stage == RESULT or table.one_round:
            self.standing[0], self.standing[1] = table.score(0), table.score(1)

    def to_clear(self, seat: int) -> int:
        """How many cards on show the seat has still to play, to go out."""
        size, at = self.size, seat * SIDE
        return size[at] + size[at + 1] + size[at + 2] + size[at + 3] + size[at + 4] + size[at + DRAW_PILE]

    def keep_before(self, move: int) -> None:
        """Copies the table as this move will leave it, since the rules sweep it if the round ends."""
        table, top, size = self._referee.table, self._kept_top, self._kept_size
        for pile in range(PILES):
            top[pile], size[pile] = table.top[pile], table.size[pile]
        if move != SPIT:
            pile, centre = seat_of(move) * SIDE + number_of(move, 0), CENTRE + number_of(move, 1)
            top[centre], top[pile] = top[pile], NO_CARD
            size[centre], size[pile] = size[centre] + 1, 0
        self._kept = True
