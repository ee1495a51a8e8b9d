"""Where things go, worked out from the panel's size. Places are as the seat at the bottom sees them."""

from __future__ import annotations

from spit.catalogue.pictures import MOST_EDGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.boards import Board


class Layout:
    def __init__(self, board: Board, turn: int) -> None:
        self.width, self.height = board.glass[turn & 1], board.glass[1 - (turn & 1)]

        # Sizes. A board that is held both ways round has one set of art, which fits either.
        glass = getattr(board, "art_glass", board.glass)  # a browser's is larger than its art needs
        across, down = glass[board.upright & 1], glass[1 - (board.upright & 1)]
        if board.facing & 1:
            across = down = min(board.glass)
        self.across = across
        self.wide = wide = 2 * across >= 3 * down  # it has width to spare, and no height
        cap = min(across // 10, down * 10 // 69) if wide else min(across // 8, (2 * down + 30) // 19)
        self.cap = cap  # the height of a rank, which has room under it for the bar of a 6 or 9
        self.line = line = max(1, (cap + 5) // 15)  # the thinnest line that shows
        self.rim = line + 1
        self.rank_w = cap * 4 // 5 if wide else (cap * 4 + 9) // 10 * 2
        self.rank_h = cap + (cap + 1) // 7
        self.centre_w = 2 * (self.rank_w + (3 * line if wide else line))
        self.centre_h = 2 * (cap + line if wide else self.rank_h + 2 * line + line // 2)
        self.card_w = (cap * 7 // 5 if wide else min(across * 3 // 16, cap * 7 // 4)) & ~1
        self.banner_h = max(10, down // 17 if wide else self.card_w * 5 // 12)
        self.gift_x = 2 * self.banner_h  # from a banner's middle, to that of what is given
        self.mark_h = down // (30 if board.controls.has_cursor else 24)
        foot = self.mark_h + (0 if wide else 4 * line)  # under a card. A wide table has its edges beside it
        room = (down - self.centre_h) // 2 - self.banner_h - min(line, 2) - foot
        self.card_h = min(2 * cap, room)
        self.flyer_h = min(cap * 3 // 4, room - self.card_h + self.banner_h)
        self.logo_h = self.card_h * (6 if wide else 7) // 8

        # Places, from the middle of the table outwards. The lane lies between the centre and the row.
        self.pitch = self.width // 5 if wide else min(self.width // 5, self.card_w * 5 // 4)
        self.centre_x = self.width // 2 - self.centre_w - 3 * line - 1
        self.centre_y = (self.height - self.centre_h) // 2
        self.lane_y = self.centre_y + self.centre_h
        air = (self.height - self.lane_y - self.banner_h - self.card_h - foot) // 6
        self.mark_y = self.height - self.mark_h - air
        self.row_y = self.height - self.card_h - foot - air * 3 // 2
        self.banner_y = (self.lane_y + self.row_y - self.banner_h) // 2
        # A seat's picture is at the end of its lane. Failing that it is beside its stock, or in its place.
        self.face = cap if wide else cap + line + 3 & ~1
        self.face_x, self.face_y = 0, self.centre_y
        if not wide and self.row_y - self.lane_y >= self.face:
            self.face_y = self.lane_y + min(line, (self.row_y - self.lane_y - self.face) // 2)
        elif self.width > across or wide:
            self.face_x = cap * 3 // 4 + line if wide else self.face + 8 * (line - 1)
        else:
            self.face = min(self.face, self.centre_x - MOST_EDGES // 2 & ~1)  # clear of the thickest pile
        self._under_buttons = not board.controls.has_cursor

    def row_x(self, place: int, places: int = 5) -> int:
        """A place's left edge. A short row stays over its buttons if each pile has one, or is centred."""
        gaps = 4 if self._under_buttons else places - 1
        return (self.width - gaps * self.pitch - self.card_w) // 2 + place * self.pitch
