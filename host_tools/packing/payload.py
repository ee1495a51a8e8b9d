"""Everything that goes on a board's drive, made from the installed packages with no network."""

import codecs
import functools
import importlib.metadata
import importlib.resources
import importlib.util
import subprocess
import tempfile
from pathlib import Path

import spit
from host_tools.art import art_files
from host_tools.boards import BOARDS, OWN
from host_tools.errors import Failure
from host_tools.packing.lean import lean

FIRMWARE = Path(spit.__file__).parent
LIBRARIES = {
    "adafruit-circuitpython-display-text": (
        "adafruit_display_text/__init__.py",
        "adafruit_display_text/bitmap_label.py",
    ),
    "adafruit-circuitpython-ticks": ("adafruit_ticks.py",),
}


def sources(board: str) -> dict[str, Path]:
    """Each Python file's path on the drive, and where it is here. A drive has only its own board's file."""
    others = {f"boards/{name}.py" for name in BOARDS if name != board}
    others.add("device.py")  # only the type checker reads it
    found = {path.relative_to(FIRMWARE).as_posix(): path for path in sorted(FIRMWARE.rglob("[!.]*.py"))}
    paths = {f"spit/{name}": path for name, path in found.items() if name not in others}
    if board in OWN:
        paths[f"spit/boards/{board}.py"] = OWN[board][1]
    for package, names in LIBRARIES.items():
        distribution = importlib.metadata.distribution(package)
        paths |= {f"lib/{name}": Path(str(distribution.locate_file(name))) for name in names}
    return paths | {"code.py": Path(str(importlib.resources.files("spit_drive") / "code.py"))}


def can_compile() -> bool:
    return importlib.util.find_spec("mpy_cross") is not None


def files(board: str, compiled: bool) -> dict[str, bytes]:
    """Each file's path on the drive, and its content. code.py is always source, and always last."""
    drive = dict(art_files(BOARDS[board]))
    # A board does not skip a byte-order mark.
    python = {name: path.read_bytes().removeprefix(codecs.BOM_UTF8) for name, path in sources(board).items()}
    if not compiled:
        return drive | python
    if not can_compile():  # trimmed source needs less of the drive and the heap
        return drive | python | trimmed(python)
    code = python.pop("code.py")
    try:
        for name, source in (python | trimmed(python)).items():
            drive[name.removesuffix(".py") + ".mpy"] = compiled_file(name, source)
    except OSError as error:
        raise Failure(
            f"Could not compile the game on this computer ({error.strerror}). "
            "Check that its temporary folder has room, or use --source."
        ) from error
    return drive | {"code.py": code}


def trimmed(python: dict[str, bytes]) -> dict[str, bytes]:
    """The firmware among these files, as it is compiled."""
    ours = {name: python[name] for name in python if name.startswith("spit/") and name.endswith(".py")}
    try:
        return lean(ours)
    except SyntaxError as error:
        raise Failure(f"{error.filename} does not compile: line {error.lineno}: {error.msg}") from error


@functools.lru_cache(maxsize=256)
def compiled_file(name: str, source: bytes) -> bytes:
    import mpy_cross

    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(source)
        # Named as its own file, so that the board keeps that path once and not twice.
        shown = name.removesuffix(".py") + ".mpy"
        compiler = mpy_cross.run("-s", shown, "-o", "out.mpy", "in.py", cwd=scratch, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace").replace("in.py", name)
        if compiler.returncode:
            raise Failure(f"{name} does not compile: {' '.join(complaint.split())}")
        # MicroPython's bytecode is CircuitPython's but for this first byte, as long as nothing is async.
        return b"C" + Path(scratch, "out.mpy").read_bytes()[1:]
