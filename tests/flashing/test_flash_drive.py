"""What ends up on the drive, and what is never lost from it."""

import errno
import gzip
import itertools
import json
import os
import platform
import shutil
import sys
from pathlib import Path

import pytest

from host_tools.flashing import drive as drives
from host_tools.flashing import install, manifest, plan, room
from host_tools.flashing.drive import ENTRY, Drive
from host_tools.packing import payload, spare
from host_tools.packing.linking import origins

from .stand_in import boot_out, put, tree

OWNERS = {
    "code.txt": b"print('mine too')",
    "boot.py": b"import storage",
    "spit/ticks.py": b"# mine, which would hide the .mpy",
}
BYSTANDERS = {
    "code.py": b"print('mine')",
    "boot.txt": b"import usb_hid\nusb_hid.disable()",
    "main.py": b"main",
    "lib/neopixel.mpy": b"leds",
    "lib/adafruit_display_text/__init__.mpy": b"C\x06adafruit_display_text/__init__.py\0",
    "spit/notes.txt": b"notes",
    "spit/my_leds.mpy": b"C\x06spit/my_leds.py\0",
    "spit/._my_leds.mpy": b"its tags",
    "spit/boards/mine.py": b"pins",
    "a b/\xe9": b"x",
}


@pytest.fixture
def drive(tmp_path):
    put(tmp_path / "drive", {"boot_out.txt": boot_out()})
    return tmp_path / "drive"


@pytest.fixture
def copy(flash, drive):
    return lambda *words, **options: flash("--drive", drive, *words, **options)


@pytest.fixture
def writes(monkeypatch):
    paths, write = [], Drive.write
    monkeypatch.setattr(Drive, "write", lambda *call: (paths.append(call[1]), write(*call)))
    return paths


def stamps(drive):
    return {path: (path.stat().st_mtime_ns, path.stat().st_ino) for path in (drive, *drive.rglob("*"))}


@pytest.mark.parametrize("source", [False, True])
def test_the_real_game_goes_onto_a_folder_with_its_libraries(spit, drive, source):
    result = spit("flash", "--board", "duel", "--drive", drive, *["--source"] * source)
    found, suffix = tree(drive), "py" if source else "mpy"
    assert "could not watch the start" in result.stdout
    game = install.game_files("duel", 10, source)
    assert game.items() <= found.items() and all(map(manifest.PATH.fullmatch, game))
    names = b"".join(game.values()) if source else gzip.decompress(game[origins.LIST])
    assert any(path.endswith(suffix) for path in game) and b"wrap_text_to_lines" in names
    assert b'SPIT_BOARD = "duel"' in found["settings.toml"]
    assert {path for path in found if not path.lower().startswith("spit")} == {
        *("boot_out.txt", "code.txt", "settings.toml")
    }


@pytest.mark.parametrize(
    ("version", "suffix"), [("9.2.8", "mpy"), ("10.3.0-alpha.4", "mpy"), ("11.0.0", "py"), ("", "py")]
)
def test_compiled_only_where_that_is_known_to_work(copy, drive, version, suffix):
    put(drive, {"boot_out.txt": boot_out(version) if version else b""})
    copy()
    assert [path.name for path in drive.glob("spit/start.*")] == [f"start.{suffix}"]


@pytest.mark.parametrize(
    ("version", "bytecode", "suffix"),
    [
        ("11.0.0", 6, "mpy"),
        ("11.0.0", 7, "py"),
        ("10.9.0", 7, "py"),
        ("10.0.0", 0, "mpy"),
        ("11.0.0", 0, "py"),
    ],
)
def test_through_a_port_the_bytecode_that_the_board_loads_decides(
    plug_in, flash, spit, version, bytecode, suffix
):
    board = plug_in(version=version)
    board.bytecode = bytecode
    flash()
    assert [path.name for path in board.drive.glob("spit/start.*")] == [f"start.{suffix}"]
    assert "It is current" in spit("doctor").stdout


def test_an_mpy_with_the_wrong_header_is_never_copied(copy, drive, monkeypatch):
    monkeypatch.setattr(payload, "files", lambda *_, **__: {"spit/start.mpy": b"M\x06"})
    assert "--source" in copy(status=1).stderr
    assert list(tree(drive)) == ["boot_out.txt"]


def test_the_notice_goes_first_and_the_spare_and_the_games_program_last(copy, writes):
    copy()
    laid = spare.files(padded=False)
    assert writes[0] == ENTRY and writes[-2 - len(laid) :] == [*laid, manifest.NAME, ENTRY]


def test_every_file_is_flushed_whole(copy, drive, monkeypatch):
    flushed = set()
    monkeypatch.setattr(
        os, "fsync", lambda file: flushed.add((os.fstat(file).st_ino, os.fstat(file).st_size))
    )
    copy()
    flushable = Path.is_file if sys.platform == "win32" else Path.exists  # Windows cannot open a folder
    written = [path.stat() for path in filter(flushable, drive.rglob("*")) if path.name != "boot_out.txt"]
    assert {(status.st_ino, status.st_size) for status in written} <= flushed


