"""Says which button a tap stands for, from what the screens have put under it."""

from __future__ import annotations

from host_tools.web.inside.panel import NOTHING, seen_by
from spit.boards import ARROWS
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.stages import PAUSED, READY
from spit.screens.sheets import KEYCAP, OPPONENT, PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.app import App
    from spit.play.referee import Referee

_WAKE = 0  # any key would do
_ANY = 2  # the role for "press a button": the middle pile's


def key_at(app: App, x: int, y: int, least: int, down: list[int]) -> int:
    """The key for a point of the glass, or NOTHING. A target is `least` pixels or more. `down` are held."""
    scene: Any = app.scene
    panel: Any = app.panel
    layout, seating = panel.layout, app.seating
    x, y = seen_by(layout, seating.turn, x, y)
    seat = int(y < layout.height // 2)
    dozing, testing_buttons = app.device.display.brightness != app.brightness, hasattr(scene, "lamps")
    if dozing:
        return _WAKE
    if testing_buttons:
        return _nearest([abs(x - left) + abs(y - top) for left, top in scene.lamps])
    if hasattr(scene, "referee"):
        seat, role = _at_the_table(app, scene.referee, seat, x, y)
        if panel.picture_at(seat, x, y, least) in _pause_caps(app):
            role = PAUSE  # the lesson is pointing at it
        elif scene.referee.stage == PAUSED:
            role = _in_a_pause(scene, seat, *seen_by(layout, seat, x, y))
    else:
        ends = getattr(scene, "seats", None) or [panel.facing]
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


def _in_a_pause(scene: Any, seat: int, x: int, y: int) -> int:  # noqa: ANN401
    pause = scene.match.controls.paused
    for choice in range(pause.first(seat), pause.last(seat) + 1) if seat in scene._pause_views else ():
        left, top, width, height = scene._pause_views[seat].box(choice)
        if left <= x < left + width and top <= y < top + height:
            pause.pointed_at[seat] = choice
            return RIGHT
    return NOTHING


def _away_from_the_table(app: App, seat: int, x: int, y: int, least: int) -> int:
    """A row or a player's picture is chosen by moving the scene's own cursor, and then pressing."""
    scene: Any = app.scene
    panel: Any = app.panel
    in_a_menu, picking_players = hasattr(scene, "rows"), hasattr(scene, "chosen")
    if in_a_menu:
        top = scene.view.box(0)[1]
        row = (y - top) // (scene.view.box(1)[1] - top)
        if 0 <= row < len(scene.rows):
            scene.row = row
            return RIGHT
    picture = panel.picture_at(seat, x, y, least)
    if picking_players and PLAYER <= picture < OPPONENT:
        scene.chosen[seat] = picture - PLAYER - 1  # one short, since the press moves it on
        return LEFT
    picture = panel.picture_at(seat, x, y, least, 2 * panel.layout.card_w)
    for role in LEFT, RIGHT:
        if picture == KEYCAP + app.seating.keycap(seat, role):
            return role
    return NOTHING if in_a_menu else _ANY


def _pause_caps(app: App) -> list[int]:
    return [KEYCAP + len(ARROWS) + key for key, role in enumerate(app.seating.roles) if role == PAUSE]


def _nearest(distances: list[int]) -> int:
    return distances.index(min(distances))
