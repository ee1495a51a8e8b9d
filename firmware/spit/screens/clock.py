"""The time that is left for a ladder match's third star. It runs along the middle of the table."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.play import NEVER
from spit.play.stages import RACE, READY
from spit.screens.numbers import draw_round
from spit.screens.panel import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.screens.panel import Panel


class Clock:
    """Draws the time left, after the round. With no room for both, it takes the round's place in play."""

    def __init__(self, panel: Panel, referee: Referee) -> None:
        self._panel, self._referee = panel, referee
        self._cell = cell = panel.find(pictures.ROUND_COUNT)[HEIGHT]
        has_room = panel.layout.centre_h >= 19 * cell // 2
        self._shift = 5 * cell // 2 * has_room  # of each from the middle
        self.seconds = -1  # that it shows

    def show(self, x: int, now: int, drawn: bool) -> int:
        """Draws the time, and the round unless that is `drawn`. Returns when it will next look different."""
        referee, panel, cell = self._referee, self._panel, self._cell
        racing, dealt = referee.stage == RACE, referee.stage == READY
        if not drawn:
            self.seconds = -1
            if self._shift or dealt:
                draw_round(panel, referee.round, referee.terms.rounds, x, self._shift)
        left_ms = 1000 * referee.terms.par_seconds - referee.racing_ms - racing * (now - referee.stage_at)
        seconds, y = max(0, (left_ms + 999) // 1000), panel.layout.height // 2 - self._shift
        if seconds != self.seconds and (self._shift or not dealt):
            self.seconds = seconds
            panel.face(0)
            panel.draw(pictures.ROUND_STAR + (not seconds), x, y + 7 * cell // 4)
            panel.draw(pictures.ROUND_COUNT + seconds // 60, x, y + 3 * cell // 4)
            panel.draw(pictures.ROUND_COLON, x, y)
            panel.draw(pictures.ROUND_COUNT + seconds % 60 // 10, x, y - 3 * cell // 4)
            panel.draw(pictures.ROUND_COUNT + seconds % 10, x, y - 3 * cell // 4 - cell)
        return now + (left_ms - 1) % 1000 + 1 if racing and seconds else NEVER
