"""Finds the presses that work the menus, on a simulator that has the same saves as the emulator."""

from host_tools.emulator.handheld import HOLD_MS, Handheld
from host_tools.errors import Failure
from host_tools.simulator import driver
from host_tools.simulator.machine import Machine
from spit.catalogue import words


def presses(handheld: Handheld, wanted: list[int]) -> list[tuple[int, int, bool]]:
    """From the title through these words: seat a's roles, their holds, and whether each brings a new page."""
    machine = Machine(handheld.name)
    machine.nvm.content[:] = handheld.nvm
    machine.run(200)

    def on_offer() -> list[int]:
        return [target.id for target in machine.app.scene.targets()] if machine.app else []

    found = []
    for word in wanted if wanted[0] == words.CHOOSE_A_GAME else [words.HOLD_FOR_MENU, *wanted]:
        for target in driver.way_to(machine, word):
            before = on_offer()
            driver.tap(machine, 0, target.role, target.hold_ms + HOLD_MS, driver.SETTLE_MS)
            found.append((target.role, target.hold_ms, on_offer() != before or word == words.NEXT_PAGE))
    return found


def choose(handheld: Handheld, *wanted: int) -> None:
    if handheld.crashed():
        raise Failure(f"The game has crashed. The board said: {' '.join(handheld.lines[-8:])}")
    for role, hold_ms, anew in presses(handheld, list(wanted)):
        handheld.tap(0, role, 900 if anew else 120, hold_ms)
