"""Says which button a tap stands for, from what the screens have put under it."""

from __future__ import annotations

from spit.boards import ARROWS
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.stages import PAUSED, READY
from spit.screens.panel import Panel
from spit.screens.sheets import KEYCAP, OPPONENT, PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.app import App
    from spit.play.referee import Referee
    from spit.screens.layout import Layout

NOTHING = -1
_ANY = 2  # the role for "press a button": the middle pile's


class WatchedPanel(Panel):
    """Remembers where buttons' caps and players' pictures are on show, since those can be tapped."""

    shown: tuple[tuple[int, int, int, int], ...] = ()  # each one's seat, x, y and picture
    facing = 0

    def face(self, seat: int) -> None:
        self.facing = seat
        Panel.face(self, seat)

    def draw(self, picture: int, x: int, y: int) -> None:
        if picture >= KEYCAP or PLAYER <= picture < OPPONENT:
            places = [(seat, x, y) for seat in self._seats()]
            kept = [each for each in self.shown if each[:3] not in places]
            self.shown = tuple(kept + [(seat, x, y, picture) for seat in self._seats()])
        Panel.draw(self, picture, x, y)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        kept = []
        for each in self.shown:
            across, down = seen_by(self.layout, each[0] not in self._seats(), each[1], each[2])
            if not (x <= across < x + width and y <= down < y + height):
                kept.append(each)
        self.shown = tuple(kept)
        Panel.fill(self, x, y, width, height, colour)

    def picture_at(self, seat: int, x: int, y: int, least: int, words_w: int = 0) -> int:
        """Or NOTHING. With `words_w`, the words on a picture's right count as part of it."""
        under = []
        for end, left, top, picture in self.shown:
            across, down, width, height = self.find(picture)[1:5]
            right, off = x - left - across - width // 2, abs(y - top - down - height // 2)
            reach = max(width, least) // 2
            if end == seat and -reach <= right <= reach + words_w and off <= max(height * 5 // 4, least) // 2:
                under.append((abs(right), picture))
        return min(under)[1] if under else NOTHING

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
    if hasattr(scene, "lamps"):
        return _nearest([abs(x - left) + abs(y - top) for left, top in scene.lamps])
    if hasattr(scene, "referee"):
        seat, role = _at_the_table(app, scene.referee, seat, x, y)
        if app.panel.picture_at(seat, x, y, least) in _pause_caps(app):  # type: ignore[attr-defined]
            role = PAUSE  # the lesson is pointing at it
        elif scene.referee.stage == PAUSED and seating.keys_for(seat, role)[0] in down:
            role += 1  # so that any two fingers are two buttons, to quit
    else:
        ends = getattr(scene, "seats", None) or [app.panel.facing]  # type: ignore[attr-defined]
        seat = seat if seat in ends else ends[0]
        x, y = seen_by(layout, seat, x, y)
        role = _away_from_the_table(app, seat, x, y, least)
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


def _away_from_the_table(app: App, seat: int, x: int, y: int, least: int) -> int:
    """A row or a player's picture is chosen by moving the scene's own cursor, and then pressing."""
    scene: Any = app.scene
    panel: Any = app.panel
    if hasattr(scene, "rows"):
        top = scene.view.box(0)[1]
        row = (y - top) // (scene.view.box(1)[1] - top)
        if 0 <= row < len(scene.rows):
            scene.row = row
            return RIGHT
    picture = panel.picture_at(seat, x, y, least)
    if hasattr(scene, "chosen") and PLAYER <= picture < OPPONENT:
        scene.chosen[seat] = picture - PLAYER - 1
        return LEFT
    picture = panel.picture_at(seat, x, y, least, 2 * panel.layout.card_w)
    for role in LEFT, RIGHT:
        if picture == KEYCAP + app.seating.keycap(seat, role):
            return role
    return NOTHING if hasattr(scene, "rows") else _ANY


def _pause_caps(app: App) -> list[int]:
    return [KEYCAP + len(ARROWS) + key for key, role in enumerate(app.seating.roles) if role == PAUSE]


def _nearest(distances: list[int]) -> int:
    return distances.index(min(distances))
