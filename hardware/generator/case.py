"""The printed parts. Nothing in them leans out by more than 45 degrees as it is printed.

The keys are printed, because bought caps would not reach the panel's glass and a child could pull them off.
The door lies between the feet, since a recess would need supports.
"""

from math import cos, pi, sin

from build123d import (
    Axis,
    Circle,
    Face,
    Plane,
    Polygon,
    Pos,
    Rectangle,
    RectangleRounded,
    RegularPolygon,
    Shape,
    Wire,
    chamfer,
    extrude,
    fillet,
    loft,
)
from shapely import LineString, Point, get_parts, union_all

from hardware.generator import design
from hardware.generator.design import (
    BOOTSEL,
    CASE_SCREWS,
    DOOR_SCREWS,
    HOLDER,
    HOLDER_SIZE,
    PIEZO,
    POWER,
    RESET,
)
from hardware.generator.solids import block, funnel, place, rod
from host_tools.art.lettering import skeleton
from host_tools.languages.catalogue import SEAT_NAMES
from spit.boards import Board, Button
from spit.play.roles import LEFT, RIGHT

MIDDLE = (0, 0)
WALL, GAP = 2.2, 0.3
INSIDE = (design.BOARD_SIZE[0] + 2 * GAP, design.BOARD_SIZE[1] + 2 * GAP)
OUTSIDE = (INSIDE[0] + 2 * WALL, INSIDE[1] + 2 * WALL)

# Heights. The two halves meet level with the circuit board's underside.
TOP, CEILING, GLASS, PICTURE = 19.3, 17.3, 16.9, 15.1  # the picture lies under the touch glass
PLUNGER, SEAM, USB, FLOOR, BOTTOM = 7.3, -design.BOARD_THICKNESS, -6.4, -18.0, -20.2
DOOR_MM, FOOT_MM, FOOT_WIDTH = 2.4, 3.5, 12.7

KEY_MM, KEY_PLAY, KEY_PROUD, FLANGE_MM = 11.8, 0.3, 2.5, 1.5
WINDOW_MARGIN = 2.2
INSERT_HOLE, SCREW_HOLE, SCREW_HEAD = 4.0, 3.4, 6.4
SCREW_SEAT = -5.4
FEET: list[design.Point] = [(x, y) for x in (-54, 54) for y in (-41, 41)]
ENGRAVED = 0.6


def picture_size(board: Board) -> design.Point:
    return board.glass[1] * board.pixel_mm, board.glass[0] * board.pixel_mm


def _grown(size: design.Point, by: float) -> design.Point:
    return size[0] + 2 * by, size[1] + 2 * by


def _shell(outer: float, inner: float) -> Shape:
    """A tray. Its edge starts from the bed at 45 degrees, and curves into the wall."""
    corner = design.BOARD_CORNER + GAP
    body = block(MIDDLE, OUTSIDE, (SEAM, outer), corner + WALL)
    face, rim = (-1, 0) if outer > SEAM else (0, -1)
    body = chamfer(body.edges().group_by(Axis.Z)[face], 2.2)
    shoulder = outer + (-2.2 if outer > SEAM else 2.2)
    body = fillet(body.edges().filter_by_position(Axis.Z, shoulder - 0.01, shoulder + 0.01), 5)
    body = chamfer(body.edges().group_by(Axis.Z)[rim], 0.5)
    return body - block(MIDDLE, INSIDE, (SEAM, inner), corner)


def _posts(heights: tuple[float, float], diameter: float) -> list[Shape]:
    """One at each of the case's screws, joined to the wall."""
    reach = INSIDE[0] / 2 + 0.5 - abs(CASE_SCREWS[0][0])
    webs = [block((x + reach / 2 * x / abs(x), y), (reach, diameter), heights) for x, y in CASE_SCREWS]
    return [rod(at, diameter, heights) for at in CASE_SCREWS] + webs


