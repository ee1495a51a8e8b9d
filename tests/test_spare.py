"""A power cut at any moment leaves the old saves or the new, and harms no other file."""

import copy
import random

import pytest

from host_tools.packing import spare
from host_tools.record import describe
from host_tools.simulator.disk import BLOCK, BLOCKS, FILE_BLOCKS, OTHER_FILES, Disk
from host_tools.simulator.machine import CtrlC
from host_tools.simulator.parts import Nvm, PowerCut, Reload, saves_in, setup_with
from rig import Rig
from seeing import written_at
from spit.catalogue import words
from spit.play import stages
from spit.saves import LADDERS, MATCH, PAIRS, SETUP, Saves
from spit.settings import LESSON_OFFERED
from test_saves import fullest_save

STARS = {LADDERS: bytes([7] * 30)}
# In each sector's rewriting: before it, in the erase, after it, early in the programming, and at its end.
MOMENTS = 0, 2000, 4096, 4096 + 1700, 8191
IN_PIECES = [*range(3, 12), *range(14, 14 + FILE_BLOCKS - 9)]


def others_are_whole(disk):
    others = [block for block in range(BLOCKS) if block not in disk.blocks]
    return all(disk.block_at(block) == OTHER_FILES * BLOCK for block in others)


class Board:
    """The saves alone, for cuts at more bytes than there is time to boot for."""

    fault = ""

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
        assert not saves.unreadable and others_are_whole(self.disk)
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


@pytest.mark.parametrize("start", [b"", b"S\x02", b"junk"])
def test_an_old_copy_is_called_so_until_something_is_saved_on_top_of_it(start):
    board = Board(True)
    board.saves().put(STARS)
    board.nvm = Nvm(True)
    board.nvm.content[: len(start)] = start
    for _ in range(2):
        saves = board.saves()
        assert saves.from_old_copy and saves.unreadable == bool(start) and not board.nvm.writes
    action = Saves.start_afresh if start else lambda saves: saves.put({SETUP: b"new"})
    for torn in board.cuts(lambda torn: action(torn.saves()), 16):
        assert torn.saves().get(LADDERS) == STARS[LADDERS]
    action(saves)
    assert not (saves.from_old_copy or board.saves().from_old_copy)
    assert board.holds()[LADDERS] == STARS[LADDERS]


def test_a_mark_that_could_not_have_been_cleared_may_be_old_too():
    board = Board(True)
    board.nvm.cut_after = 0
    with pytest.raises(PowerCut):
        board.saves().put(STARS)
    assert not copy.deepcopy(board).saves().from_old_copy
    board.fault = "in pieces"
    assert board.saves().from_old_copy and saves_in(board.nvm).get(LADDERS)


@pytest.mark.parametrize("kept", [{}, {SETUP: bytes(setup_with({LESSON_OFFERED: True}))}])
def test_the_first_screen_and_the_log_tell_of_an_old_copy(kept):
    rig = Rig()
    rig.boot().app.saves.put(STARS | kept)
    rig.nvm.content[:] = Nvm(True).content
    rig.interrupt()
    assert rig.boot().app.saves.get(LADDERS) and written_at(rig, words.OLD_SAVES)
    assert rig.logged("warning") == ["@spit warning The saves were lost, and an older copy is in use."]


def nearly_full(board="duel", blank=64):
    """At the title screen, where starting a match will erase nvm."""
    rig = Rig(board, setup={})
    rig.saves().put(STARS)
    while rig.nvm.appends and rig.nvm.content[-blank] == 0xFF:
        rig.saves().put({PAIRS: rig.noise.randbytes(22)})
    return rig


def cut_everywhere(rig):
    """Starts a match again and again. Gives the setup and stars that the game had after each cut."""
    rig.battery_mv = None if rig.nvm.appends else 4000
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
            assert others_are_whole(rig.disk)
            seen.add((rig.showing, bool(saves.get(SETUP)) and saves.get(LADDERS) == STARS[LADDERS]))
    return seen


