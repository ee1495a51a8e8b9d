"""Works out the changes that take a drive from any state to a whole install, and changes nothing.

The order makes a cut safe at every step: the notice, the owner's files out of the way, a manifest that
claims what is about to be written, the game, the saves' spare, the final manifest, and the game's code.txt
in place of the notice.
"""

import itertools
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from host_tools.boards import BOARDS
from host_tools.flashing import boot_py, manifest, notice, settings, spare
from host_tools.flashing.drive import ENTRY, GAME, SCRATCH, Drive, folders_of
from host_tools.flashing.manifest import Before
from host_tools.flashing.ownership import KEPT, Survey
from host_tools.flashing.steps import Remove, Rename, Step, Write
from host_tools.packing.spare import files as spare_files
from host_tools.packing.spare import needs_padding

TWINS = {".py": ".mpy", ".mpy": ".py"}


@dataclass(frozen=True)
class Plan:
    files: dict[str, bytes]  # what the drive must hold after the steps
    steps: list[Step]
    finish: list[Step]  # once those files have been verified


def make_plan(drive: Drive, board: str, game: dict[str, bytes], damaged: Collection[str] = ()) -> Plan:
    """Plans an install. `damaged` files are written even if they read back well, perhaps from a cache."""
    found = Survey(drive)
    old = found.installed
    before = old.before if old else Before() if found.has_game() else _as_found(drive, found)
    final = replace(manifest.of(board, game), before=before)
    files = {settings.NAME: settings.with_board(drive.read_settings(), board), **game}

    kept = _in_the_way(drive, game, found)
    needed = {path.lower() for path in files}  # FAT ignores case
    stale = sorted(path for path in found.ours if path.lower() not in needed and not _under(path, kept))
    changed = [
        path for path in files if path in damaged or _under(path, kept) or drive.read(path) != files[path]
    ]
    litter = [*map(Remove, found.litter), *spare.litter(drive)]
    # Last, when the game has filled the drive's small holes. A whole one may be the only good copy.
    lay = not spare.is_whole(drive) or any(path in damaged or _under(path, kept) for path in spare_files())
    laid = spare.writes_for(drive, needs_padding(board)) if lay else []
    files |= {write.path: write.content for write in laid}
    # What an earlier Spit needed out of its way, and this one does not.
    back = found.to_give_back([*stale, *found.litter, *kept], before.present)
    back = [step for step in back if _may_come_back(drive, step, needed)]
    if not (kept or stale or changed or laid or back or old != final or drive.has(SCRATCH)):
        return Plan(files, litter, [])

    claims = final.files | {path: old.files[path] for path in found.ours if old and path in old.files}
    claims |= {path: None for path in changed if path.startswith(GAME)}
    files[ENTRY] = notice.program(BOARDS[board])
    steps: list[Step] = [
        *litter,  # which may have filled the drive
        *[put_aside(drive, ENTRY, drive.read(ENTRY))] * (ENTRY in kept),
        Write(ENTRY, files[ENTRY]),
        *(put_aside(drive, path) for path in kept if path != ENTRY),
        Write(manifest.NAME, replace(final, files=claims).encode()),
        *map(Remove, stale),
        *(Write(path, files[path]) for path in changed if path != ENTRY),
        *laid,
    ]
    # Not sooner, or the manifest would claim the owner's copy of a library that is the same as ours was.
    return Plan(files, steps, [Write(manifest.NAME, final.encode()), *back, Write(ENTRY, game[ENTRY])])


def put_aside(drive: Drive, path: str, copy: bytes | None = None) -> Rename:
    """Puts a file aside. A copy leaves no moment in which it is missing, and something else could start."""
    names = (f"{path}.kept{number if number > 1 else ''}" for number in itertools.count(1))
    free = next(name for name in names if not drive.has(name) or (copy and drive.read(name) == copy))
    return Rename(path, free, copy)


def _as_found(drive: Drive, found: Survey) -> Before:
    present = [
        path for path in ("lib", "spit") if (drive.root / path).is_dir() and not any(drive.walk(path + "/"))
    ]
    present += [settings.NAME] * (drive.read(settings.NAME) == b"")
    if not found.is_unfinished():  # else an install that was cut may have made them
        copy = put_aside(drive, ENTRY, drive.read(ENTRY)).to
        present += [path for path in drive.walk() if KEPT.fullmatch(path) and path != copy]
    return Before(present, settings.undo_for(drive.read_settings()))


def _in_the_way(drive: Drive, game: dict[str, bytes], survey: Survey) -> list[str]:
    found = {*survey.edited, *(path for path in boot_py.NAMES if not _is_harmless(drive, path))}
    our_folders = {folder for path in survey.ours for folder in folders_of(path)}
    found |= set(filter(drive.has, game))
    found -= {path for path in game if drive.read(path) == game[path] and not drive.is_linked(path)}
    found |= (
        {rival for path in game for rival in _rivals(path) if drive.has(rival)} - game.keys() - our_folders
    )
    for folder in {folder for path in (*game, *spare_files()) for folder in folders_of(path)}:
        if drive.has(folder) and (drive.is_linked(folder) or not (drive.root / folder).is_dir()):
            found.add(folder)
    found |= {path for path in (settings.NAME, manifest.NAME, *spare_files()) if (drive.root / path).is_dir()}
    found -= set(survey.ours)
    return sorted(path for path in found if not found.intersection(folders_of(path)))


def _is_harmless(drive: Drive, boot_file: str) -> bool:
    return boot_py.is_harmless(drive.read(boot_file) or b"")


def _may_come_back(drive: Drive, step: Rename, needed: Collection[str]) -> bool:
    if step.to in boot_py.NAMES:
        return _is_harmless(drive, step.path)
    top = step.to.lower().partition("/")[0]
    return not any(path.lower().partition("/")[0] == top for path in (*needed, *spare_files(), manifest.NAME))


def _rivals(path: str) -> Iterator[str]:
    """Where CircuitPython might find this module first: a twin, or a folder."""
    module = PurePosixPath(path)
    if module.suffix in TWINS:
        yield str(module.with_suffix(TWINS[module.suffix]))
        yield str(module.with_suffix(""))


def _under(path: str, others: list[str]) -> bool:
    return any(part in others for part in (path, *folders_of(path)))
