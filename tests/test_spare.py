"""A power cut at any moment leaves the old saves or the new, and harms no other file."""

import copy
import random

import pytest

from host_tools.packing import spare
from host_tools.simulator.disk import FILE_BLOCKS, Disk
from host_tools.simulator.parts import Nvm, PowerCut, saves_in
from rig import Rig
from spit.saves import LADDERS, MATCH, PAIRS, SETUP, Saves
from test_saves import fullest_save

STARS = {LADDERS: bytes([7] * 30)}
# In each sector's rewriting: before it, in the erase, after it, early in the programming, and at its end.
MOMENTS = 0, 2000, 4096, 4096 + 1700, 8191
IN_PIECES = [*range(3, 12), *range(14, 14 + FILE_BLOCKS - 9)]


class Board:
    """The saves alone, for cuts at more bytes than there is time to boot for."""

    def __init__(self, appends, first_block=3):
        self.nvm, self.disk = Nvm(appends), Disk(range(first_block, first_block + FILE_BLOCKS))

    def read(self, at, buffer):
        buffer[:] = self.disk.read()[spare.COPY_AT + at :][: len(buffer)]
        return True

    def write(self, blocks):
        self.disk.write(spare.COPY_AT, bytes(blocks))
        self.disk.sync()

    def saves(self):
        return Saves(self.nvm, self.nvm.appends, memoryview(bytearray(4096)), self)

    def holds(self):
        saves = self.saves()
        assert not saves.unreadable and self.disk.others_are_whole()
        return {section: saves.get(section) for section in range(256) if saves.get(section)}

    def cuts(self, action, stride):
        """A copy of it after each cut."""
        for part, backwards in ("disk", False), ("nvm", False), ("nvm", True):
            for byte in range(0, 1 << 20, stride):
                torn = copy.deepcopy(self)
                flash = getattr(torn, part)
                flash.cut_after, flash.erases_backwards = byte, backwards
                try:
                    action(torn)
                    break
                except PowerCut:
                    yield torn


def used(appends, first_block=3):
    """With the fullest save, an older one in the spare, and entries appended since."""
    board, luck = Board(appends, first_block), random.Random(3)
    board.saves().put(fullest_save(luck))
    for _ in range(3):
        board.saves().put({MATCH: luck.randbytes(80)})
    return board, {section: luck.randbytes(24) for section in range(PAIRS + 38, PAIRS + 78)}


@pytest.mark.parametrize(("appends", "first_block"), [(True, 0), (True, 7), (False, 5)])
def test_a_cut_anywhere_in_rewriting_the_fullest_save(appends, first_block):
    board, change = used(appends, first_block)
    old = board.holds()
    outcomes = [torn.holds() for torn in board.cuts(lambda torn: torn.saves().put(change), 64)]
    assert all(seen in (old, old | change) for seen in outcomes)
    assert old in outcomes and old | change in outcomes


@pytest.mark.parametrize("appends", [True, False])
def test_a_second_cut_while_the_first_is_being_put_right(appends):
    board, change = used(appends)
    old = board.holds()
    for torn in board.cuts(lambda torn: torn.saves().put(change), 3000):
        first = copy.deepcopy(torn).holds()
        assert first in (old, old | change)
        assert all(again.holds() == first for again in torn.cuts(Board.saves, 1500))


@pytest.mark.parametrize("appends", [True, False])
def test_a_cut_in_the_first_write_ever(appends):
    outcomes = [torn.holds() for torn in Board(appends).cuts(lambda torn: torn.saves().put(STARS), 128)]
    assert all(seen in ({}, STARS) for seen in outcomes) and STARS in outcomes


@pytest.mark.parametrize("appends", [True, False])
def test_a_stale_spare_never_undoes_what_something_else_wrote(appends):
    board, change = used(appends)
    earlier, before = bytes(board.nvm.content), board.holds()
    board.saves().put(change)
    board.nvm.content[:] = earlier
    assert board.holds() == before
    board.nvm.cut_after = 100
    with pytest.raises(PowerCut):
        board.saves().put(change)
    board.nvm = Nvm(appends)  # as an older Spit would go on, which knows of no spare
    saves_in(board.nvm).put(STARS)
    assert board.holds() == STARS


@pytest.mark.parametrize("start", [b"S\x02", b"junk"])
def test_the_spare_replaces_blank_nvm_at_once_and_other_contents_only_when_asked(start):
    board = Board(True)
    board.saves().put(STARS)
    board.nvm = Nvm(True)
    assert board.holds() == STARS and saves_in(board.nvm).get(LADDERS)
    board.nvm.content[: len(start)] = start
    saves = board.saves()
    assert saves.unreadable and board.nvm.content.startswith(start)
    saves.start_afresh()
    assert board.holds() == STARS


def nearly_full(board="duel"):
    """At the title screen, where starting a match will erase nvm."""
    rig = Rig(board, setup={})
    rig.saves().put(STARS)
    while rig.nvm.appends and rig.nvm.content[-64] == 0xFF:
        rig.saves().put({PAIRS: rig.noise.randbytes(22)})
    return rig


def cut_everywhere(rig):
    """Starts a match again and again. Gives the setup and stars that the game had after each cut."""
    nvm, disk, seen = bytes(rig.nvm.content), bytes(rig.disk.content), set()
    rig.boot()
    for flash, sector_bytes in (rig.disk, 4096), (rig.nvm, len(rig.nvm)):
        for byte in (2 * sector_bytes * sector + at for sector in range(9) for at in MOMENTS):
            rig.nvm.content[:], rig.disk.content[:] = nvm, disk
            rig.interrupt()
            boots, flash.cut_after = rig.boot().boots, byte
            rig.everyone().boot()
            flash.cut_after = None
            if rig.boots == boots:
                break
            if rig.showing == "HardwareTest":  # as the button was still down when the power came back
                rig.interrupt()
            saves = rig.boot().app.saves
            assert rig.disk.others_are_whole()
            seen.add((rig.showing, bool(saves.get(SETUP)) and saves.get(LADDERS) == STARS[LADDERS]))
    return seen


def test_the_game_comes_back_from_a_cut_at_every_step_with_a_computer_attached(board):
    assert cut_everywhere(nearly_full(board)) == {("Title", True), ("CarryOn", True)}


@pytest.mark.parametrize("fault", ["in pieces", "missing", "too short", "read-only"])
def test_a_spare_that_cannot_be_written_safely_is_left_alone_and_the_game_still_saves(fault):
    rig = nearly_full()
    if fault == "in pieces":
        rig.disk = Disk(IN_PIECES)
    elif fault == "too short":
        rig.drive[spare.COPY] = bytes(8192)
    elif fault == "missing":
        del rig.drive[spare.COPY]
    else:
        rig.disk.taken_first = True
    rig.boot().everyone()
    assert (rig.nvm.erases, rig.disk.erases) == (1, 0) and rig.saves().get(MATCH)


def test_power_on_and_an_append_leave_the_drive_alone():
    rig = Rig(setup={}).boot().everyone()
    assert rig.saves().get(MATCH) and not rig.disk.erases
