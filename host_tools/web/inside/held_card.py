"""A card that is being dragged, and which pile its finger means."""

from __future__ import annotations

from math import atan2

from host_tools.web.inside.boxes import holds, middle_of
from spit.play.referee import GRACE_MS
from spit.play.stages import RACE
from spit.rules.moves import seat_of
from spit.rules.race import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import TabletPanel
    from spit.games.race.referee import Referee
    from spit.scenes.table import TableScene
    from spit.screens.panel import Box

NOWHERE = -1
_REST_MS = 100  # for which a finger keeps still, to have put a card down and not flicked it
_WELL_AIMED = 0.25  # of the angle between the piles


def has_two_places(scene: TableScene, seat: int, place: int) -> bool:
    """Whether that card could go on either pile now."""
    if scene.match.controls.middle_place >= 0:  # it is Spoons
        return False
    referee: Referee = scene.referee  # type: ignore[assignment]
    pile = seat * SIDE + place
    is_free = referee.stage == RACE and scene.app.now() >= referee.seats[seat].free_at
    return is_free and referee.table.target(pile, 0) != referee.table.target(pile, 1)


class HeldCard:
    """A card that fits both piles, from when a finger lands on it until it has gone to one, or back."""

    def __init__(self, scene: TableScene, panel: TabletPanel, seat: int, place: int, x: int, y: int) -> None:
        self.seat, self.place = seat, place
        self.is_dropped = self.is_played = False
        self._panel = panel
        self._referee: Referee = scene.referee  # type: ignore[assignment]
        self._pile, self._table = seat * SIDE + place, self._referee.table
        self._card = self._table.top[self._pile]
        # Places are as its owner sees them. The finger is still at `_stop` while it keeps near there.
        self._landed = self._finger = self._stop = panel.on_glass(seat, (x, y, 0, 0))[:2]
        self._stopped_at, self._is_moving, self._strayed = 0, False, False

    def is_there(self) -> bool:
        return bool(self._referee.takes_cards()) and self._table.top[self._pile] == self._card

    def move(self, x: int, y: int, ms: int) -> None:
        layout = self._panel.layout
        x, y = self._finger = self._panel.on_glass(self.seat, (x, y, 0, 0))[:2]
        self._strayed |= self._landed[1] - y > layout.card_h // 2
        if abs(x - self._stop[0]) + abs(y - self._stop[1]) > layout.card_w // 6:
            self._stop, self._stopped_at = (x, y), ms
        self._is_moving = ms - self._stopped_at < _REST_MS

    def box(self) -> Box:
        """Where the card is on the glass. It stops at the piles' edge, so that it hides neither."""
        layout = self._panel.layout
        x, y, width, height = layout.card(self.place, self._table.places)
        across, up = self._gone()
        return self._panel.on_glass(self.seat, (x + across, y - min(up, layout.reach), width, height))

    def side(self) -> int:
        """The side of the pile that it would go to if it were let go now, or NOWHERE."""
        layout, (across, up), (x, y) = self._panel.layout, self._gone(), self._landed
        least = layout.card_w // 4
        if up < least and (self._strayed or -up > max(least, abs(across))):  # it has been put back
            return NOWHERE
        if up < least and abs(across) < least:  # a tap is for the nearer, unless only the other is left
            centre = self._table.target(self._pile, self.seat ^ (2 * x > layout.width))
            return max(0, centre) ^ self.seat
        piles = layout.pile(0), layout.pile(1)
        left, right = [atan2(to_x - x, y - to_y) for to_x, to_y in map(middle_of, piles)]
        share = (atan2(across, up) - left) / (right - left)  # of the angle from one pile to the other
        for side, pile in enumerate(piles):
            if holds(pile, *self._finger):  # a flick may be crossing its corner, on the way to the other
                return side ^ (self._is_moving and abs(share - 1 + side) < _WELL_AIMED)
        return int(share > 0.5)

    def aim(self) -> Box | None:
        side = self.side()
        return self._panel.on_glass(self.seat, self._panel.layout.pile(side)) if self._fits(side) else None

    def send(self, ms: int) -> None:
        """Plays the card, or else it has lost a race. It fitted when picked up, so it is never wrong."""
        referee, side, journal = self._referee, self.side(), self._referee.journal
        if self._fits(side):
            moves = journal.count
            referee.touch(self.seat, self.place, side ^ self.seat, ms)
            self.is_played = journal.count > moves
        else:
            winner = seat_of(journal.move(journal.count - 1))
            referee.race_lost(self.seat, self.place, winner, ms, max(referee.moved_at, ms - GRACE_MS))

    def _gone(self) -> tuple[int, int]:
        """How far across, and how far up."""
        return self._finger[0] - self._landed[0], self._landed[1] - self._finger[1]

    def _fits(self, side: int) -> bool:
        return side != NOWHERE and self._table.target(self._pile, side ^ self.seat) == side ^ self.seat
