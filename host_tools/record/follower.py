"""Keeps a copy of the table from a board's log, so that a script can see what there is to play."""

from host_tools.record import replay
from host_tools.record.common import LAST_NOTES, timed_move
from spit.rules import moves
from spit.rules.race import Race
from spit.rules.table import Table

PREFIX = "@spit rec "


class Follower:
    def __init__(self) -> None:
        self.records: list[list[str]] = []
        self.table: Table | None = None
        self.last_kind = moves.DEAL
        self.finished = False

    def hear(self, line: str) -> None:
        if not line.startswith(PREFIX):
            return
        line = line.removeprefix(PREFIX)
        if line.startswith("spit-record"):
            self.records.append([])
            self.table, self.finished = None, False
        self.records[-1].append(line)
        if line.startswith("note players"):  # the last line of a heading
            self.table = replay(self.text()).table
        elif line.startswith(LAST_NOTES):
            self.finished = True
        elif line[0].isdigit():
            move = timed_move(line.split(), self.table.words if self.table else moves.WORDS)[1]
            if not (self.table and self.table.apply(move)):
                raise ValueError(f"the board made a move that is not legal: {line}")
            self.last_kind = moves.kind_of(move)

    def text(self) -> str:
        return "\n".join(self.records[-1]) + "\n"

    def plays(self, seat: int) -> list[int]:
        """The places from which a seat can play."""
        playable = self.table.playable(seat) if isinstance(self.table, Race) else 0
        return [place for place in range(5) if playable >> place & 1]
