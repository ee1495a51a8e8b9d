"""The match in progress, in the saves. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.memory import load
from spit.play.stages import ENDED
from spit.rules import MAX_SEED
from spit.rules.table import BETWEEN
from spit.saves import MATCH, STORY, TALLIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.saves import Saves

    Progress = tuple[int, int, bytes]  # the seed, rounds played, and the table's own bytes

_HEAD = "<IHB"
_HEAD_BYTES = const(7)
_TALLIES = "<7s11I"  # the match's head, its time in play, and five figures for each end
_TALLIES_BYTES = const(51)
_DEEDS = "<4H"  # each end's own plays and best run. The story follows
_DEEDS_BYTES = const(8)
_ROOM_FOR_A_ROUND = const(640)  # two pauses and its end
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
    a, b = referee.seats[:2]
    deeds = pack(_DEEDS, a.own_plays & 0xFFFF, a.best_run, b.own_plays & 0xFFFF, b.best_run)
    sections[STORY] = deeds + referee.story[: referee.told]
    if terms.even_up:
        load("saves.pairs").note_learnt(saves, terms, sections)
    saves.put(sections)
    if referee.stage == ENDED:
        saves.make_room(_ROOM_FOR_A_ROUND)


def recall(saves: Saves, referee: Referee) -> bool:
    """Gives the referee the saved tallies. True if nothing has been raced since they were saved."""
    tallies, story, (a, b) = saves.get(TALLIES), saves.get(STORY), referee.seats[:2]
    if len(tallies) < _TALLIES_BYTES or tallies[:_HEAD_BYTES] != saves.get(MATCH)[:_HEAD_BYTES]:
        return False  # 1.0.0 saved none
    figures = unpack(_TALLIES, tallies[:_TALLIES_BYTES])
    referee.racing_ms = figures[1] & MAX_SEED
    for seat, at in (a, 2), (b, 7):
        seat.plays, seat.thinking_ms, seat.fastest_ms, seat.races, seat.slips = figures[at : at + 5]
        seat.own_plays = seat.plays
    if _DEEDS_BYTES <= len(story) <= _DEEDS_BYTES + len(referee.story):
        a.own_plays, a.best_run, b.own_plays, b.best_run = unpack(_DEEDS, story[:_DEEDS_BYTES])
        referee.told = len(story) - _DEEDS_BYTES
        referee.story[: referee.told] = story[_DEEDS_BYTES:]
    return tallies[_TALLIES_BYTES:] == _RACED


def forget(saves: Saves, scores: dict[int, bytes]) -> None:
    """In the same write as what it has earned or cost."""
    scores[MATCH] = scores[TALLIES] = scores[STORY] = b""
    saves.put(scores)
