"""Turns the firmware's source into what a board runs."""

import functools
import importlib.util
import subprocess
import tempfile
from pathlib import Path

from host_tools.errors import Failure
from host_tools.packing.lean import lean


def can_compile() -> bool:
    return importlib.util.find_spec("mpy_cross") is not None


def built(python: dict[str, bytes]) -> dict[str, bytes]:
    """What a drive holds in place of these files. Those at its top, such as code.py, stay as source."""
    if not can_compile():  # trimmed source needs less of the drive and the heap
        return python | trimmed(python)
    top = {name: source for name, source in python.items() if "/" not in name}
    try:
        return {
            name.removesuffix(".py") + ".mpy": compiled_file(name, source)
            for name, source in (python | trimmed(python)).items()
            if name not in top
        } | top
    except OSError as error:
        raise Failure(
            f"Could not compile the game on this computer ({error.strerror}). "
            "Check that its temporary folder has room, or use --source."
        ) from error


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
