"""The commands in GitHub's workflow, as far as they can be run with no network."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
import yaml

from host_tools.boards import BOARDS, hardware
from host_tools.emulator import supplies
from host_tools.flashing import download, image, uf2
from host_tools.web import site
from spit import VERSION

from .stand_in import RP2040, RP2350, banner, make_uf2

ROOT = Path(__file__).parents[2]
WORKFLOW = yaml.safe_load((ROOT / ".github/workflows/ci.yml").read_text())
STEPS = [step for job in WORKFLOW["jobs"].values() for step in job["steps"]]
LINES = [line for step in STEPS for line in step.get("run", "").splitlines()]
needs_bash = pytest.mark.skipif(sys.platform == "win32", reason="the workflow runs on Linux")


def calls(start):
    return [shlex.split(line)[1:] for line in LINES if line.startswith(start)]


def uploaded(action):
    (step,) = [step for step in STEPS if step.get("uses", "").startswith(f"actions/{action}@")]
    return step["with"]["path"].split()


@pytest.fixture
def downloads(monkeypatch, tmp_path):
    """circuitpython.org, with the smallest UF2 that passes for each."""
    files = {
        download.address(name): make_uf2(
            banner(download.RECOMMENDED), RP2350 if "pico2" in name else RP2040, name
        )
        for name in image.IMAGED
    }
    monkeypatch.setattr(download, "_fetch", files.__getitem__)
    monkeypatch.chdir(tmp_path)


def test_no_command_is_left_out_of_these_tests():
    ours = {" ".join(line.split()[:2]) for line in LINES if not line.startswith(("sudo apt", "gh release"))}
    spits = {f"spit {word}" for word in ("--version", "emulate", "image", "web")}
    assert ours == {".ci/run", "pip install", "make test", *spits}


def test_only_the_jobs_that_run_none_of_our_code_may_write_and_they_wait_for_the_rest():
    assert WORKFLOW["permissions"] == {}
    for job in WORKFLOW["jobs"].values():
        if "write" in job["permissions"].values():
            assert job["needs"] == ["test", "emulated", "build"] and "checkout" not in str(job)


def test_each_board_gets_a_uf2_named_for_each_pico_that_it_fits_and_else_a_zip(
    spit, game, downloads, tmp_path
):
    wanted = {"spit-picosystem.uf2": ("picosystem", "pimoroni_picosystem")}
    for board in BOARDS:
        for pico in [name for name in hardware.hardware_for(BOARDS[board]) if name.startswith("raspberry")]:
            if (board, pico) != ("duelxl", "raspberry_pi_pico_w"):  # whose drive is too small
                kind = hardware.HARDWARE[pico].title.lower().replace(" ", "-")
                wanted[f"spit-{board}-{kind}.uf2"] = board, pico
    said = {words[-1]: spit(*words).stdout for words in calls("spit image")}
    made = {path.name for pattern in uploaded("upload-artifact") for path in tmp_path.glob(pattern)}
    assert made == {*wanted, "spit-pybadge.zip"} and "Spit for pybadge" in said["spit-pybadge.zip"]
    assert {board for board, _ in wanted.values()} == BOARDS.keys() - {"pybadge"}
    for name, (board, hardware_id) in wanted.items():
        held = uf2.load(tmp_path / name)
        assert f"Spit for {board}." in said[name]
        assert (held.hardware_id, held.version) == (hardware_id, download.RECOMMENDED)


def test_the_page_is_written_where_it_is_uploaded_from(spit, monkeypatch, tmp_path):
    monkeypatch.setattr(site, "files", lambda theme: {"index.html": b"Spit"})
    monkeypatch.chdir(tmp_path)
    spit(*calls("spit web")[0])
    assert Path(*uploaded("upload-pages-artifact"), "index.html").read_bytes() == b"Spit"


def test_the_emulated_tests_find_what_was_downloaded(spit, downloads, monkeypatch, tmp_path):
    monkeypatch.delenv("CIRCUITPY_UF2", raising=False)
    monkeypatch.setattr(supplies, "CACHE", tmp_path)

    def stop(*_):
        raise click.exceptions.Exit

    monkeypatch.setattr("host_tools.window.live.choose_display", stop)  # that UF2 would not boot
    assert supplies.known_uf2() is None
    named = [step["env"]["SPIT_CACHE"] for step in STEPS if "spit emulate" in step.get("run", "")]
    assert [ROOT / folder for folder in named] == [Path(os.environ["SPIT_CACHE"])]
    for words in calls("spit emulate"):
        spit(*words)
    assert all(map(download.kept, supplies.EMULATED))
    assert supplies.checked(supplies.known_uf2()).version == download.RECOMMENDED


@needs_bash
def test_make_passes_the_choice_of_tests_on_last_so_that_it_counts():
    said = subprocess.check_output(["make", "-sn", *calls("make")[0]], cwd=ROOT, text=True)
    words = shlex.split(said.splitlines()[-1])
    assert words[0].endswith("pytest") and words[-2:] == ["-m", "emulated"]


@needs_bash
@pytest.mark.parametrize(("tag", "status"), [(f"v{VERSION}", 0), ("v0.9.0", 1)])
def test_a_tag_must_name_this_version(tag, status):
    (line,) = [line for line in LINES if line.startswith("spit --version")]
    environment = os.environ | {"GITHUB_REF_NAME": tag, "PATH": f"{Path(sys.executable).parent}:{os.defpath}"}
    assert subprocess.run(["bash", "-c", line], env=environment).returncode == status


@needs_bash
@pytest.mark.parametrize(("user", "apt"), [(0, "apt-get"), (1001, "sudo --non-interactive apt-get")])
def test_ci_installs_what_is_missing_as_root_or_with_sudo(user, apt, tmp_path):
    """Every program is a stand-in that says how it was called."""
    (tmp_path / ".ci").mkdir()
    script = Path(shutil.copy(ROOT / ".ci/run", tmp_path / ".ci"))
    said = dict.fromkeys(["apt-get", "sudo", "conda", "make", "npm", "actionlint"], '${0##*/} "$@"')
    said |= {"id": user, "dirname": script.parent, ".ci/node_modules/.bin/eslint": "eslint"}
    for name, words in said.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\necho {words}\n")
        (tmp_path / name).chmod(0o755)
    lines = subprocess.check_output([shutil.which("bash"), script], env={"PATH": tmp_path}, text=True)
    installs = [line for line in lines.splitlines() if " install --yes" in line]
    assert len(installs) == 2 and all(line.startswith(apt) for line in installs)
    assert "conda-forge micropython" in lines and lines.endswith("make test\nmake test-web\n")
