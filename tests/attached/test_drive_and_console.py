"""Unfriendly drives and terminals, on real CircuitPython."""

import io
import zipfile
from pathlib import Path

import pytest

from flashing.stand_in import put
from host_tools.boards import BOARDS
from host_tools.flashing import image, install, notice
from probes import ProbedHandheld, ProbedPico

from .computer import Computer, needs_mtools
from .volume import files_on

pytestmark = [pytest.mark.emulated, needs_mtools]
ARROWS = b"\x1b[A" * 200
OLD_ZIP = Path(__file__).parents[1] / "released/v1_2/install.zip"


def stops_at_ctrl_c(pico):
    pico.send(ARROWS + b"\x03")
    return pico.run_until("KeyboardInterrupt", 5000)


@pytest.mark.parametrize(
    "settings", [{}, {"SPIT_DEMO": 5}, {"SPIT_SEED": "x"}], ids=["title", "match", "problem"]
)
def test_ctrl_c_arrives_behind_any_amount_of_typing(uf2, settings):
    with ProbedHandheld(uf2, settings=settings) as handheld:
        handheld.boot()
        handheld.run(5000 if "SPIT_DEMO" in settings else 1000)
        assert stops_at_ctrl_c(handheld)


def test_and_at_the_notice_of_an_unfinished_install(uf2, tmp_path):
    put(tmp_path, {"code.txt": notice.program(BOARDS["duel"])})
    with ProbedPico(tmp_path, uf2) as pico:
        assert pico.run_until("@spit problem", 5000) and stops_at_ctrl_c(pico)


def test_a_zip_on_a_used_drive_runs_the_game_and_its_own_library(uf2, tmp_path):
    owners = {"code.py": b"print('mine')", "lib/adafruit_display_text/__init__.py": b"raise OSError"}
    put(tmp_path, owners | {"boot.py": b"pass", "settings.toml": b'SPIT_SEED = "x"'})
    zipfile.ZipFile(io.BytesIO(image.as_zip("duel", install.game_files("duel", 10, False)))).extractall(
        tmp_path
    )
    with ProbedPico(tmp_path, uf2) as pico:
        assert pico.run_until("@spit problem SPIT_SEED", 5000)
        pico.run(1500)
        assert not any("Traceback" in line or line == "mine" for line in pico.lines)
        assert sum(pico.panel().convert("L").histogram()[128:]) > 1000  # its words
        assert owners.items() <= files_on(pico).items()


def test_a_board_of_1_2_that_takes_no_more_typing_is_backed_up_and_upgraded(uf2, tmp_path):
    zipfile.ZipFile(OLD_ZIP).extractall(tmp_path / "drive")
    with ProbedPico(tmp_path / "drive", uf2, 8, 9, 10) as pico:
        pico.nvm = bytes.fromhex(OLD_ZIP.with_name("full.hex").read_text()).ljust(4096, b"\xff")
        computer = Computer(pico, tmp_path / "computer")
        computer.hear("@spit ready")
        computer.mounted()
        assert not stops_at_ctrl_c(pico)
        computer.spit("backup", tmp_path / "saves.txt")
        assert (tmp_path / "saves.txt").stat().st_size and "code.txt" not in files_on(pico)
        assert "Spit is running" in computer.spit("flash")
        assert not {"code.py", "boot.txt"} & files_on(pico).keys()


def test_a_board_on_cells_that_came_back_read_only_is_reset(uf2, tmp_path):
    put(tmp_path / "drive", {"code.py": b"pass"})
    with ProbedPico(tmp_path / "drive", uf2) as pico:
        computer = Computer(pico, tmp_path / "computer")
        assert computer.mounted().writable
        computer.cable.plug(False)
        computer.attend(100)
        computer.cable.plug(True)
        assert not computer.mounted().writable
        assert "Resetting the board" in computer.spit("uninstall") and computer.mounted().writable
