"""Draws the letters at any size, with their stems on whole pixels so that small ones stay sharp."""

import functools
import math
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageDraw

from host_tools.art.strokes import STROKES

FINE = 8  # each pixel is worked out from this many by this many
Point = tuple[float, float]


@dataclass(frozen=True)
class Pen:
    cap: int  # the height of a capital, in pixels
    weight: int  # of a stroke
    stretch: float = 1.0

    @property
    def unit(self) -> float:
        return (self.cap - self.weight) / 10

    @property
    def height(self) -> int:
        """Of a line: a pixel above the capitals, and the tails below."""
        return 1 + self.cap + round(3 * self.unit)

    @property
    def spacing(self) -> int:
        return max(1, round(self.unit * self.stretch))


@functools.cache
def glyph(char: str, pen: Pen) -> Image.Image:
    """A mask one line high, with the space to the next letter on its right."""
    if char not in STROKES:
        return Image.new("L", (round(3 * pen.unit) + 1, pen.height))
    strokes = [[_step(word) for word in stroke.split()] for stroke in STROKES[char].split(";")]
    units = max(numbers[-2] for stroke in strokes for _, numbers in stroke)
    pixels = round(units * pen.unit * pen.stretch + 0.1)
    stems = {
        a[-2] for stroke in strokes for (_, a), (kind, b) in pairwise(stroke) if not kind and a[-2] == b[-2]
    }
    if units and units / 2 in stems:
        pixels += pixels % 2

    def place(x: float, y: float) -> Point:
        across = x * pixels / (units or 1)
        up = y * pen.unit if char in "\x1c\x1d\x1e\x1f" else round(y * pen.unit + 0.01)
        return (round(across) if x in stems else across) + pen.weight / 2, 1 + pen.cap - pen.weight / 2 - up

    mask = Image.new("L", ((pixels + pen.weight + pen.spacing) * FINE, pen.height * FINE))
    for stroke in strokes:
        path = [place(*stroke[0][1])]
        for kind, numbers in stroke[1:]:
            path += _curve(kind, path[-1], place(*numbers[:2]), place(*numbers[-2:]))
        trace(ImageDraw.Draw(mask), [(x * FINE, y * FINE) for x, y in path], pen.weight * FINE, 255)
    return mask.reduce(FINE)


def skeleton(char: str) -> list[list[Point]]:
    """The paths that a pen would follow, in the strokes' own units."""
    paths = []
    for stroke in STROKES[char].split(";"):
        path: list[Point] = []
        for kind, numbers in map(_step, stroke.split()):
            end = (numbers[-2], numbers[-1])
            path += _curve(kind, path[-1] if path else end, (numbers[0], numbers[1]), end)
        paths.append(path)
    return paths


def lettered(text: str, pen: Pen) -> Image.Image:
    """A mask of one line."""
    glyphs = [glyph(char, pen) for char in text]
    line, x = Image.new("L", (max(1, sum(mask.width for mask in glyphs) - pen.spacing), pen.height)), 0
    for mask in glyphs:
        line.paste(mask, (x, 0))
        x += mask.width
    return line


def fitted(text: str, pen: Pen, width: int) -> Image.Image:
    """The same, narrowed as far as it has to be."""
    while (line := lettered(text, pen)).width > width and pen.stretch > 0.2:
        pen = Pen(pen.cap, pen.weight, pen.stretch - 0.04)
    return line


def inked(line: Image.Image) -> Image.Image:
    """Without the space at either side."""
    left, _, right, _ = line.getbbox() or (0, 0, 1, 0)
    return line.crop((left, 0, right, line.height))


def trace(draw: ImageDraw.ImageDraw, path: list[Point], weight: float, ink: int | tuple[int, ...]) -> None:
    """A line with round ends and corners."""
    radius = weight / 2
    for (x0, y0), (x1, y1) in pairwise([path[0], *path]):
        dabs = max(1, round(math.dist((x0, y0), (x1, y1)) * 3 / radius))
        for dab in range(dabs + 1):
            x, y = x0 + (x1 - x0) * dab / dabs, y0 + (y1 - y0) * dab / dabs
            draw.ellipse([round(v) for v in (x - radius, y - radius, x + radius - 1, y + radius - 1)], ink)


def _step(word: str) -> tuple[str, list[float]]:
    kind = word[0] if word[0].isalpha() else ""
    return kind, [float(number) for number in word[len(kind) :].split(",")]


def _curve(kind: str, start: Point, bend: Point, end: Point) -> list[Point]:
    if not kind:
        return [end]
    points = []
    for step in range(1, 13):
        t = step / 12
        if kind == "q":
            x, y = (
                (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
                for a, b, c in zip(start, bend, end, strict=True)
            )
        else:
            early, late = math.sin(t * math.pi / 2) ** 0.92, 1 - max(0, math.cos(t * math.pi / 2)) ** 0.92
            along_x, along_y = (early, late) if kind == "h" else (late, early)
            x, y = start[0] + (end[0] - start[0]) * along_x, start[1] + (end[1] - start[1]) * along_y
        points.append((x, y))
    return points
