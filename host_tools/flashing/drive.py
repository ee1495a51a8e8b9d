"""A board's drive. Every change has reached the device by the time its method returns."""

import contextlib
import errno
import os
import platform
import shutil
import sys
from pathlib import Path

import psutil

from host_tools.errors import Failure

GAME = "spit/"
SCRATCH = "spit-new.tmp"
MAX_BYTES = 16 << 20  # no board's drive is larger
READ_ONLY = (
    "{} is read-only. If boot.py calls storage.remount, start the board in safe mode (press reset during "
    "its first second) and run `spit flash` again. Otherwise, unplug it and plug it back in."
)


class Drive:
    def __init__(self, root: Path) -> None:
        self.root = root

    def read(self, path: str, limit: int = MAX_BYTES) -> bytes | None:
        """Up to one byte more than the limit. None if it is not a file."""
        if not (self.root / path).is_file():
            return None
        with (self.root / path).open("rb") as file:
            return file.read(limit + 1)

    def has(self, path: str) -> bool:
        return os.path.lexists(self.root / path)

    def write(self, path: str, content: bytes) -> None:
        """Outside the game's folder a file is replaced whole, so that a cut cannot tear it."""
        target = self.root / path
        target.parent.mkdir(parents=True, exist_ok=True)
        if path.startswith(GAME):
            write_through(target, content)
        else:
            write_through(self.root / SCRATCH, content)
            (self.root / SCRATCH).replace(target)
        self._flush_folders(path)

    def rename(self, path: str, to: str) -> None:
        (self.root / path).replace(self.root / to)
        self._flush_folders(path)

    def remove(self, path: str) -> None:
        target = self.root / path
        target.unlink(missing_ok=True)
        target.with_name(f"._{target.name}").unlink(missing_ok=True)  # macOS may have removed its own
        # An empty folder would still be imported, in place of a module of the same name.
        with contextlib.suppress(OSError):
            for folder in Path(path).parents[:-1]:
                if folder != Path("lib"):
                    (self.root / folder).rmdir()
        self._flush_folders(path)

    def _flush_folders(self, path: str) -> None:
        if sys.platform == "win32":  # where a folder cannot be opened
            return
        for folder in Path(path).parents:
            with contextlib.suppress(FileNotFoundError):
                descriptor = os.open(self.root / folder, os.O_RDONLY)
                try:
                    _flush(descriptor)
                finally:
                    os.close(descriptor)

    def writable(self) -> bool:
        # On Windows os.access says yes to any folder, and only the mount's options tell.
        mounts = [mount for mount in psutil.disk_partitions(all=True) if Path(mount.mountpoint) == self.root]
        locked = any({"ro", "readonly"} & set(mount.opts.split(",")) for mount in mounts[-1:])
        return not locked and os.access(self.root, os.W_OK)

    def free(self) -> int:
        return shutil.disk_usage(self.root).free

    def cluster(self) -> int:
        if sys.platform == "win32":
            return 1024
        return os.statvfs(self.root).f_frsize

    def failure(self, error: OSError) -> Failure:
        if error.errno == errno.EROFS or getattr(error, "winerror", 0) == 19:  # ERROR_WRITE_PROTECT
            return Failure(READ_ONLY.format(self.root))
        cure = (
            "Delete some files" if error.errno == errno.ENOSPC else "Check the cable, plug the board back in"
        )
        hint = system_bug() if error.errno == errno.EIO else ""
        return Failure(
            f"Could not use {error.filename or self.root} ({error.strerror or error}). "
            f"{cure} and run `spit flash` again.{hint}"
        )


def system_bug() -> str:
    sonoma = platform.mac_ver()[0].startswith("14.")
    return " macOS 14 before 14.4 delays writes to small drives, which causes this: update it." * sonoma


def write_through(path: Path, content: bytes) -> None:
    """Bytes alone: copying attributes would leave ._ files, and upsets a bootloader's drive."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        _flush(file.fileno())


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # whose fsync stops short of the device's own cache
        import fcntl

        with contextlib.suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
