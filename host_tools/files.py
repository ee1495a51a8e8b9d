"""Writes that have reached the disk by the time they return."""

import contextlib
import os
import sys
import tempfile
from pathlib import Path


def write_through(path: Path, content: bytes) -> None:
    """Bytes alone: copying attributes would leave ._ files, and upsets a bootloader's drive."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        flush(file.fileno())


def write_whole(path: Path, content: bytes) -> None:
    """Half a copy is never found under that name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        write_through(Path(scratch, path.name), content)
        Path(scratch, path.name).replace(path)


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # whose fsync stops short of the device's own cache
        import fcntl

        with contextlib.suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
