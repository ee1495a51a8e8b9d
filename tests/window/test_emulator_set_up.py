"""The emulator's first-time set-up, with a stand-in for npm."""

import base64
import dataclasses
import hashlib
import io
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from host_tools.emulator import supplies
from host_tools.plumbing.errors import Failure


class Npm:
    def __init__(self):
        self.asked, self.failing, packed = [], None, io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as package:
            package.addfile(tarfile.TarInfo("package/dist/index.js"))
        self.package = packed.getvalue()

    def run(self, command, cwd, **_):
        assert command[:2] == ["npm", "pack"]  # and never pip, which `uv tool install` leaves out
        self.asked.append(name := command[-1].partition("@")[0])
        Path(cwd, "fetched.tgz").write_bytes(self.package)
        return subprocess.CompletedProcess(command, name == self.failing, stderr="no network\nmore")


@pytest.fixture
def npm(monkeypatch, tmp_path):
    npm = Npm()
    sha512 = base64.b64encode(hashlib.sha512(npm.package).digest())
    monkeypatch.setattr(
        supplies, "PACKAGES", [dataclasses.replace(p, sha512=sha512) for p in supplies.PACKAGES]
    )
    monkeypatch.setattr(supplies, "CACHE", tmp_path / "emulator")
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "run", npm.run)
    return npm


def test_it_is_set_up_once_and_by_npm_alone(npm):
    assert supplies.prepare() == supplies.prepare() and npm.asked == ["rp2350js", "uf2"]
    assert (supplies.prepare() / "node_modules/rp2350js/dist/index.js").is_file()


def test_a_set_up_that_was_cut_off_is_finished(npm):
    npm.failing = "uf2"
    with pytest.raises(Failure, match=r"Could not download uf2.* \(no network\)"):
        supplies.prepare()
    npm.asked, npm.failing = [], None
    assert (supplies.prepare() / "node_modules/uf2/dist/index.js").is_file() and npm.asked == ["uf2"]
