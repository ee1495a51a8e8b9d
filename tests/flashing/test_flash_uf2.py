"""Installing CircuitPython itself."""

import errno

import pytest

from host_tools.flashing import bootloader, devices

from .stand_in import RP2040_INFO, RP2350, SAMD51, banner, boot_out, make_uf2, put, tree

RP2350_INFO = "UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n"
PYBADGE_INFO = "UF2 Bootloader v3.15.0 SFHWRO\r\nModel: PyBadge\r\nBoard-ID: SAMD51J19A-PyBadge-M4\r\n"


@pytest.fixture
def uf2(tmp_path):
    (tmp_path / "new.uf2").write_bytes(make_uf2())
    return tmp_path / "new.uf2"


def enter_bootloader(board, info=RP2040_INFO):
    board.unplug()
    put(board.drive.with_name(f"BOOT{board.uid}"), {"INFO_UF2.TXT": info.encode()})
    board.mounted = board.drive.with_name(f"BOOT{board.uid}")


def boots_after_the_copy(board, monkeypatch, version):
    write = bootloader.write_through

    def copy(path, content):
        write(path, content)
        board.version, board.on_1200_baud = version, None
        put(board.drive, {"boot_out.txt": boot_out(version, uid=board.uid)})
        board.plug_in()
        board.mounted = board.drive
        raise OSError(errno.EIO, "Input/output error")  # as the drive vanishes

    monkeypatch.setattr(bootloader, "write_through", copy)


def test_from_a_blank_board_to_a_running_game(plug_in, flash, uf2, monkeypatch):
    bystander, board = plug_in("OTHER", uid="01"), plug_in(uid="02")
    enter_bootloader(board)
    loader = board.mounted
    boots_after_the_copy(board, monkeypatch, "10.0.0")
    assert "Spit is running" in flash("--uf2", uf2, "--drive", loader).stdout
    assert tree(loader) == {"INFO_UF2.TXT": RP2040_INFO.encode(), "firmware.uf2": make_uf2()}
    assert board.starts == 1 and not bystander.received


def test_an_old_circuitpython_is_sent_to_its_own_bootloader(plug_in, flash, uf2, monkeypatch):
    bystander, board = plug_in("OTHER", uid="01"), plug_in(uid="02", version="8.2.10")
    enter_bootloader(bystander)
    board.on_1200_baud = lambda: enter_bootloader(board)
    boots_after_the_copy(board, monkeypatch, "10.0.0")
    assert "Spit is running" in flash("--uf2", uf2, "--drive", board.drive).stdout
    assert list(tree(bystander.mounted)) == ["INFO_UF2.TXT"]


def test_a_board_that_returns_with_its_old_version_is_a_failure(board, flash, uf2, monkeypatch):
    enter_bootloader(board)
    boots_after_the_copy(board, monkeypatch, "9.2.8")
    monkeypatch.setattr(devices, "RETURN_SECONDS", 0.1)
    assert "did not come back with CircuitPython 10.0.0" in flash("--uf2", uf2, status=1).stderr


def test_a_bootloader_that_does_not_appear(board, flash, uf2, monkeypatch):
    monkeypatch.setattr(devices, "RETURN_SECONDS", 0.1)
    assert "hold BOOTSEL" in flash("--uf2", uf2, status=1).stderr


@pytest.mark.parametrize(
    ("info", "words", "name"),
    [
        (RP2040_INFO, [], "raspberry_pi_pico"),
        (RP2040_INFO, ["--board", "picosystem"], "pimoroni_picosystem"),
        (RP2350_INFO, ["--board", "duel"], "raspberry_pi_pico2"),
        (PYBADGE_INFO, [], "pybadge"),
    ],
)
def test_a_bootloader_and_no_file_names_the_download(board, spit, info, words, name):
    enter_bootloader(board, info)
    error = spit("flash", *words, status=1).stderr
    assert f"/bin/{name}/en_US/adafruit-circuitpython-{name}-en_US-10.2.1.uf2" in error


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<html>", "is not a UF2"),
        (make_uf2()[:-100], "cut short"),
        (make_uf2()[:-512], "only 3 of its 4 blocks"),
        (make_uf2()[:1020] + bytes(4) + make_uf2()[1024:], "damaged at block 1"),
        (make_uf2() + make_uf2(family=SAMD51), "one program for one chip"),
        (make_uf2("MicroPython v1.24"), "does not hold CircuitPython"),
        (make_uf2(banner("8.2.10")), "9 or later"),
        (make_uf2(family=0), "names no chip family"),
        (make_uf2(family=RP2350), "is for RP2350, and the board's chip is RP2040"),
        (make_uf2(board_id="raspberry_pi_pico_w"), "this board is a raspberry_pi_pico"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_before_the_board_is_touched(board, flash, uf2, content, words):
    uf2.write_bytes(content)
    before = board.baud()
    assert words in flash("--uf2", uf2, status=1).stderr
    assert board.baud() == before and list(tree(board.drive)) == ["boot_out.txt"]


def test_a_missing_or_huge_file(board, flash, uf2):
    with uf2.open("ab") as file:
        file.truncate(40 << 20)
    assert "over 32 MB" in flash("--uf2", uf2, status=1).stderr
    assert "Could not read" in flash("--uf2", uf2.with_name("none"), status=1).stderr


def test_a_samd_build_needs_no_family_and_a_dry_run_copies_nothing(board, spit, flash, uf2):
    enter_bootloader(board, PYBADGE_INFO)
    uf2.write_bytes(make_uf2(banner("10.0.0", "Adafruit Pybadge", "samd51j19"), 0, "pybadge"))
    assert "Would install CircuitPython 10.0.0" in spit("flash", "--uf2", uf2, "--dry-run").stdout
    assert "duel does not run" in flash("--uf2", uf2, status=1).stderr
    assert list(tree(board.mounted)) == ["INFO_UF2.TXT"]
