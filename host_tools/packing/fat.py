"""Makes the image of a CIRCUITPY drive: FAT12 or FAT16, by its size, with long names."""

import struct
import zlib
from collections.abc import Mapping
from pathlib import Path

from host_tools.plumbing.errors import Failure

SECTOR = 512  # also the cluster, as when CircuitPython formats a Pico's drive
ROOT_ENTRIES, ENTRY = 512, 32
MOST_FAT12_CLUSTERS = 4084
LABEL, FOLDER, FILE, LONG_NAME = 0x08, 0x10, 0x20, 0x0F
DATE = (2020 - 1980) << 9 | 1 << 5 | 1  # fixed, so that the same files give the same image

Tree = dict[str, "Tree | bytes"]


class Volume:
    def __init__(self, size: int) -> None:
        self._sectors = size // SECTOR
        self._bits = 12 if self._sectors <= MOST_FAT12_CLUSTERS else 16
        self._fat_sectors = -(-(self._sectors + 2) * self._bits // (8 * SECTOR))
        self._data_at = (1 + self._fat_sectors) * SECTOR + ROOT_ENTRIES * ENTRY
        self.capacity = size - self._data_at
        self._end = (1 << self._bits) - 1  # of a chain
        self._chain = [self._end - 7, self._end]
        self._data = bytearray()

    def holding(self, files: Mapping[str, bytes], free: int = 0) -> bytes:
        """The image of a drive with these files, as far as it is used. The rest does not matter."""
        root = _entry(b"CIRCUITPY", LABEL) + self._listing(_tree(files), 0)
        if len(self._data) + free > self.capacity:
            raise Failure(
                f"The drive is too small: the files need {(len(self._data) + free) // 1024 + 1} KB, "
                f"and it holds {self.capacity // 1024} KB. Use a board with a larger one."
            )
        boot = struct.pack(
            "<3s8sHBHBHHBHHHIIBBBI11s8s",
            *(b"\xeb\xfe\x90", b"MSDOS5.0", SECTOR, 1, 1, 1, ROOT_ENTRIES, self._sectors, 0xF8),
            *(self._fat_sectors, 63, 255, 1, 0, 0x80, 0, 0x29, zlib.crc32(self._data)),
            *(b"CIRCUITPY  ", b"FAT%d   " % self._bits),
        )
        chain = [*self._chain, 0]
        pairs = zip(chain[::2], chain[1::2], strict=False)
        fat = b"".join((low | high << self._bits).to_bytes(self._bits // 4, "little") for low, high in pairs)
        head = boot.ljust(SECTOR - 2, b"\0") + b"\x55\xaa" + fat.ljust(self._fat_sectors * SECTOR, b"\0")
        return (head + root).ljust(self._data_at, b"\0") + self._data

    def room_beside(self, files: Mapping[str, bytes]) -> int:
        """The bytes that would be left, counted as the drive counts them."""
        self._listing(_tree(files), 0)
        return self.capacity - len(self._data)

    def _store(self, content: bytes) -> int:
        if not content:
            return 0
        first, clusters = len(self._chain), -(-len(content) // SECTOR)
        self._chain += [*range(first + 1, first + clusters), self._end]
        self._data += content.ljust(clusters * SECTOR, b"\0")
        return first

    def _store_folder(self, folder: Tree, parent: int) -> int:
        # Its own cluster has to be known before its children's, which point back at it.
        entries = 3 + sum(1 + len(_pieces(name)) for name in folder)
        first = self._store(bytes(entries * ENTRY))
        listing = _entry(b".", FOLDER, first) + _entry(b"..", FOLDER, parent) + self._listing(folder, first)
        start = (first - 2) * SECTOR
        self._data[start : start + len(listing)] = listing
        return first

    def _listing(self, folder: Tree, cluster: int) -> bytes:
        listing = b""
        for number, (name, content) in enumerate(folder.items()):
            short = f"F~{number}".encode().ljust(11)
            listing += _long_name(name, short)
            if isinstance(content, dict):
                listing += _entry(short, FOLDER, self._store_folder(content, cluster))
            else:
                listing += _entry(short, FILE, self._store(content), len(content))
        return listing


def image_of(folder: Path, size: int) -> bytes:
    """The image of a whole drive that holds this folder's files."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return Volume(size).holding(files).ljust(size, b"\xff")


def _tree(files: Mapping[str, bytes]) -> Tree:
    """Nests the files in their folders, in the order given, which is their order on the drive."""
    tree: Tree = {}
    for name in dict.fromkeys(path.partition("/")[0] for path in files):
        inside = {path.partition("/")[2]: files[path] for path in files if path.startswith(name + "/")}
        tree[name] = _tree(inside) if inside else files[name]
    return tree


def _entry(short: bytes, kind: int, cluster: int = 0, size: int = 0) -> bytes:
    cluster &= 0xFFFF  # it is past that only on a drive that will be refused
    return struct.pack("<11sB4x2H4x2HI", short.ljust(11), kind, DATE, DATE, DATE, cluster, size)


def _pieces(name: str) -> list[bytes]:
    wide = name.encode("utf-16-le")
    return [(wide + b"\0\0")[at : at + 26].ljust(26, b"\xff") for at in range(0, len(wide), 26)]


def _long_name(name: str, short: bytes) -> bytes:
    check = 0
    for byte in short:
        check = ((check >> 1 | check << 7) + byte) & 0xFF
    pieces, entries = _pieces(name), b""
    for number, piece in enumerate(pieces, 1):
        order = number | (0x40 if number == len(pieces) else 0)
        fields = (order, piece[:10], LONG_NAME, check, piece[10:22], piece[22:])
        entries = struct.pack("<B10sBxB12s2x4s", *fields) + entries
    return entries