def test_a_second_run_writes_nothing(copy, drive):
    copy()
    before = stamps(drive)
    assert "Nothing to write" in copy().stdout
    assert stamps(drive) == before


@pytest.mark.parametrize("damage", [b"", b"junk", None])
def test_a_damaged_file_alone_is_replaced(copy, drive, writes, damage):
    copy()
    whole = tree(drive)
    (drive / "spit/start.mpy").unlink() if damage is None else put(drive, {"spit/start.mpy": damage})
    writes.clear()
    copy()
    assert tree(drive) == whole and set(writes) == {ENTRY, manifest.NAME, "spit/start.mpy"}


def test_no_twin_or_older_file_is_left(copy, spit, drive, game):
    copy()
    clean = tree(drive)
    game["spit/old/gone.py"] = game["lib/older.py"] = b"old"
    spit("flash", "--drive", drive, "--board", "waveshare13", "--source")
    assert not list(drive.rglob("*.mpy"))
    put(drive, {"spit/old/._gone.py": b"from macOS"})
    del game["spit/old/gone.py"], game["lib/older.py"]
    copy()
    assert tree(drive) == clean and not (drive / "spit/old").exists()


def test_a_file_may_vanish_before_it_is_removed(drive):
    Drive(drive).remove("spit/gone/already.mpy")
    assert list(tree(drive)) == ["boot_out.txt"]


def test_a_module_may_become_a_package_and_back(copy, drive, game):
    copy()
    clean = tree(drive)
    game["spit/start/__init__.py"] = game.pop("spit/start.py")
    copy()
    game["spit/start.py"] = game.pop("spit/start/__init__.py")
    copy()
    assert tree(drive) == clean and not (drive / "spit/start").exists()


def test_the_owners_files_are_kept_and_named_or_left_alone(copy, drive):
    put(drive, OWNERS | BYSTANDERS)
    output, found = copy().stdout, tree(drive)
    assert BYSTANDERS.items() <= found.items()
    for path, content in OWNERS.items():
        assert found[f"{path}.kept"] == content != found.get(path)
        assert f"Kept your {path} as {drive / path}.kept" in output


def test_a_later_program_or_edit_is_kept_too_and_overwrites_no_kept_one(copy, drive):
    put(drive, {"code.txt": b"first"})
    copy("--source")
    put(drive, {"code.txt": b"second", "spit/boards/duel.py": b"my pins"})
    copy()
    kept = {path: content for path, content in tree(drive).items() if ".kept" in path}
    assert kept == {
        "code.txt.kept": b"first",
        "code.txt.kept2": b"second",
        "spit/boards/duel.py.kept": b"my pins",
    }


def test_a_file_where_a_folder_goes_and_the_reverse(copy, drive):
    put(drive, {"spit": b"a file", "code.txt/inside": b"a"})
    copy()
    (drive / "spit/ticks.mpy").unlink()
    put(drive, {"spit/ticks/__init__.py": b"b"})
    copy()
    assert {"spit.kept", "code.txt.kept/inside", "spit/ticks.kept/__init__.py"} <= tree(drive).keys()


@pytest.mark.parametrize("path", ["../outside", "spit/../../outside", "OUTSIDE", "spit/link/outside", "mine"])
def test_a_manifest_cannot_have_anything_else_deleted(copy, drive, tmp_path, path):
    copy()
    put(tmp_path, {"outside": b"precious", "drive/mine": b"precious"})
    (drive / "spit/link").symlink_to(tmp_path)
    listing = json.loads((drive / manifest.NAME).read_text())
    listing["files"][path.replace("OUTSIDE", str(tmp_path / "outside"))] = None
    (drive / manifest.NAME).write_text(json.dumps(listing))
    copy()
    assert (tmp_path / "outside").read_bytes() == (drive / "mine").read_bytes() == b"precious"


def test_without_a_sound_manifest_the_games_older_files_go_and_the_owners_stay(copy, drive):
    put(drive, BYSTANDERS)
    copy()
    clean = tree(drive)
    put(drive, {manifest.NAME: b'{"format": 1, "fil', "spit/older.mpy": b"C\x06spit/older.mpy\0"})
    copy()
    assert tree(drive) == clean


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"boot_out.txt": boot_out("8.2.10")}, "CircuitPython 9 or later"),
        ({manifest.NAME: b'{"format": 2}'}, "A newer Spit"),
        ({"settings.toml": 'A = "b"'.encode("utf-16")}, "Save it as UTF-8"),
        ({"settings.toml": b"#" * 70_000}, "over 64 KB"),
    ],
)
def test_a_refusal_changes_nothing(copy, drive, files, words):
    put(drive, OWNERS | files)
    before = stamps(drive)
    assert words in copy(status=1).stderr
    assert stamps(drive) == before


