import click
import pygame
import pytest

from host_tools.emulator import cache

UF2 = cache.known_uf2()


def test_with_no_uf2_it_says_where_to_get_one(spit, monkeypatch):
    monkeypatch.setattr(cache, "known_uf2", lambda: None)
    monkeypatch.setattr(cache.download, "kept", lambda _: None)
    result = spit("emulate", "--for", 1)
    assert (
        result.exit_code == 1 and "--download to fetch https://downloads.circuitpython.org/" in result.stderr
    )


def test_a_file_that_is_no_uf2_is_refused_and_not_kept(spit, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    (tmp_path / "page.uf2").write_text("<html>")
    result = spit("emulate", "--uf2", tmp_path / "page.uf2", "--for", 1)
    assert result.exit_code == 1 and "not a UF2" in result.stderr
    assert not cache.CACHE.exists()


@pytest.mark.emulated
@pytest.mark.skipif(UF2 is None, reason=cache.NO_UF2)
def test_quick_taps_start_a_match_and_the_uf2_is_kept(spit, desk, tmp_path, monkeypatch):
    cache.prepare()
    for part in "rom.bin", "node_modules":
        (tmp_path / part).symlink_to(cache.CACHE / part)
    monkeypatch.setattr(cache, "CACHE", tmp_path)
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
    assert cache.known_uf2().read_bytes() == UF2.read_bytes() and str(tmp_path) in result.stderr
