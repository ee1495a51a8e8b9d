"""Which drive, which port, which handheld."""

import errno
from types import SimpleNamespace

import psutil
import pytest
import serial

from host_tools.boards import BOARDS
from host_tools.flashing import devices, port
from host_tools.plumbing import terminal

from .stand_in import put, tree


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr(terminal, "can_ask", lambda: True)


def test_a_drive_is_found_whatever_its_label_and_paired_by_uid(plug_in, flash):
    stick, board = plug_in("CIRCUITPY", uid="01"), plug_in("MY BADGE 1", uid="e661aa02")
    (stick.drive / "boot_out.txt").unlink()
    stick.unplug()
    assert "Spit is running" in flash().stdout
    assert board.starts == 1 and tree(stick.drive) == {}


def test_no_board(flash):
    assert "No CircuitPython board found" in flash(status=1).stderr


def test_two_boards_with_nobody_to_ask_are_listed_and_left_alone(plug_in, flash):
    boards = plug_in("CIRCUITPY", uid="01"), plug_in("CIRCUITPY 1", uid="02")
    error = flash(status=1).stderr
    for board in boards:
        assert f"{board.drive} and {board.port}" in error
        assert list(tree(board.drive)) == ["boot_out.txt"] and not board.received


@pytest.mark.parametrize("how", ["answer", "drive", "port", "link"])
def test_of_two_boards_only_the_chosen_one_is_touched(plug_in, flash, at_a_terminal, tmp_path, how):
    first, second = plug_in("CIRCUITPY", uid="01"), plug_in("CIRCUITPY 1", uid="02")
    (tmp_path / "by-id").symlink_to(second.port)
    words = {"drive": ["--drive", second.drive], "port": ["--port", second.port]}
    words["link"] = ["--port", tmp_path / "by-id"]
    flash(*words.get(how, []), input="7\n2\n")
    assert second.starts == 1 and "code.txt" in tree(second.drive)
    assert not first.received and "code.txt" not in tree(first.drive)


def test_one_boards_drive_with_anothers_port_is_refused(plug_in, flash):
    first, second = plug_in("A", uid="01"), plug_in("B", uid="02")
    assert "is not the drive of" in flash("--drive", first.drive, "--port", second.port, status=1).stderr
    assert not second.received


def test_a_port_with_another_uid_is_never_opened(board, flash):
    board.uid = "FFFF"
    assert "could not watch the start" in flash("--drive", board.drive).stdout
    assert not board.received


def test_a_board_whose_drive_is_not_mounted(board, flash):
    board.mounted = None
    assert "no mounted drive" in flash(status=1).stderr


def test_network_mounts_are_not_looked_at(board, monkeypatch):
    share = SimpleNamespace(mountpoint=str(board.drive), fstype="nfs", opts="rw")
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: [share])
    assert [device.drive for device in devices.connected()] == [None]


def test_a_folder_without_boot_out_is_refused(flash, tmp_path):
    assert "no boot_out.txt" in flash("--drive", tmp_path, status=1).stderr
    assert "no such folder" in flash("--drive", tmp_path / "missing", status=1).stderr
    assert not list(tmp_path.iterdir())


def test_a_pico_is_asked_about_once(board, spit, game, at_a_terminal):
    picos = [name for name, each in BOARDS.items() if "raspberry_pi_pico" in each.runs_on]
    assert "Which handheld" in spit("flash", input=f"{picos.index('waveshare13') + 1}\n").stdout
    assert "Which handheld" not in spit("flash").stdout
    assert b'SPIT_BOARD = "waveshare13"' in tree(board.drive)["settings.toml"]


def test_a_pico_with_nobody_to_ask_lists_its_panels(board, spit, game):
    put(board.drive, {"settings.toml": b'SPIT_BOARD = "dual"'})
    error = spit("flash", status=1).stderr
    assert "'dual'" in error and "--board" in error and "waveshare13" in error and "pybadge" not in error


def test_a_pybadge_needs_no_question_and_takes_no_other_board(plug_in, spit, flash):
    board = plug_in(board_id="pybadge")
    assert "duel does not run on this pybadge" in flash(status=1).stderr
    spit("flash")
    assert "spit/boards/pybadge.mpy" in tree(board.drive)


def test_unknown_hardware_is_allowed_with_a_warning(plug_in, flash):
    plug_in(board_id="weact_studio_pico")
    assert "not made for weact_studio_pico" in flash().stdout


def test_a_port_that_stays_busy_is_refused_with_the_cure(board, flash, impatient):
    with serial.Serial(board.port, exclusive=True):
        assert "Close the program" in flash(status=1).stderr
    assert list(tree(board.drive)) == ["boot_out.txt"]


def test_a_port_busy_for_a_while_is_waited_for_and_its_typing_cleared(board, flash, monkeypatch):
    board.mode, board.typed = "friendly", b"AT+GCAP"
    modem_manager = serial.Serial(board.port, exclusive=True)
    monkeypatch.setattr(port.time, "sleep", lambda _: modem_manager.close())
    output = flash().stdout
    assert "Waiting for another program" in output and "Spit is running" in output


def refuse(monkeypatch, *error):
    def refused(*_, **__):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "Serial", refused)


@pytest.mark.parametrize(("groups", "cure"), [({20: "uucp"}, "usermod -aG uucp"), ({}, "udev rule")])
def test_a_forbidden_port_names_its_group_only_if_there_is_one(board, spit, monkeypatch, groups, cure):
    refuse(monkeypatch, errno.EACCES, "could not open port")
    monkeypatch.setattr(port, "Path", lambda _: SimpleNamespace(stat=lambda: SimpleNamespace(st_gid=20)))
    monkeypatch.setattr("grp.getgrgid", lambda number: SimpleNamespace(gr_name=groups[number]))
    assert cure in spit("logs", status=1).stderr
    assert cure in spit("doctor", status=1).stdout


def test_access_denied_on_windows_means_busy(monkeypatch):
    refuse(monkeypatch, "could not open port 'COM7': PermissionError(13, 'Zugriff verweigert', None, 5)")
    with pytest.raises(port.Busy):
        port.open_once("COM7")


def test_a_port_is_opened_with_dtr_and_a_write_timeout_and_not_at_1200_baud(board):
    with port.open_once(board.port) as console:
        assert console.dtr and console.write_timeout and console.baudrate != 1200


@pytest.mark.parametrize("name", ["missing", "a-file"])
def test_a_port_that_is_not_one(board, flash, spit, tmp_path, name):
    (tmp_path / "a-file").write_text("mine")
    assert "Could not open" in flash("--port", tmp_path / name, status=1).stderr
    assert "Could not open" in spit("logs", "--port", tmp_path / name, status=1).stderr
    assert (tmp_path / "a-file").read_text() == "mine"
