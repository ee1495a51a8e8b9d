"""The boards, computers and habits that people already have."""

import importlib.util
import os
import re
import sys
from pathlib import Path

import pytest

from host_tools.boards.hardware import HARDWARE
from host_tools.flashing import devices, install, repl
from host_tools.flashing import drive as drives
from host_tools.flashing.drive import Drive

from .stand_in import banner, boot_out, make_uf2, put, tree, wait_until
from .test_flash_drive import stamps
from .test_flash_uf2 import boots_after_the_copy, enter_bootloader


@pytest.mark.parametrize("hardware_id", HARDWARE)
def test_known_hardware_has_the_pins_in_circuitpythons_stubs(hardware_id):
    stubs = Path(importlib.util.find_spec("board_definitions").submodule_search_locations[0])
    text, ours = (stubs / hardware_id / "__init__.pyi").read_text(), HARDWARE[hardware_id].pins
    names = set(re.findall(r"^([A-Z]\w*):", text, re.MULTILINE))
    assert ours.keys() >= names and all(
        "TFT" in name for name in ours.keys() - names
    )  # the Sprig's are macros
    theirs = dict(re.findall(r"^(\w+): microcontroller.Pin  # (\w+)", text, re.MULTILINE))
    assert all(ours[name] == pin.replace("GPIO", "GP") for name, pin in theirs.items() if "GPIO" in pin)
    assert (
        len({ours[name] for name in theirs})
        == len(set(theirs.values()))
        == len({(ours[n], p) for n, p in theirs.items()})
    )


@pytest.mark.parametrize("hardware_id", [name for name in HARDWARE if HARDWARE[name].pico_shaped])
def test_a_pico_or_a_clone_takes_a_picos_handheld_and_no_other(plug_in, spit, flash, hardware_id):
    board = plug_in(board_id=hardware_id)
    for other in "pybadge", "picosystem":
        assert (
            f"{other} does not run on this {hardware_id}" in spit("flash", "--board", other, status=1).stderr
        )
    assert list(tree(board.drive)) == ["boot_out.txt"] and not board.received
    assert "not made for" not in flash().stdout + spit("doctor").stdout


def test_unknown_hardware_is_refused_for_its_chip_or_its_pins(plug_in, spit, flash):
    board = plug_in(board_id="adafruit_feather_rp2040")
    board.pins = ["D4", "D5"]
    assert "its chip is rp2040" in spit("flash", "--board", "pybadge", status=1).stderr
    assert "it has no board.GP16" in flash(status=1).stderr
    assert list(tree(board.drive)) == ["boot_out.txt"]
    board.pins = HARDWARE["raspberry_pi_pico"].pins
    assert "not made for" in flash().stdout and "note  duel was not made for" in spit("doctor").stdout


def test_doctor_finds_a_pairing_that_cannot_work(plug_in, spit, game):
    board = plug_in(board_id="pybadge")
    put(board.drive, {"boot_out.txt": boot_out(board_id="pybadge").replace(b"rp2040", b"samd51j19")})
    assert "SPI fault" in spit("flash").stdout and "SPI fault" in spit("doctor").stdout
    put(board.drive, {"boot_out.txt": boot_out(board_id="raspberry_pi_pico_w")})
    assert "fault pybadge does not run" in spit("doctor", status=1).stdout


@pytest.mark.parametrize("how", ["all", "drives", "ports"])
def test_each_of_several_boards_is_flashed_and_uninstalled(plug_in, spit, flash, how):
    boards = [plug_in(f"DRIVE{uid}", uid=uid) for uid in "12"]
    words = {"drives": [f"--drive={each.drive}" for each in boards * 2], "all": ["--all"]}
    words["ports"] = [f"--port={each.port}" for each in boards]
    assert "All 2 boards are done" in flash(*words[how]).stdout
    assert [each.starts for each in boards] == [1, 1]
    words["ports"] = [f"--port={each.port}" for each in boards]  # a board that is reset may get another
    spit("uninstall", *words[how])
    assert [list(tree(each.drive)) for each in boards] == [["boot_out.txt"]] * 2


