"""One install unpacked over another, and source that is meant to be edited."""

import ast
import io
import zipfile

import pytest

from host_tools.emulator.pico import Pico
from host_tools.flashing import image, install, manifest
from host_tools.packing import building, payload, readme
from host_tools.packing.lean import lean_trees
from host_tools.simulator.machine import Machine

from .stand_in import boot_out, put, tree

KINDS = {"compiled": False, "source": True}


def unpack(drive, board, source):
    zipfile.ZipFile(io.BytesIO(image.as_zip(board, install.game_files(board, 10, source)))).extractall(drive)


@pytest.mark.parametrize("second", KINDS)
@pytest.mark.parametrize("first", [*KINDS, "flashed"])
def test_both_commands_notice_strays_and_a_flash_leaves_none(board, flash, spit, tmp_path, first, second):
    flash() if first == "flashed" else unpack(board.drive, "duel", KINDS[first])
    unpack(board.drive, "waveshare13", KINDS[second])
    assert "files of another install" in spit("doctor", status=1).stdout
    words = ["--source"] * KINDS[second]
    assert "for waveshare13" in spit("flash", *words).stdout and "It is current" in spit("doctor").stdout
    put(tmp_path / "fresh", {"boot_out.txt": boot_out()})
    spit("flash", "--board", "waveshare13", "--drive", tmp_path / "fresh", *words)
    assert {path for path in tree(board.drive) if not path.startswith("lib/")} == {
        path for path in tree(tmp_path / "fresh") if not path.startswith("lib/")
    }


def test_an_edited_stray_is_kept_and_uninstall_removes_the_rest(board, flash, spit):
    unpack(board.drive, "duel", source=True)
    put(board.drive, {"spit/boards/duel.py": b"my_pins = 1", "spit/odd name.mpy": b"C"})
    unpack(board.drive, "waveshare13", source=True)
    assert "Kept your spit/boards/duel.py" in spit("flash", "--source").stdout
    unpack(board.drive, "displaypack2", source=True)
    spit("uninstall")
    assert {path for path in tree(board.drive) if path.startswith(("spit", "boot."))} == {
        "spit/boards/duel.py"
    }


def test_a_zip_leaves_the_owners_boot_py(board, game, spit):
    put(board.drive, {"boot.py": b"mine"})
    unpack(board.drive, "duel", source=False)
    assert tree(board.drive)["boot.py"] == b"mine" and "way: boot.py" in spit("doctor", status=1).stdout


@pytest.mark.parametrize(("first", "second"), [("duel", "waveshare13"), ("waveshare13", "duel")])
def test_the_game_starts_as_the_board_that_was_unpacked_last(first, second):
    machine, stray = Machine(second, {"SPIT_BOARD": first}), f"spit/boards/{first}.py"
    machine.drive[stray] = payload.sources(first)[stray].read_bytes()
    machine.drive[manifest.NAME] = manifest.of(second, machine.drive).encode()
    machine.run(500)
    assert f"board={second} " in machine.console.take_lines()[0]


@pytest.mark.emulated
@pytest.mark.parametrize(
    ("first", "second"), [("compiled",) * 2, ("source", "compiled"), ("compiled", "source")]
)
def test_it_starts_on_circuitpython_whichever_kind_lies_under_it(uf2, tmp_path, first, second):
    unpack(tmp_path, "duel", KINDS[first])
    unpack(tmp_path, "waveshare13", KINDS[second])
    with Pico(tmp_path, uf2, 8, 9, 10) as pico:
        assert "board=waveshare13" in pico.run_until("@spit ", 20_000, 100)


def test_the_readme_takes_one_cluster_and_names_files_that_exist():
    assert len(payload.files("duel", True)[readme.NAME]) <= 512
    drive = payload.files("duel", False)
    named = [word.rstrip(",.") for word in drive[readme.NAME].decode().split() if word.startswith("spit/")]
    assert named and all(any(path.startswith(name) for path in drive) for name in named)


def test_source_on_a_drive_has_its_comments_and_its_constants_names_and_the_same_code():
    source = b'''"""Two\nlines."""
from micropython import const
_WAIT = const(5 * 2)  # why
def wait(ms: int) -> int:
    """Only this."""
def longer(ms):
    # First.
    return ms + _WAIT  # second
'''
    flashed = building.trimmed({"spit/a.py": source})["spit/a.py"]
    assert flashed.decode().splitlines() == [
        "# Two",
        "# lines.",
        "",
        "# _WAIT = const(5 * 2)  # why",
        "def wait(ms):",
        "  pass  # Only this.",
        "def longer(ms):",
        "  # First.",
        "  return ms + 10  # _WAIT  # second",
    ]
    plain = lean_trees({"spit/a.py": source})["spit/a.py"]
    assert ast.dump(ast.parse(flashed).body[-1]) == ast.dump(plain.body[-1])
