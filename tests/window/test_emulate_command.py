import os

import click
import pygame
import pytest

from flashing.stand_in import RP2350, banner, make_uf2
from host_tools.emulator import supplies
from host_tools.plumbing.errors import Failure

UF2 = supplies.known_uf2()


def test_with_no_uf2_it_says_where_to_get_one(spit, monkeypatch):
    monkeypatch.setattr(supplies, "known_uf2", lambda any_kind: None)
    monkeypatch.setattr(supplies.download, "kept", lambda _: None)
    result = spit("emulate", "--for", 1)
    assert (
        result.exit_code == 1 and "--download to fetch https://downloads.circuitpython.org/" in result.stderr
    )


def test_a_file_that_is_no_uf2_is_refused_and_not_kept(spit, tmp_path, monkeypatch):
    monkeypatch.setattr(supplies, "CACHE", tmp_path / "cache")
    (tmp_path / "page.uf2").write_text("<html>")
    result = spit("emulate", "--uf2", tmp_path / "page.uf2", "--for", 1)
    assert result.exit_code == 1 and "not a UF2" in result.stderr
    assert not supplies.CACHE.exists()


def test_a_uf2_for_no_kind_of_pico_is_refused(spit, tmp_path):
    (tmp_path / "other.uf2").write_bytes(make_uf2(banner(name="PicoSystem"), board_id="pimoroni_picosystem"))
    result = spit("emulate", "--uf2", tmp_path / "other.uf2", "--for", 1)
    assert result.exit_code == 1 and "is for the PicoSystem" in result.stderr and "Pico 2 W" in result.stderr


def test_a_pico_2_is_remembered_for_playing_and_never_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(supplies, "CACHE", tmp_path)
    monkeypatch.delenv("CIRCUITPY_UF2", raising=False)
    plain, second = supplies.place_for(supplies.PICO), supplies.place_for("raspberry_pi_pico2")
    plain.write_bytes(make_uf2())
    os.utime(plain, (0, 0))
    second.write_bytes(make_uf2(family=RP2350, board_id="raspberry_pi_pico2"))
    assert (supplies.known_uf2(any_kind=True), supplies.known_uf2()) == (second, plain)
    assert supplies.checked(second, any_kind=True).chip == "RP2350"
    with pytest.raises(Failure, match=r"needs CircuitPython for a Pico\."):
        supplies.checked(second)


@pytest.mark.emulated
@pytest.mark.skipif(UF2 is None, reason=supplies.NO_UF2)
def test_quick_taps_start_a_match_and_the_uf2_is_kept(spit, desk, tmp_path, monkeypatch):
    packages = supplies.prepare()
    (tmp_path / packages.name).symlink_to(packages)
    monkeypatch.setattr(supplies, "CACHE", tmp_path)
    monkeypatch.delenv("CIRCUITPY_UF2", raising=False)

    def echo(line, err=False, echo=click.echo):
        echo(line, err=err)
        if line.endswith(" deal"):
            desk.tap(pygame.K_q)
            desk.tap(pygame.K_y)

    monkeypatch.setattr(click, "echo", echo)
    result = spit("emulate", "--uf2", UF2, "--rules", "four", "--seed", 7, "--for", 1)
    assert result.exit_code == 0
    assert "@spit rec rules four\n" in result.stdout
    assert "@spit heap" in result.stdout  # which is logged as the count begins
    assert supplies.known_uf2().read_bytes() == UF2.read_bytes() and str(tmp_path) in result.stderr
