"""Drives as earlier releases left them, with code.py, boot.py and a library of their own."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from host_tools.flashing import image, install, manifest

from .stand_in import put, tree

RELEASED = Path(__file__).parents[1] / "released"


def owners(drive):
    games = ("spit", "code.txt", "settings.toml")
    return {path: content for path, content in tree(drive).items() if not path.lower().startswith(games)}


@pytest.fixture(params=["v1", "v1_1", "v1_2"])
def drives(request, tmp_path, game):
    game["spit/art.bin"] = b"as in every version"
    zipfile.ZipFile(RELEASED / request.param / "drive.zip").extractall(tmp_path)
    return tmp_path / "before", tmp_path / "after"


@pytest.mark.parametrize("zip_first", [False, True])
def test_an_upgrade_gives_back_what_is_no_longer_in_the_way(spit, drives, zip_first):
    before, drive = drives
    put(drive, {"spit/my_leds.mpy": b"C\x06spit/my_leds.py\0"})
    if zip_first:  # which replaces the list of the earlier game's files
        unpack(drive)
    said = spit("flash", "--drive", drive, "--theme", "none", "--language", "en").stdout
    assert "Gave your code.py back" in said and "Gave your boot.py back" in said and "Kept" not in said
    assert owners(drive) == owners(before)
    wanted = {*install.game_files("waveshare13", 10, False), "spit/my_leds.mpy"}
    assert {path for path in tree(drive) if path.startswith("spit/")} == wanted - {"code.txt"}


def test_a_zip_over_it_and_then_an_uninstall_leave_only_the_owners_files(spit, drives):
    before, drive = drives
    unpack(drive)
    spit("uninstall", "--drive", drive)
    assert owners(drive) == owners(before) and not (drive / "spit").exists()


def test_a_boot_py_that_locks_the_drive_stays_aside_until_the_uninstall(spit, drives):
    _, drive = drives
    put(drive, {"boot.py.kept": b"import storage"})
    spit("flash", "--drive", drive)
    assert [path.name for path in drive.glob("boot.*")] == ["boot.py.kept"]
    spit("uninstall", "--drive", drive)
    assert tree(drive)["boot.py"] == b"import storage"


def test_an_edit_of_the_earlier_code_py_is_kept_aside(spit, drives):
    before, drive = drives
    put(drive, {"code.py": (edited := tree(drive)["code.py"] + b"# more")})
    assert "Kept your code.py" in spit("flash", "--drive", drive).stdout
    assert (tree(drive)["code.py"], tree(drive)["code.py.kept2"]) == (tree(before)["code.py"], edited)


@pytest.mark.parametrize("put_aside", [False, True])
def test_a_library_that_the_first_release_took_for_its_own_stays(spit, tmp_path, game, put_aside):
    zipfile.ZipFile(RELEASED / "v1/drive.zip").extractall(tmp_path)
    drive, path = tmp_path / "after", "lib/adafruit_ticks.py"
    listed = json.loads(tree(drive)[manifest.NAME])
    listed["files"][path] = manifest.digest(b"the same")  # as after --source
    put(drive, {path: b"the same", manifest.NAME: json.dumps(listed).encode()})
    wanted = tree(drive)[f"{path}.kept"] if put_aside else b"the same"
    if not put_aside:
        (drive / f"{path}.kept").unlink()
    for command in "flash", "uninstall":
        spit(command, "--drive", drive)
        assert tree(drive)[path] == wanted


def unpack(drive):
    game = install.game_files("waveshare13", 10, False)
    zipfile.ZipFile(io.BytesIO(image.as_zip("waveshare13", game))).extractall(drive)