def test_the_game_comes_back_from_a_cut_at_every_step(board):
    seen = cut_everywhere(nearly_full(board))
    assert ("Title", True) in seen and seen <= {("Title", True), ("CarryOn", True)}


@pytest.mark.parametrize("cause", [CtrlC, Reload])
def test_stopping_the_game_leaves_the_drive_alone(board, cause):
    rig = nearly_full(board).boot().everyone().leave()
    erases = rig.disk.erases
    rig.interrupt(cause)
    assert erases == rig.boot().disk.erases > 0


def test_a_pybadge_closes_the_spare_only_when_a_computer_is_there():
    rig = nearly_full("pybadge")
    rig.battery_mv = 4000
    erases = rig.boot().everyone().disk.erases
    assert rig.disk.open_files
    rig.battery_mv = None
    assert rig.run(300).disk.erases == erases + 1 and not rig.disk.open_files


def test_a_save_that_a_computer_s_write_brings_on_never_touches_the_spare():
    rig = Rig("pybadge", setup={}).boot().everyone()
    rig.play_until(lambda: len(rig.moves) > 4)
    before = rig.nvm.erases, rig.disk.erases
    rig.interrupt(Reload)
    assert (rig.nvm.erases - 1, rig.disk.erases) == before


def spoil(rig, fault):
    if fault == "in pieces":
        rig.disk = Disk(IN_PIECES)
    elif fault == "too short":
        rig.drive[spare.COPY] = bytes(8192)
    elif fault == "missing":
        del rig.drive[spare.COPY]
    else:
        rig.disk.taken_first = True
    return rig


@pytest.mark.parametrize("fault", ["in pieces", "missing", "too short", "read-only"])
def test_a_spare_that_cannot_be_written_safely_is_reported_and_left_alone(fault):
    rig = spoil(nearly_full(blank=2000), fault).boot()
    cure = words.SWITCH_OFF if fault == "read-only" else words.RUN_FLASH
    assert written_at(rig, words.NO_SPARE) and written_at(rig, cure)
    (warning,) = rig.logged("warning")
    assert f"is {fault.replace('too short', 'missing')}," in warning
    assert warning.endswith("off and on." if fault == "read-only" else "Run spit flash.")
    rig.everyone()
    assert (rig.nvm.erases, rig.disk.erases) == (1, 0) and rig.saves().get(MATCH)


def test_a_terminal_that_comes_in_mid_round_gets_the_warning_and_the_whole_position():
    rig = spoil(Rig(start="classic"), "read-only")
    rig.console.connected = False
    rig.boot().play_until(lambda: rig.referee.journal.count > 4).console.connected = True
    rig.run(600)
    assert rig.logged("warning") and not rig.logged("dropped")
    assert describe(rig.follower.table) == describe(rig.referee.table)


def test_a_long_match_with_a_pause_in_every_round_never_erases_in_one():
    rig = spoil(nearly_full(blank=2200), "missing").boot().everyone()
    rig.noise.seed(1)  # play that lasts six rounds
    for number in range(1, 7):
        rig.play_until(lambda: (rig.referee.round, rig.referee.stage) == (number, stages.RACE))  # noqa: B023
        erases, writes = rig.nvm.erases, rig.nvm.writes
        rig.pause().everyone()
        assert (rig.nvm.erases, rig.nvm.writes) == (erases, writes + 2)  # as it pauses, and as it goes on
    assert rig.nvm.erases


def test_a_low_battery_puts_an_erase_off():
    rig = spoil(nearly_full(blank=400), "missing")
    rig.battery_mv = rig.board.battery[2] - 100
    assert rig.boot().everyone().saves().get(MATCH) and not rig.nvm.erases


def test_power_on_and_an_append_leave_the_drive_alone():
    rig = Rig(setup={}).boot().everyone()
    assert rig.saves().get(MATCH) and not (rig.disk.erases or rig.logged("warning"))
