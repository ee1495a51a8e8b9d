"""A touch screen as a board. Its buttons are the presses that a tap or a key can stand for."""

from __future__ import annotations

from spit.boards import UNUSED, Board, Button
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.schemes import DIRECT, Scheme
from spit.screens.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Box

# The sizes that art is painted for, and the least glass, which has room in each lane for a hand.
# A screen of another shape gets more felt between the cards.
SHAPES = {"tall": ((1200, 1600), (1200, 1800)), "wide": ((1680, 1120), (1680, 1540))}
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
    """The table's layout, with two pads in each end's lane, so that it is plain who reached for a pile."""

    def __init__(self, board: Board, turn: int) -> None:
        Layout.__init__(self, board, turn)
        self._under_buttons = False
        line, middle, card_w = self.line, self.width // 2, self.card_w
        # There is more room than on a handheld, for the suits and round the words.
        self.card_h, self.banner_h = max(self.card_h, self.cap * 15 // 8), card_w * 6 // 13
        self.gift_x = 3 * self.banner_h // 2
        self.mark_y = self.height - self.mark_h - line
        self.row_y = self.mark_y - self.card_h - (line if self.wide else 5 * line)
        lane, top = self.row_y - self.lane_y, self.lane_y + 2 * line
        self.reach = lane - 2 * line  # for a card in the hand, up to the piles' edge
        if self.wide:  # the pads are on either side of the banner
            self.banner_y = self.lane_y + (lane - self.banner_h) // 2
            inner, outer, bottom = (
                card_w * 5 // 4,
                2 * self.pitch - card_w // 2 - 2 * line,
                self.row_y - self.card_h // 3,
            )
            self.face_x = self.face - 2  # which leaves the stock as wide
            self.round_box: Box = 0, self.lane_y, min(middle - outer, 2 * self.face), lane
        else:  # they are under the piles, and the banner keeps a finger that is after a card off them
            self.banner_y = min(self.lane_y + card_w + 2 * line, self.row_y - self.banner_h - 2 * line)
            inner, outer, bottom = 3 * line, card_w * 3 // 2, self.banner_y - lane // 12
            self.face_x, self.face_y = line, top
            self.round_box = middle + outer + line, top, middle - outer - line, min(bottom - top, self.face)
        self.hint_box = middle + card_w * 5 // 3, self.lane_y, middle - card_w * 5 // 3 - line, lane
        self.pads: list[Box] = [
            (x, top, outer - inner, bottom - top) for x in (middle - outer, middle + inner)
        ]

    def pile(self, side: int) -> Box:
        """The centre pile on one's left, or with 1 on one's right."""
        x = self.width - self.centre_x - self.centre_w if side else self.centre_x
        return x, self.centre_y, self.centre_w, self.centre_h

    def card(self, place: int, places: int) -> Box:
        return self.row_x(place, places), self.row_y, self.card_w, self.card_h
