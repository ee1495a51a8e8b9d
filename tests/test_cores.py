import multiprocessing
import os
import time
from functools import partial

import pytest

from host_tools import cores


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
