"""Another program has the board's port open too, and has not locked it."""

import os
import subprocess
import sys

import pytest
import serial

from host_tools.flashing import repl

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux says who has a port open")


@pytest.fixture
def sharer(board):
    console = os.open(board.port, os.O_RDONLY | os.O_NOCTTY)
    process = subprocess.Popen(["sleep", "600"], stdin=console)
    os.close(console)
    yield
    process.kill()
    process.wait()


@pytest.fixture
def robbed(monkeypatch):
    """The bytes that the port said were waiting have gone by the time that they are read."""

    def read(*_):
        raise serial.SerialException("device reports readiness to read but returned no data")

    monkeypatch.setattr(serial.Serial, "read", read)


def test_each_command_names_it(board, sharer, flash, spit, monkeypatch):
    board.deaf = True
    monkeypatch.setattr(repl, "ANSWER_SECONDS", 0.1)
    for result in spit("logs", "--for", 0.1), spit("doctor", status=1), flash(status=1):
        assert result.output.count(f"Another program (sleep) is reading {board.port}") == 1


def test_losing_bytes_to_it_is_said_once_and_is_not_taken_for_an_unplug(board, robbed, flash, spit):
    for result in spit("logs", "--for", 0.3), flash(status=1):
        assert result.output.count("Another program is reading") == 1 and "gone" not in result.output
