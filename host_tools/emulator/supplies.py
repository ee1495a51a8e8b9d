"""What the emulator needs that cannot be shipped, kept in the user's cache folder."""

import os
import shutil
from pathlib import Path

from host_tools.boards.hardware import HARDWARE
from host_tools.flashing import download, uf2
from host_tools.plumbing import cache, npm
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_whole

CACHE = cache.FOLDER / "emulator"
# rp2350js has both chips and their boot ROMs. Of the hundred packages that it asks for, they need only uf2.
PACKAGES = (
    npm.Package(
        "rp2350js",
        "2.0.1",
        "8YrAAiPbzKV5hufhZBwWj4YtMCsgiwqI1qqioVPJTJjzP+j43LObGcNjpcc9mDHnbdlJLTIJlJep4O15UQEO1g==",
    ),
    npm.Package(
        "uf2",
        "2.0.0",
        "/tVorVP9mGuKrkyBxZpMb1B4ENmUgqR01lqh3232XKEuzcEKIojAI5s0raufAgM8Qxe0DahemfHUsPQBPDnMGw==",
    ),
)
PICO = "raspberry_pi_pico"
EMULATED = (PICO, "raspberry_pi_pico_w", "raspberry_pi_pico2", "raspberry_pi_pico2_w")
NO_UF2 = "No CircuitPython UF2: run `spit emulate` once to fetch it, or give one with --uf2 or CIRCUITPY_UF2."


def known_uf2(any_kind: bool = False) -> Path | None:
    """The file that CIRCUITPY_UF2 names, or the last that was given, or else the one that was downloaded.
    Measurements and most tests need a plain Pico's, so one for another kind has to be asked for."""
    if named := os.environ.get("CIRCUITPY_UF2"):
        return Path(named)
    given = CACHE.glob("*.uf2" if any_kind else place_for(PICO).name)
    return max(given, key=lambda path: path.stat().st_mtime, default=None) or download.kept(PICO)


def place_for(hardware_id: str) -> Path:
    return CACHE / f"{'circuitpython' if hardware_id == PICO else hardware_id}.uf2"


def checked(path: Path, any_kind: bool = False) -> uf2.Uf2:
    circuitpython, kinds = uf2.load(path), EMULATED if any_kind else (PICO,)
    if circuitpython.hardware_id not in kinds:
        titles = " or ".join(HARDWARE[kind].title for kind in kinds)
        raise Failure(f"{path} is for the {circuitpython.name}. This needs CircuitPython for a {titles}.")
    return circuitpython


def node() -> str:
    if path := shutil.which("node"):
        return path
    raise Failure("The emulator needs node. Install Node.js 18 or later from https://nodejs.org.")


def prepare() -> Path:
    """Fetches the packages, the first time only. Returns the folder from which Node finds them."""
    folder = CACHE / "-".join(f"{package.name}-{package.version}" for package in PACKAGES)
    finished = folder / "finished"
    if not finished.exists():
        for package in PACKAGES:
            for path, content in npm.files(package, CACHE).items():
                if path.endswith((".js", ".json")):
                    write_whole(folder / "node_modules" / package.name / path, content)
        write_whole(finished, b"")
    return folder
