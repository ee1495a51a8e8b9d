"""Follows the log: saves each record, checks it, and points out what went wrong around it."""

import itertools
import time
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from host_tools import record
from host_tools.record.common import LAST_NOTES
from host_tools.record.log.lines import Line
from spit.rules.table import FINISHED

QUIET_SECONDS = 2.0  # after which a record is looked at, in case its match is over


class Records:
    """Keeps records in a folder. With no folder, it still points out crashes and dropped lines."""

    def __init__(self, folder: Path | None, remark: Callable[[str, bool], None]) -> None:
        self._folder = folder
        self._remark = remark  # takes the words, and whether they are bad news
        self._file: TextIO | None = None
        self._path: Path | None = None  # of the latest record
        self._look_at: float | None = None
        self._in_crash = False
        self._told_of_strays = False
        if folder:
            folder.mkdir(parents=True, exist_ok=True)

    def hear(self, line: Line) -> None:
        if line.kind == "rec" and line.whole:
            self._add(line.rest)
        elif line.kind == "rec":  # half a move could read as another move
            self.close()
        elif line.kind == "dropped":
            self._point_out(f"The board dropped lines ({line.rest}).")
        elif line.is_crash and not self._in_crash:
            self._point_out("The game crashed.")
        self._in_crash = line.is_crash

    def idle(self) -> None:
        if self._path and self._look_at is not None and time.monotonic() >= self._look_at:
            self._look_at = None
            table = record.replay_file(self._path).table
            if table and table.phase == FINISHED:
                self.close()

    def close(self) -> None:
        if self._file is None or self._path is None:
            return
        self._file.close()
        self._file = self._look_at = None
        replayed = record.replay_file(self._path)
        if replayed.error or replayed.table is None:
            self._remark(f"Saved {self._path}, which does not replay: {replayed.error}.", True)
            return
        self._remark(f"Saved {self._path}: {replayed.result or 'legal so far'}.", False)

    def _point_out(self, event: str) -> None:
        self.close()
        self._remark(event + (f" The record that led to it is {self._path}." if self._path else ""), True)

    def _add(self, text: str) -> None:
        if self._folder is None:
            return
        if text.startswith("spit-record"):
            self.close()
            self._begin(self._folder)
        if self._file:
            self._file.write(text + "\n")
            self._look_at = time.monotonic() + QUIET_SECONDS
            if text.startswith(LAST_NOTES):
                self.close()
        elif not self._told_of_strays:
            self._told_of_strays = True
            self._remark("The start of this record was missed, so its lines are only in the log.", True)

    def _begin(self, folder: Path) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        for number in itertools.count(1):
            path = folder / f"{stamp}-{number:03}.spit"
            try:
                self._file = path.open("x", encoding="utf-8", newline="\n", buffering=1)
            except FileExistsError:
                continue
            self._path, self._told_of_strays = path, False
            return
