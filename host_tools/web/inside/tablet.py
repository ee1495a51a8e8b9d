"""A touch screen as a board. Its buttons are the presses that a tap can stand for."""

from __future__ import annotations

from spit.boards import UNUSED, Board, Button
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.schemes import DIRECT, Scheme

# The sizes that art is painted for. A screen of another shape gets more felt between the cards.
SHAPES = {"tall": (1200, 1600), "wide": (1680, 1120)}
TOUCH = Scheme("touch", DIRECT.intents, (DIRECT.menu_up, DIRECT.menu_down, DIRECT.menu_pick))

# Each one's name and role, and where a computer shows its key, in millimetres.
_BUTTONS = [
    (name, role, 32 * role - 64, 120) for role, name in enumerate(("red", "yellow", "green", "blue", "white"))
] + [("left", LEFT, -16, 136), ("right", RIGHT, 16, 136), ("pause", PAUSE, 64, 136)]
_FROM_THE_FAR_END = {"left": "right", "right": "left"}


class Tablet(Board):
    title = "Spit"
    pixel_mm = 0.125
    controls = TOUCH
    buttons = tuple(
        [Button("Tap", name, 0, role, UNUSED, x, y) for name, role, x, y in _BUTTONS]
        + [
            Button("Tap", _FROM_THE_FAR_END.get(name, name), 1, role, UNUSED, -x, -y)
            for name, role, x, y in _BUTTONS
        ]
    )

    def __init__(self, shape: str, glass: tuple[int, int] | None = None) -> None:
        Board.__init__(self)
        self.art_glass = SHAPES[shape]
        self.glass = self.memory = glass or SHAPES[shape]
