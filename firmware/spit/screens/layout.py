"""Where things go, worked out from the panel's size. Places are as the seat at the bottom sees them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.boards import Board


class Layout:
    def __init__(self, board: Board, turn: int) -> None:
        self.width, self.height = board.glass[turn & 1], board.glass[1 - (turn & 1)]

        # Sizes. A board that is held both ways round has one set of art, which fits either.
        across, down = board.glass[board.upright & 1], board.glass[1 - (board.upright & 1)]
        if board.facing & 1:
            across = down = min(board.glass)
        self.card_w = min(across * 3 // 16, down * 3 // 16) & ~1
        self.card_h = min(down * 7 // 32, self.card_w * 15 // 11) & ~1
        self.line = unit = max(1, self.card_w // 20)  # the thinnest line that shows
        self.rim = unit + 1
        self.banner_w = self.card_w * 3 + 2 * (2 - unit)
        self.banner_h = self.card_w * 5 // 11 + 2 - unit
        self.depth_h = 4 * unit
        self.mark_h = self.card_h // 6
        self.arrow_w = 6 * unit

        # Places, from the middle of the table outwards.
        middle = self.height // 2
        used = self.card_h * 3 // 2 + self.banner_h + self.depth_h + self.mark_h
        air = (middle - used) // 4
        self.pitch = self.card_w + min(self.width // 5 - self.card_w, self.card_w // 4)
        self.centre_x = (self.width - self.arrow_w) // 2 - self.card_w
        self.centre_y = middle - self.card_h // 2
        self.mark_y = self.height - self.mark_h - air * 3 // 4
        self.row_y = self.mark_y - air // 2 - self.depth_h - self.card_h
        self.banner_y = (middle + self.card_h // 2 + self.row_y - self.banner_h + 1) // 2

    def row_x(self, place: int, places: int) -> int:
        return (self.width - (places - 1) * self.pitch - self.card_w) // 2 + place * self.pitch
