"""Each kind of Pico, on its own CircuitPython. Those UF2s lie beside the Pico's, or in the cache."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from flashing.test_image import dropped_on
from host_tools.commands.cli import main
from host_tools.emulator import supplies
from host_tools.emulator.handheld import BOOT_MS, before_code
from host_tools.flashing import download
from probes import ProbedHandheld
from rig import Rig
from spit.play.roles import LEFT, A

from .computer import Computer, needs_mtools
from .playing import KEPT, full_saves, play_a_match, sections
from .volume import files_on, mtools

pytestmark = [pytest.mark.emulated, needs_mtools]


def uf2_for(hardware, picos):
    beside = picos.with_name(download.path_of(hardware).name)
    return beside if beside.exists() else download.kept(hardware) or pytest.skip(f"no {beside.name}")


@pytest.fixture(params=supplies.EMULATED)
def own_uf2(request, uf2):
    return uf2 if request.param == supplies.PICO else uf2_for(request.param, uf2)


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
    with ProbedHandheld(own_uf2) as handheld:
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


def test_the_pio_draws_beside_a_pico_w_s_radio(uf2):
    waiting = before_code("import time\ntime.sleep(3)\nprint('waiting')\ntime.sleep(1)\n")
    with ProbedHandheld(uf2_for("raspberry_pi_pico_w", uf2), "duel", {"SPIT_SEED": 7}, waiting) as handheld:
        handheld.save_setup({})
        handheld.ask("extend", Path(__file__).with_name("radio.mjs").as_uri())
        assert handheld.run_until("waiting", BOOT_MS) and handheld.ask("freePio")
        handheld.boot()
        handheld.run(400)
        handheld.tap(A, LEFT, 1300)
        simulated = Rig(setup={}).boot().run(400).tap(A, LEFT, then=1300).glass.picture()
        assert handheld.picture().tobytes() == simulated.tobytes()
        assert handheld.state.pio_bytes > 4 * 240 * 320 and handheld.ask("radios")
