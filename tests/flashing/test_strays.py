"""One install unpacked over another, and source that is meant to be edited."""

import ast
import io
import zipfile

import pytest

from host_tools.flashing import image, install, manifest, ownership
from host_tools.flashing.drive import folders_of
from host_tools.packing import building, payload, readme
from host_tools.packing.lean import lean_trees
from host_tools.simulator.machine import Machine
from probes import ProbedPico

from .stand_in import boot_out, put, tree
from .test_flash_drive import BYSTANDERS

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
    put(tmp_path / "fresh", {"boot_out.txt": boot_out(uid="02")})
    spit("flash", "--board", "waveshare13", "--drive", tmp_path / "fresh", *words)
    assert tree(board.drive).keys() == tree(tmp_path / "fresh").keys()


def test_an_edited_stray_is_kept_and_uninstall_removes_the_rest(board, flash, spit):
    unpack(board.drive, "duel", source=True)
    put(
        board.drive, {"spit/boards/duel.py": b"my_pins = 1", "spit/odd name.mpy": b"C\x06spit/odd name.mpy\0"}
    )
    unpack(board.drive, "waveshare13", source=True)
    assert "Kept your spit/boards/duel.py" in spit("flash", "--source").stdout
    unpack(board.drive, "displaypack2", source=True)
    spit("uninstall")
    assert {path for path in tree(board.drive) if path.startswith(("spit", "boot."))} == {
        "spit/boards/duel.py"
    }


@pytest.mark.parametrize("kind", KINDS)
def test_a_zip_replaces_nothing_on_a_used_drive_and_uninstall_leaves_it_as_it_was(board, spit, kind):
    put(board.drive, BYSTANDERS | {"boot.py": b"pass", "lib/adafruit_display_text/__init__.py": b"mine"})
    before = tree(board.drive)
    unpack(board.drive, "duel", KINDS[kind])
    assert before.items() <= tree(board.drive).items() and "It is current" in spit("doctor").stdout
    spit("uninstall")
    assert tree(board.drive) == before


def test_no_source_of_today_or_of_a_release_can_hide_a_linked_file():
    sources = {*payload.sources("duel"), *ownership.RELEASED}
    hiding = {name for path in sources for name in (path.removesuffix(".py"), *folders_of(path))}
    linked = [path.removesuffix(".mpy") for path in payload.files("duel", True) if path.endswith(".mpy")]
    assert len(linked) > 10 and hiding.isdisjoint(linked)


def test_the_games_copy_of_its_library_wraps_as_the_library_does():
    copy, text = {}, "Sorry! a-word-that-is-longer-than-a-line and some short ones"
    exec(payload.as_source("duel")["spit/adafruit_display_text.py"], copy)
    assert copy["wrap_text_to_lines"](text, 12) == [
        *("Sorry!", "a-word-that-", "-is-longer--", "than-a-line", "and some", "short ones")
    ]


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
    with ProbedPico(tmp_path, uf2, 8, 9, 10) as pico:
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
        "# _WAIT = 5 * 2  # why",
        "def wait(ms):",
        "  pass  # Only this.",
        "def longer(ms):",
        "  # First.",
        "  return ms + 10  # _WAIT  # second",
    ]
    plain = lean_trees({"spit/a.py": source})["spit/a.py"]
    assert ast.dump(ast.parse(flashed).body[-1]) == ast.dump(plain.body[-1])
