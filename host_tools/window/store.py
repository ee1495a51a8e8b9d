"""The window's saves, in the user's data folder. Only whoever has the turn may write them."""

import zlib
from pathlib import Path

import filelock
import platformdirs

from host_tools import backup
from host_tools.plumbing.files import write_whole
from host_tools.plumbing.terminal import remark

FIRST = "duel"  # the name of the file on a computer that has none
PATIENCE_SECONDS = 5.0  # with a window that has the saves
SIZES = (backup.SAVES_BYTES, 2 * backup.SAVES_BYTES)  # 1.1.0 kept all of a PyBadge's nvm


def data_folder() -> Path:
    return platformdirs.user_data_path("spit", appauthor=False)


def boards_with_saves(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("[!.]*.nvm"))


class Store:
    def __init__(self, folder: Path, board: str) -> None:
        """Every board shares one file. Earlier releases had one for each, and a board keeps its own."""
        found = boards_with_saves(folder)
        self.path = folder / f"{board if board in found else min(found, default=FIRST)}.nvm"
        self._lock = filelock.FileLock(self.path.with_suffix(".lock"))  # the system frees it if a window dies
        self._wanted = self.path.with_suffix(".wanted")

    @property
    def has_turn(self) -> bool:
        return self._lock.is_locked

    def take_turn(self, seconds: float = 0) -> bool:
        """Takes the lock on the saves. If another has it, this asks them to give way, and returns False."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._wanted.touch()
        try:
            self._lock.acquire(seconds)
        except filelock.Timeout:
            return False
        self._wanted.unlink(missing_ok=True)
        return True

    def is_wanted(self) -> bool:
        return self._wanted.exists()

    def give_way(self) -> None:
        self._lock.release(force=True)

    def read(self) -> bytes:
        """As much as can be made of the file. If it is damaged, a copy is kept as it was found."""
        if not self.path.exists():
            return backup.BLANK
        content = self.path.read_bytes()
        saves, aside = backup.fitted(content), Path(f"{self.path}.{zlib.crc32(content):08x}.damaged")
        if len(content) not in SIZES or backup.is_unreadable(saves):
            write_whole(aside, content)
            remark(f"{self.path} is damaged, so saves may be missing. A copy is kept as {aside.name}.")
        return saves

    def write(self, saves: bytes) -> None:
        assert self.has_turn
        write_whole(self.path, saves)
