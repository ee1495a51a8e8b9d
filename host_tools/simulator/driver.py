"""Works a simulated board by its buttons, going only by what each scene says that it offers."""

from collections.abc import Iterator

from host_tools.catalogue import name_of
from host_tools.errors import Failure
from host_tools.simulator.machine import Machine
from spit.scenes.scene import Target

_MOST_PRESSES = 13  # on the way to anything
SETTLE_MS = 250  # after a choice, before a page of pictures will take another


def offered(machine: Machine, wanted: int, seat: int) -> Target | None:
    """The seat's own target with this id. A menu is everyone's, though it faces one end."""
    assert machine.app
    found = [target for target in machine.app.scene.targets() if target.id == wanted]
    own = [target for target in found if target.seat == seat or machine.app.scene.doing() == "menu"]
    return own[0] if own else None


def way_to(machine: Machine, wanted: int, seat: int = 0) -> Iterator[Target]:
    """Yields the target until it has been chosen. Press its `role` each time, for its `hold_ms`."""
    for _ in range(_MOST_PRESSES):
        target = offered(machine, wanted, seat)
        if target is None:
            break
        yield target
        if target.at_once:
            return
    raise Failure(f"The screen does not offer {name_of(wanted)}.")


def tap(machine: Machine, seat: int, role: int, hold_ms: int = 30, then_ms: int = 30) -> None:
    assert machine.app
    key = machine.app.seating.keys_for(seat, role)[0]
    machine.button(key, True)
    machine.button(key, False, 1 + hold_ms)
    machine.run(hold_ms + then_ms)
