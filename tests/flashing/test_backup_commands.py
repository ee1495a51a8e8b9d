"""`spit backup` and `spit restore` through a board's port."""

import binascii
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from host_tools import backup
from host_tools.emulator.pico import Pico
from host_tools.flashing import repl
from host_tools.window import store

from .stand_in import StandIn, boot_out, put, wait_until
from .test_flash_emulated import UF2, Bridge

RELEASED = Path(__file__).parents[1] / "released/v1_1"
FULL = backup.fitted(bytes.fromhex((RELEASED / "full.hex").read_text()))
OTHER = (RELEASED / "duel.nvm").read_bytes()


class WithNvm(StandIn):
    noise = staticmethod(lambda code: code)

    def _execute(self, code):
        if code == repl.ASK_STATE.encode():
            return super()._execute(code)
        said, modules = [], {"binascii": binascii, "microcontroller": SimpleNamespace(nvm=self.nvm)}
        self.names["__builtins__"].update(__import__=lambda name, *_: modules[name], print=said.append)
        exec(self.noise(code), self.names)
        return "".join(f"{each}\r\n" for each in said) + "\x04\x04>"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "data_folder", lambda: tmp_path / "data")


@pytest.fixture
def board(usb, tmp_path):
    usb.append(WithNvm(tmp_path / "CIRCUITPY"))
    usb[0].nvm = bytearray(OTHER + backup.BLANK)  # as long as a PyBadge's
    return usb[0]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "family.txt").write_text(backup.text_of(FULL))
    return tmp_path / "family.txt"


def kept_by(result):
    (path,) = re.findall(r" as (.*\.txt)", result.stdout)
    return backup.saves_in(Path(path).read_text())


def test_saves_go_both_ways_and_the_game_runs_again(spit, board, file, tmp_path):
    assert kept_by(spit("restore", file)) == OTHER and board.nvm == FULL + backup.BLANK
    spit("backup", tmp_path / "again")
    assert (tmp_path / "again").read_text() == file.read_text()
    wait_until(lambda: board.starts == 2)


def test_a_bad_file_does_not_even_stop_the_game(spit, board, file):
    file.write_text(file.read_text()[:-20])
    assert "cut short" in spit("restore", file, status=1).stderr and not board.received


def test_bytes_that_are_changed_on_the_way_are_never_written(spit, board, file):
    board.noise = lambda code: code.replace(b"('5301", b"('5300")
    assert "Bytes were lost" in spit("restore", file, status=1).stderr and board.nvm.startswith(OTHER)
    wait_until(lambda: board.starts == 1)


def test_a_blank_board_does_not_replace_a_backup(spit, board, file):
    board.nvm[:] = backup.BLANK
    assert "Nothing has been saved" in spit("backup", file, status=1).stderr
    assert backup.saves_in(file.read_text()) == FULL


def test_with_no_board_the_window_is_offered_and_not_assumed(spit, file):
    assert "--window" in spit("restore", file, status=1).stderr


@pytest.mark.skipif(UF2 is None, reason="needs a Pico's CircuitPython UF2 in CIRCUITPY_UF2")
def test_on_real_circuitpython(spit, file, tmp_path, monkeypatch):
    monkeypatch.setattr(repl, "ANSWER_SECONDS", 300)
    put(drive := tmp_path / "drive", {"boot_out.txt": boot_out()})
    spit("flash", "--board", "duel", "--drive", drive)
    (other := tmp_path / "other.txt").write_text(backup.text_of(OTHER))
    with Pico(drive, UF2) as pico:
        assert pico.run_until("@spit ready", 10_000), pico.lines
        with Bridge(pico) as bridge:
            spit("restore", other, "--port", bridge.port)
            assert kept_by(spit("restore", file, "--port", bridge.port)) == OTHER
            spit("backup", tmp_path / "again", "--port", bridge.port)
            wait_until(lambda: pico.console.rfind(b"@spit ready") > pico.console.rfind(b">>> "))
    assert (tmp_path / "again").read_text() == file.read_text()
