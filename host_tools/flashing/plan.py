"""Works out the changes that take a drive from any state to a whole install, and changes nothing.

The order makes a cut safe at every step: the notice, the owner's files out of the way, a manifest that
claims what is about to be written, the game with code.py last, the saves' spare, the final
manifest, the notice away.
"""

import itertools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from host_tools.boards import BOARDS
from host_tools.flashing import manifest, notice, settings, spare, strays
from host_tools.flashing.drive import GAME, SCRATCH, Drive, folders_of, sidecar
from host_tools.flashing.manifest import Before, Manifest, digest
from host_tools.flashing.steps import Keep, Remove, Step, Write
from host_tools.packing.spare import files as spare_files

BOOT_FILES = ("boot.py", "boot.txt")
KEPT = re.compile(r"(.+)\.kept[0-9]*")
TWINS = {".py": ".mpy", ".mpy": ".py"}


@dataclass(frozen=True)
class Plan:
    files: dict[str, bytes]  # what the drive must hold afterwards
    steps: list[Step]
    finish: list[Step]  # once the files have been verified


def read_manifest(drive: Drive) -> Manifest | None:
    return manifest.parse(drive.read(manifest.NAME, manifest.MAX_BYTES) or b"")


def read_settings(drive: Drive) -> bytes:
    return drive.read(settings.NAME, settings.MAX_BYTES) or b""


def has_game(drive: Drive) -> bool:
    return any(drive.has(f"{GAME}start{suffix}") for suffix in TWINS)


def make_plan(drive: Drive, board: str, game: dict[str, bytes], damaged: Collection[str] = ()) -> Plan:
    """`damaged` files are written even if they read back well, for that may be the computer's cache."""
    old = read_manifest(drive)
    listed = old.files if old else {}
    files = {settings.NAME: settings.with_board(read_settings(drive), board), **game}
    first = old is None and not has_game(drive)
    before = old.before if old else _as_found(drive) if first else Before()
    final = replace(manifest.of(board, game), before=before)

    ours = {path for path in listed if is_ours(drive, path, listed[path])}
    unlisted = strays.find(drive, listed) if old else None
    ours.update(unlisted.disposable if unlisted else ())
    kept = _owners_in_the_way(drive, game, ours, unlisted, first)
    needed = {path.lower() for path in (*files, manifest.NAME, notice.NAME)}  # FAT ignores case
    stale = sorted(path for path in ours if path.lower() not in needed and not _under(path, kept))
    changed = [
        path for path in files if path in damaged or _under(path, kept) or drive.read(path) != files[path]
    ]
    litter = [*map(Remove, _sidecars(drive, [*game, *ours, *spare_files()], kept)), *spare.litter(drive)]
    # Last, when the game has filled the drive's small holes. A whole one may be the only good copy.
    lay = not spare.is_whole(drive) or any(path in damaged or _under(path, kept) for path in spare_files())
    laid = spare.laying(drive) if lay else []
    files |= {write.path: write.content for write in laid}
    if not (kept or stale or changed or laid or old != final or any(map(drive.has, (notice.NAME, SCRATCH)))):
        return Plan(files, litter, [])

    claims = final.files | {path: listed[path] for path in ours & listed.keys()}
    claims |= {path: None for path in (*changed, *stale) if _can_be_claimed(path)}
    steps: list[Step] = [
        *litter,  # which may have filled the drive
        *_post_notice(drive, board),
        *(Keep(path, _free_name(drive, path)) for path in kept),
        Write(manifest.NAME, replace(final, files=claims).encode()),
        *(Remove(path) for path in stale),
        *(Write(path, files[path]) for path in changed),
        *laid,
    ]
    return Plan(files, steps, [Write(manifest.NAME, final.encode()), Remove(notice.NAME)])


def _can_be_claimed(path: str) -> bool:
    return path.startswith(GAME) and manifest.PATH.fullmatch(path) is not None  # a stray may have any name


