"""Everything that goes on a board's drive, made from the installed packages with no network."""

import importlib.metadata
import importlib.resources
from pathlib import Path

import spit
from host_tools.art.theme import PLAIN, Theme, painting
from host_tools.boards import BOARDS, OWN, described
from host_tools.packing import pio, readme
from host_tools.packing.building import built, can_compile, trimmed
from host_tools.plumbing import cache
from host_tools.plumbing.text import decoded

FIRMWARE = Path(spit.__file__).parent
LIBRARY, LIBRARY_FILE = "adafruit-circuitpython-display-text", "adafruit_display_text/__init__.py"


def sources(board: str) -> dict[str, Path]:
    """Each Python file's path on the drive, and where it is here. A drive has only its own board's file."""
    others = {f"boards/{name}.py" for name in BOARDS if name != board}
    others.add("device.py")  # only the type checker reads it
    found = {path.relative_to(FIRMWARE).as_posix(): path for path in sorted(FIRMWARE.rglob("[!.]*.py"))}
    paths = {f"spit/{name}": path for name, path in found.items() if name not in others}
    if board in OWN and (own_file := OWN[board].path):
        paths[f"spit/boards/{board}.py"] = own_file
    library = importlib.metadata.distribution(LIBRARY).locate_file(LIBRARY_FILE)
    paths[f"lib/{LIBRARY_FILE}"] = Path(str(library))
    return paths | {"code.py": Path(str(importlib.resources.files("spit_drive") / "code.py"))}


def files(board: str, compiled: bool, code: bytes | None = None, theme: Theme = PLAIN) -> dict[str, bytes]:
    """Each file's path on the drive, and its content. code.py is always source, and last.

    `code` replaces code.py, and the firmware is linked to suit.
    """
    if compiled and not can_compile():
        return as_source(board, theme)
    drive = readme.files(compiled) | painting.art(theme, BOARDS[board]) | pio.files()
    # A board reads only UTF-8, with no byte-order mark.
    python = {name: decoded(path.read_bytes()).encode() for name, path in sources(board).items()}
    if board in OWN and (description := OWN[board].description):
        python[f"spit/boards/{board}.py"] = described.source_of(description)
    usual = python.pop("code.py")
    python["code.py"] = code or usual
    drive |= cache.kept(lambda: built(python), "built", python) if compiled else python
    return {path: content for path, content in drive.items() if path not in _unused(board)}


def _unused(board: str) -> list[str]:
    """The linked files for parts that this board lacks. Source keeps them, as its board file can change."""
    has = BOARDS[board]
    wanted: dict[str, object] = {"piezo": has.piezo, "speaker": has.speaker_enable, "i2s": has.speaker_clocks}
    wanted["standby"] = has.controller and has.battery
    return [f"spit/{name}.mpy" for name, used in wanted.items() if not used]


def as_source(board: str, theme: Theme = PLAIN) -> dict[str, bytes]:
    """What `--source` copies. It is not linked, but it is trimmed, or a match would not fit a Pico."""
    drive = files(board, compiled=False, theme=theme)
    python = {name: drive.pop(name) for name in list(drive) if name.endswith(".py")}
    drive |= cache.kept(lambda: trimmed(python), "trimmed", python)
    # A board never loads these, and a Pico's drive has no room to spare.
    return {name: drive[name] for name in drive if not name.endswith(("/notation.py", "/table_targets.py"))}
