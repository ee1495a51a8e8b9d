"""Simple solids, in the design's x and y. Heights are from the top of the circuit board."""

from build123d import Axis, Circle, Cone, Pos, Rectangle, RectangleRounded, Shape, extrude

from hardware.generator.design import Point

Heights = tuple[float, float]


def place(at: Point, z: float = 0) -> Pos:
    """A solid's y runs the other way."""
    return Pos(at[0], -at[1], z)


def block(at: Point, size: Point, heights: Heights, corner: float = 0) -> Shape:
    outline = RectangleRounded(*size, corner) if corner else Rectangle(*size)
    return place(at, min(heights)) * extrude(outline, abs(heights[1] - heights[0]))


def rod(at: Point, diameter: float, heights: Heights) -> Shape:
    return place(at, min(heights)) * extrude(Circle(diameter / 2), abs(heights[1] - heights[0]))


def lying_rod(at: Point, diameter: float, length: float, z: float) -> Shape:
    """Along y."""
    return place(at, z) * rod((0, 0), diameter, (-length / 2, length / 2)).rotate(Axis.X, 90)


def funnel(at: Point, lower: float, upper: float, z: float) -> Shape:
    """A cone at 45 degrees between two diameters, upwards from z."""
    height = abs(lower - upper) / 2
    return place(at, z + height / 2) * Cone(lower / 2, upper / 2, height)
