"""Reads the start of a file, and makes writes that have reached the disk by the time they return."""

import contextlib
import os
import shutil
import stat
import sys
import tempfile
from pathlib import Path

from host_tools.plumbing.errors import explaining_os_errors


def read_start(path: Path, count: int) -> bytes:
    with path.open("rb") as file:
        return file.read(count)


def write_through(path: Path, content: bytes) -> None:
    """Writes and flushes. It copies no attributes, which would leave ._ files and upset a bootloader."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        flush(file.fileno())


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file in one step, so that a write that fails leaves the earlier one as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _replace(path, content)


def write_output(path: Path, content: bytes, option: str) -> None:
    """As `write_whole`, for a file that the user named. It makes no folder, as that may be a typo."""
    with explaining_os_errors(lambda error: f"Could not write {path} ({error.strerror}). Check {option}."):
        _replace(path, content)


def holds_another_kind(path: Path, *starts: bytes) -> bool:
    """Whether writing here would lose a file that starts in none of these ways."""
    start = read_start(path, max(map(len, starts))) if path.is_file() else b""
    return bool(start) and not start.startswith(starts)


def _replace(path: Path, content: bytes) -> None:
    with contextlib.suppress(FileNotFoundError):
        if not stat.S_ISREG(path.stat().st_mode):  # a pipe or a device, which must stay what it is
            path.write_bytes(content)
            return
    target = Path(os.path.realpath(path))  # a link stays a link
    try:
        with tempfile.TemporaryDirectory(prefix=".spit-", dir=target.parent) as scratch:
            fresh = Path(scratch, target.name)
            write_through(fresh, content)
            if target.exists():
                target.open("ab").close()  # a file that is read-only is not replaced either
                with contextlib.suppress(OSError):  # FAT has no modes
                    shutil.copymode(target, fresh)
            fresh.replace(target)
    except OSError as error:
        error.filename = str(path)
        raise


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # whose fsync stops short of the device's own cache
        import fcntl

        with contextlib.suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
