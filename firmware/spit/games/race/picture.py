"""What is on show at a table of classic, four or speed, where that is not simply what the rules hold."""

from __future__ import annotations

from spit.games.race.thickness import THICKNESS
from spit.play.stages import RACE, READY, RESULT
from spit.rules.cards import NO_CARD
from spit.rules.moves import DEAL, PLAY, SPIT, TAKE, kind_of, number_of, seat_of
from spit.rules.race import CENTRE, SIDE
from spit.rules.table import PILES, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.referee import Referee


class Picture:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.top, self.size = referee.table.top, referee.table.size
        self.arrow = 0  # the last play or take: 1 + 2 * seat + centre pile, or 0 if there is none to point at
        self.taken = False  # whether that was a take
        self.thickness = bytearray(2)  # of the centre piles, brought up to date whenever play stops
        self.standing = [-1, -1]  # cards held as a round starts, or in a game of one round, held now
        self._kept_top, self._kept_size = bytearray(PILES), bytearray(PILES)
        self._kept = False
        self._read = referee.journal.count
        referee.before_a_sweep(self._keep)

    def choose_cards(self) -> None:
        """The round's last move stays on show for a moment, though the rules have swept the table."""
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
            if kind == PLAY or kind == TAKE:
                self.taken = kind == TAKE
                self.arrow = 1 + 2 * seat_of(move) + number_of(move, 0 if self.taken else 1)
            elif kind == SPIT or kind == DEAL:
                self.arrow, self.taken = 0, False

    def follow(self) -> None:
        """Brings everything up to date."""
        self.choose_cards()
        self.read_moves()
        table, stage = self._referee.table, self._referee.stage
        if stage == RESULT:
            self.arrow, self.taken = 0, False
        if stage == READY or stage == RESULT or table.one_round or self.standing[0] < 0:
            self.standing[0], self.standing[1] = table.score(0), table.score(1)
        if stage != RACE:
            for centre in range(2):
                self.thickness[centre] = THICKNESS[self.size[CENTRE + centre]]

    def _keep(self, move: int) -> None:
        table, top, size = self._referee.table, self._kept_top, self._kept_size
        for pile in range(PILES):
            top[pile], size[pile] = table.top[pile], table.size[pile]
        if move != SPIT:
            pile, centre = seat_of(move) * SIDE + number_of(move, 0), CENTRE + number_of(move, 1)
            top[centre], top[pile] = top[pile], NO_CARD
            size[centre], size[pile] = size[centre] + 1, 0
        self._kept = True
