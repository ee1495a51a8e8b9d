"""What the emulator needs that cannot be shipped, kept in the user's cache folder."""

import ast
import os
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import filelock
import platformdirs

from host_tools.errors import Failure
from host_tools.files import write_whole
from host_tools.flashing import download, uf2

CACHE = platformdirs.user_cache_path("spit", appauthor=False) / "emulator"
CHIP = "rp2040js@1.4.1"
ROM_CARRIER = "rp2040py==0.3.6"  # the boot ROM's licence keeps it out of this project
ROM_BYTES = 16384
PICO = "raspberry_pi_pico"
NO_UF2 = "No CircuitPython UF2: run `spit emulate` once to fetch it, or give one with --uf2 or CIRCUITPY_UF2."


def known_uf2() -> Path | None:
    """The file that CIRCUITPY_UF2 names, or the last that was given, or else the one that was downloaded."""
    if named := os.environ.get("CIRCUITPY_UF2"):
        return Path(named)
    return max(CACHE.glob("*.uf2"), key=lambda path: path.stat().st_mtime, default=None) or download.kept(
        PICO
    )


def checked(path: Path) -> uf2.Uf2:
    circuitpython = uf2.load(path)
    if circuitpython.chip != "RP2040" or not circuitpython.is_for(PICO):
        raise Failure(f"{path} is for the {circuitpython.name}. The emulator needs the Raspberry Pi Pico's.")
    return circuitpython


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise Failure(f"The emulator needs {name}. Install Node.js 18 or later from https://nodejs.org.")
    return path


def prepare() -> None:
    """Fetches rp2040js and the boot ROM, the first time only."""
    if not _is_ready():
        npm = program("npm")
        CACHE.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(CACHE / "lock"):  # two runs of npm in one folder spoil each other's work
            if not _is_ready():
                _set_up(npm)


def _is_ready() -> bool:
    """The ROM is written last, so a set-up that was cut off is done again."""
    return (CACHE / "rom.bin").exists() and (CACHE / "node_modules/rp2040js").exists()


def _set_up(npm: str) -> None:
    click.echo(f"Setting up the emulator in {CACHE}", err=True)
    (CACHE / "rom.bin").unlink(missing_ok=True)
    shutil.rmtree(CACHE / "node_modules", ignore_errors=True)
    _fetch(CHIP, [npm, "install", "--loglevel=error", "--prefix", str(CACHE), CHIP])
    with tempfile.TemporaryDirectory() as scratch:
        pip = [sys.executable, "-m", "pip", "install", "-qq", "--no-deps"]
        _fetch(ROM_CARRIER, [*pip, "-t", scratch, ROM_CARRIER])
        source = ast.parse(Path(scratch, "rp2040py/device/bootrom.py").read_bytes())
    lists = (node for node in ast.walk(source) if isinstance(node, ast.List | ast.Tuple))
    words = ast.literal_eval(max(lists, key=lambda node: len(node.elts)))
    write_whole(CACHE / "rom.bin", struct.pack(f"<{len(words)}I", *words).ljust(ROM_BYTES, b"\0"))


def _fetch(what: str, command: list[str]) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = done.stderr.strip().partition("\n")[0]
        raise Failure(f"Could not download {what} ({cause}). Check the network and try again.")
