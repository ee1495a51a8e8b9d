"""A touch screen as a board. Its buttons are the presses that a tap or a key can stand for."""

from __future__ import annotations

from spit.boards import UNUSED, Board, Button
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.schemes import DIRECT, Scheme
from spit.screens.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Box

# The sizes that art is painted for, and the least glass, which has room in each lane for a finger.
# A screen of another shape gets more felt between the cards.
SHAPES = {"tall": ((1200, 1600), (1200, 1740)), "wide": ((1680, 1120), (1680, 1320))}
ROLES = 0, 1, 2, 3, 4, LEFT, RIGHT, PAUSE


class Tablet(Board):
    title = "Spit"
    pixel_mm = 0.125
    touch = True
    buttons = tuple([Button("Tap", "tap", seat, role, UNUSED, 0, 0) for seat in range(2) for role in ROLES])

    def __init__(self, shape: str, glass: tuple[int, int] | None = None, keyboard: bool = False) -> None:
        Board.__init__(self)
        self.art_glass, least = SHAPES[shape]
        self.glass = self.memory = glass or least
        self.keyboard = keyboard
        self.controls = Scheme("touch", DIRECT.intents)
        self.controls.pause_roles = 0  # each end has Pause, and two fingers may rest anywhere
        self.controls.drags = not keyboard


class TabletLayout(Layout):
    """Each end has two places in its lane to reach for the middle, which nobody else could mean."""

    def __init__(self, board: Board, turn: int) -> None:
        Layout.__init__(self, board, turn)
        self._under_buttons = False
        gap, air = 2 * self.line, self.height - self.mark_y - self.mark_h - self.line
        self.row_y, self.mark_y = self.row_y + air, self.mark_y + air
        self.banner_y += air // 2
        if self.wide:  # they are on either side of the banner
            inner, outer = self.card_w + gap // 2, self.card_w * 12 // 5
            top, bottom = self.lane_y + gap // 2, self.row_y - gap
        else:  # they are under the piles, and the banner keeps a finger that is after a card off them
            self.banner_y = max(
                self.banner_y, min(self.lane_y + self.card_w, self.row_y - self.banner_h - gap)
            )
            inner, outer = gap, self.card_w * 3 // 2
            top, bottom = self.lane_y + gap, self.banner_y - gap // 2
        self.reach = self.row_y - self.lane_y - self.line  # for a card in the hand, up to the piles' edge
        middle = self.width // 2
        self.pads: list[Box] = [
            (x, top, outer - inner, bottom - top) for x in (middle - outer, middle + inner)
        ]

    def pile(self, side: int) -> Box:
        """The centre pile on one's left, or with 1 on one's right."""
        x = self.width - self.centre_x - self.centre_w if side else self.centre_x
        return x, self.centre_y, self.centre_w, self.centre_h

    def card(self, place: int, places: int) -> Box:
        return self.row_x(place, places), self.row_y, self.card_w, self.card_h
