"""A board's whole life through the `spit` command, with its drive and its port on emulated USB."""

import random

import pytest

from host_tools import backup
from host_tools.boards.hardware import MB
from host_tools.packing import fat
from probes import ProbedHandheld

from .computer import Computer, needs_mtools
from .playing import full_saves, play_a_match, sections
from .volume import files_on, mtools

pytestmark = [pytest.mark.emulated, needs_mtools]
OWNERS = {
    "boot.py": b"import storage\nstorage.remount('/', readonly=False)\n",  # which shuts a computer out
    "code.py": b"import time\nwhile True:\n    print('logging')\n    time.sleep(1)\n",
    "settings.toml": b'CIRCUITPY_WIFI_SSID = "home"\n',
    "lib/adafruit_display_text/__init__.py": b"# an older one\n",
    "lib/adafruit_ticks.py": b"# changed by its owner\n",
}


def blank(handheld, folder):
    """CircuitPython formats the drive itself."""
    handheld.flash = handheld.flash[: handheld.drive_at].ljust(handheld.hardware.flash, b"\xff")


def crowded(handheld, folder):
    """In use for something else, with full saves, and with holes all through the first part of the drive."""
    luck, image = random.Random(1), folder / "crowded.img"
    logs = {f"logs/{day}.{kind}": luck.randbytes(2500) for day in range(40) for kind in ("csv", "tmp")}
    files = OWNERS | logs | {"a tune.wav": luck.randbytes(250_000)}
    image.write_bytes(fat.Volume(MB).holding(files).ljust(MB, b"\xff"))
    mtools(image, "mdel", "::logs/*.tmp")
    handheld.flash = handheld.flash[: handheld.drive_at] + image.read_bytes()
    handheld.nvm = full_saves(seed=2)


def owners_files(handheld):
    """FAT ignores case, and a rename by mtools can leave a short name in capitals."""
    return {path.lower(): content for path, content in files_on(handheld).items() if path != "boot_out.txt"}


def to_the_title(computer):
    """As the board is when it has been plugged in for a moment. It need not have been reset."""
    console = computer.pico.console
    computer.attend_until(lambda: console.rfind(b"@spit ready") > console.rfind(b">>> "))
    computer.mounted()


@pytest.mark.parametrize("prepare", [blank, crowded])
def test_flash_restore_play_back_up_doctor_and_uninstall(uf2, tmp_path, prepare):
    sent, fetched = tmp_path / "sent.txt", tmp_path / "fetched.txt"
    sent.write_text(backup.text_of(full_saves()))
    with ProbedHandheld(uf2) as handheld:
        computer = Computer(handheld, tmp_path)
        prepare(handheld, tmp_path)
        assert computer.mounted().writable == (prepare is blank)
        before = owners_files(handheld)

        said = computer.spit("flash", "--board", "duel")
        assert "Verified on the board" in said and "Spit is running" in said
        assert set(before.values()) - {before["settings.toml"]} <= set(files_on(handheld).values())

        to_the_title(computer)
        computer.spit("restore", sent)
        assert sections(handheld.nvm) == sections(full_saves())

        to_the_title(computer)
        play_a_match(handheld)
        saves = handheld.nvm
        computer.spit("backup", fetched)
        assert sections(backup.saves_in(fetched.read_text())) == sections(saves) != sections(full_saves())

        to_the_title(computer)
        assert "It is current" in computer.spit("doctor")

        computer.spit("uninstall")
        computer.eject()
        assert owners_files(handheld) == before and handheld.nvm == saves
