"""Saves in `microcontroller.nvm`: a list of checksummed entries, each holding the sections that changed.

An entry is appended to blank flash, so a power cut leaves either all of it or the save before it. When nvm
has to be erased, a spare copy on the drive covers the gap. docs/formats.md has the bytes.
"""

from __future__ import annotations

from binascii import crc32
from struct import pack, unpack

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from spit.device import Device, Spare

SETUP = const(0)
MATCH = const(1)
SCORES = const(2)  # and on: a section for each game, up to eight, which the guests share
PLAYED = const(14)  # a bit for each player who has finished a match
DEEDS = const(15)
TALLIES = const(16)
LADDERS = const(17)  # for the guests, and then for each player
PLAYERS_SCORES = const(32)  # eight for each player
PAIRS = const(128)

_MAGIC = b"S\x01"  # the second byte is the format's version
_SLOT = const(16)  # entries start at multiples of this
_SECTOR = const(4096)
_BLANK = const(0xFF)
_BLOCK = const(512)  # of the drive
ERASING = b"erasing\x01"  # the last byte is the version
_MARK = "<8sII"  # one slot: the checksums of the spare's entry, and of the first in nvm, which it replaces


class Saves:
    def __init__(
        self, nvm: ByteArray, appends: bool, scratch: memoryview, spare: Spare | None = None
    ) -> None:
        """`appends` is whether the chip can write to blank flash without erasing all the rest."""
        self._nvm, self._appends, self._scratch, self._spare = nvm, appends, scratch[:_SECTOR], spare
        self._read()

    @staticmethod
    def of(device: Device, scratch: memoryview) -> Saves:
        return Saves(device.nvm, device.board.nvm_appends, scratch, device.spare)

    def _read(self) -> None:
        nvm = self._nvm
        self._sections: dict[int, bytes] = {}
        self._checksum = 0
        self._end = self._read_entry(nvm, 0)
        self._first, broken = self._checksum, 0
        while 0 < self._end < _SECTOR and nvm[self._end] != _BLANK:
            room = self._read_entry(nvm, self._end)
            broken = 0 if room else broken + self._was_finished(self._end)
            self._end += room or _SLOT  # steps over one that a power cut tore
        # A cut spoils one entry, but damage also spoils all that follow it.
        self.unreadable = broken > 1 if self._end else not self._never_written()
        if self._spare:
            self._consult(self._spare)

    def get(self, section: int) -> bytes:
        return self._sections.get(section, b"")

    def put(self, sections: dict[int, bytes]) -> None:
        """Saves these together or not at all. It can stop the processor for a second: never call it in play.

        While the saves are `unreadable`, they are kept only in memory.
        """
        changed = {key: data for key, data in sections.items() if data != self.get(key)}
        self._sections.update(changed)
        if not changed or self.unreadable:
            return
        entry, at = _entry(changed, self._checksum), self._end
        end = at + len(entry)
        if self._appends and at and end <= _SECTOR and min(self._nvm[at:end]) == _BLANK:
            self._nvm[at:end] = entry
            self._end, self._checksum = at + _rounded_up(len(entry), _SLOT), _checksum_of(entry)
        else:
            self._start_again(self._spare)

    def start_afresh(self) -> None:
        """Replaces what could not be read with whatever could."""
        self.unreadable = False
        self._start_again(self._spare)

    def _start_again(self, spare: Spare | None) -> None:
        """Erases nvm. Meanwhile the spare holds the new entry, marked with what it is to replace."""
        entry = _entry(self._sections, 0)
        checksum = _checksum_of(entry)
        if spare:
            mark = pack(_MARK, ERASING, checksum, self._first)
            spare.write(self._sector(mark, entry)[: _rounded_up(_SLOT + len(entry), _BLOCK)])
        # Each assignment erases the sector, so the entry and the blank after it have to go in one.
        self._nvm[0:_SECTOR] = self._sector(b"", entry)
        self._end, self._checksum, self._first = _rounded_up(len(entry), _SLOT), checksum, checksum
        if spare:
            self._unmark(spare)

    def _consult(self, spare: Spare) -> None:
        """Finishes an erase that a power cut stopped. A copy with no mark may be old, so it comes last."""
        scratch = self._scratch
        if not spare.read(0, scratch[:_SLOT]):
            return
        magic, new, old = unpack(_MARK, scratch[:_SLOT])
        marked = magic == ERASING
        if not self._end or (marked and old == self._first):
            in_nvm = self._sections, self._checksum
            self._sections, self._checksum = {}, 0
            spare.read(_SLOT, scratch)
            good = self._read_entry(scratch, 0)
            if good and marked and new == self._checksum:
                self.unreadable = False
            elif not good or self._end:
                self._sections, self._checksum = in_nvm
                good = 0
            if good and not self.unreadable:
                self._start_again(None)  # the spare is the only good copy, so it is not touched
        if marked and not self.unreadable:
            self._unmark(spare)

    def _unmark(self, spare: Spare) -> None:
        block = self._scratch[:_BLOCK]
        if spare.read(0, block):
            block[:_SLOT] = bytes(_SLOT)
            spare.write(block)

    def _sector(self, mark: bytes, entry: bytes) -> memoryview:
        sector = self._scratch
        for at in range(0, _SECTOR, 64):
            sector[at : at + 64] = b"\xff" * 64
        sector[: len(mark)] = mark
        sector[len(mark) : len(mark) + len(entry)] = entry
        return sector

    def _was_finished(self, at: int) -> bool:
        end = _end_of_entry(self._nvm, at)
        return end > 0 and self._nvm[end - 1] != _BLANK

    def _never_written(self) -> bool:
        """Whether nvm is blank, but for the start of a small first entry that a power cut tore."""
        magic, size = unpack("<2sH", self._nvm[0:4])
        torn = min(size + 7, 256) if magic == _MAGIC else int(magic[0] == _MAGIC[0])
        return all(min(self._nvm[at : min(at + 256, _SECTOR)]) == _BLANK for at in range(torn, _SECTOR, 256))

    def _read_entry(self, store: ByteArray | memoryview, at: int) -> int:
        """Takes in the entry here and returns the room that it takes, or 0 if there is no good one."""
        entry = bytes(store[at : _end_of_entry(store, at) or at])
        checksum = crc32(entry[:-4], self._checksum)
        if pack("<I", checksum) != entry[-4:]:
            return 0
        self._checksum, start, last = checksum, 4, len(entry) - 4
        while start + 2 <= last:
            end = min(start + 2 + entry[start + 1], last)
            self._sections[entry[start]], start = entry[start + 2 : end], end
        return _rounded_up(len(entry), _SLOT)


def _end_of_entry(store: ByteArray | memoryview, at: int) -> int:
    """0 if none starts here."""
    magic, size = unpack("<2sH", store[at : at + 4])
    end: int = at + size + 8
    return end if magic == _MAGIC and end <= _SECTOR else 0


def _entry(sections: dict[int, bytes], previous: int) -> bytes:
    """Each checksum carries on from the last, so entries from before an erase can never join in."""
    body = b"".join([bytes([key, len(sections[key])]) + sections[key] for key in sorted(sections)])
    entry = _MAGIC + pack("<H", len(body)) + body
    return entry + pack("<I", crc32(entry, previous))


def _checksum_of(entry: bytes) -> int:
    return int.from_bytes(entry[-4:], "little")


def _rounded_up(size: int, unit: int) -> int:
    return (size + unit - 1) // unit * unit
