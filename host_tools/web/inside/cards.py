"""Cards in the hand and in the air. page/sprites.js moves them, over the glass."""

from __future__ import annotations

import json

import page  # type: ignore[import-not-found]

from host_tools.web.inside.boxes import grown, holds, joined
from spit.games.race.controls import Controls
from spit.play.stages import RACE
from spit.rules.moves import MOVE, PASS, PLAY, kind_of, number_of, seat_of
from spit.rules.race import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import PagePanel
    from spit.scenes.table import TableScene
    from spit.screens.panel import Box

NOWHERE = -1
_LATEST = 6  # of a frame's moves, which are all that are worth flying


def has_two_places(scene: TableScene, seat: int, place: int, ms: int) -> bool:
    """Whether that card could go on either pile now."""
    controls = scene.match.controls
    if not isinstance(controls, Controls):
        return False
    referee, pile = controls.referee, seat * SIDE + place
    is_free = referee.stage == RACE and ms >= referee.seats[seat].free_at
    return is_free and referee.table.target(pile, 0) != referee.table.target(pile, 1)


class Held:
    """A card that fits both piles, from when a finger lands on it until that lifts."""

    def __init__(self, scene: TableScene, panel: PagePanel, seat: int, place: int, x: int, y: int) -> None:
        assert isinstance(scene.match.controls, Controls)
        self.seat, self.place = seat, place
        self._panel, self._controls = panel, scene.match.controls
        self._pile, self._table = seat * SIDE + place, self._controls.referee.table
        self._card, self._landed = self._table.top[self._pile], (x, y)
        self._home = panel.layout.card(place, self._table.places)
        self._across = self._up = 0  # how far it has gone, as its owner sees it
        self._strayed = False

    def is_there(self) -> bool:
        return self._controls.referee.stage == RACE and self._table.top[self._pile] == self._card

    def move(self, x: int, y: int) -> None:
        way = -1 if self._panel.is_far(self.seat) else 1
        self._across, self._up = way * (x - self._landed[0]), way * (self._landed[1] - y)
        self._strayed |= self._up > self._panel.layout.card_h // 2

    def box(self) -> Box:
        """On the glass."""
        x, y, width, height = self._home
        return self._panel.on_glass(self.seat, (x + self._across, y - self._up, width, height))

    def side(self) -> int:
        """Of the pile that it would go on if it were let go now, or NOWHERE."""
        layout, across, up = self._panel.layout, self._across, self._up
        least = layout.card_w // 4
        if up < least and self._strayed:  # it has been put back
            return NOWHERE
        if up < least and abs(across) < least:
            centre = self._table.target(self._pile, self.seat)
            return centre ^ self.seat if centre >= 0 else NOWHERE
        x, y, _, _ = self._panel.on_glass(self.seat, self._landed + (0, 0))
        on_a_pile = any(holds(grown(layout.pile(at), least, least), x + across, y - up) for at in (0, 1))
        if up >= least and y - up > layout.lane_y and not on_a_pile:  # a flick carries on to the middle
            across = across * (y - layout.height // 2) // up
        side = int(x + across > layout.width // 2 if up >= least else across > 0)
        return side if self._table.target(self._pile, side ^ self.seat) == side ^ self.seat else NOWHERE

    def aim(self) -> Box | None:
        side = self.side()
        return None if side == NOWHERE else self._panel.on_glass(self.seat, self._panel.layout.pile(side))

    def let_go(self) -> bool:
        """Whether its button should be pressed."""
        side = self.side()
        self._controls.aimed_right |= (side == 1) << self._pile
        return side != NOWHERE


class Flights:
    """The page copies each card that has moved from the picture that is still on show."""

    def __init__(self, scene: TableScene, panel: PagePanel) -> None:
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
        """It passes under every card on show, so it hides none."""
        panel, layout, table = self._panel, self._panel.layout, self._referee.table
        kind, seat, place = kind_of(move), seat_of(move), number_of(move, 0)
        if kind not in (PLAY, MOVE, PASS) or seat >= self._ends or panel.calm:
            return
        row = [layout.card(at, table.places) for at in range(table.places)]
        over = [box for at, box in enumerate(row) if table.size[seat * table.stride + at]]
        if kind == PASS:  # to the seat on one's left, past the spoons
            side, left, right = [
                (layout.row_x(at), layout.centre_y, layout.card_w, layout.centre_h) for at in (0, 1, 3)
            ]
            way = [side]
            over.append(joined(left, right))
        else:
            way = [layout.pile(number_of(move, 1) ^ seat)] if kind == PLAY else [row[number_of(move, 1)]]
            over += [layout.pile(0), layout.pile(1)]
        if kind == MOVE:  # by way of the lane
            x = (row[place][0] + way[0][0]) // 2
            way.insert(0, (x, layout.row_y - layout.card_h * 2 // 3, layout.card_w, layout.card_h))
        source, way, over = [
            [panel.on_glass(seat, box) for box in each] for each in ([row[place]], way, over)
        ]
        page.fly(json.dumps([source[0], [self.dropped.get((seat, place), source[0])] + way, over]))
