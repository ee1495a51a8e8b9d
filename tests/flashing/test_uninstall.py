"""Back to the drive that the owner had."""

import contextlib
import itertools
import shutil
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tools.flashing import install, manifest, plan, settings
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import Drive
from host_tools.flashing.steps import do
from host_tools.flashing.uninstall import uninstall

from .stand_in import boot_out, put, tree
from .test_flash_drive import BYSTANDERS, OWNERS, Cable, stamps

DRIVES = {
    "bare": {},
    "as formatted": {"code.py": b'print("Hello World!")\n', "settings.toml": b"", "lib": None},
    "in use": OWNERS | BYSTANDERS | {"settings.toml": b'\xef\xbb\xbfWIFI = "home"\r\n[table]\r'},
    "own SPIT_BOARD": {"settings.toml": b"  SPIT_BOARD='Waveshare13'# mine"},
    "own .kept": {"code.txt.kept": b"old", "boot.py.kept": b"older", "code.txt": b"new", "a.kept": b"a"},
    "odd shapes": {"spit": b"a file", "code.txt/inside": b"a", "SPIT-README.txt": b"b"},
    "a file called lib": {"lib": b"a"},
    "own spit": {"spit/start.txt": b"a", "spit/mine.py": b"b", "spit/__init__.py": b"c"},
    "from a Mac": {
        "code.txt": b"a",
        "._code.txt": b"tags",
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
    put(drive, {"code.txt": b"first", "settings.toml": b"A = 1\n"})
    flash("--drive", drive, "--source")
    since = {"code.txt": b"second", "spit/start.py": b"edited", "spit/my_leds.mpy": b"C\x06my_leds.py\0"}
    put(drive, since | {"settings.toml": tree(drive)["settings.toml"] + b"B = 2\n"})
    output = spit("uninstall", "--drive", drive).stdout
    left = since | {"code.txt.kept": b"first"}
    assert tree(drive) == left | {"settings.toml": b"A = 1\nB = 2\n", "boot_out.txt": boot_out()}
    assert all(f"Left {path}" in output for path in left.keys() - {"code.txt"})


@pytest.mark.parametrize(("later", "back"), [(b"second", b"second"), (b"import spit.start  # !", b"first")])
def test_of_two_programs_the_later_comes_back_unless_it_is_the_games(spit, flash, drive, later, back):
    for program in b"first", later:
        put(drive, {"code.txt": program})
        flash("--drive", drive)
    spit("uninstall", "--drive", drive)
    assert tree(drive)["code.txt"] == back and {b"first", later} <= set(tree(drive).values())


def test_an_edit_of_the_games_program_is_kept_but_does_not_hide_the_owners(spit, flash, drive):
    flash("--drive", drive)
    put(drive, {"code.txt": b"import spit.start  # !"})
    assert "Left code.txt.kept" in spit("uninstall", "--drive", drive).stdout
    assert tree(drive) == {"boot_out.txt": boot_out(), "code.txt.kept": b"import spit.start  # !"}


@pytest.mark.parametrize("name", [".DS_Store", "._.DS_Store", "Thumbs.db", "desktop.ini", "._gone.mpy"])
def test_a_computers_litter_goes_with_the_games_folders_and_no_others(spit, flash, drive, name):
    put(drive, {name: b"a", f"lib/{name}": b"b"})
    before = whole(drive)
    flash("--drive", drive)
    put(drive, {f"{folder}/{name}": b"c" for folder in ("spit", "spit/boards", "spit-spare")})
    put(drive, {"._spit": b"tags", "._code.txt": b"tags", "spit/._start.mpy": b"tags"})
    assert "It is current" in spit("doctor", "--drive", drive, status=None).stdout
    assert "yours" not in spit("uninstall", "--drive", drive).stdout and whole(drive) == before


def test_the_board_is_held_and_then_runs_the_owners_program(board, spit, flash):
    put(board.drive, {"code.txt": b"mine"})
    flash()
    before = stamps(board.drive)
    assert "keep    code.txt.kept as code.txt" in spit("uninstall", "--dry-run").stdout
    board.options = "ro"
    assert "read-only" in spit("uninstall", "--no-port", status=1).stderr and stamps(board.drive) == before
    board.options, board.received = "rw", b""
    spit("uninstall")
    assert board.received.startswith(b"\x03") and tree(board.drive)["code.txt"] == b"mine"


def test_a_damaged_manifest_has_a_cure(spit, flash, drive):
    put(drive, {"code.txt": b"mine"})
    before = whole(drive)
    flash("--drive", drive)
    put(drive, {manifest.NAME: b"{"})
    assert "Run `spit flash`" in spit("uninstall", "--drive", drive, status=1).stderr
    flash("--drive", drive)
    spit("uninstall", "--drive", drive)
    assert whole(drive) == before


def test_a_flash_that_is_cut_at_any_write_and_then_an_uninstall_that_is_too(
    drive, game, tmp_path, monkeypatch
):
    cable, device = Cable(monkeypatch), Device(drive)
    fill(drive, OWNERS | {"settings.toml": b'WIFI = "home"'})
    before, files = tree(drive), install.game_files("duel", 10, False)

    def flash():
        changes = plan.make_plan(Drive(drive), "duel", files)
        for step in changes.steps + changes.finish:
            do(Drive(drive), step)

    def become(state):
        shutil.rmtree(drive)
        put(drive, state)

    def states_after(work, start):
        """Each that a cut can leave, and the one that no cut does."""
        states, cuts, was_cut = set(), itertools.count(), True
        while was_cut:
            become(start)
            cable.changes_left = next(cuts)
            with contextlib.suppress(OSError):
                work()
            was_cut, cable.changes_left = cable.changes_left < 0, -1
            states.add(frozenset(tree(drive).items()))
        return states

    flashed = states_after(flash, before)
    twice_cut = {
        state for each in flashed for state in states_after(lambda: uninstall(device, False), dict(each))
    }
    assert len(twice_cut) > len(flashed) > 20
    for state in twice_cut:
        become(dict(state))
        uninstall(device, False)
        assert tree(drive) == before, dict(state)
