"""A whole install as one file: a UF2 that holds CircuitPython and the drive, or a zip of the drive."""

import io
import zipfile

from host_tools.boards.hardware import HARDWARE, SAVES_BYTES
from host_tools.flashing import manifest, settings, uf2
from host_tools.flashing.uf2 import FLASH, Uf2
from host_tools.packing import fat, spare
from host_tools.plumbing.errors import Failure

IMAGED = [name for name, each in HARDWARE.items() if each.flash]
FREE_BYTES = 16 << 10  # for boot_out.txt, and for what a later `spit flash` writes as it works
# As on a drive that CircuitPython formats, these keep a computer's indexes and trash off it.
MARKERS = dict.fromkeys((".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000"), b"")
_WHERE = b"the spare starts here"


def as_zip(board: str, game: dict[str, bytes]) -> bytes:
    """Zips the drive, with code.txt last. It has no settings.toml, which would replace the owner's."""
    files = {manifest.NAME: manifest.of(board, game).encode()}
    files |= spare.files(padded=spare.needs_padding(board)) | game
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def require_room_for_a_drive(hardware_id: str, name: str) -> None:
    if hardware_id not in IMAGED:
        titles = ", ".join(HARDWARE[each].title for each in IMAGED)
        raise Failure(
            f"One UF2 cannot hold the drive of the {name}, only of a {titles}. "
            "Use `spit flash`, or --out NAME.zip."
        )


def _drive(board: str, game: dict[str, bytes]) -> dict[str, bytes]:
    files = {settings.NAME: settings.with_board(b"", board), manifest.NAME: manifest.of(board, game).encode()}
    return spare.files(_WHERE) | MARKERS | files | game


def room_left(hardware_id: str, board: str, game: dict[str, bytes]) -> int:
    hardware = HARDWARE[hardware_id]
    return fat.Volume(hardware.flash - hardware.drive_at).room_beside(_drive(board, game))


def as_uf2(circuitpython: Uf2, board: str, game: dict[str, bytes]) -> bytes:
    """Joins CircuitPython and a drive, which is as `spit flash` would leave an empty one."""
    require_room_for_a_drive(circuitpython.hardware_id, circuitpython.name)
    hardware = HARDWARE[circuitpython.hardware_id]
    saves = FLASH + hardware.drive_at - SAVES_BYTES
    if not all(FLASH <= at <= saves - len(data) for at, data in circuitpython.blocks.items()):
        raise Failure("The UF2 writes outside CircuitPython's own part of flash. Give CircuitPython alone.")
    volume = fat.Volume(hardware.flash - hardware.drive_at)
    drive = volume.holding(_drive(board, game), FREE_BYTES)
    # The spare comes first, and padded, so its copy is in one place in every version. That is left as it is.
    start = drive.index(_WHERE) + spare.COPY_AT
    start, end = start - start % uf2.SECTOR, start + spare.COPY_BYTES + -start % uf2.SECTOR
    drive, at = drive.replace(_WHERE, bytes(len(_WHERE)), 1), FLASH + hardware.drive_at
    return uf2.encode(hardware.chip, {**circuitpython.blocks, at: drive[:start], at + end: drive[end:]})