@pytest.mark.parametrize("options", ["ro,nosuid", "readonly,removable"])
def test_a_read_only_drive_is_refused_with_the_way_out(board, flash, options):
    board.options = options
    assert "safe mode" in flash("--no-port", status=1).stderr
    assert list(tree(board.drive)) == ["boot_out.txt"] and not board.received


def test_a_drive_with_just_the_room_asked_for_never_fills(copy, drive, game, monkeypatch):
    def used():
        return sum(-(-len(content) // 512) * 512 for content in tree(drive).values())

    put(drive, OWNERS)
    monkeypatch.setattr(Drive, "cluster", lambda _: 512)
    needed = room.needed_by(
        Drive(drive), plan.make_plan(Drive(drive), "duel", install.game_files("duel", 10, False))
    )
    before, start, sizes = stamps(drive), used(), []
    monkeypatch.setattr(Drive, "free", lambda _: needed - 1)
    assert "Not enough room" in copy(status=1).stderr and stamps(drive) == before
    monkeypatch.setattr(Drive, "free", lambda _: needed)
    monkeypatch.setattr(os, "fsync", lambda _: sizes.append(used()))
    copy()
    assert needed - 10 * 512 <= max(sizes) - start <= needed


@pytest.mark.parametrize(
    ("code", "words"),
    [(errno.ENOSPC, "Delete some files"), (errno.EROFS, "read-only"), (errno.EIO, "macOS 14 before 14.4")],
)
def test_an_error_from_the_drive_gets_its_cure(copy, monkeypatch, code, words):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(platform, "mac_ver", lambda: ("14.2", (), ""))
    monkeypatch.setattr(drives, "write_through", fail)
    assert words in copy(status=1).stderr


def test_a_dry_run_shows_the_plan_and_touches_nothing(board, flash):
    put(board.drive, OWNERS)
    before = stamps(board.drive)
    output = flash("--dry-run").stdout
    assert "keep    boot.py as boot.py.kept" in output and "write   spit/start.mpy" in output
    assert stamps(board.drive) == before and not board.received


def test_boot_pys_traceback_is_shown_as_text(copy, drive):
    put(drive, {"boot_out.txt": boot_out() + b"boot.py output:\r\nNameError: \x1b[2Joops\r\n"})
    assert "| NameError: \\x1b[2Joops" in copy().stdout


class Cable:
    """Is pulled out at the nth change to the drive. A write that it catches is left half done."""

    def __init__(self, monkeypatch):
        self.changes_left = -1
        monkeypatch.setattr(os, "fsync", lambda _: None)
        for owner, name in ((drives, "write_through"), (Path, "replace"), (Path, "unlink"), (Path, "mkdir")):
            monkeypatch.setattr(owner, name, self._through(getattr(owner, name), name == "write_through"))

    def _through(self, change, tears):
        def attempt(path, *rest, **options):
            self.changes_left -= 1
            if self.changes_left != -1:
                return change(path, *rest, **options)
            if tears:
                change(path, rest[0][: len(rest[0]) // 2])
            raise OSError(errno.ENODEV, "No such device")

        return attempt


def without_scratch(files):
    return {path: files[path] for path in files if not path.startswith(("code.txt.kept", "spit-new"))}


@pytest.mark.parametrize("case", ["first install", "upgrade", "upgrade, then another"])
def test_a_cut_at_every_write(copy, drive, game, tmp_path, monkeypatch, case):
    cable, mend = Cable(monkeypatch), ["--source"] * (case == "upgrade, then another")
    put(drive, OWNERS | BYSTANDERS | {"settings.toml": b'WIFI = "home"'})
    if case != "first install":
        game["spit/older.py"] = b"old"
        copy("--source")
        del game["spit/older.py"]
        game["spit/art/cards.bin"] = b"new art"
    shutil.copytree(drive, tmp_path / "start")
    start = tree(drive)
    copy()
    whole = tree(drive)
    copy(*mend)
    mended = tree(drive)
    for cut in itertools.count():
        shutil.rmtree(drive)
        shutil.copytree(tmp_path / "start", drive)
        cable.changes_left = cut
        result = copy(status=None)
        if result.exit_code == 0:
            break
        assert "run `spit flash` again" in result.stderr
        left = tree(drive)
        if b"install is incomplete" not in left.get("code.txt", b""):
            assert without_scratch(left) in (without_scratch(start), without_scratch(whole)), cut
        assert set(OWNERS.values()) <= set(left.values()) and b'WIFI = "home"' in left["settings.toml"]
        copy(*mend)
        assert tree(drive) == mended, cut
    assert cut > 2 * len(game) and cable.changes_left >= 0