def test_one_board_that_fails_does_not_stop_the_next(plug_in, flash, tmp_path):
    first, second = plug_in("A", uid="1", board_id="pybadge"), plug_in("B", uid="2")
    assert "no such folder" in flash("--drive", second.drive, "--drive", tmp_path / "no", status=1).stderr
    assert not second.received
    result = flash("--all", status=1)
    assert f"1 of 2 boards failed: {first.drive}" in result.stderr and "does not run" in result.stdout
    assert second.starts == 1


def test_boards_with_one_uid_are_each_flashed_without_a_guess_at_the_port(plug_in, spit, flash):
    boards = plug_in("A"), plug_in("B")
    assert "All 2 boards" in flash("--all").stdout and "same UID" in spit("doctor").stdout
    assert all("code.txt" in tree(each.drive) and not each.received for each in boards)


@pytest.mark.parametrize("sockets", [("1-1", "1-2"), (None, None)])
def test_a_board_is_told_from_its_twin_across_a_reset(plug_in, sockets):
    one, twin = plug_in("A"), plug_in("B")
    one.socket, twin.socket = sockets
    device = devices.named_console(one.port)
    one.port, name = "", one.port
    assert devices.port_now(device) == ""
    one.port = "renamed"
    assert devices.port_now(device) == "renamed"
    one.port = name


def test_a_twin_that_came_later_is_not_followed_but_a_move_to_another_socket_is(plug_in):
    one = plug_in("A")
    one.socket = "1-1"
    device = devices.named_console(one.port)
    one.socket = "1-3"
    assert devices.port_now(device) == one.port
    one.unplug()
    plug_in("B").socket = "1-2"
    assert devices.port_now(devices.just_lost(device)) == ""


def test_macos_sidecars_go_as_they_come_and_those_of_an_older_install_first(board, flash, monkeypatch):
    write, most = drives.write_through, []

    def tagging(path, content):
        most.append(len(list(board.drive.rglob("._*"))))
        write(path, content)
        path.with_name("._" + path.name).write_bytes(bytes(4096))

    mkdir = Path.mkdir

    def tagging_folders(path, *rest, **options):
        new = not path.exists()
        mkdir(path, *rest, **options)
        if new:
            path.with_name("._" + path.name).write_bytes(bytes(4096))

    with monkeypatch.context() as patch:
        patch.setattr(drives, "write_through", tagging)
        patch.setattr(Path, "mkdir", tagging_folders)
        flash()
    clean = tree(board.drive)
    assert max(most) == 0 and not list(board.drive.rglob("._*"))
    put(board.drive, {drives.sidecar(path): bytes(8192) for path in clean if path.startswith("spit/")})
    put(board.drive, {"._mine": b"the owner's"})
    (board.drive / "code.txt").unlink()
    monkeypatch.setattr(Drive, "free", lambda _: 0)
    flash()
    assert tree(board.drive) == clean | {"._mine": b"the owner's"}


def test_a_drive_that_is_too_small_is_not_called_full(board, flash, monkeypatch):
    monkeypatch.setattr(Drive, "free", lambda _: 2048)
    put(board.drive, {"code.py": b"print('Hello World!')"})
    error = flash(status=1).stderr
    assert "too small for the game" in error and "Delete" not in error
    put(board.drive, {".Trashes/501/film": bytes(200_000)})
    assert "Delete some files" in flash(status=1).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux writes the time of a look")
@pytest.mark.parametrize("words", [["doctor"], ["logs", "--for", "0.05"], ["flash", "--dry-run"]])
def test_a_look_leaves_the_access_times(board, flash, spit, words):
    flash()
    (board.drive / "spit-manifest.json").unlink() if "flash" in words else None
    paths = [board.drive, *board.drive.rglob("*")]
    for path in paths:
        os.utime(path, (1, 2))
    spit(*words)
    assert [path for path in paths if path.stat().st_atime != 1] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux writes the time of a look")
def test_doctor_leaves_a_drive_that_it_could_not_read_without_a_write(board, flash, spit, monkeypatch):
    flash()
    monkeypatch.setattr(os, "geteuid", lambda: board.drive.stat().st_uid + 1)
    assert "noatime" in spit("doctor", status=1).stdout
    board.options = "rw,noatime"
    spit("doctor")


