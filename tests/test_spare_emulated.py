"""The saves and their spare on real CircuitPython, with a computer attached. These take minutes."""

import contextlib
import itertools
import random
import zipfile

import pytest

from attached.cable import Cable
from attached.computer import Computer, needs_mtools
from attached.volume import files_on
from flashing.stand_in import put
from flashing.test_flash_emulated import Bridge
from host_tools.boards import BOARDS
from host_tools.emulator.handheld import before_code
from host_tools.flashing import repl
from host_tools.flashing.devices import Device
from host_tools.flashing.spare import is_in_one_piece
from host_tools.packing import spare
from host_tools.record import describe
from host_tools.simulator.driver import SETTLE_MS
from host_tools.simulator.parts import Nvm, nvm_with_setup, saves_in
from host_tools.workshop.bench.heap import BALLAST, EVERYTHING_KB
from probes import ProbedHandheld
from released.test_upgrades_emulated import with_drive
from released.test_version_1 import command
from released.test_version_1_1 import assert_it_has
from released.test_version_1_2 import CONTENT, MADE, SAVES
from spit.play.roles import PAUSE, RIGHT, A, B
from spit.saves import ERASING, MATCH, PAIRS, SETUP
from test_saves import fullest_save

pytestmark = [pytest.mark.emulated, needs_mtools]
KEPT = [SETUP, *range(PAIRS, PAIRS + 120)]  # so many that the spare's copy lies in two sectors
OWNERS = {"boot.py": b"pass\n", "mine.txt": b"the owner's" * 50}


def opened(content):
    nvm = Nvm(True)
    nvm.content[:] = content
    return saves_in(nvm)


def kept(handheld):
    return [opened(handheld.nvm).get(section) for section in KEPT]


def nearly_full(sections):
    """Starting a match will erase it."""
    nvm, luck = nvm_with_setup(BOARDS["duel"], {}), random.Random(1)
    saves_in(nvm).put(sections)
    while nvm.content[-64] == 0xFF:
        saves_in(nvm).put({PAIRS: luck.randbytes(22)})
    return bytes(nvm.content)


def others(handheld):
    return {path: content for path, content in files_on(handheld).items() if path != spare.COPY}


@pytest.fixture
def attach(uf2, tmp_path):
    """Gives a computer whose board is at its first screen, beside the owner's own boot.py."""
    with contextlib.ExitStack() as stack:

        def attach(changes=None, nvm=None):
            handheld = stack.enter_context(
                ProbedHandheld(uf2, "duel", {"SPIT_SEED": 7}, OWNERS | (changes or {}))
            )
            handheld.nvm = nvm or nearly_full({section: bytes([section]) * 24 for section in KEPT[1:]})
            computer = Computer(handheld, tmp_path)
            ready(computer)
            return computer

        yield attach


def ready(computer):
    computer.hear("@spit ready")
    assert computer.mounted().writable


def warnings(handheld):
    return [line for line in handheld.lines if line.startswith("@spit warning")]


def start_a_match(handheld):
    cuts = handheld.state.cuts
    handheld.run(SETTLE_MS)
    handheld.tap(A, RIGHT)
    handheld.tap(B, RIGHT)
    for _ in range(15):
        handheld.run(100 * (handheld.state.cuts == cuts))


def asked_by_flash(handheld):
    with pytest.MonkeyPatch.context() as patch, Bridge(handheld) as bridge:
        patch.setattr(repl, "ANSWER_SECONDS", 300)
        with repl.Repl(Device(port=bridge.port)) as console:
            console.hold()
            return is_in_one_piece(console)


def test_a_cut_at_every_erase_leaves_the_saves_and_every_other_file(attach):
    computer = attach()
    handheld = computer.pico
    flash, saves, files = handheld.flash, kept(handheld), others(handheld)
    for erase in itertools.count(1):
        computer.cable.cut_at_erase(erase)
        start_a_match(handheld)
        if handheld.state.cuts < erase:
            break
        ready(computer)
        assert kept(handheld) == saves and others(handheld) == files
        handheld.flash = flash
        ready(computer)
    assert erase - 1 in (3, 4)  # the spare's sectors, then nvm, then the spare's mark
    assert opened(handheld.nvm).get(MATCH) and not (handheld.crashed() or warnings(handheld))


