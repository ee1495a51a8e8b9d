"""The control schemes: what each of a seat's buttons asks for."""

from __future__ import annotations

from micropython import const

from spit.play.roles import BACK, LEFT, NEXT, RIGHT

# What a press at the table asks for. Each game's controls say what comes of it.
PLACE = const(0)  # this button's own place in the row
MIDDLE = const(1)  # the middle of the table
STEP_ON = const(2)  # these two move the cursor
STEP_BACK = const(3)
USE = const(4)  # whatever the cursor is on
USE_LEFT = const(5)  # likewise, towards one side
USE_RIGHT = const(6)


class Scheme:
    drags = False  # whether a finger takes a card to its pile

    def __init__(self, name: str, intents: dict[int, int]) -> None:
        """`intents` has what each role asks for."""
        self.name, self.intents = name, intents
        self.has_cursor = 0 not in intents
        # A bit for each role of which holding two pauses. A hand that is playing a run may hold two piles.
        self.pause_roles = -1 if self.has_cursor else 1 << LEFT | 1 << RIGHT


DIRECT = Scheme(
    "direct",
    {0: PLACE, 1: PLACE, 2: PLACE, 3: PLACE, 4: PLACE, LEFT: MIDDLE, RIGHT: MIDDLE},
)
POINT = Scheme("point", {BACK: STEP_BACK, NEXT: STEP_ON, LEFT: USE_LEFT, RIGHT: USE_RIGHT})
STEP = Scheme("step", {LEFT: STEP_ON, RIGHT: USE})
SOLO = Scheme("solo", POINT.intents)  # for one person who holds the device
