import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from host_tools.flashing import clone, watch
from host_tools.packing import payload

from .stand_in import wait_until


def test_each_save_is_flashed_even_after_a_bad_one_and_the_log_shows_between(board, tmp_path):
    """The command that is started is another copy of Spit, as after `pipx install .`."""
    firmware, output = tmp_path / "clone/firmware/spit", tmp_path / "output"
    for folder in "firmware", "host_tools":
        shutil.copytree(clone.RUNNING / folder, tmp_path / "clone" / folder)
    shutil.copy(firmware / "boards/waveshare13.py", firmware / "boards/only_here.py")
    command = [sys.executable, "-m", "host_tools", "flash", "--watch", "--source", "--board", "only_here"]
    command += ["--drive", board.drive, "--port", board.port]

    def wait_for(words, times=1):
        wait_until(lambda: output.read_text().count(words) >= times)

    board.shared = True  # so it is not reset, after which its port's name could be another program's
    board.on_start = "@spit problem A mistake.\r\n"
    with output.open("w") as file:
        process = subprocess.Popen(command, stdout=file, stderr=file, cwd=firmware / "rules")
    try:
        wait_for("Listening")
        assert "did not start: A mistake" in output.read_text()
        board.on_start = "@spit ready again\r\n"
        (firmware / "added.py").write_text("SAVED = 1\n")
        wait_for("Listening", times=2)
        board.say("@spit heap used=5\r\n")
        wait_for("used=5")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    finally:
        process.kill()
    assert (board.drive / "spit/added.py").read_text() == "SAVED = 1\n"
    assert "Wrote 1 of" in output.read_text() and board.starts == 2


@pytest.mark.parametrize("installed_from_a_clone", [True, False])
def test_outside_any_clone_it_follows_the_one_that_was_installed(
    spit, tmp_path, monkeypatch, installed_from_a_clone
):
    origin = clone.RUNNING if installed_from_a_clone else tmp_path / "a.whl"
    (tmp_path / "spit_handheld-1.dist-info").mkdir()
    Path(tmp_path, "spit_handheld-1.dist-info/direct_url.json").write_text(f'{{"url": "{origin.as_uri()}"}}')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(clone, "RUNNING", tmp_path)
    if installed_from_a_clone:
        assert clone.being_edited() == origin
    else:
        assert "Run it inside one" in spit("flash", "--watch", status=1).stderr


def test_saving_the_pios_program_counts_as_a_save(tmp_path, monkeypatch):
    monkeypatch.setattr(payload, "FIRMWARE", tmp_path)
    monkeypatch.setattr(watch, "LOOK_SECONDS", 0)
    sources = watch.Sources("duel", [])
    assert not sources.saved()
    (tmp_path / "player.pio").write_text("nop")
    assert [sources.saved(), sources.saved()] == [False, True]
