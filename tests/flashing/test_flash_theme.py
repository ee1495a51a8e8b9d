"""A theme and a language go onto a board, and stay until they are asked to go."""

import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from host_tools.art.theme import ON_A_DRIVE, PLAIN, PLAYERS, reading
from host_tools.flashing import image, install, manifest
from host_tools.flashing.drive import Drive
from host_tools.packing import payload

from .stand_in import tree

EXAMPLE = Path(__file__).parents[2] / "docs/theme"


@pytest.fixture
def theme(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "our theme") / "space.toml"


@pytest.fixture
def flash(spit, board):
    """The real game, since the theme is in its art."""
    return lambda *words, **options: spit("flash", "--board", "duel", "--no-port", *words, **options)


def kept(board):
    return reading.load(board.drive / ON_A_DRIVE)


def test_both_are_kept_on_any_computer_until_each_is_changed(board, flash, spit, theme):
    flash("--theme", theme, "--language", "fr")
    first = tree(board.drive)
    shutil.rmtree(theme.parent)
    said = flash().stdout
    assert "Keeping the board's theme" in said and "language, fr" in said and "Nothing to write" in said
    assert "It is current" in spit("doctor").stdout and tree(board.drive) == first
    values = kept(board).values
    flash("--language", "en")
    assert kept(board).values == values and tree(board.drive)["spit/art.bin"] != first["spit/art.bin"]
    flash("--theme", "none")
    assert install.game_files("duel", 10, False).items() <= tree(board.drive).items()
    assert ON_A_DRIVE not in tree(board.drive)


def test_a_translators_own_catalogue_is_kept_without_its_file_or_its_heading(board, flash, tmp_path):
    path = tmp_path / "es.po"  # which is not Spit's own Spanish
    path.write_text('msgid ""\nmsgstr "Last-Translator: Ana"\nmsgid "Menu"\nmsgstr "Lista"\n')
    flash("--language", path)
    first = tree(board.drive)
    path.unlink()
    said = flash().stdout
    assert "language, from a catalogue of your own" in said and "Nothing to write" in said
    assert [each.text for each in kept(board).language.translations.values()] == ["Lista"]
    assert "Could not read the catalogue" in flash("--language", path, status=1).stderr
    assert tree(board.drive) == first
    (board.drive / ON_A_DRIVE).write_bytes(first[ON_A_DRIVE][:-10] + b'"')
    assert "line 3: the catalogue inside it is damaged" in flash(status=1).stderr


def test_a_theme_that_cannot_be_kept_is_never_dropped_in_silence(board, flash, theme):
    flash("--theme", theme, "--language", "fr")
    (board.drive / manifest.NAME).unlink()
    assert "Keeping the board's theme" in flash().stdout
    (board.drive / ON_A_DRIVE).write_text(f'[fox]\npicture = "{(theme.parent / "rocket.png").as_posix()}"')
    before = tree(board.drive)
    assert "theme cannot be kept" in flash(status=1).stderr and tree(board.drive) == before
    assert "will be in English" in flash("--theme", theme).stdout
    (board.drive / ON_A_DRIVE).unlink()
    assert "has gone" in flash().stdout


def test_a_mistake_changes_nothing(board, flash, theme):
    before = tree(board.drive)
    theme.write_text('[fox]\nname = "WWWWWWWWWWWWWWWWWWWWWW"')
    assert "line 2" in flash("--theme", theme, status=1).stderr
    assert "is not one of en, de, es, fr" in flash("--language", "xx", status=2).stderr
    assert tree(board.drive) == before


def test_an_image_carries_them_and_uninstalling_removes_them(board, flash, spit, theme, tmp_path):
    out = tmp_path / "spit.zip"
    assert "any theme or language" in spit("image", "--board", "duel", "--out", out).stdout
    spit("image", "--board", "duel", "--out", out, "--theme", theme, "--language", "fr")
    with zipfile.ZipFile(out) as archive:
        archive.extractall(board.drive)
    flash()
    assert (kept(board).text("fox.name"), kept(board).language) == ("Zoë", "fr")
    spit("uninstall", "--no-port")
    assert ON_A_DRIVE not in tree(board.drive)


def test_six_photos_fit_what_a_pico_w_has_spare_and_a_fuller_drive_is_left_alone(
    board, flash, theme, monkeypatch
):
    """In French, which takes the most room."""
    for player in PLAYERS:
        Image.effect_mandelbrot((300, 400), (-2, -1, len(player) / 9, ord(player[1]) / 99), 40).save(
            theme.parent / f"{player}.jpg"
        )
    theme.write_text("".join(f'{player}.picture = "{player}.jpg"\n' for player in PLAYERS))
    plain, themed = (
        image.room_left("raspberry_pi_pico_w", "duel", payload.files("duel", True, theme=each))
        for each in (PLAIN, reading.load(theme).in_language("fr"))
    )
    assert plain - themed < 14 * 1024
    flash()
    before = tree(board.drive)
    monkeypatch.setattr(Drive, "free", lambda _: 2 * 1024)
    assert "KB" in flash("--theme", theme, "--language", "fr", status=1).stderr
    assert tree(board.drive) == before
