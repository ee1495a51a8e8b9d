"""Looks after the saves' spare copy on a drive. Its content is the board's, so the manifest leaves it out."""

import itertools
import re
from collections.abc import Callable, Iterator

from host_tools.flashing.drive import SIDECAR_BYTES, Drive
from host_tools.flashing.repl import Repl
from host_tools.flashing.steps import Remove, Step, Write, do
from host_tools.packing import payload
from host_tools.packing.spare import COPY, COPY_AT, FILE_BYTES, FOLDER, PADDING, files
from spit.saves import ERASING

SET_ASIDE = re.compile(rf"{FOLDER}\.old[0-9]+(/.+)")
ROOM = 2 * sum(map(len, files().values())) + SIDECAR_BYTES  # ample for one more try
MOST_TRIES = 50
IN_PIECES = (
    "The drive's free space is too broken up for the spare copy of the saves, so a power cut could lose "
    "them. Delete some files, and run `spit flash` again."
)


def is_whole(drive: Drive) -> bool:
    return all(map(drive.size, files(padded=False))) and drive.size(COPY) == FILE_BYTES


def may_be_the_only_copy(drive: Drive) -> bool:
    """Whether the power was cut during a save, and the game has not started since."""
    return (drive.read(COPY, FILE_BYTES) or b"").startswith(ERASING, COPY_AT)


def writes_for(drive: Drive, padded: bool) -> list[Write]:
    """The writes that make the spare's folder. Whatever the copy holds is carried over."""
    return [Write(*file) for file in files(drive.read(COPY, FILE_BYTES) or b"", padded).items()]


def removal(drive: Drive) -> list[Step]:
    return [Remove(path) for path in files() if drive.is_file(path) and not drive.is_linked(path)]


def litter(drive: Drive) -> list[Step]:
    found = [each for each in map(SET_ASIDE.fullmatch, drive.walk()) if each]
    return [Remove(each[0]) for each in found if FOLDER + each[1] in files()]


def make_one_piece(drive: Drive, repl: Repl, verify: Callable[[dict[str, bytes]], None]) -> bool:
    """Rewrites the spare until it is contiguous. Each failed try stays until then, to fill its holes."""
    names = _unused_names(drive)
    for _ in range(MOST_TRIES):
        if is_in_one_piece(repl) or drive.free() < ROOM:
            break
        writes = writes_for(drive, drive.has(PADDING))
        drive.rename(FOLDER, next(names))
        for write in writes:
            do(drive, write)
        verify({write.path: write.content for write in writes})
    for step in litter(drive):
        do(drive, step)
    return is_in_one_piece(repl)


def is_in_one_piece(repl: Repl) -> bool:
    return fault(repl) in ("", "read-only")


def fault(repl: Repl) -> str:
    """Asks the board what is wrong with the spare, with the game's own functions, which its REPL keeps."""
    repl.run_with_data((payload.FIRMWARE / "hardware/spare_file.py").read_bytes(), "exec(data)")
    return repl.run("print(fault())")


def _unused_names(drive: Drive) -> Iterator[str]:
    return itertools.filterfalse(drive.has, (f"{FOLDER}.old{number}" for number in itertools.count(1)))
