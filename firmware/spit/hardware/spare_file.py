"""Reads and writes the spare's file without harming any other.

The drive is erased 4 KB at a time, so the padding round the copy protects its neighbours only if the file is
in one piece. The host tool runs this source on the board too, so it imports none of the game.
"""

from __future__ import annotations

import gc
import os

import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedRandom

    from memorymap import AddressRange

_PATH = "/spit-spare/saves/copy.bin"
_ONE_CLUSTER = "/spit-spare/what-it-is.txt"  # as long as the copy's path, which `open` may also allocate
_PADDING = 4096  # on each side of the copy, which has as much room again


def fault() -> str:
    """Why the spare cannot be written, or "" if it can."""
    try:
        if os.stat(_PATH)[6] != 3 * _PADDING:
            return "missing"
        if not _in_one_piece():
            gc.collect()  # in case one upset that measure
            if not _in_one_piece():
                return "in pieces"
    except OSError:
        return "missing"
    return "read-only" if storage.getmount("/").readonly else ""


def read(at: int, buffer: memoryview) -> bool:
    try:
        with open(_PATH, "rb") as file:
            file.seek(_PADDING + at)
            return file.readinto(buffer) == len(buffer)
    except OSError:
        return False


def write(blocks: memoryview, file: BufferedRandom | None) -> BufferedRandom | None:
    """Writes the spare. Returns the file if it has had to stay open, to be given back at the next write.

    Closing a file that has been written rewrites its folder's listing, whose sector may hold anybody's files.
    CircuitPython closes all files as a program stops, so this one is made to look closed already.
    """
    if not file and fault():
        return None
    file = file or open(_PATH, "r+b")
    volume = _volume_of(file)
    try:
        file.seek(_PADDING)
        file.write(blocks)
    finally:
        if volume is not None:
            volume[0:4] = bytes(4)
    os.sync()
    return file if volume is None else None


def _volume_of(file: BufferedRandom) -> AddressRange | None:
    """The word by which a file points into its volume, and which FatFs zeroes as it closes it.

    None on a chip with no `memorymap`, such as a PyBadge's, or if CircuitPython has moved that word.
    """
    try:
        word: AddressRange = __import__("memorymap").AddressRange(start=id(file) + 8, length=4)
    except (ImportError, ValueError):
        return None
    return word if 0 < int.from_bytes(word[0:4], "little") - id(storage.getmount("/")) < 256 else None


def _in_one_piece() -> bool:
    return _heap_to_read(_PATH) == _heap_to_read(_ONE_CLUSTER)


def _heap_to_read(path: str) -> int:
    """The heap that opening a file takes. CircuitPython lists its pieces there, at 16 bytes each."""
    before: int = gc.mem_alloc()  # type: ignore[attr-defined]
    with open(path, "rb"):
        return gc.mem_alloc() - before  # type: ignore[attr-defined, no-any-return]
