"""Each kind of Pico, on its own CircuitPython. Those UF2s lie beside the Pico's, or in the cache."""

import pytest
from click.testing import CliRunner

from flashing.test_image import dropped_on
from host_tools.cli import main
from host_tools.emulator import cache
from host_tools.emulator.handheld import Handheld
from host_tools.flashing import download

from .computer import Computer, needs_mtools
from .playing import KEPT, full_saves, play_a_match, sections
from .volume import files_on, mtools

pytestmark = [pytest.mark.emulated, needs_mtools]


@pytest.fixture(params=cache.EMULATED)
def own_uf2(request, uf2):
    if request.param == cache.PICO:
        return uf2
    beside = uf2.with_name(download.path_of(request.param).name)
    return beside if beside.exists() else download.kept(request.param) or pytest.skip(f"no {beside.name}")


def fix_the_seed(handheld, folder):
    """Or the match might be drawn."""
    flash, drive, settings = handheld.flash, folder / "drive.img", folder / "settings.toml"
    settings.write_bytes(b"SPIT_SEED = 7\n" + files_on(handheld)["settings.toml"])
    drive.write_bytes(flash[handheld.drive_at :])
    mtools(drive, "mcopy", "-o", settings, "::")
    handheld.flash = flash[: handheld.drive_at] + drive.read_bytes()


def changed(before, after):
    return {path for path in before | after if before.get(path) != after.get(path)}


def test_its_image_boots_plays_a_match_and_survives_a_cut_at_each_erase(own_uf2, tmp_path):
    image, saves = tmp_path / "spit.uf2", full_saves()
    made = CliRunner().invoke(main, ["image", "--board", "duel", "--uf2", str(own_uf2), "--out", str(image)])
    assert made.exit_code == 0, made.output
    with Handheld(own_uf2) as handheld:
        computer = Computer(handheld, tmp_path)
        handheld.flash = dropped_on(b"\xff" * handheld.hardware.flash, image.read_bytes())
        fix_the_seed(handheld, tmp_path)
        handheld.nvm = saves
        assert handheld.boot().startswith("@spit ready") and computer.mounted().writable
        before = files_on(handheld)

        computer.cable.erased()
        computer.cable.note_cuts()
        assert len(play_a_match(handheld)) == 1
        cuts, written = computer.cable.cuts(), changed(before, files_on(handheld))
        assert handheld.drive_at - 4096 in computer.cable.erased() and len(written) == 1  # the spare

        for cut in cuts:
            handheld.flash = cut
            assert handheld.boot().startswith("@spit ready")
            assert sections(handheld.nvm, KEPT) == sections(saves, KEPT)
            assert changed(before, files_on(handheld)) <= written
