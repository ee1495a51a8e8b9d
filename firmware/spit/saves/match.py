"""The match in progress, in the saves. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.memory import load
from spit.rules import MAX_SEED
from spit.saves import MATCH, TALLIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.saves import Saves

    Progress = tuple[int, int, bytes]  # the seed, rounds played, and the table's own bytes

_HEAD = "<IHB"
_HEAD_BYTES = const(7)
_TALLIES = "<7s11I"  # the match's head, its time in play, and five figures for each end
_TALLIES_BYTES = const(51)


class SavedMatch:
    def __init__(self, saves: Saves, referee: Referee) -> None:
        self._saves, self._referee = saves, referee
        self._mine = b""
        self.timed = True  # whether all of its time in play is known

    def carry_on(self) -> None:
        referee, self._mine, tallies = self._referee, self._saves.get(MATCH), self._saves.get(TALLIES)
        if len(tallies) != _TALLIES_BYTES or tallies[:_HEAD_BYTES] != self._mine[:_HEAD_BYTES]:
            self.timed = not referee.round  # 1.0.0 saved none
            return
        figures = unpack(_TALLIES, tallies)
        referee.racing_ms = figures[1] & MAX_SEED
        for seat, at in (referee.seats[0], 2), (referee.seats[1], 7):
            seat.plays, seat.thinking_ms, seat.fastest_ms, seat.races, seat.slips = figures[at : at + 5]

    def save(self) -> None:
        referee, terms = self._referee, self._referee.terms
        head = pack(_HEAD, referee.table.seed, referee.round, len(terms.setup))
        figures = [referee.racing_ms]
        for seat in referee.seats[:2]:
            figures += [seat.plays, seat.thinking_ms, seat.fastest_ms, seat.races, seat.slips]
        self._mine = head + terms.setup + referee.table.saved()
        sections = {MATCH: self._mine, TALLIES: pack(_TALLIES, head, *figures) if self.timed else b""}
        if terms.even_up:
            load("saves.pairs").note_learnt(self._saves, terms, sections)
        self._saves.put(sections)

    def end(self, sections: dict[int, bytes]) -> None:
        """Forgets it, in the same write as these. Another window's match is left alone."""
        if self._saves.get(MATCH) == self._mine:
            sections[MATCH] = sections[TALLIES] = b""
        self._saves.put(sections)


def unfinished(saved: bytes) -> tuple[bytes, Progress] | None:
    """The setup in a saved match, and how far it got."""
    if len(saved) < _HEAD_BYTES:
        return None
    seed, rounds, size = unpack(_HEAD, saved[:_HEAD_BYTES])
    return saved[_HEAD_BYTES : _HEAD_BYTES + size], (seed & MAX_SEED, rounds, saved[_HEAD_BYTES + size :])
