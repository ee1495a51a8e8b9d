"""An earlier version's drive and full save, on real CircuitPython, before and after `spit flash`."""

import json
import zipfile

import pytest

from host_tools.packing import payload
from host_tools.simulator.driver import SETTLE_MS
from host_tools.simulator.parts import Nvm, saves_in
from probes import ProbedHandheld
from spit import VERSION
from spit.play.roles import LEFT, PAUSE, RIGHT, A, B
from spit.play.terms import GUEST
from spit.saves import MATCH, SETUP, TALLIES
from spit.saves.scores import BLUE_GUEST, scores_in

from . import test_version_1_1, test_version_1_2
from .test_version_1 import V1, command, sections

pytestmark = pytest.mark.emulated
BOARD = "waveshare13"
BOTH = (A, RIGHT), (B, RIGHT)
ALONE = ((B, LEFT),)  # this is the right button, for one person who holds the board upright
LATER = {"1.1.0": test_version_1_1, "1.2.0": test_version_1_2}


def with_drive(uf2, drive):
    files = {p.relative_to(drive).as_posix(): p.read_bytes() for p in drive.rglob("*") if p.is_file()}
    return ProbedHandheld(uf2, BOARD, changes=dict.fromkeys(payload.files(BOARD, True)) | files)


def go_on(handheld, buttons):
    for seat, role in buttons:
        handheld.tap(seat, role, 300)
    handheld.run(2500)


def carry_on(handheld, saved, version, buttons):
    """Gives the record with which the saved match goes on, less what later versions add to it."""
    handheld.nvm = saved
    assert f"ready version={version} " in handheld.boot()
    handheld.run(SETTLE_MS)
    go_on(handheld, buttons)
    record = handheld.follower.records[-1]
    return [line.removesuffix(" even") for line in record if not line.startswith(("note length", "note who"))]


@pytest.mark.parametrize("version", ["1.0.0", *LATER])
def test_a_drive_and_a_full_save_come_through_an_upgrade_whole(uf2, tmp_path, version):
    made = LATER[version].MADE if version in LATER else V1
    zipfile.ZipFile(made / "drive.zip").extractall(tmp_path)
    drive, saved = tmp_path / "after", bytes.fromhex((made / "full.hex").read_text()).ljust(4096, b"\xff")
    with with_drive(uf2, drive) as old:
        record = carry_on(old, saved, version, BOTH)
    assert any(line.startswith("a.row") for line in record)

    command("flash", "--drive", drive)
    buttons = ALONE if version == "1.2.0" else BOTH  # its saved match is on the ladder
    with with_drive(uf2, drive) as new:
        assert carry_on(new, saved, VERSION, buttons) == record
        # Each pause is saved. Once there is no room, the board erases nvm and writes back all that it read.
        for _ in range(8):
            if new.nvm.startswith(saved.rstrip(b"\xff")):
                go_on(new, buttons)
                new.tap(A, PAUSE, 1500)
        assert not new.nvm.startswith(saved.rstrip(b"\xff")) and not new.crashed()
        nvm = Nvm(True)
        nvm.content[:] = new.nvm

    before, after = sections(saved), sections(nvm.content)
    assert after[SETUP].startswith(before[SETUP]) and after[MATCH]
    assert all(after[number] == before[number] for number in before.keys() - {SETUP, MATCH, TALLIES})
    if made == V1:
        scores = [scores_in(saves_in(nvm), game, GUEST)[:BLUE_GUEST] for game in range(4)]
        assert scores == json.loads((made / "full.json").read_text())
    else:
        test_version_1_1.assert_it_has(saves_in(nvm), LATER[version].SAVES["full"])
