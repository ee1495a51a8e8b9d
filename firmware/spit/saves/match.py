"""The match in progress, in the saves. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.memory import load
from spit.rules import MAX_SEED
from spit.rules.table import BETWEEN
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
_RACED = b"\1"  # follows the tallies of a match that was raced to its last card with no interruption


def progress_of(referee: Referee) -> Progress:
    table = referee.table
    return table.seed, referee.round - (table.phase != BETWEEN), table.saved()


def packed(setup: bytes, progress: Progress) -> bytes:
    return pack(_HEAD, progress[0], progress[1], len(setup)) + setup + progress[2]


def unpacked(saved: bytes) -> tuple[bytes, Progress] | None:
    """The setup in a saved match, and how far it got."""
    if len(saved) < _HEAD_BYTES:
        return None
    seed, rounds, size = unpack(_HEAD, saved[:_HEAD_BYTES])
    return saved[_HEAD_BYTES : _HEAD_BYTES + size], (seed & MAX_SEED, rounds, saved[_HEAD_BYTES + size :])


def save(saves: Saves, referee: Referee, raced: bool) -> None:
    terms, figures = referee.terms, [referee.racing_ms]
    for seat in referee.seats[:2]:
        figures += [seat.plays, seat.thinking_ms, seat.fastest_ms, seat.races, seat.slips]
    match = packed(terms.setup, progress_of(referee))
    sections = {MATCH: match, TALLIES: pack(_TALLIES, match[:_HEAD_BYTES], *figures) + _RACED * raced}
    if terms.even_up:
        load("saves.pairs").note_learnt(saves, terms, sections)
    saves.put(sections)


def recall(saves: Saves, referee: Referee) -> bool:
    """Gives the referee the saved tallies. True if nothing has been raced since they were saved."""
    tallies = saves.get(TALLIES)
    if len(tallies) < _TALLIES_BYTES or tallies[:_HEAD_BYTES] != saves.get(MATCH)[:_HEAD_BYTES]:
        return False  # 1.0.0 saved none
    figures = unpack(_TALLIES, tallies[:_TALLIES_BYTES])
    referee.racing_ms = figures[1] & MAX_SEED
    for seat, at in (referee.seats[0], 2), (referee.seats[1], 7):
        seat.plays, seat.thinking_ms, seat.fastest_ms, seat.races, seat.slips = figures[at : at + 5]
    return tallies[_TALLIES_BYTES:] == _RACED


def forget(saves: Saves, scores: dict[int, bytes]) -> None:
    """In the same write as what it has earned or cost."""
    scores[MATCH] = scores[TALLIES] = b""
    saves.put(scores)
