"""Power cuts on real CircuitPython. These need a UF2 and mtools, and take minutes."""

import itertools
import random
import re
import shutil
import subprocess

import pytest

from flashing.test_flash_emulated import Bridge
from host_tools.boards import BOARDS
from host_tools.emulator.handheld import Handheld
from host_tools.flashing import repl
from host_tools.flashing.devices import Device
from host_tools.flashing.spare import is_in_one_piece
from host_tools.packing import fat, spare
from host_tools.simulator.parts import Nvm, nvm_with_setup, saves_in
from spit.play.roles import RIGHT, A, B
from spit.saves import MATCH, PAIRS, SETUP

pytestmark = [pytest.mark.emulated, pytest.mark.skipif(not shutil.which("mcopy"), reason="needs mtools")]
DRIVE, SECTOR = 1 << 20, 4096
FIRST_CLUSTER = DRIVE + fat.PICO_BYTES - fat.Volume(fat.PICO_BYTES).capacity
KEPT = [SETUP, *range(PAIRS, PAIRS + 120)]  # so many that the spare's copy lies in two sectors


def mtools(flash, folder, *commands):
    """The flash afterwards, and the runs of clusters that were shown."""
    image, said = folder / "drive.img", ""
    image.write_bytes(flash[DRIVE:])
    for tool, *words in commands:
        said += subprocess.check_output([tool, "-i", image, *words], text=True)
    runs = [range(int(first), int(last or first) + 1) for first, last in re.findall(r"<(\d+)-?(\d*)>", said)]
    return flash[:DRIVE] + image.read_bytes(), runs


def drive_but(runs, flash):
    rest = bytearray(flash)
    for at in (FIRST_CLUSTER + (cluster - 2) * fat.SECTOR for run in runs for cluster in run):
        rest[at : at + fat.SECTOR] = bytes(fat.SECTOR)
    return rest[DRIVE:]


def saved(content):
    nvm = Nvm(True)
    nvm.content[:] = content
    return [saves_in(nvm).get(section) for section in KEPT], bool(saves_in(nvm).get(MATCH))


@pytest.fixture
def handheld(uf2):
    """At the title screen, where starting a match will erase nvm."""
    nvm, luck = nvm_with_setup(BOARDS["duel"], {}), random.Random(1)
    saves_in(nvm).put({section: luck.randbytes(24) for section in KEPT[1:]})
    while nvm.content[-64] == 0xFF:
        saves_in(nvm).put({PAIRS: luck.randbytes(22)})
    with Handheld(uf2) as handheld:
        handheld.nvm = bytes(nvm.content)
        assert handheld.boot().startswith("@spit ready")
        yield handheld


def asked_by_flash(handheld):
    with pytest.MonkeyPatch.context() as patch, Bridge(handheld) as bridge:
        patch.setattr(repl, "ANSWER_SECONDS", 300)
        with repl.Repl(Device(port=bridge.port)) as console:
            console.hold()
            return is_in_one_piece(console)


def start_a_match(handheld):
    handheld.tap(A, RIGHT)
    handheld.tap(B, RIGHT)
    cuts = handheld.state.cuts
    for _ in range(15):
        handheld.run(100 * (handheld.state.cuts == cuts))


def test_a_cut_at_every_erase_leaves_the_saves_and_every_other_file(handheld, tmp_path):
    before, (kept, _) = handheld.flash, saved(handheld.nvm)
    _, copy = mtools(before, tmp_path, ("mshowfat", f"::{spare.COPY}"))
    has_the_match = []
    for erase in itertools.count():
        handheld.cut_power_after(2 * SECTOR * erase + SECTOR)
        start_a_match(handheld)
        if handheld.state.cuts == erase:
            break
        assert handheld.boot().startswith("@spit ready")
        after, match = saved(handheld.nvm)
        assert after == kept and drive_but(copy, handheld.flash) == drive_but(copy, before)
        has_the_match.append(match)
        handheld.flash = before
        handheld.boot()
    # The spare's sectors, then nvm, then the spare's mark.
    assert has_the_match in ([False, False, True, True], [False, True, True])
    assert saved(handheld.nvm) == (kept, True) and not handheld.crashed()


def test_a_cut_as_the_file_is_closed_by_stopping_the_game_harms_only_the_spare(handheld, tmp_path):
    start_a_match(handheld)
    before, paths = handheld.flash, (spare.COPY, f"{spare.FOLDER}/saves", f"{spare.FOLDER}/padding.bin")
    _, ours = mtools(before, tmp_path, *(("mshowfat", f"::{path}") for path in paths))
    handheld.cut_power_after(SECTOR)
    handheld.send(b"\x03")
    assert handheld.boot().startswith("@spit ready") and handheld.state.cuts == 1
    assert drive_but(ours, handheld.flash) == drive_but(ours, before) and saved(handheld.nvm)[1]


def test_a_spare_in_two_pieces_is_never_written(handheld, tmp_path):
    (tmp_path / "mine").write_bytes(b"the owner's" * 50)
    (tmp_path / "copy").write_bytes(spare.files()[spare.COPY])
    copy = f"::{spare.COPY}"
    steps = ("mdel", copy), ("mcopy", tmp_path / "mine", "::"), ("mcopy", tmp_path / "copy", copy)
    before, pieces = mtools(handheld.flash, tmp_path, *steps, ("mshowfat", copy))
    handheld.flash = before
    handheld.boot()
    start_a_match(handheld)
    assert len(pieces) == 2 and handheld.flash[DRIVE:] == before[DRIVE:]
    assert saved(handheld.nvm)[1] and not handheld.crashed() and not asked_by_flash(handheld)


def test_spit_flash_hears_that_a_spare_is_in_one_piece(handheld):
    assert asked_by_flash(handheld)
