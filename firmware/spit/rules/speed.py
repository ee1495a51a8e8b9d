"""Speed: a hand of five, a draw pile, and one round that settles the match."""

from __future__ import annotations

from micropython import const

from spit.rules.cards import NO_CARD, RANK_OF
from spit.rules.race import CENTRE, DRAW_PILE, SIDE, STOCK, Race

_DRAW_CARDS = const(15)


class Game(Race):
    row = (1, 1, 1, 1, 1)

    def score(self, seat: int) -> int:
        return self.to_clear(seat)

    def position(self) -> list[tuple[str, range]]:
        draws = [("a.draw", range(DRAW_PILE, SIDE)), ("b.draw", range(SIDE + DRAW_PILE, CENTRE))]
        return Race.position(self) + draws

    def gap(self, seat: int) -> int:
        side = seat * SIDE
        if self.size[side + DRAW_PILE]:
            for place in range(5):
                if not self.size[side + place]:
                    return place
        return -1

    def _deal(self, side: int) -> None:
        Race._deal(self, side)
        # Turned over twice, by way of the empty centre, the cards keep their order.
        for _ in range(_DRAW_CARDS):
            self._move_top(side + STOCK, CENTRE)
        for _ in range(_DRAW_CARDS):
            self._move_top(CENTRE, side + DRAW_PILE)

    def _draw(self, seat: int) -> bool:
        gap = self.gap(seat)
        if gap >= 0:
            self._move_top(seat * SIDE + DRAW_PILE, seat * SIDE + gap)
        return gap >= 0

    def _give(self, side: int, other: int) -> bool:
        if not self.size[side + DRAW_PILE] or self.score(side // SIDE) < 2:
            return False
        self._move_top(side + DRAW_PILE, other + DRAW_PILE)
        return True

    def _row_emptied(self, seat: int) -> None:
        if not self.score(seat):
            self.out = seat
            self._finish(seat)

    def _jam(self) -> None:
        if not self._worth_reshuffling():
            self.out = self.leader()
            self._finish(self.out)
            return
        for seat in range(2):
            self._shuffle(CENTRE + seat)
            self._move_pile(CENTRE + seat, seat * SIDE + STOCK)
        self._turn_up()

    def _worth_reshuffling(self) -> bool:
        wanted = held = 0
        for seat in range(2):
            card = self.top[CENTRE + seat]
            while card != NO_CARD:
                wanted |= self.follows[card]
                card = self.under(card)
            for place in range(5):
                held |= 1 << RANK_OF[self.top[seat * SIDE + place]]
        return bool(wanted & held)
