"""Finds the presses that work the menus, on a simulator that has the same saves as the emulator."""

from host_tools.emulator.handheld import HOLD_MS, EmulatedHandheld
from host_tools.simulator import driver
from host_tools.simulator.machine import Machine
from spit.catalogue import words

PAGE_MS = 1300  # to draw a page, and for it to take an answer


def presses(handheld: EmulatedHandheld, wanted: list[int]) -> list[tuple[int, bool]]:
    """Seat a's presses from the title through the menu to these words, and whether each turns the page."""
    machine = Machine(handheld.name)
    machine.nvm.content[:] = handheld.nvm
    machine.run(driver.READING_MS)

    def showing() -> object:
        page = driver.page_at(machine, 0)
        return page and page.title

    found = []
    for word in words.MENU, *wanted:
        for role, _ in driver.presses_to(machine, word):
            before = showing()
            driver.tap(machine, 0, role, HOLD_MS, driver.READING_MS)
            found.append((role, showing() != before))
    return found


def choose(handheld: EmulatedHandheld, *wanted: int) -> None:
    if handheld.crashed():
        raise handheld.failure("The game has crashed.")
    handheld.run(driver.SETTLE_MS)
    for role, is_new_page in presses(handheld, list(wanted)):
        handheld.tap(0, role, PAGE_MS if is_new_page else 400)