def test_an_ejected_drive_stays_so_and_stopping_the_game_erases_nothing(attach):
    computer = attach()
    computer.eject()
    start_a_match(computer.pico)
    assert max(computer.cable.erased()) > computer.pico.drive_at
    computer.pico.send(b"\x03")
    computer.attend(1500)
    computer.pico.send(b"\x04")
    computer.hear("@spit ready")
    computer.attend(2100)
    assert not computer.volume and not computer.cable.erased()


def test_a_file_that_takes_the_spare_s_place_stays_whole_though_an_erase_is_due(attach):
    computer = attach()
    handheld, volume, content = computer.pico, computer.volume, random.Random(2).randbytes(40_000)
    start_a_match(handheld)
    for _ in range(3):
        handheld.tap(*handheld.next_play((A, B)))
    handheld.nvm = handheld.nvm.rstrip(b"\xff").ljust(4096, b"\0")  # no room to append
    saves, (place,) = kept(handheld), volume.pieces(spare.COPY)
    volume.delete(spare.FOLDER)
    volume.put("new.bin", content)
    assert any(place[0] in piece for piece in volume.pieces("new.bin"))
    volume.sync()
    assert "is missing" in computer.hear("@spit warning")
    assert files_on(handheld)["new.bin"] == content and kept(handheld) == saves
    assert not opened(handheld.nvm).unreadable


def test_a_spare_in_two_pieces_is_reported_and_never_written(attach):
    computer = attach()
    handheld, volume = computer.pico, computer.volume
    volume.delete(spare.COPY)
    volume.put("more.txt", OWNERS["mine.txt"])
    volume.put(spare.COPY, bytes(spare.FILE_BYTES))
    volume.sync()
    assert len(volume.pieces(spare.COPY)) > 1 and "is in pieces" in computer.hear("@spit warning")
    computer.cable.erased()
    start_a_match(handheld)
    assert computer.cable.erased() == [handheld.drive_at - 4096] and opened(handheld.nvm).get(MATCH)
    assert not handheld.crashed() and not asked_by_flash(handheld)


def test_spit_flash_hears_that_a_spare_is_in_one_piece(attach):
    assert asked_by_flash(attach().pico)


@pytest.mark.parametrize("how", ["Ctrl-C", "a write"])
def test_a_round_is_kept_when_the_computer_stops_it(attach, how):
    computer = attach()
    handheld = computer.pico
    start_a_match(handheld)
    for _ in range(4):
        handheld.tap(*handheld.next_play((A, B)), 100)
    position = describe(handheld.follower.table)
    if how == "Ctrl-C":
        for key in b"\x03", b"\x03":
            handheld.send(key)
            handheld.run(20)
        handheld.run(1500)
        handheld.send(b"\x04")
    else:
        computer.volume.put("note.txt", b"hello")
        computer.volume.sync()
    computer.hear("@spit ready")
    start_a_match(handheld)
    assert len(handheld.follower.records) == 2 and describe(handheld.follower.table) == position


def test_the_fullest_saves_are_erased_in_the_least_heap(attach):
    numbers = fullest_save(random.Random(3)).items()
    zeros = {number: bytes(len(data)) for number, data in numbers if number not in (SETUP, MATCH)}
    computer = attach(before_code(BALLAST.format(room=EVERYTHING_KB * 1024)), nearly_full(zeros))
    handheld = computer.pico
    start_a_match(handheld)
    computer.cable.erased()
    while handheld.drive_at - 4096 not in computer.cable.erased():  # as a round ends
        handheld.tap(*handheld.next_play((A, B)))
    assert handheld.next_play((A, B)) and not handheld.crashed()


def test_the_only_copy_that_a_cut_left_in_1_2_0_s_spare_outlasts_spit_flash(uf2, tmp_path):
    drive = tmp_path / "drive"
    zipfile.ZipFile(MADE / "install.zip").extractall(drive)
    with with_drive(uf2, drive) as old:
        old.nvm = CONTENT["full"].rstrip(b"\xff").ljust(4096, b"\0")
        cable = Cable(old)
        old.boot()
        start_a_match(old)
        old.run(2000)
        cable.cut_at_erase(3)  # the spare's two sectors, and then nvm
        old.tap(A, PAUSE, 1000)
        assert old.nvm == b"\xff" * 4096
        put(drive, files_on(old))
    command("flash", "--drive", drive, "--no-port")
    with with_drive(uf2, drive) as new:
        Cable(new)
        new.boot()
        assert_it_has(opened(new.nvm), SAVES["full"])
        assert not warnings(new) and not files_on(new)[spare.COPY].startswith(ERASING, spare.COPY_AT)
