"""A centre pile's place on the panel. It reads from both ends, and spreads as it thickens."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.catalogue.pictures import EDGE_GROUP, EMPTY, FACE_DOWN, MOST_EDGES, SEAT_RIM
from spit.screens.places import Place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel, Spot


class Centre(Place):
    """A centre pile's place. Its `seat` is the one that has it on the left."""

    def __init__(self, panel: Panel, seat: int, ranks: list[bytes]) -> None:
        """`ranks` has each end's pictures."""
        self.seat = seat
        Place.__init__(self, panel, seat, panel.layout.centre_x, ranks[0])
        self._corners = [(end, self.left_for(end), panel.layout.centre_y) for end in range(2)]
        if ranks[1] != ranks[0]:
            self._far_ranks, self._far_spots, self._spots = ranks[1], self._spots[1:], self._spots[:1]

    def uncover(self) -> None:
        """Forgets its card, which has been drawn over. The edges beside it are still there."""
        under = self._under
        self.forget()
        self._under = under

    def left_for(self, seat: int) -> int:
        layout = self.panel.layout
        return self.x if seat == self.seat else layout.width - self.x - layout.centre_w

    def draw_for(self, seat: int, picture: int) -> None:
        panel = self.panel
        panel.face(seat)
        panel.draw(picture, self.left_for(seat), panel.layout.centre_y)

    def _rank_spots(self) -> tuple[Spot, ...]:
        panel, inset = self.panel, 2 * self.panel.layout.line
        y = panel.layout.lane_y - panel.layout.rank_h - inset
        return tuple([(seat, self.left_for(seat) + inset, y) for seat in range(2)])

    def _draw_card(self, look: int) -> None:
        self.draw_for(self.seat, pictures.CENTRE_CARD + min(look, EMPTY))
        if look == FACE_DOWN:
            layout = self.panel.layout
            x = self.x + (layout.centre_w - layout.card_w) // 2
            self.panel.draw(pictures.ROW_CARD + FACE_DOWN, x, (layout.height - layout.card_h) // 2)

    def _draw_suit(self, suit: int) -> None:
        self.panel.stamp(pictures.CENTRE_SUIT + suit, self._corners)

    def _draw_rim(self, rim: int) -> None:
        self.draw_for(max(0, rim - SEAT_RIM), pictures.CENTRE_RIM + rim)

    def _show_depth(self, under: int) -> bool:
        under = min(under, MOST_EDGES)
        if under != self._under:
            next_group = self._under // EDGE_GROUP * EDGE_GROUP + EDGE_GROUP
            self._under = min(under, next_group) if under > self._under else 0
            self.draw_for(self.seat, pictures.EDGES + self._under)
        return under == self._under
