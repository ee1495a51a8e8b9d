"""A board's drive. Every change has reached the device by the time its method returns."""

import contextlib
import errno
import os
import platform
import shutil
import sys
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

import psutil

from host_tools.flashing import settings
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import flush, write_through

GAME = "spit/"
ENTRY = "code.txt"  # CircuitPython runs this in preference to the owner's code.py or main.py
SCRATCH = "spit-new.tmp"
MAX_BYTES = 16 << 20  # no board's drive is larger
SIDECAR_BYTES = 4096 if sys.platform == "darwin" else 0
SAFE_MODE = (
    "start the board in safe mode: plug it in, and within a second press its reset, or a Pico's BOOTSEL "
    "(with CircuitPython 9, touch RUN to GND instead)"
)
REPLUG = "Unplug the board, switch off any battery, and plug it back in"
BLOCK_DEVICES = Path("/sys/class/block")  # on Linux
NO_ACCESS_TIME = getattr(os, "O_NOATIME", 0)


def sidecar(path: str) -> str:
    """Where macOS keeps a file's attributes on FAT. It makes one for each new file and folder."""
    folder, slash, name = path.rpartition("/")
    return f"{folder}{slash}._{name}"


def folders_of(path: str) -> list[str]:
    return [str(folder) for folder in PurePosixPath(path).parents[:-1]]


def _open_to_look(path: str | Path, flags: int) -> int:
    """Opens with no access time. Linux would write that, and any write restarts the board's program."""
    try:
        return os.open(path, flags | NO_ACCESS_TIME)
    except PermissionError:  # only a file's owner may ask for that
        return os.open(path, flags)


