"""Finds the saves at power-on, in nvm or else in the spare. It writes nothing, and is then freed."""

from __future__ import annotations

from binascii import crc32
from struct import unpack

from spit.saves import BLANK, ERASING, MAGIC, MARK, SECTOR, SLOT, rounded_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from spit.device import Spare
    from spit.saves import Saves


class FoundSaves:
    def __init__(self, nvm: ByteArray, appends: bool, spare: Spare | None, scratch: memoryview) -> None:
        self.sections: dict[int, bytes] = {}
        self.checksum = 0  # of the last good entry
        self.end = self._take(nvm, 0)  # where the next entry would go, or 0 if there is no first
        self.first = self.checksum
        self.unreadable = not (self.end or _never_written(nvm, appends))
        self.marked = self.erase_was_cut = self.from_old_copy = False
        self.spare_fault = spare.fault if spare else ""
        passed = 0
        while 0 < self.end < SECTOR and nvm[self.end] != BLANK:
            room = self._take(nvm, self.end)
            if not room and _end_of_entry(nvm, self.end):
                self.unreadable |= _follows_damage(nvm, self.end, passed, self.checksum)
                passed = self.end
            self.end += room or SLOT  # steps over one that a power cut tore
        if spare and spare.read(0, scratch[:SLOT]):
            self._consult(spare, scratch)

    def _consult(self, spare: Spare, scratch: memoryview) -> None:
        """Takes the spare's copy if an erase was cut short, or, as it may be old, if nvm has none."""
        magic, new, old = unpack(MARK, scratch[:SLOT])
        self.marked = magic == ERASING
        if self.end and not (self.marked and old == self.first):
            return
        in_nvm = self.sections, self.checksum
        self.sections, self.checksum = {}, 0
        good = spare.read(SLOT, scratch) and self._take(scratch, 0)
        if good and self.marked and new == self.checksum:
            self.erase_was_cut, self.unreadable = True, False
            self.from_old_copy = bool(self.spare_fault) and not self.end
        elif good and not self.end:
            self.from_old_copy = True
        else:
            self.sections, self.checksum = in_nvm

    def _take(self, store: ByteArray | memoryview, at: int) -> int:
        """Takes in the entry here and returns the room that it takes, or 0 if there is no good one."""
        entry = _entry(store, at)
        if not (entry and crc32(entry[:-4], self.checksum) == _number(entry[-4:])):
            return 0
        self.checksum, start, last = _number(entry[-4:]), 4, len(entry) - 4
        while start + 2 <= last:
            end = min(start + 2 + entry[start + 1], last)
            self.sections[entry[start]], start = bytes(entry[start + 2 : end]), end
        return rounded_up(len(entry), SLOT)


def warnings(saves: Saves) -> list[str]:
    """What the log has to say about the saves."""
    found = ["The saves were lost, and an older copy is in use."] * saves.from_old_copy
    if fault := saves.spare_fault:
        cure = "Eject the drive, and switch off and on." if fault == "read-only" else "Run spit flash."
        found.append(f"The spare is {fault}, so a power cut could lose the saves. {cure}")
    return found


def _follows_damage(nvm: ByteArray, at: int, passed: int, last_good: int) -> bool:
    """Whether the entry here carries on from one that has been passed over. None does from a torn one.

    It is tried against the checksum that ends in the slot before, and the one that `passed` ought to have.
    """
    checksums = [_number(nvm[end - 4 : end]) for end in range(max(at - SLOT + 1, 4), at + 1)]
    checksums.append(crc32(_entry(nvm, passed)[:-4], last_good))
    entry = _entry(nvm, at)
    return any(crc32(entry[:-4], checksum) == _number(entry[-4:]) for checksum in checksums)


def _never_written(nvm: ByteArray, appends: bool) -> bool:
    """Whether nvm is blank, but for the start of a small first entry that a power cut tore.

    An ESP32's blank is zeros. A chip that `appends` has plain flash, where zeros have been written.
    """
    if not (appends or any(any(nvm[at : at + 256]) for at in range(0, SECTOR, 256))):
        return True
    magic, size = unpack("<2sH", nvm[0:4])
    torn = min(size + 7, 256) if magic == MAGIC else int(magic[0] == MAGIC[0])
    return all(min(nvm[at : min(at + 256, SECTOR)]) == BLANK for at in range(torn, SECTOR, 256))


def _entry(store: ByteArray | memoryview, at: int) -> memoryview:
    return memoryview(store[at : _end_of_entry(store, at) or at])


def _end_of_entry(store: ByteArray | memoryview, at: int) -> int:
    """Where the entry that starts here ends, or 0 if none starts here."""
    magic, size = unpack("<2sH", store[at : at + 4])
    end: int = at + size + 8
    return end if magic == MAGIC and end <= SECTOR else 0


def _number(four: bytes | bytearray | memoryview) -> int:
    return int.from_bytes(four, "little")
