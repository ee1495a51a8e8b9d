import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest
from click.testing import CliRunner

from host_tools.commands import sim
from host_tools.commands.cli import main
from host_tools.plumbing import cores


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    yield
    assert not multiprocessing.active_children()


def dies_unless_in(process):
    return process if os.getpid() == process else os._exit(1)


def test_jobs_are_shared_and_come_back_in_order(monkeypatch, tmp_path):
    (tmp_path / "select.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    here, there, *rest = cores.shared_out([os.getpid, os.getpid, partial(int, "3"), partial(int, "4")])
    assert here == os.getpid() != there and rest == [3, 4]


def test_a_share_whose_process_dies_is_done_here():
    assert cores.shared_out([int, partial(dies_unless_in, os.getpid())]) == [0, os.getpid()]


@pytest.mark.parametrize("jobs", [[int, partial(int, "x")], [partial(int, "x"), partial(time.sleep, 3600)]])
def test_a_failure_is_raised_here_once_and_ends_the_others(jobs, capfd):
    with pytest.raises(ValueError, match="'x'"):
        cores.shared_out(jobs)
    assert capfd.readouterr().err == ""


def test_the_others_end_with_a_command_that_is_killed():
    program = """import functools, os, time
from host_tools.plumbing import cores
os.cpu_count = lambda: 2
cores.shared_out([functools.partial(input, "go"), functools.partial(time.sleep, 3600)])"""
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as command:
        assert command.stdout.read(2) == b"go" and psutil.Process(command.pid).children()
        command.kill()
        assert command.communicate(timeout=60)[0] == b""  # which ends only once none of them holds the pipe


@pytest.mark.parametrize("words", ["--b dragon", "--rules spoons --b 1", "--even --b 1", "--b honest:1"])
def test_sim_gives_the_same_results_on_any_number_of_cores(monkeypatch, words):
    command = ["sim", "--games=7", "--rounds=2", "--json", *words.split()]
    alone = CliRunner().invoke(main, command).stdout
    monkeypatch.setattr(sim, "LEAST_SHARE", 1)
    assert CliRunner().invoke(main, command).stdout == alone and '"games": 7' in alone
