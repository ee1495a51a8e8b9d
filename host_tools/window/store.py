"""The simulator's saves and records, in the user's data folder."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import filelock
import platformdirs

from host_tools.files import write_whole
from host_tools.log.lines import Line
from host_tools.log.records import Records
from host_tools.simulator.parts import Nvm
from host_tools.terminal import remark


def data_folder() -> Path:
    return platformdirs.user_data_path("spit", appauthor=False)


class Store:
    def __init__(self, folder: Path, board: str, nvm: Nvm) -> None:
        self._records = Records(folder / "records", lambda text, bad: remark(text))
        self._path, self._nvm = folder / f"{board}.nvm", nvm
        self._lock = filelock.FileLock(folder / f"{board}.lock")

    @contextlib.contextmanager
    def saves(self) -> Iterator[bool]:
        """Lends `nvm` the board's save file, which other windows share. Says whether that has changed it."""
        with self._lock:
            before, kept = bytes(self._nvm.content), self._read()
            self._nvm.content[:] = kept = kept or before
            try:
                yield kept != before
            finally:
                if self._nvm.content != kept:
                    write_whole(self._path, bytes(self._nvm.content))

    def hear(self, line: Line) -> None:
        self._records.hear(line)
        if line.text.startswith(("@spit rec note winner", "@spit rec note quit")):
            self._records.close()

    def close(self) -> None:
        self._records.close()

    def _read(self) -> bytes:
        if not self._path.exists():
            return b""
        if self._path.stat().st_size == len(self._nvm):
            return self._path.read_bytes()
        handle, name = tempfile.mkstemp(".damaged", f"{self._path.name}.", self._path.parent)
        os.close(handle)
        aside = self._path.replace(name)
        remark(f"{self._path} is the wrong size, so the game starts afresh. It is kept as {aside.name}.")
        return b""
