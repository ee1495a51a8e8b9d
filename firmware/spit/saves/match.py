"""The match in progress, in the saves. Brackets give sizes in bytes.

MATCH has its seed (4), the rounds played (2), its setup's length (1), that setup, and the table's own bytes.
TALLIES has the first 7 bytes of MATCH, the time in play (4), and each end's five figures in `save` (4 each).
DEEDS has each end's own plays and best run (2 each), and counts only with the tallies.

In a table's bytes, a card is its place in the unshuffled pack. Between rounds they are the size of a's stock
and then both stocks. In mid-round they are 255, the phase, 1 plus the seat that is out, the 16 piles' sizes
and each pile from the bottom. Spoons has the seats' letters, and in mid-round their picks, their turns at the
spoons, their referee's notes and their cards.
"""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.memory import load
from spit.play.stages import ENDED
from spit.rules import MAX_SEED
from spit.rules.table import BETWEEN
from spit.saves import DEEDS, GIVEN, MATCH, TALLIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.saves import Saves

    Progress = tuple[int, int, bytes]  # the seed, rounds played, and the table's own bytes

HEAD = "<IHB"
HEAD_BYTES = const(7)
_TALLIES = "<7s11I"  # the match's head, its time in play, and five figures for each end
_TALLIES_BYTES = const(51)
_DEEDS = "<4H"  # each end's own plays and best run
_DEEDS_BYTES = const(8)
_ROOM_FOR_A_ROUND = const(640)  # two pauses and its end
_UNBROKEN = b"\1"  # follows the tallies while they cover all that has been raced

DROPPED = {MATCH: b"", TALLIES: b"", DEEDS: b"", GIVEN: b""}  # what changes when it is no longer kept


def progress_of(referee: Referee) -> Progress:
    table = referee.table
    return table.seed, referee.round - (table.phase != BETWEEN), table.saved()


def packed(setup: bytes, progress: Progress) -> bytes:
    return pack(HEAD, progress[0], progress[1], len(setup)) + setup + progress[2]


def save(saves: Saves, referee: Referee, at_rest: bool) -> None:
    """Saves a match in progress. One that is `at_rest` will not be raced again before it is next saved."""
    terms, figures = referee.terms, [referee.racing_ms]
    for seat in referee.seats[:2]:
        figures += [seat.plays, seat.thinking_ms, seat.fastest_ms, seat.races, seat.slips]
    match = packed(terms.setup, progress_of(referee))
    tallies = pack(_TALLIES, match[:HEAD_BYTES], *figures) + _UNBROKEN * (at_rest and referee.unbroken)
    a, b = referee.seats[:2]
    deeds = pack(_DEEDS, a.own_plays & 0xFFFF, a.best_run, b.own_plays & 0xFFFF, b.best_run)
    sections = {MATCH: match, TALLIES: tallies, DEEDS: deeds}
    if terms.even_up:
        sections[GIVEN] = pack("<Bb", referee.dealt, referee.given)
        load("saves.pairs").note_learnt(saves, terms, sections)
    saves.put(sections)
    if referee.stage == ENDED:
        saves.make_room(_ROOM_FOR_A_ROUND)


def note_racing(saves: Saves) -> None:
    """Notes that a match which was saved at rest is being raced again."""
    saves.put({TALLIES: saves.get(TALLIES)[:_TALLIES_BYTES]})


def is_unbroken(saves: Saves) -> bool:
    """Whether the saved match's time and wrong presses are all known. A power cut in play loses some."""
    return _tallies(saves)[_TALLIES_BYTES:] == _UNBROKEN


def recall(saves: Saves, referee: Referee) -> None:
    """Gives the referee the saved tallies."""
    tallies, deeds, (a, b) = _tallies(saves), saves.get(DEEDS), referee.seats[:2]
    referee.unbroken = is_unbroken(saves)
    if tallies:
        referee.dealt, referee.given = unpack("<Bb", (saves.get(GIVEN) + bytes(2))[:2])
        figures = unpack(_TALLIES, tallies[:_TALLIES_BYTES])
        referee.racing_ms = figures[1] & MAX_SEED
        for seat, at in (a, 2), (b, 7):
            seat.plays, seat.thinking_ms, seat.fastest_ms, seat.races, seat.slips = figures[at : at + 5]
            seat.own_plays = seat.plays
        if len(deeds) >= _DEEDS_BYTES:
            a.own_plays, a.best_run, b.own_plays, b.best_run = unpack(_DEEDS, deeds[:_DEEDS_BYTES])


def _tallies(saves: Saves) -> bytes:
    """The saved figures, or nothing if they are another match's: 1.0.0 saved none."""
    tallies = saves.get(TALLIES)
    its_own = len(tallies) >= _TALLIES_BYTES and tallies[:HEAD_BYTES] == saves.get(MATCH)[:HEAD_BYTES]
    return tallies if its_own else b""