@pytest.mark.parametrize("hidden", [False, True])
def test_a_drive_that_boot_py_locks_is_reached_through_the_port(board, flash, spit, hidden):
    board.lock(hidden)
    assert "`spit flash` gets it back through the port" in spit("doctor", status=1).stdout
    assert not board.received
    output = flash().stdout
    assert "in safe mode" in output and "Kept your boot.py" in output and "Spit is running" in output
    assert board.safe_mode == "NONE" and board.mounted and board.options == "rw"


@pytest.mark.parametrize("name", ["safemode.py", "safemode.txt"])
@pytest.mark.parametrize("hidden", [False, True])
def test_a_safemode_py_that_resets_the_board_is_out_of_the_way_for_that_long(board, flash, name, hidden):
    board.lock(hidden)
    put(board.drive, {name: b"microcontroller.reset()"})
    output = flash().stdout
    assert f"Your {name} could undo that" in output and "Spit is running" in output
    assert [(path.name, path.read_bytes()) for path in board.drive.glob("safemode*")] == [
        (name, b"microcontroller.reset()")
    ]


@pytest.mark.parametrize("stays", [False, True])
def test_a_drive_that_does_not_come_back_is_blamed_on_safe_mode_only_if_that_is_true(
    board, flash, monkeypatch, stays
):
    board.lock(hidden=True)
    put(board.drive, {"safemode.py": b"mine"})
    if not stays:
        monkeypatch.setattr(repl, "SAFE_MODE_NEXT", "")
    with monkeypatch.context() as patch:
        patch.setattr(devices, "wait_for_board", lambda *_: wait_until(lambda: board.resets and board.port))
        error = flash(status=1).stderr
    assert ("is in safe mode" in error, "BOOTSEL" in error) == (stays, not stays)
    board.mounted = board.drive  # as either cure leaves it
    flash()
    assert tree(board.drive)["safemode.py"] == b"mine"


@pytest.mark.parametrize(
    ("program", "stays"),
    [
        (b"", True),
        (b"import usb_hid, usb_midi  # not storage\nusb_midi.disable()", True),
        (b"import usb_cdc\nusb_cdc.enable(console=True, data=True)", True),
        (b"from digitalio import DigitalInOut as Pin\r\nimport board", True),
        (b"import board, storage", False),
        (b"from storage import remount", False),
        (b"if True: import my_helper", False),
        (b"import usb_cdc; usb_cdc.enable(console = False)", False),
        (b"from usb_cdc import disable", False),
        (b"import supervisor\nsupervisor.set_next_code_file('mine.py')", False),
        (b"while True: pass", False),
    ],
)
def test_a_boot_py_is_put_aside_only_if_it_could_get_in_the_way(board, flash, program, stays):
    put(board.drive, {"boot.py": program})
    flash("--no-port")
    assert tree(board.drive)["boot.py" if stays else "boot.py.kept"] == program
    assert "Nothing to write" in flash("--no-port").stdout


def test_a_harmless_boot_py_is_not_blamed_for_a_drive_that_is_not_mounted(board, flash):
    put(board.drive, {"boot.py": b"import usb_hid"})
    flash()
    board.mounted = None
    assert "no mounted drive" in flash(status=1).stderr and board.resets == 1


@pytest.mark.parametrize("flag", [{"board1/ro": b"1\n"}, {}], ids=["Linux", "a system that does not say"])
def test_a_board_on_cells_that_came_back_read_only_is_reset(board, flash, spit, flag):
    put(drives.BLOCK_DEVICES, flag)
    board.options = "ro"
    assert "switch off any battery" in flash("--no-port", status=1).stderr
    assert "gets it back through the port" in spit("doctor", status=1).stdout and not board.received
    output = flash().stdout
    assert "Resetting the board" in output and "safe mode" not in output and "Spit is running" in output


