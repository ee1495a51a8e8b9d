"""Finds what an earlier install left when a zip, which can remove nothing, was unpacked over it."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePosixPath

from host_tools.boards import BOARDS
from host_tools.flashing.drive import GAME, Drive
from host_tools.packing import payload
from host_tools.packing.linking.origins import LIST


@dataclass(frozen=True)
class Unlisted:
    """The game's kinds of file that the manifest does not list."""

    disposable: list[str]  # Spit made these, and nobody has changed them
    doubtful: list[str]  # these have the names of Spit's, and may hold someone's work
    added: list[str]  # the owner's own modules


def has_board_file(drive: Drive, board: str) -> bool:
    return any(drive.has(f"{GAME}boards/{board}{ending}") for ending in (".py", ".mpy"))


def find(drive: Drive, listed: Collection[str]) -> Unlisted:
    known = {path.lower() for path in listed}  # FAT ignores case
    paths = [
        path
        for path in ("boot.py", *drive.walk(GAME))
        if path.lower() not in known
        and "/." not in path
        and drive.is_file(path)
        and not drive.is_linked(path)
    ]
    sources = [path for path in paths if path.startswith(GAME) and path.endswith(".py")]
    named = [path for path in sources if _is_named_as_ours(path)]
    as_flashed = {"boot.py": payload.top("boot.py").read_bytes()}
    for board in {PurePosixPath(path).stem for path in named if "/boards/" in path} & BOARDS.keys():
        as_flashed |= payload.as_source(board)
    disposable = [
        path
        for path in paths
        if path.endswith(".mpy")
        or path == LIST
        or (path in as_flashed and drive.read(path) == as_flashed[path])
    ]
    return Unlisted(
        disposable,
        [path for path in named if path not in disposable],
        [path for path in sources if path not in named],
    )


def _is_named_as_ours(path: str) -> bool:
    return path.startswith(f"{GAME}boards/") or (payload.FIRMWARE / path.removeprefix(GAME)).is_file()
