"""Saves in `microcontroller.nvm`: a list of checksummed entries, each holding the sections that changed.

An entry is appended to blank flash, so a power cut leaves either all of it or the save before it.
docs/formats.md has the bytes.
"""

from __future__ import annotations

from binascii import crc32
from struct import pack, unpack

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from spit.device import Device

SETUP = const(0)
MATCH = const(1)
SCORES = const(2)  # and on: a section for each game, up to eight, which the guests share
TALLIES = const(16)
LADDERS = const(17)  # for the guests, and then for each player
PLAYERS_SCORES = const(32)  # eight for each player
PAIRS = const(128)

_MAGIC = b"S\x01"  # the second byte is the format's version
_SLOT = const(16)  # entries start at multiples of this
_SECTOR = const(4096)
_BLANK = const(0xFF)


class Saves:
    def __init__(self, nvm: ByteArray, appends: bool, scratch: memoryview) -> None:
        """`appends` is whether the chip can write to blank flash without erasing all the rest."""
        self._nvm, self._appends, self._scratch = nvm, appends, scratch
        self.read()

    @staticmethod
    def of(device: Device, scratch: memoryview) -> Saves:
        return Saves(device.nvm, device.board.nvm_appends, scratch)

    def read(self) -> None:
        """A host whose storage is shared calls this again whenever someone else has written to it."""
        self._sections: dict[int, bytes] = {}
        self._checksum = 0
        self._end = self._read_entry(0)
        while 0 < self._end < _SECTOR and self._nvm[self._end] != _BLANK:
            self._end += self._read_entry(self._end) or _SLOT  # steps over one that a power cut tore
        # While this is set, `put` keeps changes in memory and writes nothing.
        self.unreadable = not self._end and not self._never_written()

    def start_afresh(self) -> None:
        """Lets the next change replace what could not be read."""
        self.unreadable = False

    def get(self, section: int) -> bytes:
        return self._sections.get(section, b"")

    def put(self, sections: dict[int, bytes]) -> None:
        """Saves these together or not at all. It can stop the processor for 400 ms: never call it in play."""
        changed = {key: data for key, data in sections.items() if data != self.get(key)}
        if not changed:
            return
        self._sections.update(changed)
        if self.unreadable:
            return
        entry, at = _entry(changed, self._checksum), self._end
        end = at + len(entry)
        if (
            self._appends
            and end <= _SECTOR
            and min(self._nvm[at:end]) == _BLANK
            and (at or self._blank_from(0))
        ):
            self._nvm[at:end] = entry
        else:
            entry, at = _entry(self._sections, 0), 0
            self._start_again(entry)
        self._end, self._checksum = at + _in_slots(len(entry)), unpack("<I", entry[-4:])[0]

    def _blank_from(self, start: int) -> bool:
        return all(min(self._nvm[at : min(at + 256, _SECTOR)]) == _BLANK for at in range(start, _SECTOR, 256))

    def _never_written(self) -> bool:
        """Whether it is blank, but for the start of a small first entry that a power cut tore."""
        magic, size = unpack("<2sH", self._nvm[0:4])
        return self._blank_from(min(size + 7, 256) if magic == _MAGIC else int(magic[0] == _MAGIC[0]))

    def _start_again(self, entry: bytes) -> None:
        # Each assignment erases the sector, so the entry and the blank after it have to go in one.
        sector = self._scratch[:_SECTOR]
        for at in range(0, _SECTOR, 64):
            sector[at : at + 64] = b"\xff" * 64
        sector[: len(entry)] = entry
        self._nvm[0:_SECTOR] = sector

    def _read_entry(self, at: int) -> int:
        """Takes in the entry here and returns the room that it takes, or 0 if there is no good one."""
        magic, size = unpack("<2sH", self._nvm[at : at + 4])
        if magic != _MAGIC or at + size + 8 > _SECTOR:
            return 0
        entry = bytes(self._nvm[at : at + size + 8])
        checksum = crc32(entry[:-4], self._checksum)
        if pack("<I", checksum) != entry[-4:]:
            return 0
        self._checksum, start = checksum, 4
        while start + 2 <= 4 + size:
            end = min(start + 2 + entry[start + 1], 4 + size)
            self._sections[entry[start]], start = entry[start + 2 : end], end
        return _in_slots(len(entry))


def _entry(sections: dict[int, bytes], previous: int) -> bytes:
    """Each checksum carries on from the last, so entries from before an erase can never join in."""
    body = b"".join([bytes([key, len(sections[key])]) + sections[key] for key in sorted(sections)])
    entry = _MAGIC + pack("<H", len(body)) + body
    return entry + pack("<I", crc32(entry, previous))


def _in_slots(size: int) -> int:
    return (size + _SLOT - 1) // _SLOT * _SLOT
