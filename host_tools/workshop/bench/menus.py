"""Finds the presses that work the menus by the rows' names, on a simulator that has the same saves."""

from host_tools.emulator.handheld import Handheld
from host_tools.errors import Failure
from host_tools.simulator.machine import Machine
from spit.play.roles import LEFT, RIGHT

MENU, DOWN, PICK = LEFT, LEFT, RIGHT


def presses(handheld: Handheld, names: list[str]) -> list[tuple[int, bool]]:
    """From the title screen: each of seat a's presses, and whether it brings other rows or another screen."""
    machine = Machine(handheld.name)
    machine.nvm.content[:] = handheld.nvm
    machine.run(200)
    found: list[tuple[int, bool]] = []

    def rows() -> list[str]:
        return [row[0] for row in getattr(machine.app and machine.app.scene, "rows", ())]

    def press(role: int) -> None:
        assert machine.app
        before, key = rows(), machine.app.seating.keys_for(0, role)[0]
        machine.button(key, True)
        machine.button(key, False, 30)
        machine.run(100)
        found.append((role, rows() != before))

    press(MENU)
    for name in names:
        if name not in rows():
            raise Failure(f"The menu has no row called {name}. It has {', '.join(rows())}.")
        while machine.app and rows()[getattr(machine.app.scene, "row", 0)] != name:
            press(DOWN)
        press(PICK)
    return found


def choose(handheld: Handheld, *names: str) -> None:
    if handheld.crashed():
        raise Failure(f"The game has crashed. The board said: {' '.join(handheld.lines[-8:])}")
    for role, anew in presses(handheld, list(names)):
        handheld.tap(0, role, 700 if anew else 120)
