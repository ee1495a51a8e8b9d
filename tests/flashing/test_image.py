"""One file that holds a whole install."""

import errno
import io
import os
import shutil
import struct
import subprocess
import zipfile

import pytest

from host_tools.flashing import download, install
from host_tools.flashing.image import as_zip
from host_tools.packing import spare
from host_tools.plumbing import terminal
from spit.saves import ERASING

from .stand_in import RP2040, RP2350, SAMD51, banner, boot_out, make_uf2, put, tree

KB, MB, FLASH = 1 << 10, 1 << 20, 0x10000000
# Each one's family, handheld, and drive's start and end. The saves are the 4 KB before the drive.
LAYOUTS = {
    "raspberry_pi_pico": (RP2040, "duel", 0x100000, 2 * MB),
    "raspberry_pi_pico_w": (RP2040, "waveshare13", 0x181000, 2 * MB),
    "raspberry_pi_pico2": (RP2350, "duel", 0x100000, 4 * MB),
    "raspberry_pi_pico2_w": (RP2350, "displaypack2", 0x181000, 4 * MB),
    "pimoroni_picosystem": (RP2040, "picosystem", 0x100000, 16 * MB),
}
WIFI = b'CIRCUITPY_WIFI_PASSWORD = "secret"\n'
needs_tools = pytest.mark.skipif(
    not (shutil.which("fsck.fat") and shutil.which("mcopy")), reason="needs dosfstools and mtools"
)


def dropped_on(flash, uf2):
    """As an RP2040's boot ROM writes it, which erases a sector at every sixteenth block's number."""
    flash, blocks = bytearray(flash), list(struct.iter_unpack("<8I476sI", uf2))
    for place, (_, _, _, address, size, number, count, family, data, _) in enumerate(blocks):
        at = address - FLASH
        assert (size, number, count, family) == (256, place, len(blocks), blocks[0][7])
        assert at % 4096 == number % 16 * 256 and at + size <= len(flash)
        flash[at : at + size] = data[:size]
    assert len(blocks) % 16 == 0
    return bytes(flash)


def files_in(drive, folder):
    """Checked and read by other people's programs."""
    (folder / "drive.img").write_bytes(drive)
    said = subprocess.run(["fsck.fat", "-n", folder / "drive.img"], capture_output=True, text=True)
    assert said.returncode == 0 and len(said.stdout.splitlines()) == 2, said.stdout
    (folder / "files").mkdir()
    subprocess.run(["mcopy", "-s", "-i", folder / "drive.img", "::*", folder / "files"], check=True)
    return folder / "files"


@pytest.fixture
def image(spit, tmp_path):
    def image(board, hardware_id, family=RP2040, out="spit.uf2", **options):
        text = banner("10.2.1", hardware_id, "samd51j19" if family == SAMD51 else "rp2040")
        (tmp_path / "cp.uf2").write_bytes(make_uf2(text, family, hardware_id))
        return spit(
            "image", "--board", board, "--uf2", tmp_path / "cp.uf2", "--out", tmp_path / out, **options
        )

    return image


@pytest.mark.parametrize("hardware_id", LAYOUTS)
def test_the_drive_is_in_its_place_and_the_saves_are_not_touched(image, game, tmp_path, hardware_id):
    family, board, start, end = LAYOUTS[hardware_id]
    assert "replaces the whole drive" in image(board, hardware_id, family).stdout
    made = (tmp_path / "spit.uf2").read_bytes()
    flash = dropped_on(b"\x5a" * end, made)
    assert flash[230:].startswith(b"Adafruit CircuitPython") and struct.unpack_from("<I", made, 28) == (
        family,
    )
    assert flash[4096:start] == b"\x5a" * (start - 4096)
    assert flash[start + 510 : start + 512] == b"\x55\xaa"
    assert struct.unpack_from("<H", flash, start + 19)[0] * 512 == end - start


@needs_tools
@pytest.mark.parametrize("hardware_id", LAYOUTS)
def test_the_file_system_is_sound_and_is_taken_as_our_own(image, game, plug_in, spit, tmp_path, hardware_id):
    family, board, start, end = LAYOUTS[hardware_id]
    game["spit/art/cards.bin"] *= 70
    image(board, hardware_id, family)
    drive = files_in(dropped_on(b"\x5a" * end, (tmp_path / "spit.uf2").read_bytes())[start:], tmp_path)
    assert install.game_files(board, 10, False).items() <= tree(drive).items()
    plug_in("files", board_id=hardware_id, version="10.2.1")
    assert "It is current" in spit("doctor").stdout and "Nothing to write" in spit("flash").stdout


