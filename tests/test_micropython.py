"""The firmware under a real MicroPython: a small heap, locked in every round, and the same tables as here."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_tools.packing import payload

SCRIPT = Path(__file__).with_name("on_micropython.py")
HEAP = "200k"  # with 64-bit words, and room to compile each module: about half that on a board


@pytest.fixture(scope="module")
def micropython():
    found = shutil.which("micropython")
    if not found and os.environ.get("SPIT_NEED_MICROPYTHON"):
        pytest.fail("micropython is not on the PATH")
    return found or pytest.skip("micropython is not on the PATH: conda-forge has it")


def lay_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def output(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-600:] + done.stderr
    return done.stdout


@pytest.mark.parametrize("trimmed", [False, True], ids=["source", "trimmed"])
@pytest.mark.parametrize("rules", ["classic", "classic slap stack doubles", "four stack", "speed", "spoons"])
def test_a_round_allocates_nothing_and_ends_as_it_does_here(micropython, tmp_path, rules, trimmed):
    files = payload.files("duel", compiled=False)
    files["spit/script.py"] = SCRIPT.read_bytes()  # it names constants, so it is trimmed too
    lay_out(tmp_path, files | (payload.trimmed(files) if trimmed else {}))
    script = (tmp_path / "spit/script.py").rename(tmp_path / "script.py")
    arguments = script, tmp_path / "spit/art.bin", rules
    here = output(sys.executable, *arguments)
    assert output(micropython, "-X", f"heapsize={HEAP}", *arguments) == here
    assert here.count("a.row") >= 4
