"""Whose each file on a drive is. Flash, doctor and uninstall all go by this, and by nothing else."""

import enum
import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from host_tools.art.theme import ON_A_DRIVE
from host_tools.boards import BOARDS
from host_tools.flashing import boot_py, manifest, notice, settings
from host_tools.flashing.drive import ENTRY, GAME, SCRATCH, Drive, folders_of, sidecar
from host_tools.flashing.manifest import digest
from host_tools.flashing.steps import Rename
from host_tools.packing import payload, readme, spare
from host_tools.packing.linking.origins import LIST

KEPT = re.compile(r"(.+)\.kept[0-9]*")
# The source files of each release, and their digests. A zip replaces the manifest that listed them.
RELEASED = {
    path: digests
    for path, *digests in map(str.split, Path(__file__).with_name("released.txt").read_text().splitlines())
}
_LIBRARIES = ("adafruit_display_text", "adafruit_ticks")  # which were in lib until 1.2.0
_PROGRAMS = (ENTRY, "code.py", *boot_py.NAMES)
_SIGNS_OF_OURS = re.compile(rb"spit\.start|spare copy of its saves")  # in one of those programs
_LITTER = (".ds_store", "thumbs.db", "desktop.ini", ".directory")


class Whose(enum.Enum):
    GAME = enum.auto()  # Spit made it, and it holds nobody's work
    EDITED = enum.auto()  # it began as Spit's, and may hold someone's work
    OWNER = enum.auto()


class Survey:
    """The drive as it is now. A file that is in none of these lists is the owner's."""

    def __init__(self, drive: Drive) -> None:
        self._drive, self._everything = drive, list(drive.walk())
        self.installed = manifest.on(drive)
        listed = self.installed.files if self.installed else {}
        self._listed = {path.lower(): recorded for path, recorded in listed.items()}  # FAT ignores case
        # No other file could be Spit's, so no other is read.
        paths = [*listed, *(path for path in self._everything if self.is_stray(path) and _is_our_place(path))]
        self._current = self._todays_source(paths)
        whose = {path: self._whose(path) for path in paths}
        self.ours = [path for path in paths if whose[path] is Whose.GAME]
        self.edited = [path for path in paths if whose[path] is Whose.EDITED]
        self.litter = self._litter()

    def is_stray(self, path: str) -> bool:
        return path.lower() not in self._listed

    def has_game(self) -> bool:
        return any(path.startswith(GAME) for path in self.ours)

    def is_unfinished(self) -> bool:
        return ENTRY in self.ours and notice.is_ours(self._drive.read(ENTRY) or b"")

    def to_give_back(self, going: Collection[str], before: Collection[str]) -> list[Rename]:
        """Renames for the files that a flash put aside, and whose names are free once these go."""
        copies = defaultdict(list)
        for path in self._everything:
            if path not in before and (name := kept_from(path)) and not self._starts_our_game(path):
                copies[name].append(path)
        staying = {f"{path}/".lower() for path in self._everything if self._drive.is_file(path)}
        staying -= {f"{path}/".lower() for path in going}
        return [
            Rename(max(paths, key=lambda path: (len(path), path)), name)  # the last that was put aside
            for name, paths in copies.items()
            if not any(path.startswith(f"{name}/".lower()) for path in staying)
        ]

    def _whose(self, path: str) -> Whose:
        content = None if self._drive.is_linked(path) else self._drive.read(path)
        if content is None or path.lower() in (settings.NAME, manifest.NAME):
            return Whose.OWNER
        if self._may_be_the_owners_library(path):
            return Whose.OWNER
        inside, recorded = path.startswith(GAME), self._listed.get(path.lower(), "")
        # A changed .py may be someone's work. A changed .mpy or picture of the game's can only be damage.
        damaged = inside and not self.is_stray(path) and (recorded is None or not path.endswith(".py"))
        if damaged or digest(content) == recorded or content == self._current.get(path):
            return Whose.GAME
        if is_made_by_spit(kept_from(path) or path, content):
            return Whose.GAME
        began_as_ours = not self.is_stray(path) or _has_one_of_our_names(path)
        return Whose.EDITED if (inside and began_as_ours) or self._starts_our_game(path) else Whose.OWNER

    def _may_be_the_owners_library(self, path: str) -> bool:
        """1.0.0 listed the owner's copy of a library if it was the same as ours, and put any other aside."""
        if not (self.installed and self.installed.version == "1.0.0" and re.fullmatch(r"lib/.+\.py", path)):
            return False
        return not any(each.startswith("lib/") and kept_from(each) for each in self._everything)

    def _starts_our_game(self, path: str) -> bool:
        is_program = (kept_from(path) or path) in _PROGRAMS
        return is_program and _SIGNS_OF_OURS.search(self._drive.read(path) or b"") is not None

    def _todays_source(self, paths: list[str]) -> dict[str, bytes]:
        files = {board: f"{GAME}boards/{board}.py" for board in BOARDS}
        strays = [board for board, path in files.items() if path in paths and self.is_stray(path)]
        return {path: content for board in strays for path, content in payload.as_source(board).items()}

    def _litter(self) -> list[str]:
        """What a computer has left in the game's folders, and macOS beside each of the game's files."""
        files = {*self.ours, *spare.files(), manifest.NAME, SCRATCH}
        folders = {folder for path in files for folder in folders_of(path)} - {"lib"}
        folders = {folder for folder in ("spit", *folders) if not self._drive.is_file(folder)}
        found = {sidecar(path) for path in files | folders}
        for path in self._everything:
            folder, _, name = path.rpartition("/")
            orphan = name.startswith("._") and not self._drive.has(f"{folder}/{name[2:]}")
            if folder in folders and (orphan or name.removeprefix("._").lower() in _LITTER):
                found.add(path)
        return sorted(path for path in found if self._drive.is_file(path) and not self._drive.is_linked(path))


def is_made_by_spit(path: str, content: bytes) -> bool:
    """Whether its name and content alone show that Spit made a file, with no manifest."""
    if path.endswith(".mpy"):  # its header names its source, which only Spit calls by this very path
        return path.encode() + b"\0" in content[: len(path) + 16]
    released = RELEASED.get("boot.py" if path in boot_py.NAMES else path, [])
    return digest(content) in released or path == LIST or (path == ENTRY and notice.is_ours(content))


def kept_from(path: str) -> str:
    """The name that this had, if it is one that some version of `spit flash` puts aside."""
    found = KEPT.fullmatch(path)
    name = found[1] if found else ""
    others = ("lib", "spit", spare.FOLDER, settings.NAME, readme.NAME, ON_A_DRIVE)
    return name if _is_our_place(name) or name in others or name.startswith(f"{spare.FOLDER}/") else ""


def _is_our_place(path: str) -> bool:
    library = path.removeprefix("lib/").partition("/")[0].partition(".")[0] in _LIBRARIES
    return library or path in _PROGRAMS or path.startswith(GAME)


def _has_one_of_our_names(path: str) -> bool:
    is_source = path.endswith(".py") and (payload.FIRMWARE / path.removeprefix(GAME)).is_file()
    return is_source or path in RELEASED
