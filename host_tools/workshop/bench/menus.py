"""Finds the presses that work the menus, on a simulator that has the same saves as the emulator."""

from host_tools.emulator.handheld import Handheld
from host_tools.errors import Failure
from host_tools.simulator import driver
from host_tools.simulator.machine import Machine
from spit import words


def presses(handheld: Handheld, wanted: list[int]) -> list[tuple[int, bool]]:
    """From the title screen, through these words: each of seat a's presses, and whether it offers others."""
    machine = Machine(handheld.name)
    machine.nvm.content[:] = handheld.nvm
    machine.run(200)

    def on_offer() -> list[int]:
        return [target.id for target in machine.app.scene.targets()] if machine.app else []

    found = []
    for word in [words.MENU, *wanted]:
        for target in driver.way_to(machine, word):
            before = on_offer()
            driver.tap(machine, 0, target.role)
            found.append((target.role, on_offer() != before))
    return found


def choose(handheld: Handheld, *wanted: int) -> None:
    if handheld.crashed():
        raise Failure(f"The game has crashed. The board said: {' '.join(handheld.lines[-8:])}")
    for role, anew in presses(handheld, list(wanted)):
        handheld.tap(0, role, 700 if anew else 120)
