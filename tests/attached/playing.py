"""Saves with which the title screen starts a short match, and the presses that start it."""

import random

from host_tools.boards import BOARDS
from host_tools.record import replay
from host_tools.simulator.parts import Nvm, nvm_with_setup, saves_in
from spit.play.roles import RIGHT, A, B
from spit.saves import PAIRS, SCORES
from spit.settings import LENGTH

KEPT = range(PAIRS + 1, PAIRS + 120)  # so many that a copy of them lies in two sectors


def full_saves(seed=1):
    """For a match of one round. There is no room for it without an erase."""
    nvm, luck = nvm_with_setup(BOARDS["duel"], {LENGTH: 1}), random.Random(seed)
    saves_in(nvm).put({section: luck.randbytes(24) for section in KEPT})
    while nvm.content[-64] == 0xFF:
        saves_in(nvm).put({KEPT[0]: luck.randbytes(22)})
    return bytes(nvm.content)


def sections(content, wanted=range(256)):
    nvm = Nvm(True)
    nvm.content[:] = content
    saves = saves_in(nvm)
    return {number: bytes(saves.get(number)) for number in wanted if saves.get(number)}


def play_a_match(handheld):
    """From the title screen, until its result is saved. Gives the seats that won, by its record."""
    handheld.lines.clear()  # the traceback of a command's Ctrl-C would be taken for a crash
    handheld.run(300)
    for seat in A, B:
        handheld.tap(seat, RIGHT)
    handheld.play_out((A, B))
    handheld.run(500)
    assert sections(handheld.nvm, [SCORES]) and not handheld.crashed()
    return replay(handheld.follower.text()).result.winners