def _as_found(drive: Drive) -> Before:
    present = [
        path for path in ("lib", "spit") if (drive.root / path).is_dir() and not any(drive.walk(path + "/"))
    ]
    present += [settings.NAME] * (drive.read(settings.NAME) == b"")
    posted = drive.read(notice.NAME)
    if not (posted and notice.is_ours(posted)):  # else an install that was cut may have made them
        copy = _free_name(drive, notice.NAME, posted)
        present += [path for path in drive.walk() if KEPT.fullmatch(path) and path != copy]
    return Before(present, settings.undo_for(read_settings(drive)))


def _sidecars(drive: Drive, paths: list[str], kept: list[str]) -> list[str]:
    ours = {each for path in (*paths, manifest.NAME, SCRATCH) for each in (path, *folders_of(path))} - {"lib"}
    beside = {sidecar(path) for path in ours if not _under(path, kept)}
    return sorted(path for path in beside if drive.is_file(path) and not drive.is_linked(path))


def is_ours(drive: Drive, path: str, recorded: str | None) -> bool:
    """Whether a file that the manifest lists may be overwritten or removed."""
    content = None if drive.is_linked(path) else drive.read(path)
    if content is None:
        return False
    # A changed .py may be someone's work. A changed .mpy or picture of the game's can only be damage.
    disposable = path.startswith(GAME) and (recorded is None or not path.endswith(".py"))
    return disposable or digest(content) == recorded


def _owners_in_the_way(
    drive: Drive, game: dict[str, bytes], ours: set[str], unlisted: strays.Unlisted | None, first: bool
) -> list[str]:
    found = {path for path in BOOT_FILES if drive.has(path) and path not in game} - ours
    our_folders = {folder for path in ours for folder in folders_of(path)}
    for path, content in game.items():
        # The owner's copy of a library is kept even if it is the same as ours, so that it can be given back.
        theirs = (first and path.startswith("lib/")) or drive.is_linked(path) or drive.read(path) != content
        if drive.has(path) and path not in ours and theirs:
            found.add(path)
        found |= {rival for rival in _rivals(path) if drive.has(rival)} - ours - game.keys() - our_folders
    for folder in {folder for path in (*game, *spare_files()) for folder in folders_of(path)}:
        if drive.has(folder) and (drive.is_linked(folder) or not (drive.root / folder).is_dir()):
            found.add(folder)
    found |= {path for path in (settings.NAME, manifest.NAME, *spare_files()) if (drive.root / path).is_dir()}
    if unlisted:
        found |= set(unlisted.doubtful) - game.keys()
    else:
        # Nothing says which files an older install left, so all that could be one is put aside.
        kinds = {PurePosixPath(path).suffix for path in game} | TWINS.keys()
        inside = map(PurePosixPath, drive.walk(GAME))
        found |= {str(path) for path in inside if path.suffix in kinds and path.name[0] != "."} - game.keys()
    return sorted(path for path in found if not found.intersection(folders_of(path)))


def _rivals(path: str) -> Iterator[str]:
    """Where CircuitPython might find this module first: a twin, a folder, or the root before lib."""
    module = PurePosixPath(path)
    if module.suffix not in TWINS or "/" not in path:
        return
    yield str(module.with_suffix(TWINS[module.suffix]))
    yield str(module.with_suffix(""))
    if module.parts[0] == "lib":
        name = module.parts[1].partition(".")[0]
        yield from (name, f"{name}.py", f"{name}.mpy")


def _under(path: str, others: list[str]) -> bool:
    return any(part in others for part in (path, *folders_of(path)))


def _post_notice(drive: Drive, board: str) -> Iterator[Step]:
    present, wanted = drive.read(notice.NAME), notice.program(BOARDS[board])
    if drive.has(notice.NAME) and (present is None or not notice.is_ours(present)):
        # A copy, because with the file gone for a moment a half-installed game could start.
        yield Keep(notice.NAME, _free_name(drive, notice.NAME, present), present)
    if present != wanted:
        yield Write(notice.NAME, wanted)


def _free_name(drive: Drive, path: str, copy: bytes | None = None) -> str:
    names = (f"{path}.kept{number if number > 1 else ''}" for number in itertools.count(1))
    return next(name for name in names if not drive.has(name) or (copy and drive.read(name) == copy))
