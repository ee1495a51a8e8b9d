"""The simulator's saves and records, in the user's data folder."""

import os
import tempfile
from pathlib import Path

import click
import platformdirs

from host_tools.errors import printable
from host_tools.flashing.lines import Line
from host_tools.flashing.records import Records
from host_tools.simulator.parts import Nvm


def data_folder() -> Path:
    return platformdirs.user_data_path("spit", appauthor=False)


def remark(words: str, bad: bool = False) -> None:
    """Standard output is the log's alone."""
    click.echo(printable(words), err=True)


class Store:
    def __init__(self, folder: Path, board: str, nvm: Nvm) -> None:
        """Fills `nvm` from the board's save file."""
        self._records = Records(folder / "records", remark)
        self._path, self._nvm, self._writes = folder / f"{board}.nvm", nvm, nvm.writes
        if not self._path.exists():
            return
        if self._path.stat().st_size == len(nvm):
            nvm.content[:] = self._path.read_bytes()
        else:
            aside = self._path.replace(self._new_file(b"", ".damaged"))
            remark(f"{self._path} is the wrong size, so the game starts afresh. It is kept as {aside.name}.")

    def hear(self, line: Line) -> None:
        self._records.hear(line)
        if line.text.startswith(("@spit rec note winner", "@spit rec note quit")):
            self._records.close()

    def keep_saves(self) -> None:
        if self._nvm.writes != self._writes:
            self._writes = self._nvm.writes
            self._new_file(bytes(self._nvm.content), ".new").replace(self._path)

    def close(self) -> None:
        self._records.close()
        self.keep_saves()

    def _new_file(self, content: bytes, suffix: str) -> Path:
        handle, name = tempfile.mkstemp(suffix, f"{self._path.name}.", self._path.parent)
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        return Path(name)
