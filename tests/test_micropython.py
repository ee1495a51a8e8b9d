"""The firmware under a real MicroPython: a small heap, locked in every round, and the same tables as here."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_tools.packing import building, payload
from host_tools.packing.numbering import numbered

SCRIPT = Path(__file__).with_name("on_micropython.py")
PARTS = SCRIPT.with_name("micropython_parts.py")
HEAP = "400k"  # with 64-bit words, and room to compile each file. The emulator measures the real need


@pytest.fixture(scope="module")
def micropython():
    found = shutil.which("micropython")
    if not found and os.environ.get("SPIT_NEED_MICROPYTHON"):
        pytest.fail("micropython is not on the PATH")
    return found or pytest.skip("micropython is not on the PATH: conda-forge has it")


def run(interpreter, folder, rules, files, build=dict):
    """`build` makes the drive of these files and the script."""
    files = files | {"spit/script.py": SCRIPT.read_bytes(), "main.py": PARTS.read_bytes()}
    for name, content in build(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    (folder / "code.py").unlink()  # which would hide the standard library's `code`
    return subprocess.run([*interpreter, "main.py", rules], cwd=folder, capture_output=True, text=True)


def output(*arguments):
    done = run(*arguments)
    assert done.returncode == 0, done.stdout[-600:] + done.stderr
    return done.stdout


@pytest.mark.parametrize("rules", ["classic", "classic slap stack doubles", "four stack", "speed", "spoons"])
def test_a_round_allocates_nothing_and_ends_as_it_does_here(micropython, tmp_path, rules):
    files, small = payload.files("duel", compiled=False), [micropython, "-X", f"heapsize={HEAP}"]
    here = output([sys.executable], tmp_path / "source", rules, files)
    assert output(small, tmp_path / "source", rules, files, numbered) == here
    assert output(small, tmp_path / "linked", rules, files, building.linked) == here
    assert here.count("a.row") >= 4


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("scenes/table.py", b"painted = not self.view or self.view.paint()"),
        ("app.py", b"now = self.now()"),
        ("hardware/parts.py", b"wait_ms = app.turn()"),
    ],
)
def test_a_list_made_anywhere_in_the_loop_is_caught(micropython, tmp_path, path, line):
    files = payload.files("duel", compiled=False)
    assert line in files[f"spit/{path}"]
    files[f"spit/{path}"] = files[f"spit/{path}"].replace(line, line + b"; [self]")
    done = run([micropython], tmp_path, "speed", files)
    assert "MemoryError" in done.stdout + done.stderr
