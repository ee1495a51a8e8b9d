"""Classic Spit: five piles, gaps filled from the others, and the seat that is out picks a centre pile."""

from spit.rules.race import SIDE, STOCK, Race


class Game(Race):
    row = (1, 2, 3, 4, 5)
    fills = out_picks = True

    def gap(self, seat: int) -> int:
        size, side = self.size, seat * SIDE
        gap, spare = -1, False
        for place in range(4, -1, -1):
            if not size[side + place]:
                gap = place
            elif size[side + place] > 1:
                spare = True
        return gap if spare else -1

    def _deal(self, side: int) -> None:
        self._shuffle(side + STOCK)
        Race._deal(self, side)
