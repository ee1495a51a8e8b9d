"""The firmware under a real MicroPython: a small heap, locked in every round, and the same tables as here."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_tools.packing import building, payload

SCRIPT = Path(__file__).with_name("on_micropython.py")
HEAP = "320k"  # with 64-bit words, and room to compile each module. The emulator measures the real need


@pytest.fixture(scope="module")
def micropython():
    found = shutil.which("micropython")
    if not found and os.environ.get("SPIT_NEED_MICROPYTHON"):
        pytest.fail("micropython is not on the PATH")
    return found or pytest.skip("micropython is not on the PATH: conda-forge has it")


def drive(folder, files, trimmed):
    """Returns the script and the art."""
    files["spit/script.py"] = SCRIPT.read_bytes()  # it names constants, so it is trimmed too
    for name, content in (files | (building.trimmed(files) if trimmed else {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return (folder / "spit/script.py").rename(folder / "script.py"), folder / "spit/art.bin"


def output(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-600:] + done.stderr
    return done.stdout


@pytest.mark.parametrize("trimmed", [False, True], ids=["source", "trimmed"])
@pytest.mark.parametrize("rules", ["classic", "classic slap stack doubles", "four stack", "speed", "spoons"])
def test_a_round_allocates_nothing_and_ends_as_it_does_here(micropython, tmp_path, rules, trimmed):
    arguments = *drive(tmp_path, payload.files("duel", compiled=False), trimmed), rules
    here = output(sys.executable, *arguments)
    assert output(micropython, "-X", f"heapsize={HEAP}", *arguments) == here
    assert here.count("a.row") >= 4


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("scenes/table.py", b"painted = self.view.paint()"),
        ("app.py", b"now = self.now()"),
        ("hardware/parts.py", b"wait_ms = app.turn()"),
    ],
)
def test_a_list_made_anywhere_in_the_loop_is_caught(micropython, tmp_path, path, line):
    files = payload.files("duel", compiled=False)
    assert line in files[f"spit/{path}"]
    files[f"spit/{path}"] = files[f"spit/{path}"].replace(line, line + b"; [self]")
    done = subprocess.run([micropython, *drive(tmp_path, files, False), "speed"], capture_output=True)
    assert b"MemoryError" in done.stdout + done.stderr
