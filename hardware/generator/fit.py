"""Checks the case. Each check yields what is wrong."""

from collections.abc import Iterator
from itertools import combinations
from math import radians, tan
from pathlib import Path

import trimesh
from build123d import BoundBox, Pos, RectangleRounded, Shape, loft
from shapely import MultiPoint, Point, Polygon, union_all

from hardware.generator import case, design
from hardware.generator.models import Model
from hardware.generator.solids import rod
from spit.boards import Board

VIEW_DEGREES = 40  # from straight above, on any side
STEEPEST = 0.74  # the sine of an overhang a little past 45 degrees, since a cone is cut into flats
BRIDGE_MM = 2
TRAVEL = 0.5  # of a switch, at most


def _shared(a: Shape, b: Shape) -> float:
    """Cubic millimetres."""
    return round(sum(solid.volume for part in a.intersect(b) or [] for solid in part.solids()), 2)


def _near(a: BoundBox, b: BoundBox) -> bool:
    """The library's `overlaps` says no when one box is inside the other."""
    return all(max(ends[:2]) < min(ends[2:]) for ends in zip(a.min, b.min, a.max, b.max, strict=True))


def leaks(stl: Path) -> Iterator[str]:
    mesh = trimesh.load_mesh(stl)
    if not (mesh.is_volume and mesh.body_count == 1):
        yield f"{stl.name} is not one watertight solid."


def overhangs(stl: Path) -> Iterator[str]:
    """Only the roof of a groove may hang."""
    mesh = trimesh.load_mesh(stl)
    hanging = mesh.triangles[(mesh.face_normals[:, 2] < -STEEPEST) & (mesh.triangles_center[:, 2] > 0.01)]
    roofs = union_all([Polygon(corners[:, :2]).buffer(0.001) for corners in hanging])
    if not roofs.buffer(-BRIDGE_MM / 2).is_empty:
        yield f"{stl.name} needs supports."


def clashes(board: Board, printed: dict[str, Shape], bought: list[Model]) -> Iterator[str]:
    """Each key is tried at rest and pressed. The USB plug is one of the parts."""
    shell = [(name, printed[name]) for name in ("lid", "base", "door")]
    keys = list(case.keys(board, printed).items())
    pressed = [(f"pressed {name}", Pos(0, 0, -TRAVEL) * shape) for name, shape in keys]
    parts = [(model.name, model.shape) for model in bought]
    pairs = [*combinations(shell, 2), *((a, b) for a in shell for b in parts + keys + pressed)]
    pairs += [(a, b) for a in keys for b in parts]
    boxes = {id(shape): shape.bounding_box(optimal=False) for _, shape in shell + keys + pressed + parts}
    for (first, a), (second, b) in pairs:
        if _near(boxes[id(a)], boxes[id(b)]) and (volume := _shared(a, b)):
            yield f"The {first} and the {second} share {volume} cubic mm."


def hidden_picture(board: Board, lid: Shape) -> Iterator[str]:
    (width, depth), rise = case.picture_size(board), case.TOP + 1 - case.PICTURE
    near, far = (
        RectangleRounded(width + 2 * spread, depth + 2 * spread, spread)
        for spread in (0.01, rise * tan(radians(VIEW_DEGREES)))
    )
    if _shared(lid, loft([Pos(0, 0, case.PICTURE) * near, Pos(0, 0, case.PICTURE + rise) * far])):
        yield "The lid hides some of the picture."


def buried_buttons(base: Shape) -> Iterator[str]:
    for name, at in ("BOOTSEL", design.BOOTSEL), ("Reset", design.RESET):
        if _shared(base, rod(at, 2, (case.BOTTOM, case.SEAM))):
            yield f"{name} cannot be reached."


def rocking(board: Board, feet: list[design.Point]) -> Iterator[str]:
    stance = MultiPoint(feet).convex_hull
    for button in board.buttons:
        if not stance.contains(Point(button.x, button.y)):
            yield f"A press on {button.pin} is outside the feet."