def _words(text: str, height: float, plane: Plane) -> list[Shape]:
    """Grooves in the game's own lettering, centred on a plane whose z points out of the case."""
    strokes, x = [], 0.0
    for char in text:
        paths = [[(x + a, b - 5) for a, b in path] for path in skeleton(char)]
        strokes += [LineString(path) if len(path) > 1 else Point(path[0]) for path in paths]
        x = max(a for path in paths for a, _ in path) + 3
    grooves = []
    for letter in get_parts(union_all(strokes).buffer(0.85, quad_segs=3).simplify(0.09)):
        outer, *inner = (
            Wire.make_polygon(
                [((a - x / 2 + 1.5) * height / 10, b * height / 10) for a, b in ring.coords[1:]]
            )
            for ring in (letter.exterior, *letter.interiors)
        )
        grooves.append(plane * extrude(Face(outer, inner), ENGRAVED, dir=(0, 0, -1)))
    return grooves


def lid(board: Board) -> Shape:
    places, hole = [(button.x, button.y) for button in board.buttons], KEY_MM + 2 * KEY_PLAY
    sleeves = (PLUNGER + FLANGE_MM + 0.4, CEILING)
    body = _shell(TOP, CEILING) + _posts((0, CEILING), 8)
    body += [block(at, (hole + 3, hole + 3), sleeves) for at in places]
    window = _grown(picture_size(board), WINDOW_MARGIN)
    bevel = [Pos(0, 0, CEILING + up) * RectangleRounded(*_grown(window, up), 1 + up) for up in (0, 2)]
    cuts = [loft(bevel), *(block(at, (hole, hole), (0, TOP), 2.5 + KEY_PLAY) for at in places)]
    cuts += [rod(at, INSERT_HOLE, (0, 9)) for at in CASE_SCREWS]
    (x, y), wall = design.LAMP, OUTSIDE[1] / 2
    cuts += [rod((x, y), 3.6, (CEILING, TOP)), *_words("On", 3.2, Plane((x - 6.4, -y, TOP)))]
    for name, side in zip(SEAT_NAMES, (1, -1), strict=True):  # each is upright for its own player
        cuts += _words("Spit", 5.2, Plane((side * 51, 0, TOP), (side, 0, 0), (0, 0, 1)))
        cuts += _words(name, 3.4, Plane((side * -50.5, side * -24, TOP), (side, 0, 0), (0, 0, 1)))
        cuts += _words(name, 7, Plane((0, -side * wall, 8), (side, 0, 0), (0, -side, 0)))
    return body - cuts


def mark(role: int) -> Shape:
    """The hollow in a key, in the shape that the screen has for it."""
    points = [(cos(n * pi / 5) * r, sin(n * pi / 5) * r) for n, r in enumerate((3.4, 1.45) * 5)]
    triangle, star = RegularPolygon(3.3, 3, rotation=90), Polygon(*points, align=None).rotate(Axis.Z, 90)
    shapes = Circle(2.6), Pos(0, -0.6) * triangle, Rectangle(4.6, 4.6), RegularPolygon(3.2, 4), star
    head = [(-0.2, 0.9), (-0.2, 2.8), (-3.6, 0), (-0.2, -2.8), (-0.2, -0.9)]
    shape = Polygon(*head, (3.4, -0.9), (3.4, 0.9), align=None) if role in (LEFT, RIGHT) else shapes[role]
    return Pos(0, 0, TOP + KEY_PROUD - ENGRAVED) * extrude(shape, ENGRAVED)


def key(role: int) -> Shape:
    """It rests on its switch, and its flange keeps it in the lid."""
    body = block(MIDDLE, (KEY_MM, KEY_MM), (PLUNGER, TOP + KEY_PROUD), 2.5)
    body = fillet(body.edges().group_by(Axis.Z)[-1], 1.2) - mark(role)
    return body + block(MIDDLE, (KEY_MM, KEY_MM + 2.4), (PLUNGER, PLUNGER + FLANGE_MM), 1)


