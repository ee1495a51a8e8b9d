"""`spit backup` and `spit restore` through a board's port."""

import re
from pathlib import Path

import pytest

from host_tools import backup
from host_tools.packing import spare
from host_tools.simulator.parts import Nvm, saves_in
from host_tools.window import store

from .stand_in import put, tree, wait_until

RELEASED = Path(__file__).parents[1] / "released/v1_1"
FULL = backup.fitted(bytes.fromhex((RELEASED / "full.hex").read_text()))
OTHER = (RELEASED / "duel.nvm").read_bytes()


def sections(content):
    nvm = Nvm(True)
    nvm.content[:] = content[:4096]
    saves = saves_in(nvm)
    assert not saves.unreadable
    return [saves.get(section) for section in range(256)]


def held_by(file):
    return sections(backup.saves_in(file.read_text()))


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "data_folder", lambda: tmp_path / "data")


@pytest.fixture
def board(plug_in):
    board = plug_in()
    board.nvm.content[:4096], board.shared = OTHER, True
    put(board.drive, spare.files())
    return board


@pytest.fixture
def file(tmp_path):
    (tmp_path / "family.txt").write_text(backup.text_of(FULL))
    return tmp_path / "family.txt"


def kept_by(result):
    (path,) = re.findall(r" as (.*\.txt)", result.stdout)
    return backup.saves_in(Path(path).read_text())


def test_saves_go_both_ways_and_the_game_runs_again(spit, board, file, tmp_path):
    assert kept_by(spit("restore", file)) == OTHER and sections(board.nvm.content) == sections(FULL)
    spit("backup", tmp_path / "again")
    assert held_by(tmp_path / "again") == sections(FULL)
    wait_until(lambda: board.starts == 2)


@pytest.mark.parametrize("byte", [100, 8192, 9000])
def test_a_cut_in_a_restore_leaves_the_new_saves_in_the_spare(spit, board, file, tmp_path, byte):
    board.nvm.cut_after = byte
    assert "has gone" in spit("restore", file, status=1).stderr
    board.plug_in()
    before = bytes(board.nvm.content), tree(board.drive)
    spit("backup", tmp_path / "again")
    assert held_by(tmp_path / "again") == sections(FULL)
    assert (board.nvm.content, tree(board.drive)) == before


@pytest.mark.parametrize("has_spare", [True, False])
def test_saves_that_cannot_be_read_are_backed_up_as_they_are_and_can_be_replaced(
    spit, board, file, tmp_path, has_spare
):
    board.nvm.content[:2] = b"S\x02"
    if not has_spare:
        (board.drive / spare.COPY).unlink()
    spit("backup", tmp_path / "again")
    assert (tmp_path / "again").read_text() == backup.text_of(b"S\x02" + OTHER[2:])
    spit("restore", file)
    assert sections(board.nvm.content) == sections(FULL)


def test_a_bad_file_does_not_even_stop_the_game(spit, board, file):
    file.write_text(file.read_text()[:-20])
    assert "cut short" in spit("restore", file, status=1).stderr and not board.received


def test_bytes_that_are_changed_on_the_way_are_never_written(spit, board, file):
    board.noise = lambda code: code.replace(b"('5301", b"('5300")
    assert "Bytes were lost" in spit("restore", file, status=1).stderr
    assert board.nvm.content.startswith(OTHER)
    wait_until(lambda: board.starts == 1)


@pytest.mark.parametrize("blank", [backup.BLANK, bytes(4096)], ids=["flash", "an ESP32"])
def test_a_blank_board_does_not_replace_a_backup(spit, board, file, blank):
    board.nvm.content[:4096] = blank
    assert "Nothing has been saved" in spit("backup", file, status=1).stderr
    assert backup.saves_in(file.read_text()) == FULL


def test_with_no_board_the_window_is_offered_and_not_assumed(spit, file):
    assert "--window" in spit("restore", file, status=1).stderr
