"""Four-pile Spit: no fills, no shuffling between rounds, and playing your very last card wins."""

from spit.rules.race import Race


class Game(Race):
    places = 4
    row = (4, 3, 2, 1)

    def _row_emptied(self, seat: int) -> None:
        if self.score(seat):
            self._end_round(seat)
        else:
            self.out = seat
            self._finish(seat)