def base(board: Board) -> Shape:
    bay, left = _grown(HOLDER_SIZE, 0.6), -OUTSIDE[0] / 2
    body = _shell(BOTTOM, FLOOR) + _posts((FLOOR, SEAM), 8.6)
    body += [rod((button.x, button.y), 5, (FLOOR, SEAM)) for button in board.buttons]  # these take the blows
    body += [
        block(HOLDER, _grown(bay, 1.6), (FLOOR, -5), 1.6),
        *(rod(at, 8, (FLOOR, -12)) for at in DOOR_SCREWS),
    ]
    body += [rod(BOOTSEL, 5.6, (FLOOR, -9.5)), rod(RESET, 5.6, (FLOOR, -7.5))]  # guides for a paper clip

    through = (BOTTOM, SEAM)
    cuts = [block(HOLDER, bay, through), rod(BOOTSEL, 2.6, through), rod(RESET, 2.6, through)]
    cuts += [rod(at, INSERT_HOLE, (BOTTOM, -12)) for at in DOOR_SCREWS]
    cuts += [rod((PIEZO[0] + x, PIEZO[1] + y), 1.6, through) for x in (-3, 0, 3) for y in (-3, 0, 3)]
    for at in CASE_SCREWS:
        cuts += [rod(at, SCREW_HEAD, (BOTTOM, SCREW_SEAT)), funnel(at, SCREW_HEAD, SCREW_HOLE, SCREW_SEAT)]
        cuts.append(rod(at, SCREW_HOLE, through))
    for y, width, low in (0, 13, USB - 4.6), (POWER[1], 5.4, -5.6):
        notch = block((left, y), (2 * WALL + 0.2, width), (low, 0))
        cuts.append(fillet(notch.edges().filter_by(Axis.X).group_by(Axis.Z)[0], 1.5))
    for text, (x, y) in ("B", BOOTSEL), ("R", RESET):
        cuts += _words(text, 4, Plane((x - 5.5, -y, BOTTOM), (-1, 0, 0), (0, 0, -1)))
    cuts += _words("On", 3.5, Plane((left, -POWER[1] - 7.5, -5.6), (0, -1, 0), (-1, 0, 0)))
    return body - cuts


def door() -> Shape:
    """It lies under the base, between the feet."""
    heights = (BOTTOM - DOOR_MM, BOTTOM)
    body = block(HOLDER, _grown(HOLDER_SIZE, 3), heights, 3) + block(HOLDER, (12, 81), heights, 5.9)
    body = chamfer(body.edges().group_by(Axis.Z)[0], 0.8)
    holes = [rod(at, SCREW_HOLE, heights) for at in DOOR_SCREWS]
    return body - holes - [funnel(at, SCREW_HEAD, SCREW_HOLE, heights[0]) for at in DOOR_SCREWS]


def _key_file(button: Button) -> str:
    return "key-" + ("centre" if button.role in (LEFT, RIGHT) else button.name)


def printed(board: Board) -> dict[str, Shape]:
    roles = {_key_file(button): button.role for button in board.buttons}
    return {"lid": lid(board), "base": base(board), "door": door()} | {n: key(r) for n, r in roles.items()}


def at_button(button: Button, shape: Shape) -> Shape:
    """One centre key serves for both, since its arrow points right when it is turned round."""
    return place((button.x, button.y)) * shape.rotate(Axis.Z, 180 * (button.seat + (button.role == RIGHT)))


def keys(board: Board, shapes: dict[str, Shape]) -> dict[str, Shape]:
    return {f"key {button.pin}": at_button(button, shapes[_key_file(button)]) for button in board.buttons}


def on_bed(name: str, shape: Shape) -> Shape:
    """The right way up for printing."""
    shape = shape.rotate(Axis.X, 180) if name == "lid" else shape
    return Pos(0, 0, -round(shape.bounding_box().min.Z, 3)) * shape
