"""A pile's place on the panel. Each remembers what it shows, and draws only what has changed."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.catalogue.pictures import BARE, BLANK, EMPTY, FACE_DOWN, PLAIN
from spit.rules.cards import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel, Spot

UNKNOWN = const(255)
_NO_FACE = const(254)  # in place of a suit, while a new card has only its rank drawn
# Each card's picture. Diamonds and hearts are red.
RANK_PICTURE = bytes([card // 4 + 13 * (0 < card % 4 < 3) for card in range(NO_CARD)] + [pictures.NO_RANK])


def rank_pictures(numbers: bool) -> bytes:
    """Each card's rank picture. With `numbers`, the ace, jack, queen and king are 1, 11, 12 and 13."""
    if not numbers:
        return RANK_PICTURE
    ranks = bytearray(RANK_PICTURE)
    for at, rank in enumerate((0, 10, 11, 12)):
        for suit in range(4):
            ranks[4 * rank + suit] = pictures.AS_NUMBER + at + 4 * (0 < suit < 3)
    return bytes(ranks)


class Place:
    """A place in a seat's row. `x` is as that seat sees it."""

    _far_ranks = b""  # those of a second reader who sees other ranks, and where
    _far_spots: tuple[Spot, ...] = ()

    def __init__(self, panel: Panel, seat: int, x: int, ranks: bytes) -> None:
        self.panel, self.x, self._ranks = panel, x, ranks
        self.spot = seat, x, panel.layout.row_y  # of its card
        self._spots = self._rank_spots()
        self.forget()

    def forget(self) -> None:
        """Forgets what it shows, after felt has been drawn over it."""
        self.look, self.rim = BARE, PLAIN  # as they are wanted. A BLANK place shows its card's face
        self._laid, self._rim, self._under = BARE, PLAIN, 0
        self._rank = self._suit = UNKNOWN

    def turn_up(self, card: int) -> bool:
        """Gets ready for `show_rank`. Returns True if the caller has to draw a blank card here first."""
        wanting = self.look == BLANK and self._laid != BLANK and card != NO_CARD
        if wanting:
            self._laid, self._rim = BLANK, PLAIN
            self._rank = self._suit = UNKNOWN
        return wanting

    def show_rank(self, card: int) -> None:
        """Draws the rank, which is all that it takes to read the card. This is the path of a press."""
        if self._laid != BLANK or self.look != BLANK:
            self._lay(card)
            if self._laid != BLANK:
                return
        rank = self._ranks[card]
        if rank != self._rank:
            self._rank = rank
            self.panel.stamp(rank, self._spots)
            if self._far_ranks:
                self.panel.stamp(self._far_ranks[card], self._far_spots)

    def finish(self, card: int, size: int) -> bool:
        """Draws one more thing that follows `show_rank`, and returns True once there is nothing left."""
        if card == NO_CARD and self._laid == BLANK:
            self._lay(card)
        elif self._suit == _NO_FACE:
            self._suit = UNKNOWN
            self._draw(pictures.ROW_CARD + BLANK)
        elif self._laid == BLANK and card & 3 != self._suit:
            self._suit = card & 3
            self._draw_suit(card & 3)
        elif self._laid == BLANK and self.rim != self._rim:
            self._rim = self.rim
            self._draw_rim(self.rim)
        else:
            return self._show_depth(size - 1 if size else 0)
        return False

    def _lay(self, card: int) -> None:
        look = EMPTY if card == NO_CARD and self.look != BARE else self.look
        if look != self._laid:
            self._laid, self._rim = look, PLAIN
            self._rank = self._suit = UNKNOWN
            self._draw_card(look)

    def _rank_spots(self) -> tuple[Spot, ...]:
        layout = self.panel.layout
        x = self.x + (layout.card_w - layout.rank_w) // 2
        return ((self.spot[0], x, layout.row_y + 2 * layout.line),)

    def _draw(self, picture: int) -> None:
        seat, x, y = self.spot
        self.panel.face(seat)
        self.panel.draw(picture, x, y)

    def _draw_card(self, look: int) -> None:
        if look == BLANK:
            self._suit = _NO_FACE
        else:
            self._draw(pictures.ROW_CARD + look)

    def _draw_suit(self, suit: int) -> None:
        self._draw(pictures.ROW_SUIT + suit)

    def _draw_rim(self, rim: int) -> None:
        self._draw(pictures.ROW_RIM + rim)

    def _show_depth(self, under: int) -> bool:
        under = min(under, pictures.DEPTHS - 1) if self._laid == BLANK or self._laid == FACE_DOWN else 0
        if under != self._under:
            self._under = under
            self._draw(pictures.DEPTH + under)
        return True
