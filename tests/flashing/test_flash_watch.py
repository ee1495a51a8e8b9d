import os
import shutil
import signal
import subprocess
import sys

from host_tools.packing import payload

from .stand_in import wait_until


def test_each_save_is_flashed_even_after_a_bad_one_and_the_log_shows_between(board, tmp_path):
    firmware, output = tmp_path / "source/spit", tmp_path / "output"
    shutil.copytree(payload.FIRMWARE, firmware)
    command = [sys.executable, "-m", "host_tools", "flash", "--watch", "--source", "--board", "duel"]
    command += ["--drive", board.drive, "--port", board.port]
    environment = os.environ | {"PYTHONPATH": str(firmware.parent)}

    def wait_for(words, times=1):
        wait_until(lambda: output.read_text().count(words) >= times)

    board.on_start = "@spit problem A mistake.\r\n"
    with output.open("w") as file:
        process = subprocess.Popen(command, stdout=file, stderr=file, env=environment)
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
