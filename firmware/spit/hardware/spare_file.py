"""Opens the spare's file for writing, if that can harm no other file.

The drive is erased 4 KB at a time, so the padding round the copy protects its neighbours only if the file is
in one piece. `spit flash` runs this source on the board to ask that, so it imports none of the game.
"""

from __future__ import annotations

import gc
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedRandom

_ONE_CLUSTER = "/spit-spare/what-it-is.txt"  # as long as the copy's path, which `open` may also allocate


def opened(path: str, size: int) -> BufferedRandom | None:
    try:
        return open(path, "r+b") if in_one_piece(path, size) else None
    except OSError:
        return None


def in_one_piece(path: str, size: int) -> bool:
    return os.stat(path)[6] == size and _heap_to_read(path) == _heap_to_read(_ONE_CLUSTER)


def _heap_to_read(path: str) -> int:
    """CircuitPython lists the pieces of a file that is opened for reading, at 16 bytes each."""
    gc.collect()
    before: int = gc.mem_alloc()  # type: ignore[attr-defined]
    with open(path, "rb"):
        return gc.mem_alloc() - before  # type: ignore[attr-defined, no-any-return]
