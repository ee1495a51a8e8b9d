"""The control schemes: what each of a seat's buttons asks for."""

from __future__ import annotations

from micropython import const

from spit.play.roles import BACK, LEFT, NEXT, RIGHT

# What a press at the table asks for. Each game's controls say what comes of it.
PLACE = const(0)  # this button's own place in the row
CENTRE = const(1)  # the middle of the table
STEP_ON = const(2)  # these two move the cursor
STEP_BACK = const(3)
USE = const(4)  # whatever the cursor is on
USE_LEFT = const(5)  # likewise, towards one side
USE_RIGHT = const(6)


class Scheme:
    def __init__(self, name: str, intents: dict[int, int], menu: tuple[int, int, int]) -> None:
        """`intents` is by role. `menu` has the roles that go up a list, go down it, and pick."""
        self.name, self.intents = name, intents
        self.menu_up, self.menu_down, self.menu_pick = menu
        self.has_cursor = 0 not in intents
        # A bit for each role of which holding two pauses. A hand that is playing a run may hold two piles.
        self.pause_roles = -1 if self.has_cursor else 1 << LEFT | 1 << RIGHT


_NO_BUTTON = const(-1)

DIRECT = Scheme(
    "direct",
    {0: PLACE, 1: PLACE, 2: PLACE, 3: PLACE, 4: PLACE, LEFT: CENTRE, RIGHT: CENTRE},
    (_NO_BUTTON, LEFT, RIGHT),
)
POINT = Scheme(
    "point", {BACK: STEP_BACK, NEXT: STEP_ON, LEFT: USE_LEFT, RIGHT: USE_RIGHT}, (LEFT, RIGHT, NEXT)
)
STEP = Scheme("step", {LEFT: STEP_ON, RIGHT: USE}, (_NO_BUTTON, LEFT, RIGHT))
SOLO = Scheme("solo", POINT.intents, (BACK, NEXT, RIGHT))  # for one person who holds the device