@pytest.mark.parametrize(
    ("board", "hardware_id", "family", "words"),
    [
        ("pybadge", "raspberry_pi_pico", RP2040, "pybadge does not run"),
        ("duel", "pimoroni_picosystem", RP2040, "duel does not run"),
        ("pybadge", "pybadge", SAMD51, "--out NAME.zip"),
        ("duel", "vcc_gnd_yd_rp2040", RP2040, "--out NAME.zip"),
        ("duel", "raspberry_pi_pico_w", RP2040, "too small"),
    ],
)
def test_what_cannot_work_is_refused(image, game, tmp_path, board, hardware_id, family, words):
    game["spit/art/cards.bin"] = bytes(500 * KB)
    assert words in image(board, hardware_id, family, status=1).stderr
    assert not (tmp_path / "spit.uf2").exists()


def test_an_image_is_not_taken_for_circuitpython_alone(image, game, board, spit, flash, tmp_path):
    image("duel", "raspberry_pi_pico")
    assert "holds a drive too" in flash("--uf2", tmp_path / "spit.uf2", status=1).stderr
    words = "image", "--board", "duel", "--uf2", tmp_path / "spit.uf2", "--out"
    assert "CircuitPython alone" in spit(*words, tmp_path / "again.uf2", status=1).stderr
    assert "write over" in spit(*words, tmp_path / "spit.uf2", status=2).stderr
    assert ".uf2 or .zip" in spit(*words, tmp_path / "spit.bin", status=2).stderr
    assert "Could not write" in image("duel", "raspberry_pi_pico", out="no/spit.uf2", status=1).stderr


def test_a_zip_needs_no_circuitpython_and_unpacks_to_an_install(spit, game, plug_in, tmp_path):
    board = plug_in(board_id="pybadge")
    put(board.drive, {"boot_out.txt": boot_out("10.2.1", "pybadge"), "settings.toml": WIFI})
    spit("image", "--board", "pybadge", "--out", tmp_path / "spit.zip")
    zipfile.ZipFile(tmp_path / "spit.zip").extractall(board.drive)
    assert tree(board.drive)["settings.toml"] == WIFI
    assert "It is current" in spit("doctor").stdout and "Wrote 1 of" in spit("flash").stdout


@pytest.mark.parametrize("name", ["good.uf2", "good.zip"])
def test_a_write_that_fails_leaves_the_earlier_file(image, game, tmp_path, monkeypatch, name):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    image("duel", "raspberry_pi_pico", out=name)
    before = tree(tmp_path)
    game["spit/start.py"] += b" # newer"
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in image("duel", "raspberry_pi_pico", out=name, status=1).stderr
    assert tree(tmp_path) == before


@needs_tools
def test_a_newer_image_leaves_the_spare_as_the_board_wrote_it(image, game, tmp_path):
    image("duel", "raspberry_pi_pico")
    flash = dropped_on(b"\x5a" * 2 * MB, (tmp_path / "spit.uf2").read_bytes())
    flash = flash.replace(b"\x5a" * 16, b"a month of stars")  # all that it did not write
    game["spit/art/cards.bin"] *= 3
    game["spit/another.py"] = b"NEW = 1"
    image("duel", "raspberry_pi_pico")
    drive = files_in(dropped_on(flash, (tmp_path / "spit.uf2").read_bytes())[MB:], tmp_path)
    assert tree(drive)[spare.COPY][4096:8192] == b"a month of stars" * 256


def test_the_spare_s_copy_is_where_1_2_0_s_image_had_it(image, tmp_path):
    image("duel", "raspberry_pi_pico")
    flash, at = bytearray(2 * MB), MB + 30208
    flash[at : at + 4096] = copy = ERASING.ljust(4096, b"*")
    drive = files_in(dropped_on(bytes(flash), (tmp_path / "spit.uf2").read_bytes())[MB:], tmp_path)
    assert tree(drive)[spare.COPY][4096:8192] == copy


@pytest.mark.parametrize(("board", "padded"), [("duel", False), ("pybadge", True)])
def test_only_a_pybadge_s_zip_pads_the_spare_s_listing(board, padded):
    assert (spare.PADDING in zipfile.ZipFile(io.BytesIO(as_zip(board, {}))).namelist()) == padded


@pytest.mark.parametrize(("words", "answer"), [([], "2\n"), (["--hardware", "raspberry_pi_pico_w"], "")])
def test_which_pico_is_asked_or_named(spit, game, tmp_path, monkeypatch, words, answer):
    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    content = make_uf2(banner("10.2.1", "Pico W"), board_id="raspberry_pi_pico_w")
    download.keep(download.path_of("raspberry_pi_pico_w"), content)
    assert (
        "On a Pico W"
        in spit("image", "--board", "duel", "--out", tmp_path / "a.uf2", *words, input=answer).stdout
    )


@pytest.mark.parametrize("handheld", ["duel", "displaypack2", "waveshare13"])
def test_the_real_game_fits_a_pico_w(image, handheld):
    assert "Wrote" in image(handheld, "raspberry_pi_pico_w").stdout
