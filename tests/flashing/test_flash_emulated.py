"""The REPL conversation against real CircuitPython, through a real pseudo-terminal."""

import ast
import zipfile
import zlib
from pathlib import Path

import pytest

from host_tools.boards import BOARDS
from host_tools.emulator import supplies
from host_tools.flashing import install, notice, repl, settings, settings_check, uf2
from host_tools.flashing.devices import Device
from host_tools.plumbing.errors import Failure
from probes import ProbedPico

from .stand_in import READY, Terminal, put
from .test_image import dropped_on, files_in, needs_tools

UF2 = supplies.known_uf2()
pytestmark = [pytest.mark.emulated, pytest.mark.skipif(UF2 is None, reason=supplies.NO_UF2)]
# At power-on a program starts before USB does.
WAIT = b"import time, usb_cdc\nwhile not usb_cdc.console.connected:\n    time.sleep(0.01)\n"
TINY_GAME = WAIT + f"print({READY.strip()!r})\nwhile True:\n    time.sleep(1)\n".encode()


class Bridge(Terminal):
    def __init__(self, pico):
        self.pico, self._passed = pico, len(pico.console)
        self._resets = pico.state.resets

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        self._thread.join()

    def turn(self):
        if typed := self.take(0):
            self.pico.send(typed)
        self.pico.run(5)
        heard, self._passed = self.pico.console[self._passed :], len(self.pico.console)
        self.say(bytes(heard))
        if self.pico.state.resets != self._resets:
            self.unplug()


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """The emulator is many times slower than a board."""
    monkeypatch.setattr(repl, "ANSWER_SECONDS", 300)
    monkeypatch.setattr(repl, "START_SECONDS", 300)
    monkeypatch.setattr(repl, "QUIET_SECONDS", 5)
    monkeypatch.setattr(install, "SETTLE_SECONDS", 0)


@pytest.fixture
def version():
    return uf2.load(UF2).version


def converse(port, paths):
    with repl.Repl(Device(port=port)) as console:
        console.hold()
        return console.major, console.safe_mode, console.checksums(paths), console.start()


def test_the_stand_in_answers_as_circuitpython_does(plug_in, version):
    board = plug_in(version=version.partition("-")[0])
    files = {"code.py": TINY_GAME, "spit/cards.bin": bytes(range(256)) * 21, "empty": b""}
    put(board.drive, files)
    paths = [*files, "missing"]
    with ProbedPico(board.drive, UF2) as pico:
        assert pico.run_until("@spit ready", 5000)
        with Bridge(pico) as bridge:
            real = converse(bridge.port, paths)
            abandoned = repl.Repl(Device(port=bridge.port))  # as a killed run leaves the board
            abandoned.hold()
            reason = abandoned.run("print(supervisor.runtime.safe_mode_reason)")
            assert reason == "supervisor.SafeModeReason.NONE"
            abandoned.port.close()
            assert converse(bridge.port, paths) == real
    assert real == converse(board.port, paths)
    assert real[2] == {path: zlib.crc32(content) for path, content in files.items()} | {"missing": None}


def test_a_traceback_is_a_failure(tmp_path, capsys):
    put(tmp_path, {"code.py": WAIT + b"import lost"})
    with ProbedPico(tmp_path, UF2) as pico:
        assert pico.run_until("ImportError", 5000)
        with Bridge(pico) as bridge, pytest.raises(Failure, match="ImportError: no module named 'lost'"):
            converse(bridge.port, [])
        assert 'File "code.py", line 4' in capsys.readouterr().out


def test_an_unfinished_install_says_so_on_the_console_and_the_panel(tmp_path):
    put(tmp_path, {"code.py": TINY_GAME, "code.txt": notice.program(BOARDS["duel"])})
    with ProbedPico(tmp_path, UF2) as pico:
        assert pico.run_until(f"@spit problem {notice.PROBLEM}", 5000)
        pico.run(600)
        below_the_title = pico.panel().crop((0, 24, 240, 320)).convert("L").histogram()
        assert 300 < sum(below_the_title[128:]) < 5000  # some lines of white on black
        pico.connect_terminal(False)
        pico.run(1000)  # long enough for the panel to be drawn
        pico.connect_terminal(True)
        assert pico.run_until("@spit problem", 1000)
        with Bridge(pico) as bridge, repl.Repl(Device(port=bridge.port)) as console:
            console.hold()
            console.run("import board, busio, displayio; displayio.release_displays()")  # as the game does
            assert console.run("print(busio.SPI(board.GP18, board.GP19).try_lock())") == "True"
        assert not any("@spit ready" in line for line in pico.lines)


