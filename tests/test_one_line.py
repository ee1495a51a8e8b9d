"""Trouble with the computer itself ends in one true line. Logs replay like records."""

import importlib.metadata
import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from click.testing import CliRunner

from host_tools.commands.cli import main

RELEASED = Path(__file__).with_name("released") / "v1"
RECORD = RELEASED / "speed.spit"
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, links and signals")


def spit(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def process(*words, start=("-m", "host_tools"), stdout=subprocess.PIPE, **environment):
    command = [sys.executable, *start, *map(str, words)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "диск").mkdir()
    (tmp_path / "диск/boot_out.txt").write_text("Adafruit CircuitPython 11.0.0\n")
    return tmp_path / "диск"


def test_a_path_that_the_output_cannot_encode_is_spelt_out(drive):
    done = process("flash", "--board", "duel", "--dry-run", "--drive", drive, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"") and rb"\u0434\u0438" in done.stdout


@posix
@pytest.mark.parametrize(
    "words", [["flash", "--board", "duel", "--drive"], ["replay", "--json"], ["--version"]]
)
def test_output_to_a_full_disk_is_not_blamed_on_the_drive(drive, words):
    with Path("/dev/full").open("wb") as full:
        done = process(*words, drive if "flash" in words else RECORD, stdout=full)
    assert done.returncode == 1
    assert done.stderr == b"Error: Could not write this command's output (No space left on device).\n"


@posix
@pytest.mark.parametrize("module", ["click", "host_tools.commands.sim", "host_tools.arena.matches"])
def test_ctrl_c_at_launch(module):
    script = f"""
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Impatient:
    def find_spec(name, *_):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Impatient)
runpy.run_module("host_tools", run_name="__main__")
"""
    done = process("sim", "--games", 1, start=("-c", script))
    assert (done.returncode, done.stderr) == (1, b"Aborted!\n")


def test_too_many_games():
    result = spit("sim", "--games", "9" * 20)
    assert result.exit_code == 2 and "--games" in result.stderr.splitlines()[-1]


@posix
def test_a_gif_to_a_loop_of_links(tmp_path):
    (tmp_path / "loop.gif").symlink_to("loop.gif")
    (tmp_path / "short.spit").write_text("spit-record 1\nrules four\nseed 1\n")
    result = spit("replay", tmp_path / "short.spit", "--gif", tmp_path / "loop.gif")
    assert result.exit_code == 1 and result.stderr.count("\n") == 1 and "symbolic links" in result.stderr


@pytest.mark.parametrize("ours_won", [False, True])
def test_a_clash_with_pygame_is_named(monkeypatch, ours_won):
    monkeypatch.setattr(importlib.metadata, "version", lambda name: "2.6.1")
    monkeypatch.setattr(pygame, "IS_CE", ours_won)
    result = spit("play", "--help")
    assert result.exit_code == (not ours_won) and "pygame 2.6.1" in result.stderr and "pipx" in result.stderr
    assert spit("replay", "--json", RECORD).stderr == ""


def logged(name, prefix):
    return [f"{prefix}@spit rec {line}" for line in (RELEASED / name).read_text().splitlines()]


@pytest.mark.parametrize("prefix", ["", "2026-03-01 14:02:11.480 ", "> \x1b[2m14:02:11.480\x1b[0m \x1b[36m"])
def test_the_records_in_a_log_replay_as_they_do_alone(tmp_path, prefix):
    lines = ["Here is my log:", f"{prefix}@spit rec 900 a play 1 0", *logged("speed.spit", prefix)]
    lines += [f"{prefix}-- Saved", f"{prefix}@spit heap used=1", *logged("spoons.spit", prefix), "Thanks"]
    (tmp_path / "log.txt").write_text("\r\n".join(lines), newline="")
    found, alone = (
        [json.loads(line) | {"file": ""} for line in spit("replay", "--json", *files).stdout.splitlines()]
        for files in ([tmp_path / "log.txt"], [RECORD, RELEASED / "spoons.spit"])
    )
    assert found == [alone[0] | {"record": 1}, alone[1] | {"record": 2}]
    assert json.loads(spit("replay", "--json", "--record", 2, tmp_path / "log.txt").stdout)["record"] == 2


@pytest.mark.parametrize(
    ("ending", "error"),
    [
        ("@spit dropped lines=2\n@spit rec 9 deal\n", None),
        ("@spit rec 9 a pla\n-- The board has gone. Waiting for it.\n@spit rec 9 deal\n", None),
        ("@spit rec 9 a pla", None),
        ("\n@spit rec 9 deal\n", 7),
    ],
)
def test_a_record_in_a_log_ends_at_a_gap_and_an_error_has_the_logs_line(tmp_path, ending, error):
    start = "@spit ready\n@spit rec spit-record 1\n@spit rec rules four\n@spit rec seed 1\n@spit rec 0 deal\n"
    (tmp_path / "log").write_text(start + ending)
    assert json.loads(spit("replay", "--json", tmp_path / "log").stdout).get("error", {}).get("line") == error


def test_a_log_with_no_record_says_so(tmp_path):
    (tmp_path / "log").write_text("@spit ready\n@spit rec 900 a play 1 0\n")
    assert "this log has no record" in spit("replay", "--json", tmp_path / "log").stderr
