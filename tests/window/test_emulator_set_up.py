"""The emulator's first-time set-up, with stand-ins for npm and pip."""

import subprocess
from pathlib import Path

import filelock
import pytest

from host_tools.emulator import cache
from host_tools.errors import Failure


class Installers:
    def __init__(self):
        self.ran, self.failing = [], None

    def run(self, command, **_):
        name = "pip" if "pip" in command else "npm"
        self.ran.append(name)
        with pytest.raises(filelock.Timeout):  # so a second `spit` would wait its turn
            filelock.FileLock(cache.CACHE / "lock").acquire(blocking=False)
        if name == "npm":
            (cache.CACHE / "node_modules/rp2040js").mkdir(parents=True)  # not over what is left of another
        else:
            source = Path(command[-2], "rp2040py/device/bootrom.py")
            source.parent.mkdir(parents=True)
            source.write_text("WORDS = [1, 2]")
        return subprocess.CompletedProcess(command, name == self.failing, stderr="no network\nmore")


@pytest.fixture
def installers(monkeypatch, tmp_path):
    stand_ins = Installers()
    monkeypatch.setattr(cache, "CACHE", tmp_path / "emulator")
    monkeypatch.setattr(cache.shutil, "which", lambda name: name)
    monkeypatch.setattr(cache.subprocess, "run", stand_ins.run)
    return stand_ins


def test_it_is_set_up_once(installers):
    cache.prepare()
    cache.prepare()
    assert installers.ran == ["npm", "pip"]
    assert (cache.CACHE / "rom.bin").read_bytes() == b"\1\0\0\0\2".ljust(cache.ROM_BYTES, b"\0")


def test_one_that_waited_for_another_does_not_set_it_up_again(installers, monkeypatch):
    def while_another_finishes(name):
        monkeypatch.setattr(cache.shutil, "which", lambda name: name)
        cache.prepare()
        return name

    monkeypatch.setattr(cache.shutil, "which", while_another_finishes)
    cache.prepare()
    assert installers.ran == ["npm", "pip"]


@pytest.mark.parametrize("failing", ["npm", "pip"])
def test_a_set_up_that_was_cut_off_is_done_again(installers, failing):
    cache.CACHE.mkdir()
    (cache.CACHE / "rom.bin").write_bytes(b"from before the packages were deleted")
    installers.failing = failing
    with pytest.raises(Failure, match=r"Could not download rp2040.* \(no network\)"):
        cache.prepare()
    installers.ran, installers.failing = [], None
    cache.prepare()
    assert installers.ran == ["npm", "pip"]
