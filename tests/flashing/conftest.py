from types import SimpleNamespace

import psutil
import pytest
from adafruit_board_toolkit import circuitpython_serial
from click.testing import CliRunner

from host_tools.commands.cli import main
from host_tools.flashing import bootloader, devices, download, drive, install, port, repl
from host_tools.packing import payload

from .stand_in import StandIn


@pytest.fixture(autouse=True)
def usb(monkeypatch, tmp_path_factory):
    """The boards that are plugged in. The computer's real drives and ports are out of sight."""
    boards = []

    def mounts(all):
        listed = [(board.mounted, board.options) for board in boards]
        alike = {"fstype": "vfat", "device": "/dev/board1"}
        return [SimpleNamespace(mountpoint=str(at), opts=opts, **alike) for at, opts in listed if at]

    def consoles():
        listed = [(board.port, board.uid, board.socket) for board in boards]
        return [
            SimpleNamespace(device=name, serial_number=uid, location=at) for name, uid, at in listed if name
        ]

    monkeypatch.setattr(psutil, "disk_partitions", mounts)
    monkeypatch.setattr(circuitpython_serial, "repl_comports", consoles)
    monkeypatch.setattr(drive, "BLOCK_DEVICES", tmp_path_factory.mktemp("block"))
    monkeypatch.setattr(port, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(devices, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(bootloader, "FLUSH_SECONDS", 0)
    monkeypatch.setattr(download, "FOLDER", tmp_path_factory.mktemp("cache") / "circuitpython")
    yield boards
    for board in boards:
        board.unplug()


@pytest.fixture
def plug_in(usb, tmp_path):
    def plug_in(label="CIRCUITPY", **details):
        usb.append(StandIn(tmp_path / label, **details))
        return usb[-1]

    return plug_in


@pytest.fixture
def board(plug_in):
    return plug_in()


@pytest.fixture
def game(monkeypatch):
    """A small game in place of the real one. Changing the dictionary makes a new version of it."""
    sources = {
        "spit/art/cards.bin": bytes(range(256)) * 20,
        "spit/__init__.py": b"VERSION = 1",
        "spit/start.py": b"def run(): pass",
        "spit/ticks.py": b"TICKS = 1",
        "code.py": b"import spit.start",
    }

    def files(board, compiled, theme=None):
        made = {}
        for path, content in {f"spit/boards/{board}.py": board.encode(), **sources}.items():
            if compiled and path.endswith(".py") and "/" in path:
                path = path[:-2] + "mpy"
                content = b"C\x06" + path.encode() + b"\0" + content
            made[path] = content
        return made | {"code.py": made.pop("code.py")}

    monkeypatch.setattr(payload, "files", files)
    return sources


@pytest.fixture
def impatient(monkeypatch):
    """For tests in which a wait is meant to run out."""
    monkeypatch.setattr(install, "SETTLE_SECONDS", 0.05)
    monkeypatch.setattr(port, "BUSY_SECONDS", 0.05)
    monkeypatch.setattr(repl, "START_SECONDS", 1.5)


@pytest.fixture
def spit():
    def spit(*words, status=0, **options):
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)
        assert status in (None, result.exit_code), result.output
        if status == 1:
            assert result.stderr.count("\n") == 1
        return result

    return spit


@pytest.fixture
def flash(spit, game):
    return lambda *words, **options: spit("flash", "--board", "duel", *words, **options)
