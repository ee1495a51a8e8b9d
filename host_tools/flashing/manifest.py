"""The list, kept on the drive, of the files that `spit flash` put there. docs/formats.md defines it."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass, field

from host_tools.boards import OWN
from host_tools.boards.described import Description
from host_tools.flashing.drive import Drive
from host_tools.flashing.settings import Undo
from host_tools.plumbing.errors import Failure
from spit import VERSION

NAME = "spit-manifest.json"
LOST = f"Spit's list of its files, {NAME}, is missing or damaged."
FORMAT = 1
MAX_BYTES = 256 << 10
# No part is empty, or starts or ends with a dot, so a path cannot leave the drive on any system.
PART = r"[\w-]([\w.-]{0,98}[\w-])?"
PATH = re.compile(rf"{PART}(/{PART}){{0,7}}", re.ASCII)


@dataclass(frozen=True)
class Before:
    """What `spit uninstall` could not work out about the drive as the first install found it.

    1.0.0 noted none of this, so a SPIT_BOARD line that it replaced cannot be given back.
    """

    present: list[str] = field(default_factory=list)  # what it would take for the install's own doing
    settings: Undo = field(default_factory=Undo)


@dataclass(frozen=True)
class Manifest:
    version: str  # of the game
    board: str
    files: dict[str, str | None]  # each path's digest, or None while the file is being written
    before: Before = field(default_factory=Before)
    own_board: Description | None = None

    def encode(self) -> bytes:
        content = {"format": FORMAT, **asdict(self)}
        if self.before == Before():
            del content["before"]
        if not self.own_board:
            del content["own_board"]
        return json.dumps(content, indent=0, sort_keys=True).encode() + b"\n"


def of(board: str, game: dict[str, bytes]) -> Manifest:
    files: dict[str, str | None] = {path: digest(content) for path, content in game.items()}
    return Manifest(VERSION, board, files, own_board=OWN[board].description if board in OWN else None)


def on(drive: Drive) -> Manifest | None:
    return parse(drive.read(NAME, MAX_BYTES) or b"")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def parse(content: bytes) -> Manifest | None:
    """Reads a manifest. A damaged one gives None, since it must never stop a repair."""
    if len(content) > MAX_BYTES:
        return None
    try:
        found = json.loads(content)
    except (ValueError, RecursionError):
        return None
    match found:
        case {"format": int(newer)} if newer > FORMAT:
            raise Failure(
                f"A newer Spit flashed this drive ({NAME} has format {newer}, and this one reads {FORMAT}). "
                "Update the spit command, or delete that file to go back."
            )
        case {"format": 1, "version": str(version), "board": str(board), "files": dict(files)}:
            if all(PATH.fullmatch(path) and isinstance(value, str | None) for path, value in files.items()):
                own_board = found["own_board"] if isinstance(found.get("own_board"), dict) else None
                return Manifest(version, board, files, _before(found.get("before")), own_board)
    return None


def _before(found: object) -> Before:
    match found:
        case {
            "present": [*paths],
            "settings": {"bom": bool(bom), "entry": str(entry), "returns": [*returns]},
        }:
            present = [path for path in paths if isinstance(path, str)]
            return Before(present, Undo(bom, entry, [at for at in returns if isinstance(at, int)]))
    return Before()
