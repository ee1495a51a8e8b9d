"""The stretch of the drive's flash where the spare lies among other files, and who may write to it."""

import itertools
from collections.abc import Sequence

from host_tools.packing import spare
from host_tools.simulator.parts import Flash

BLOCK, SECTOR = 512, 4096
BLOCKS = 64
FILE_BLOCKS = spare.FILE_BYTES // BLOCK
VOLUME_AT, FILE_AT = 0x2000_1000, 0x2002_0000  # in memory
OTHER_FILES = b"\x5a"  # what every block but the spare's is full of


class Disk(Flash):
    def __init__(self, blocks: Sequence[int] = range(3, 3 + FILE_BLOCKS)) -> None:
        """`blocks` are the spare's, in order. As on most drives, it does not start where a sector does."""
        super().__init__(OTHER_FILES * BLOCKS * BLOCK)
        self.blocks = list(blocks)
        for block in blocks:
            self.content[block * BLOCK : (block + 1) * BLOCK] = bytes(BLOCK)
        self.taken_first = False  # by a computer, before the game's first line
        self.power_on()

    def power_on(self) -> None:
        self.shared = False  # whether the board's own programs may write
        self.open_files: list[Writer] = []  # that have been written
        self.list_bytes = 0  # of heap, since the last collection, for listing the pieces of files
        self._cached: tuple[range, bytearray] | None = None

    def close_files(self) -> None:
        """Closes them, as CircuitPython does when a program stops."""
        for file in self.open_files[:]:
            file.close()

    def rewrite_listing(self) -> None:
        """Rewrites the listing of the spare's folder, which shares a sector with other files."""
        self.sync()
        span = range(len(self.content) - SECTOR, len(self.content))
        self.rewrite(span, bytes(self.content[-SECTOR:]))

    def remount(self, path: str, *, readonly: bool, disable_concurrent_write_protection: bool) -> None:
        if self.taken_first:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.shared = disable_concurrent_write_protection or not readonly

    def read(self) -> bytes:
        return b"".join(map(self.block_at, self.blocks))

    def pieces(self) -> int:
        return 1 + sum(after != before + 1 for before, after in itertools.pairwise(self.blocks))

    def write(self, at: int, data: bytes) -> None:
        """Writes to the spare. CircuitPython holds a sector back until a sync, or a write to another."""
        if at % BLOCK or len(data) % BLOCK:
            raise ValueError("part of a block would wait in FatFs until the file was flushed")
        for start in range(0, len(data), BLOCK):
            address = self.blocks[(at + start) // BLOCK] * BLOCK
            first = address - address % SECTOR
            if not self._cached or self._cached[0].start != first:
                self.sync()
                self._cached = range(first, first + SECTOR), self.content[first : first + SECTOR]
            self._cached[1][address - first : address - first + BLOCK] = data[start : start + BLOCK]

    def sync(self) -> None:
        if self._cached:
            (span, wanted), self._cached = self._cached, None
            self.rewrite(span, bytes(wanted))

    def block_at(self, block: int) -> bytes:
        return bytes(self.content[block * BLOCK : (block + 1) * BLOCK])


class Writer:
    """The spare's file, open for writing."""

    address = FILE_AT

    def __init__(self, disk: Disk) -> None:
        if not disk.shared:
            raise OSError(30, "Read-only filesystem")
        self._disk, self._at = disk, 0

    def seek(self, at: int) -> None:
        self._at = at

    def write(self, data: bytes) -> None:
        if self not in self._disk.open_files:
            self._disk.open_files.append(self)
        self._disk.write(self._at, bytes(data))
        self._at += len(data)

    def close(self) -> None:
        self._disk.open_files.remove(self)
        self._disk.rewrite_listing()


class AddressRange:
    """memorymap's view of memory. It allows only the word by which the open file points into its volume."""

    def __init__(self, disk: Disk, *, start: int, length: int) -> None:
        if (start, length) != (FILE_AT + 8, 4):
            raise ValueError("Address range not allowed")
        self._disk = disk

    def __getitem__(self, where: slice) -> bytes:
        return (VOLUME_AT + 68).to_bytes(4, "little")[where]

    def __setitem__(self, where: slice, word: bytes) -> None:
        if word == bytes(4):
            del self._disk.open_files[-1:]
