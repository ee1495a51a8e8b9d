"""Back to the drive that the owner had."""

import itertools
import shutil
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tools.flashing import manifest, settings

from .stand_in import boot_out, put, tree
from .test_flash_drive import BYSTANDERS, OWNERS, Cable, stamps

DRIVES = {
    "bare": {},
    "as formatted": {"code.py": b'print("Hello World!")\n', "settings.toml": b"", "lib": None},
    "in use": OWNERS | BYSTANDERS | {"settings.toml": b'\xef\xbb\xbfWIFI = "home"\r\n[table]\r'},
    "own SPIT_BOARD": {"settings.toml": b"  SPIT_BOARD='Waveshare13'# mine"},
    "own .kept": {"code.py.kept": b"old", "boot.py.kept": b"older", "code.py": b"new", "a.kept": b"a"},
    "same library": {"lib/adafruit_ticks.mpy": b"C\x06TICKS = 1"},
    "odd shapes": {"spit": b"a file", "code.py/inside": b"a", "lib/adafruit_ticks/__init__.py": b"b"},
    "a file called lib": {"lib": b"a"},
    "own spit": {"spit/start.txt": b"a", "spit/mine.py": b"b", "spit/__init__.py": b"c"},
    "from a Mac": {
        "code.py": b"a",
        "._code.py": b"tags",
        "settings.toml": b"A=1",
        "._settings.toml": b"tags",
    },
}


def whole(drive):
    return tree(drive), {path for path in drive.rglob("*") if path.is_dir()}


@pytest.fixture
def drive(tmp_path):
    put(tmp_path / "drive", {"boot_out.txt": boot_out()})
    return tmp_path / "drive"


def fill(drive, files):
    for path, content in files.items():
        (drive / path).mkdir() if content is None else put(drive, {path: content})


@pytest.mark.parametrize("name", DRIVES)
def test_the_drive_is_as_it_was_byte_for_byte(spit, flash, drive, name):
    fill(drive, DRIVES[name])
    before = whole(drive)
    flash("--drive", drive)
    spit("flash", "--drive", drive, "--board", "displaypack2", "--source")
    assert "Spit is removed" in spit("uninstall", "--drive", drive).stdout
    assert whole(drive) == before
    assert "not installed" in spit("uninstall", "--drive", drive).stdout and whole(drive) == before


PIECES = ["SPIT_BOARD", '"duel"', "'x'", " ", "=", "#", "\n", "\r\n", "\r", "[t]", "A=1", "\udcff"]


@given(st.booleans(), st.lists(st.sampled_from(PIECES)))
def test_any_settings_file_comes_back(bom, pieces):
    content = b"\xef\xbb\xbf" * bom + "".join(pieces).encode(errors="surrogateescape")
    assert settings.without_board(settings.with_board(content, "duel"), settings.undo_for(content)) == content


def test_after_an_install_by_version_1(spit, tmp_path):
    zipfile.ZipFile(Path(__file__).parents[1] / "released/v1/drive.zip").extractall(tmp_path)
    spit("uninstall", "--drive", tmp_path / "after")
    assert tree(tmp_path / "after") == tree(tmp_path / "before")


def test_what_the_owner_did_since_is_not_lost(spit, flash, drive):
    put(drive, {"code.py": b"first", "settings.toml": b"A = 1\n"})
    flash("--drive", drive, "--source")
    since = {"code.py": b"second", "spit/start.py": b"edited", "spit/notes.txt": b"notes"}
    put(drive, since | {"settings.toml": tree(drive)["settings.toml"] + b"B = 2\n"})
    output = spit("uninstall", "--drive", drive).stdout
    left = since | {"code.py.kept": b"first"}
    assert tree(drive) == left | {"settings.toml": b"A = 1\nB = 2\n", "boot_out.txt": boot_out()}
    assert all(f"Left {path}" in output for path in left.keys() - {"code.py"})


@pytest.mark.parametrize(("later", "back"), [(b"second", b"second"), (b"import spit.start  # !", b"first")])
def test_of_two_programs_the_later_comes_back_unless_it_is_the_games(spit, flash, drive, later, back):
    for program in b"first", later:
        put(drive, {"code.py": program})
        flash("--drive", drive)
    spit("uninstall", "--drive", drive)
    assert tree(drive)["code.py"] == back and {b"first", later} <= set(tree(drive).values())


def test_the_board_is_held_and_then_runs_the_owners_program(board, spit, flash):
    put(board.drive, {"code.py": b"mine"})
    flash()
    before = stamps(board.drive)
    assert "keep    code.py.kept as code.py" in spit("uninstall", "--dry-run").stdout
    board.options = "ro"
    assert "read-only" in spit("uninstall", status=1).stderr and stamps(board.drive) == before
    board.options, board.received = "rw", b""
    spit("uninstall")
    assert board.received.startswith(b"\x03") and tree(board.drive)["code.py"] == b"mine"


def test_a_damaged_manifest_has_a_cure(spit, flash, drive):
    put(drive, {"code.py": b"mine"})
    before = whole(drive)
    flash("--drive", drive)
    put(drive, {manifest.NAME: b"{"})
    assert "Run `spit flash`" in spit("uninstall", "--drive", drive, status=1).stderr
    flash("--drive", drive)
    spit("uninstall", "--drive", drive)
    assert whole(drive) == before


@pytest.mark.parametrize("cut_in", ["flash", "uninstall"])
def test_a_cut_at_every_write(spit, flash, drive, tmp_path, monkeypatch, cut_in):
    cable = Cable(monkeypatch)
    fill(drive, DRIVES["in use"] | DRIVES["same library"])
    before = tree(drive)
    if cut_in == "uninstall":
        flash("--drive", drive)
    shutil.copytree(drive, tmp_path / "start")
    for cut in itertools.count():
        shutil.rmtree(drive)
        shutil.copytree(tmp_path / "start", drive)
        cable.changes_left = cut
        if (
            spit(cut_in, "--drive", drive, *["--board", "duel"] * (cut_in == "flash"), status=None).exit_code
            == 0
        ):
            break
        spit("uninstall", "--drive", drive)
        assert tree(drive) == before, cut
    assert cut > 10