def test_a_torn_notice_still_stops_the_game(tmp_path):
    put(tmp_path, {"code.py": TINY_GAME, "code.txt": b""})
    with ProbedPico(tmp_path, UF2) as pico:
        assert pico.run_until("Press any key", 5000)
        assert not any("@spit ready" in line for line in pico.lines)


@needs_tools
def test_one_file_dropped_on_an_older_install_boots_and_leaves_the_saves(tmp_path, spit):
    spit("image", "--board", "waveshare13", "--uf2", UF2, "--out", tmp_path / "spit.uf2")
    released = Path(__file__).parents[1] / "released/v1"
    zipfile.ZipFile(released / "drive.zip").extractall(tmp_path)
    with ProbedPico(tmp_path / "after", UF2, 8, 9, 10) as pico:
        pico.nvm = bytes.fromhex((released / "classic.hex").read_text())
        assert pico.run_until("@spit ready", 5000)
        before = pico.flash
        pico.flash = dropped_on(before, (tmp_path / "spit.uf2").read_bytes())
        assert pico.run_until("@spit ready", 5000)
        pico.run(1100)  # for CircuitPython to write out boot_out.txt
        assert pico.nvm == before[0xFF000:0x100000]
        drive = files_in(pico.flash[0x100000:], tmp_path)
    assert not list(drive.rglob("*.kept")) and "Nothing to write" in spit("flash", "--drive", drive).stdout
    assert "It is current" in spit("doctor", "--drive", drive, status=None).stdout


@pytest.mark.parametrize("lock", ["pass", "storage.disable_usb_drive()"])
def test_safe_mode_takes_the_drive_from_boot_py_and_a_reset_ends_it(tmp_path, lock):
    put(tmp_path, {"code.py": TINY_GAME, "boot.py": f"import storage\n{lock}".encode()})
    with ProbedPico(tmp_path, UF2) as pico:
        assert pico.run_until("@spit ready", 6000)
        with Bridge(pico) as bridge, repl.Repl(Device(port=bridge.port)) as console:
            console.hold()
            assert "GP16" in console.pins() and console.has_the_drive() == (lock != "pass")
            if lock == "pass":
                return
            console.reset(safe_mode=True)
        assert pico.run_until("Press any key", 6000)
        with Bridge(pico) as bridge, repl.Repl(Device(port=bridge.port)) as console:
            console.hold()
            assert console.safe_mode == "PROGRAMMATIC" and not console.has_the_drive()
            console.reset()
        assert pico.run_until("@spit ready", 6000)


def test_settings_are_read_here_as_circuitpython_reads_them(tmp_path, version):
    values = [
        "true",
        "7",
        "007",
        "0x1F",
        "1_000",
        "-1",
        "1.5",
        "a b # c",
        "'a'",
        '"a" # b',
        '"a',
        '"a" b',
        "",
    ]
    values += ['""', r'"a\t\u0041\"\q"', '"x"\r', "1\r"]
    content = "".join(f" K{at}\t= {value}\n" for at, value in enumerate(values)).encode() + b"K0=2\n[t]\nZ=1"
    names = [*(f"K{at}" for at in range(len(values))), "Z", "K"]
    program = f"""
def ask(name):
    try:
        return getenv(name)
    except ValueError:
        return "error"
said = [ask(name) for name in {names}]
"""
    code = WAIT + f"from os import getenv{program}print('said', said)".encode()
    put(tmp_path, {"settings.toml": content, "code.py": code})
    with ProbedPico(tmp_path, UF2) as pico:
        there = ast.literal_eval(pico.run_until("said", 5000).partition("said ")[2])
    bare_words = tuple(map(int, version.split(".")[:2])) >= settings_check.BARE_WORDS_FROM
    here = {"getenv": lambda name: settings.getenv(content, name, bare_words)}
    exec(program, here)
    assert here["said"] == there
