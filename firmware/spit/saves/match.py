"""The match in progress, in the saves. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.rules import MAX_SEED
from spit.saves import MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.saves import Saves

    Progress = tuple[int, int, bytes]  # the seed, rounds played, and the table's own bytes

_HEAD = "<IHB"
_HEAD_BYTES = const(7)


def save(saves: Saves, referee: Referee) -> None:
    setup, table = referee.terms.setup, referee.table
    saves.put({MATCH: pack(_HEAD, table.seed, referee.round, len(setup)) + setup + table.saved()})


def forget(saves: Saves) -> None:
    saves.put({MATCH: b""})


def unfinished(saves: Saves) -> tuple[bytes, Progress] | None:
    """Its setup, and how far it got."""
    saved = saves.get(MATCH)
    if len(saved) < _HEAD_BYTES:
        return None
    seed, rounds, size = unpack(_HEAD, saved[:_HEAD_BYTES])
    return saved[_HEAD_BYTES : _HEAD_BYTES + size], (seed & MAX_SEED, rounds, saved[_HEAD_BYTES + size :])
