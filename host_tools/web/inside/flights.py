"""Cards in the air. page/sprites.js moves them."""

from __future__ import annotations

import json

import browser  # type: ignore[import-not-found]

from spit.rules.moves import MOVE, PASS, PLAY, kind_of, number_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import TabletPanel
    from spit.scenes.table import TableScene
    from spit.screens.panel import Box

_LATEST = 6  # of a frame's moves, which are all that are worth flying


class Flights:
    """Flies each card that has moved, before the picture that it is copied from is drawn over."""

    def __init__(self, scene: TableScene, panel: TabletPanel) -> None:
        self._panel, self._referee, self._flown = panel, scene.referee, scene.referee.journal.count
        self._ends = 1 if scene.doing() == "lesson" else 2
        self.dropped: dict[tuple[int, int], Box] = {}  # by seat and place, where a finger let go of a card

    def follow(self) -> None:
        journal = self._referee.journal
        for number in range(max(self._flown, journal.count - _LATEST), journal.count):
            self._take_off(journal.move(number))
        self._flown = journal.count
        self.dropped.clear()

    def _take_off(self, move: int) -> None:
        panel, layout, table = self._panel, self._panel.layout, self._referee.table
        kind, seat, place = kind_of(move), seat_of(move), number_of(move, 0)
        if kind not in (PLAY, MOVE, PASS) or seat >= self._ends or panel.calm:
            return
        row = [layout.card(at, table.places) for at in range(table.places)]
        if kind == PASS:  # to the seat on one's left
            way = [(layout.row_x(0), layout.centre_y, layout.card_w, layout.centre_h)]
        else:
            way = [layout.pile(number_of(move, 1) ^ seat)] if kind == PLAY else [row[number_of(move, 1)]]
        if kind == MOVE:  # by way of the lane
            x = (row[place][0] + way[0][0]) // 2
            way.insert(0, (x, layout.row_y - layout.card_h * 2 // 3, layout.card_w, layout.card_h))
        source, *way = [panel.on_glass(seat, box) for box in [row[place]] + way]
        browser.fly(json.dumps([source, self.dropped.get((seat, place), source)] + way))
