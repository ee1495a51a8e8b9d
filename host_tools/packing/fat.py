"""Turns a folder into the image of a Pico's CIRCUITPY drive: 1 MB of FAT12 with long names."""

import struct
from pathlib import Path

from host_tools.errors import Failure

SECTOR = 512  # also the cluster, as when CircuitPython formats this drive
SECTORS, FAT_SECTORS, ROOT_ENTRIES = 2048, 7, 512
ENTRY = 32
DATA_START = (1 + FAT_SECTORS) * SECTOR + ROOT_ENTRIES * ENTRY
CAPACITY = SECTORS * SECTOR - DATA_START
LABEL, FOLDER, FILE, LONG_NAME = 0x08, 0x10, 0x20, 0x0F
END_OF_CHAIN = 0xFFF


def image_of(folder: Path) -> bytes:
    volume = _Volume()
    root = _entry(b"CIRCUITPY", LABEL) + volume.listing(folder, 0)
    boot = struct.pack(
        "<3s8sHBHBHHBHHHIIBBBI11s8s",
        *(b"\xeb\xfe\x90", b"MSDOS5.0", SECTOR, 1, 1, 1, ROOT_ENTRIES, SECTORS, 0xF8, FAT_SECTORS),
        *(63, 255, 1, 0, 0x80, 0, 0x29, 0, b"CIRCUITPY  ", b"FAT12   "),
    )
    chain = [*volume.chain, 0]
    pairs = zip(chain[::2], chain[1::2], strict=False)
    fat = b"".join((low | high << 12).to_bytes(3, "little") for low, high in pairs)
    head = boot.ljust(SECTOR - 2, b"\0") + b"\x55\xaa" + fat.ljust(FAT_SECTORS * SECTOR, b"\0") + root
    return (head.ljust(DATA_START, b"\0") + volume.data).ljust(SECTORS * SECTOR, b"\xff")


class _Volume:
    def __init__(self) -> None:
        self.chain = [0xFF8, END_OF_CHAIN]
        self.data = bytearray()

    def store(self, content: bytes) -> int:
        if not content:
            return 0
        first, clusters = len(self.chain), -(-len(content) // SECTOR)
        self.chain += [*range(first + 1, first + clusters), END_OF_CHAIN]
        self.data += content.ljust(clusters * SECTOR, b"\0")
        if len(self.data) > CAPACITY:
            raise Failure("The files do not fit the Pico's 1 MB drive. Remove some.")
        return first

    def store_folder(self, folder: Path, parent: int) -> int:
        # Its own cluster has to be known before its children's, which point back at it.
        entries = 3 + sum(1 + len(_pieces(path.name)) for path in folder.iterdir())
        first = self.store(bytes(entries * ENTRY))
        listing = _entry(b".", FOLDER, first) + _entry(b"..", FOLDER, parent) + self.listing(folder, first)
        start = (first - 2) * SECTOR
        self.data[start : start + len(listing)] = listing
        return first

    def listing(self, folder: Path, cluster: int) -> bytes:
        listing = b""
        for number, path in enumerate(sorted(folder.iterdir())):
            short = f"F~{number}".encode().ljust(11)
            listing += _long_name(path.name, short)
            if path.is_dir():
                listing += _entry(short, FOLDER, self.store_folder(path, cluster))
            else:
                content = path.read_bytes()
                listing += _entry(short, FILE, self.store(content), len(content))
        return listing


def _entry(short: bytes, kind: int, cluster: int = 0, size: int = 0) -> bytes:
    return struct.pack("<11sB14xHI", short.ljust(11), kind, cluster, size)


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
