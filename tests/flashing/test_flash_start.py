"""The conversation with the board: hold, verify, restart, ready."""

import time

import pytest

from host_tools.boards import BOARDS
from host_tools.flashing import repl
from host_tools.flashing.drive import Drive
from host_tools.simulator.parts import nvm_with_setup

from .stand_in import READY, STATUS_BAR, boot_out, put, tree


@pytest.fixture(autouse=True)
def quick_to_conclude(monkeypatch):
    monkeypatch.setattr(repl, "QUIET_SECONDS", 0.4)


@pytest.mark.parametrize("mode", ["running", "done", "friendly", "raw"])
def test_the_board_is_held_for_every_write_and_restarted_once(board, flash, monkeypatch, mode):
    board.mode, modes, write = mode, set(), Drive.write
    monkeypatch.setattr(Drive, "write", lambda *call: (modes.add(board.mode), write(*call)))
    output = flash().stdout
    assert "Copying" in output and "Spit is running: version=1.0.0 board=duel" in output
    assert modes == {"raw"} and board.starts == 1


def test_a_slow_board_that_splits_every_character(board, flash):
    board.slow, board.on_start = True, f"@spit heap used=1\r\n@spit rea{STATUS_BAR}dy version=1.0.0\r\n"
    assert "Spit is running: version=1.0.0" in flash().stdout


def test_the_running_version_counts_for_more_than_boot_out(plug_in, flash):
    board = plug_in(version="8.2.10")
    put(board.drive, {"boot_out.txt": boot_out("10.0.0")})
    assert "CircuitPython 9 or later" in flash(status=1).stderr
    assert list(tree(board.drive)) == ["boot_out.txt"]
    board.version, board.bytecode = "11.0.0", 7
    flash()
    assert "spit/start.py" in tree(board.drive)


def test_a_write_that_reaches_the_board_late_is_waited_for(board, flash, monkeypatch):
    looks = iter([None, b"", b"half"])
    board.sees = lambda path, content: next(looks, content) if path == "spit/ticks.mpy" else content
    monkeypatch.setattr(time, "sleep", lambda _: None)
    assert "writing again" not in flash().stdout
    assert next(looks, "all used") == "all used"


def test_damage_that_only_the_board_can_see_is_mended(board, flash):
    flash()
    written = (board.drive / "code.txt").stat().st_mtime_ns

    def sees(path, content):
        return (
            b"junk" if path == "code.txt" and (board.drive / path).stat().st_mtime_ns == written else content
        )

    board.sees = sees
    assert "writing again: code.txt" in flash().stdout


def test_a_file_that_never_arrives_fails_and_leaves_the_notice(board, flash, impatient):
    board.sees = lambda path, content: b"junk" if path == "spit/start.mpy" else content
    assert "spit/start.mpy did not reach the board" in flash(status=1).stderr
    assert b"incomplete" in tree(board.drive)["code.txt"]


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (
            'Traceback:\r\n  File "code.py", line 3, in <module>\r\nImportError: no module\r\n',
            "ImportError: no",
        ),
        ('Zur\xfcckverfolgung:\r\n  Datei "spit/start.py", Zeile 3\r\nMemoryError: \r\n', "MemoryError"),
        ("@spit crash Traceback:\r\n@spit crash KeyError: \x1bc\r\n" + READY, "KeyError: \\x1bc"),
        ("@spit problem SPIT_SEED must be a number.\r\n", "SPIT_SEED must be a number"),
    ],
)
def test_a_bad_start_fails_with_the_boards_own_words(board, flash, said, cause):
    board.on_start = said
    result = flash(status=1)
    assert cause in result.stderr and cause in result.stdout and "\x1b" not in result.output


def test_silence_is_a_failure(board, flash, impatient):
    board.on_start = "loading"
    result = flash(status=1)
    assert "did not say that the game is ready" in result.stderr and "| loading" in result.stdout


def test_safe_mode_in_any_language_is_a_failure_after_the_copy(board, flash):
    board.mode, board.safe_mode = "done", "BROWNOUT"
    put(board.drive, {"boot.py": b"import storage; storage.remount('/')"})
    result = flash(status=1)
    assert "safe mode (BROWNOUT)" in result.stderr and "Die Spannung ist abgefallen." in result.stdout
    assert "boot.py.kept" in tree(board.drive)


def test_a_board_that_never_prompts_is_sent_little_and_left_unchanged(board, flash, monkeypatch):
    board.deaf = True
    monkeypatch.setattr(repl, "ANSWER_SECONDS", 0.7)
    assert "gives no prompt" in flash(status=1).stderr
    assert len(board.received) < 64 and list(tree(board.drive)) == ["boot_out.txt"]


@pytest.mark.parametrize("command", ["flash", "backup"])
def test_an_older_game_that_has_left_typing_unread_is_stopped_through_the_drive(
    board, flash, spit, tmp_path, monkeypatch, command
):
    monkeypatch.setattr(repl, "ANSWER_SECONDS", 1)
    put(board.drive, {"code.py": b"older"})
    board.nvm.content[:] = nvm_with_setup(BOARDS["pybadge"], {}).content
    before, board.clogged = tree(board.drive), True
    if command == "flash":
        assert "Spit is running" in flash().stdout
    else:
        spit("backup", tmp_path / "saves.txt")
        assert tree(board.drive) == before and (tmp_path / "saves.txt").stat().st_size


def test_an_unplug_in_the_middle_is_reported_and_mended(board, flash):
    board.sees = lambda *_: board.unplug()
    assert "has gone" in flash(status=1).stderr and b"incomplete" in tree(board.drive)["code.txt"]
    board.sees = lambda path, content: content
    board.plug_in()
    flash()
    assert b"incomplete" not in tree(board.drive)["code.txt"]


def test_a_reset_during_the_start_is_followed(board, flash, monkeypatch):
    def reset():
        board.unplug()
        board.plug_in()

    def reopen(device, real=repl.ports.reopen):
        if console := real(device):
            board.say(READY)
        return console

    board.on_start = reset
    monkeypatch.setattr(repl.ports, "reopen", reopen)
    assert "Spit is running" in flash().stdout