class Drive:
    def __init__(self, root: Path) -> None:
        self.root = root

    def read(self, path: str, limit: int = MAX_BYTES) -> bytes | None:
        """Reads up to one byte more than the limit. None if it is not a file."""
        if not self.is_file(path):
            return None
        with open(self.root / path, "rb", opener=_open_to_look) as file:
            return file.read(limit + 1)

    def read_settings(self) -> bytes:
        return self.read(settings.NAME, settings.MAX_BYTES) or b""

    def has(self, path: str) -> bool:
        return os.path.lexists(self.root / path)

    def is_file(self, path: str) -> bool:
        return (self.root / path).is_file()

    def is_linked(self, path: str) -> bool:
        return any((self.root / part).is_symlink() for part in (path, *folders_of(path)))

    def size(self, path: str) -> int:
        return (self.root / path).stat().st_size if self.is_file(path) else 0

    def walk(self, folder: str = "") -> Iterator[str]:
        """Every file and folder in this one, whose name ends in a slash. Links are not followed."""
        target = self.root / folder
        if not target.is_dir() or (folder and target.is_symlink()):
            return
        with contextlib.ExitStack() as stack, contextlib.suppress(PermissionError):  # Windows has its own
            place: Path | int = target
            if NO_ACCESS_TIME:
                place = _open_to_look(target, os.O_RDONLY)
                stack.callback(os.close, place)
            for name in sorted(os.listdir(place)):  # noqa: PTH208
                yield folder + name
                yield from self.walk(f"{folder}{name}/")

    def write(self, path: str, content: bytes) -> None:
        """Writes a file. Outside the game's folder it is replaced whole, so that a cut cannot tear it."""
        target = self.root / path
        new = [folder for folder in folders_of(path) if not self.has(folder)]
        target.parent.mkdir(parents=True, exist_ok=True)
        self._drop_sidecars(*new)
        owners = path == settings.NAME and self.has(sidecar(path))
        if path.startswith(GAME):
            write_through(target, content)
        else:
            write_through(self.root / SCRATCH, content)
            (self.root / SCRATCH).replace(target)
        self._drop_sidecars(SCRATCH, *[path] * (not owners))
        self._flush_folders(path)

    def rename(self, path: str, to: str) -> None:
        self._remove_if_empty(to)
        (self.root / path).replace(self.root / to)
        self.move_sidecar(path, to)

    def move_sidecar(self, path: str, to: str) -> None:
        if self.has(sidecar(path)):  # on a rename, macOS moves it by itself
            (self.root / sidecar(path)).replace(self.root / sidecar(to))
        self._flush_folders(path)

    def remove(self, path: str) -> None:
        (self.root / path).unlink(missing_ok=True)
        self._drop_sidecars(path)
        # An empty folder would still be imported, in place of a module of the same name.
        for folder in folders_of(path):
            if folder != "lib":
                self._remove_if_empty(folder)
        self._flush_folders(path)

    def tidy_folders(self, owners: Collection[str]) -> None:
        """Leaves an empty `lib` or `spit` folder only if it is among the owner's."""
        for folder in "lib", "spit":
            if folder not in owners:
                self._remove_if_empty(folder)
            elif not self.has(folder):
                (self.root / folder).mkdir()
        self._flush_folders("lib")

    def _remove_if_empty(self, folder: str) -> None:
        with contextlib.suppress(OSError):
            (self.root / folder).rmdir()
            self._drop_sidecars(folder)

    def _drop_sidecars(self, *paths: str) -> None:
        for path in filter(self.has, map(sidecar, paths)):
            (self.root / path).unlink(missing_ok=True)  # macOS may have removed its own

    def _flush_folders(self, path: str) -> None:
        if sys.platform == "win32":  # where a folder cannot be opened
            return
        for folder in Path(path).parents:
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                descriptor = os.open(self.root / folder, os.O_RDONLY)
                try:
                    flush(descriptor)
                finally:
                    os.close(descriptor)

    def writable(self) -> bool:
        # On Windows os.access says yes to any folder, and only the mount's options tell.
        return not {"ro", "readonly"} & self._mounted_as() and os.access(self.root, os.W_OK)

    def require_writable(self) -> None:
        if not self.writable():
            raise Failure(self._why_read_only())

    def is_locked_here(self) -> bool:
        """Whether it is surely this computer that keeps it from being written, and not the board."""
        return self._is_anothers() or self._write_protection() == "0"

    def _is_anothers(self) -> bool:
        return "rw" in self._mounted_as() and not os.access(self.root, os.W_OK)

    def _write_protection(self) -> str:
        """Gives "1" if the board asks to be read-only, and "0" if not. Only Linux says."""
        flag = BLOCK_DEVICES / Path(self._device()).name / "ro"
        return flag.read_text().strip() if flag.is_file() else ""

    def _why_read_only(self) -> str:
        if self._is_anothers():
            return f"{self.root} is mounted for another user. Mount it with uid= and your own number."
        if self.is_locked_here():
            return (
                f"This computer has mounted {self.root} read-only, perhaps on finding damage. "
                f"Unmount it, run `sudo fsck.fat -a {self._device()}`, and mount it with the option rw."
            )
        here = (
            "" if self._write_protection() else "see that this computer mounts it for writing. Failing that, "
        )
        return (
            f"{self.root} is read-only. {REPLUG}. If it stays so, {here}a boot.py is locking it: {SAFE_MODE}."
        )

    def a_look_would_write(self) -> bool:
        """Whether Linux would write access times, as on a drive that another user mounted."""
        if sys.platform != "linux" or os.geteuid() in (0, self.root.stat().st_uid):
            return False
        options = self._mounted_as()
        return "vfat" in options and not {"ro", "noatime"} & options

    def _mounted_as(self) -> set[str]:
        return {word for _, kind, options in self._mount() for word in (kind, *options.split(","))}

    def _device(self) -> str:
        return "".join(device for device, _, _ in self._mount())

    def _mount(self) -> list[tuple[str, str, str]]:
        mounts = [each for each in psutil.disk_partitions(all=True) if Path(each.mountpoint) == self.root]
        return [(each.device, each.fstype, each.opts) for each in mounts[-1:]]

    def free(self) -> int:
        return shutil.disk_usage(self.root).free

    def cluster(self) -> int:
        if sys.platform == "win32":
            return 1024
        return os.statvfs(self.root).f_frsize

    def explain(self, error: OSError, command: str = "flash") -> str:
        if error.errno == errno.EROFS or getattr(error, "winerror", 0) == 19:  # ERROR_WRITE_PROTECT
            return self._why_read_only()
        cure = (
            "Delete some files" if error.errno == errno.ENOSPC else "Check the cable, plug the board back in"
        )
        hint = system_bug() if error.errno == errno.EIO else ""
        return (
            f"Could not use {error.filename or self.root} ({error.strerror or error}). "
            f"{cure} and run `spit {command}` again.{hint}"
        )


def system_bug() -> str:
    sonoma = platform.mac_ver()[0].startswith("14.")
    return " macOS 14 before 14.4 delays writes to small drives, which causes this: update it." * sonoma