@pytest.mark.parametrize(("options", "cure"), [("ro", "fsck.fat -a /dev/board1"), ("rw", "with uid=")])
def test_a_drive_that_the_computer_keeps_read_only_has_the_computers_cure(
    board, flash, spit, monkeypatch, options, cure
):
    put(drives.BLOCK_DEVICES, {"board1/ro": b"0\n"})
    put(board.drive, {"boot.py": b"import storage"})
    board.options = options
    monkeypatch.setattr(os, "access", lambda *_: False)
    for said in flash(status=1).stderr, spit("doctor", status=1).stdout:
        assert cure in said and "safe mode" not in said and "plug" not in said
    assert not board.received


def test_a_program_that_ignores_ctrl_c_has_a_cure_that_works(board, flash, monkeypatch):
    board.deaf = True
    monkeypatch.setattr(repl, "ANSWER_SECONDS", 0.1)
    assert "--no-port" in flash(status=1).stderr
    board.lock(hidden=True)
    assert "BOOTSEL" in flash(status=1).stderr
    board.mounted = board.drive
    flash("--no-port")
    assert "code.txt" in tree(board.drive)


@pytest.mark.parametrize("place", ["the same folder", "a folder beside it"])
def test_circuitpython_is_installed_where_the_mount_is_not_fat(plug_in, flash, tmp_path, monkeypatch, place):
    bystander, board = plug_in("OTHER", uid="01"), plug_in(uid="02")
    (board.drive / "boot_out.txt").unlink()
    enter_bootloader(board)
    loader = board.mounted
    board.drive = loader if place == "the same folder" else board.drive
    boots_after_the_copy(board, monkeypatch, "10.0.0")
    monkeypatch.setattr(devices, "FAT", ())
    monkeypatch.setattr(devices, "RETURN_SECONDS", 1)
    (tmp_path / "new.uf2").write_bytes(make_uf2(banner()))
    assert "Spit is running" in flash("--uf2", tmp_path / "new.uf2", "--drive", loader).stdout
    assert not bystander.received


@pytest.mark.parametrize(
    ("line", "version", "words"),
    [
        ('SPIT_PANEL = "st7755"', "10.2.1", 'SPIT_PANEL = "st7755" is wrong'),
        ("SPIT_INVERT = true", "10.1.4", "SPIT_INVERT in settings.toml cannot be read"),
        ("SPIT_PANEL = ili9341", "9.2.8", "SPIT_PANEL in settings.toml cannot be read"),
        ('SPIT_START = "snap" # why not', "10.2.1", "'snap' is not a game"),
        ('SPIT_SWAP = "GP2 GP99"', "10.2.1", "SPIT_SWAP"),
    ],
)
def test_a_setting_that_would_stop_the_game_is_named(plug_in, flash, spit, line, version, words):
    board = plug_in(version=version)
    flash()
    put(board.drive, {"settings.toml": tree(board.drive)["settings.toml"] + line.encode()})
    before = stamps(board.drive)
    assert words in spit("doctor", status=1).stdout and words in flash("--source", status=1).stderr
    assert stamps(board.drive) == before


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            'SPIT_PANNEL = "ili9341"',
            "SPIT_PANNEL in settings.toml is ignored: there is no such setting. Did you",
        ),
        ("spit_seed = 1", "Did you mean SPIT_SEED?"),
        ('SPIT_INVERT = true\nSPIT_START = "four', "between two double quotes"),
        ("SPIT_SEED: 1", "write it as SPIT_SEED = VALUE"),
        ("SPIT_SEED = 1\nSPIT_SEED = 2", "twice"),
        ("[game]\nSPIT_SEED = 1", "[table]"),
    ],
)
def test_a_setting_that_the_game_never_sees_is_named(plug_in, flash, spit, line, words):
    board = plug_in(version="10.2.1")
    put(board.drive, {"settings.toml": f"# SPIT_NOTE = 1\nSPITFIRE = 2\n{line}".encode()})
    for output in flash().stdout, spit("doctor", status=1).stdout:
        assert words in output and output.count("is ignored") == 1


def test_with_no_compiler_source_is_flashed(spit, tmp_path, monkeypatch):
    put(tmp_path, {"boot_out.txt": boot_out()})
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert "goes as source" in spit("flash", "--board", "duel", "--drive", tmp_path).stdout
    assert install.game_files("duel", 10, True).items() <= tree(tmp_path).items()
    assert "It is current" in spit("doctor", "--drive", tmp_path, status=None).stdout
