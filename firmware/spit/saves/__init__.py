"""Saves in `microcontroller.nvm`: a list of checksummed entries, each holding the sections that changed.

An entry is appended to blank flash, so a power cut leaves either all of it or the save before it. When nvm
has to be erased, a spare copy on the drive covers the gap. docs/formats.md has the entries' bytes.

The spare holds a `MARK` and then the one entry that is about to replace all the rest. The mark is zeroed once
nvm is written, so `reading` can tell an erase that was cut short from a copy that may be old.
"""

from __future__ import annotations

from binascii import crc32
from struct import pack_into

from micropython import const

from spit.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from spit.device import Spare
    from spit.saves.reading import FoundSaves

SETUP = const(0)
MATCH = const(1)
SCORES = const(2)  # and on: a section for each game, up to eight, which the guests share
GIVEN = const(13)  # what "even it up" has done in the kept match's round
PLAYED = const(14)  # a bit for each player who has finished a match
DEEDS = const(15)  # the kept match's own plays and best runs
TALLIES = const(16)  # and the rest of its figures
LADDERS = const(17)  # for the guests, and then for each player
PLAYERS_SCORES = const(32)  # eight for each player
PAIRS = const(128)  # for each pair who have played

MAGIC = b"S\x01"  # the second byte is the format's version
SLOT = const(16)  # entries start at multiples of this
SECTOR = const(4096)
BLANK = const(0xFF)
ERASING = b"erasing\x01"  # the last byte is the version
MARK = "<8sII"  # one slot: the checksums of the spare's entry, and of the first in nvm, which it replaces
_BLOCK = const(512)  # of the drive


class Saves:
    def __init__(
        self, nvm: ByteArray, appends: bool, scratch: memoryview, spare: Spare | None = None
    ) -> None:
        """`appends` is whether the chip can write to blank flash without erasing all the rest."""
        self._nvm, self._appends, self._scratch, self.spare = nvm, appends, scratch[:SECTOR], spare
        found: FoundSaves = load("saves.reading").FoundSaves(nvm, appends, spare, self._scratch)
        self._sections, self._end = found.sections, found.end
        self._first, self._checksum = found.first, found.checksum
        self.unreadable = found.unreadable
        self.from_old_copy = found.from_old_copy  # until something is saved on top of it
        self.spare_fault = found.spare_fault  # why a cut in an erase would lose the saves, or ""
        self.battery_is_low = False
        self._unfinished = False  # whether a write has begun and not ended
        if found.erase_was_cut:
            self._start_again(None)  # the spare is the only good copy, so it is not touched
        if spare and found.marked and not self.unreadable:
            self._unmark(spare)

    def get(self, section: int) -> bytes:
        return self._sections.get(section, b"")

    def put(self, sections: dict[int, bytes]) -> None:
        """Saves these together or not at all. It can stop the processor for a second: never call it in play.

        It also finishes any save that an exception stopped. `unreadable` saves are kept only in memory.
        """
        changed = {key: data for key, data in sections.items() if data != self.get(key)}
        if changed or self._unfinished:
            may_append, self._unfinished = self._appends and self._end and not self._unfinished, True
            self._sections.update(changed)
            if not self.unreadable and not (may_append and self._append(changed)):
                self.start_afresh()
            self._unfinished = False

    def make_room(self, wanted: int) -> None:
        """Erases now if fewer than `wanted` bytes are blank, and not as someone is switching off."""
        would_help = self._end + wanted > SECTOR and self._checksum != self._first
        if would_help and self.spare and not (self.battery_is_low or self.unreadable):
            self.start_afresh()

    def start_afresh(self) -> None:
        """Writes all that it holds, in place of whatever is in nvm."""
        self._unfinished, self.unreadable = True, False
        self._start_again(None if self.from_old_copy and not self._end else self.spare)
        self._unfinished = self.from_old_copy = False

    def _append(self, changed: dict[int, bytes]) -> bool:
        size, checksum = self._build(changed, self._checksum, 0)
        at, end = self._end, self._end + size
        if end > SECTOR or min(self._nvm[at:end]) != BLANK:
            return False
        self._nvm[at:end] = self._scratch[:size]
        self._end, self._checksum = rounded_up(end, SLOT), checksum
        return True

    def _start_again(self, spare: Spare | None) -> None:
        """Erases nvm. Meanwhile the spare holds the new entry, marked with what it is to replace."""
        scratch = self._scratch
        for at in range(0, SECTOR, 64):
            scratch[at : at + 64] = b"\xff" * 64
        size, checksum = self._build(self._sections, 0, SLOT)
        if spare:
            pack_into(MARK, scratch, 0, ERASING, checksum, self._first)
            spare.write(scratch[: rounded_up(SLOT + size, _BLOCK)])
        # Each assignment erases the sector, so the entry and the blank after it have to go in one.
        scratch[:-SLOT] = scratch[SLOT:]
        scratch[-SLOT:] = b"\xff" * SLOT
        self._nvm[0:SECTOR] = scratch
        self._end, self._checksum, self._first = rounded_up(size, SLOT), checksum, checksum
        if spare:
            self._unmark(spare)

    def _unmark(self, spare: Spare) -> None:
        block = self._scratch[:_BLOCK]
        if spare.read(0, block):
            block[:SLOT] = bytes(SLOT)
            spare.write(block)

    def _build(self, sections: dict[int, bytes], previous: int, start: int) -> tuple[int, int]:
        """Makes an entry in the scratch buffer, as the heap may have no room. Returns its size and checksum.

        Each checksum carries on from the last, so entries from before an erase can never join in.
        """
        entry, at = self._scratch[start:], 4
        for key in sorted(sections):
            data = sections[key]
            entry[at], entry[at + 1] = key, len(data)
            entry[at + 2 : at + 2 + len(data)] = data
            at += 2 + len(data)
        pack_into("<2sH", entry, 0, MAGIC, at - 4)
        checksum = crc32(entry[:at], previous)
        pack_into("<I", entry, at, checksum)
        return at + 4, checksum


def rounded_up(size: int, unit: int) -> int:
    return (size + unit - 1) // unit * unit
