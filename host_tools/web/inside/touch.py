"""Says which button a tap stands for, from what the screens have put under it."""

from __future__ import annotations

from spit.play.roles import LEFT, RIGHT
from spit.play.stages import PAUSED, READY
from spit.screens.panel import Panel
from spit.screens.sheets import KEYCAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.app import App
    from spit.play.referee import Referee
    from spit.screens.layout import Layout

NOTHING = -1
_ANY = 2  # the role for "press a button": the middle pile's


class WatchedPanel(Panel):
    """Remembers where buttons' caps are on show. A cap and the words beside it can be tapped."""

    caps: tuple[tuple[int, int, int, int], ...] = ()  # each one's seat, frame, x and y
    facing = 0

    def face(self, seat: int) -> None:
        self.facing = seat
        Panel.face(self, seat)

    def draw(self, picture: int, x: int, y: int) -> None:
        if picture >= KEYCAP:
            drawn = [(seat, picture - KEYCAP, x, y) for seat in self._seats()]
            self.caps = tuple([cap for cap in self.caps if cap not in drawn] + drawn)
        Panel.draw(self, picture, x, y)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        kept = []
        for cap in self.caps:
            across, down = seen_by(self.layout, cap[0] not in self._seats(), cap[2], cap[3])
            if not (x <= across < x + width and y <= down < y + height):
                kept.append(cap)
        self.caps = tuple(kept)
        Panel.fill(self, x, y, width, height, colour)

    def _seats(self) -> tuple[int, ...]:
        return (0, 1) if self.both_ends else (self.facing,)


def seen_by(layout: Layout, far: int, x: int, y: int) -> tuple[int, int]:
    return (layout.width - 1 - x, layout.height - 1 - y) if far else (x, y)


def key_at(app: App, x: int, y: int, least: int, down: list[int]) -> int:
    """The key for a point of the glass, or NOTHING. A target is `least` pixels or more. `down` are held."""
    scene: Any = app.scene
    layout, seating = app.panel.layout, app.seating
    x, y = seen_by(layout, seating.turn, x, y)
    seat = int(y < layout.height // 2)
    if app.device.display.brightness != app.brightness:  # it is dozing
        return 0
    if hasattr(scene, "_places"):
        return _nearest([abs(x - left) + abs(y - top) for left, top in scene._places])
    if hasattr(scene, "referee"):
        seat, role = _at_the_table(app, scene.referee, seat, x, y)
        if scene.referee.stage == PAUSED and seating.keys_for(seat, role)[0] in down:
            role += 1  # so that any two fingers are two buttons, to quit
    else:
        ends = getattr(scene, "seats", None) or [app.panel.facing]  # type: ignore[attr-defined]
        seat = seat if seat in ends else ends[0]
        x, y = seen_by(layout, seat, x, y)
        role = _in_a_list(scene, x, y) if hasattr(scene, "rows") else _ANY
        if role == NOTHING or not hasattr(scene, "rows"):
            role = _on_a_cap(app, seat, x, y, least, role)
    return NOTHING if role == NOTHING else seating.keys_for(seat, role)[0]


def _at_the_table(app: App, referee: Referee, seat: int, x: int, y: int) -> tuple[int, int]:
    """A tap belongs to the end that it is nearer, unless only the other end could have meant it."""
    layout, table = app.panel.layout, referee.table
    people = [end for end in (0, 1) if not referee.seats[end].level] or [0, 1]
    if referee.is_choosing() and len(people) > 1:
        people = [end for end in people if table.may_take(end)]  # type: ignore[attr-defined]
    seat = seat if seat in people else people[0]
    x, y = seen_by(layout, seat, x, y)
    if referee.stage in (READY, PAUSED) or referee.unattended:
        return seat, _ANY
    border = (layout.lane_y + layout.row_y) // 2
    if y >= border:
        offsets = [abs(layout.row_x(place) + layout.card_w // 2 - x) for place in range(5)]
        return seat, _nearest(offsets)
    reach = max(3 * layout.centre_w // 2, 3 * layout.pitch // 2)
    if y >= layout.height - border and abs(x - layout.width // 2) < reach:
        return seat, LEFT if x < layout.width // 2 else RIGHT
    return seat, NOTHING


def _in_a_list(menu: Any, x: int, y: int) -> int:  # noqa: ANN401
    top, pitch = menu.view.box(0)[1], menu.view.box(1)[1] - menu.view.box(0)[1]
    row = (y - top) // pitch
    if not 0 <= row < len(menu.rows):
        return NOTHING
    menu.row = row
    return RIGHT


def _on_a_cap(app: App, seat: int, x: int, y: int, least: int, otherwise: int) -> int:
    panel, seating = app.panel, app.seating
    width, height = panel.find(KEYCAP)[3:5]
    words_w, reach = 2 * panel.layout.card_w, max(height * 5 // 4, least) // 2
    roles = {seating.keycap(seat, role): role for role in seating.scheme.intents}
    under = [
        (abs(y - top - height // 2) // reach, x < left, abs(x - left), roles[frame])
        for end, frame, left, top in panel.caps  # type: ignore[attr-defined]
        if end == seat and left - width // 2 <= x < left + width + words_w and frame in roles
    ]
    return min(under)[-1] if under and not min(under)[0] else otherwise


def _nearest(distances: list[int]) -> int:
    return distances.index(min(distances))
