"""Draws the letters at any size, with their stems on whole pixels so that small ones stay sharp."""

import functools
import math
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageDraw, ImageOps

from host_tools.art.strokes import ABOVE, BELOW, STROKES

FINE = 8  # each pixel is worked out from this many by this many
SMALL = 7  # the height of a small letter, where a capital's is 10
_LARGE = 50  # pixels. Such a letter is smooth with a few shades at its edge, and packs far smaller
_FEW_SHADES = [round(level / 85) * 85 for level in range(256)]
_UNDER_AN_ACCENT = {"i": "\N{LATIN SMALL LETTER DOTLESS I}", "I": "\N{LATIN LETTER SMALL CAPITAL I}"}
Point = tuple[float, float]
Stroke = list[tuple[str, list[float]]]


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
        """The height of a line: a pixel above the capitals, and the tails below."""
        return 1 + self.cap + round(3 * self.unit)

    @property
    def spacing(self) -> int:
        return max(1, round(self.unit * self.stretch))

    def top_in(self, height: int) -> int:
        """Where a line starts, for its capitals to be in the middle of this height."""
        return (height - self.cap) // 2 - 1


@functools.cache
def can_letter(char: str) -> bool:
    letter, *accents = list(unicodedata.normalize("NFD", char))
    known = [(letter in STROKES), *(accent in ABOVE | BELOW for accent in accents)]
    return char == " " or (all(known) and sum(accent in ABOVE for accent in accents) < 2)


@functools.cache
def glyph(char: str, pen: Pen) -> Image.Image:
    """A mask one line high, with the space to the next letter on its right."""
    if char == " " or not can_letter(char):
        return Image.new("L", (round(3 * pen.unit) + 1, pen.height))
    letter, *accents = list(unicodedata.normalize("NFD", char))
    reach, tall = SMALL, 1.0
    if any(accent in ABOVE for accent in accents):
        letter = _UNDER_AN_ACCENT.get(letter, letter)
        if char.isupper() or letter in "bdfhjklt":  # a line has no room above these, so they stoop
            reach += "\N{COMBINING DIAERESIS}" in accents
            tall = reach / 10
    mask = _letter(letter, pen, tall)
    for accent in accents:
        mask = _accented(mask, reach, accent, pen)
    return mask.reduce(FINE).point(_FEW_SHADES) if pen.cap >= _LARGE else mask.reduce(FINE)


def _letter(char: str, pen: Pen, tall: float) -> Image.Image:
    strokes = _strokes(STROKES[char])
    units = max(numbers[-2] for stroke in strokes for _, numbers in stroke)
    pixels = round(units * pen.unit * pen.stretch + 0.1)
    stems = {
        a[-2] for stroke in strokes for (_, a), (kind, b) in pairwise(stroke) if not kind and a[-2] == b[-2]
    }
    if units and units / 2 in stems:
        pixels += pixels % 2

    def place(x: float, y: float) -> Point:
        across = x * pixels / (units or 1)
        up = y * pen.unit if char in "\x1c\x1d\x1e\x1f" else round(y * tall * pen.unit + 0.01)
        return (round(across) if x in stems else across) + pen.weight / 2, 1 + pen.cap - pen.weight / 2 - up

    mask = Image.new("L", ((pixels + pen.weight + pen.spacing) * FINE, pen.height * FINE))
    _follow(mask, strokes, place, pen.weight)
    return mask


def _accented(letter: Image.Image, height: int, accent: str, pen: Pen) -> Image.Image:
    """Adds an accent to a letter that is `height` units high. A narrow letter is given room for it."""
    strokes = _strokes((ABOVE | BELOW)[accent])
    top, bottom = 1 + pen.cap, pen.height
    if accent in ABOVE:
        top, bottom = 0, 1 + pen.cap - pen.weight - round(height * pen.unit + 0.01) - max(1, pen.weight // 3)
    dotted = all(len(stroke) == 1 for stroke in strokes)
    weight = max(1, min(pen.weight, bottom - top) if dotted else min(0.75 * pen.weight, (bottom - top) / 2))
    unit, width = pen.unit * min(1, pen.stretch + 0.2), letter.width // FINE - pen.spacing
    reach = max(abs(numbers[-2]) for stroke in strokes for _, numbers in stroke) * unit
    margin = max(0, round(reach + (weight - width) / 2 - 0.1))

    def place(x: float, y: float) -> Point:
        across, up = (width - weight) / 2 + margin + x * unit, y * (bottom - top - weight)
        if dotted:  # on whole pixels, or two would run together
            across, up = math.floor(across + 0.4) if x < 0 else math.ceil(across - 0.4), round(up)
        return across + weight / 2, bottom - weight / 2 - up

    mask = ImageOps.expand(letter, (margin * FINE, 0))
    _follow(mask, strokes, place, weight)
    return mask


def _follow(
    mask: Image.Image, strokes: list[Stroke], place: Callable[[float, float], Point], weight: float
) -> None:
    for stroke in strokes:
        path = [place(*stroke[0][1])]
        for kind, numbers in stroke[1:]:
            path += _curve(kind, path[-1], place(*numbers[:2]), place(*numbers[-2:]))
        trace(ImageDraw.Draw(mask), [(x * FINE, y * FINE) for x, y in path], weight * FINE, 255)


def skeleton(char: str, letters: dict[str, str] = STROKES) -> list[list[Point]]:
    """The paths that a pen would follow, in the strokes' own units."""
    paths = []
    for stroke in _strokes(letters[char]):
        path: list[Point] = []
        for kind, numbers in stroke:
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
    """A mask of one line, narrowed as far as it has to be to fit this width."""
    while (line := lettered(text, pen)).width > width and pen.stretch > 0.2:
        pen = Pen(pen.cap, pen.weight, pen.stretch - 0.04)
    return line


def inked(line: Image.Image) -> Image.Image:
    """Crops a line to its ink, without the space at either side."""
    left, _, right, _ = line.getbbox() or (0, 0, 1, 0)
    return line.crop((left, 0, right, line.height))


def trace(draw: ImageDraw.ImageDraw, path: list[Point], weight: float, ink: int | tuple[int, ...]) -> None:
    """A line with round ends and corners."""
    radius, boxes = weight / 2, set()
    for (x0, y0), (x1, y1) in pairwise([path[0], *path]):
        dabs = max(1, round(math.dist((x0, y0), (x1, y1)) * 3 / radius))
        for dab in range(dabs + 1):
            x, y = x0 + (x1 - x0) * dab / dabs, y0 + (y1 - y0) * dab / dabs
            boxes.add((round(x - radius), round(y - radius), round(x + radius - 1), round(y + radius - 1)))
    for box in boxes:
        draw.ellipse(box, ink)


def _strokes(text: str) -> list[Stroke]:
    return [[_step(word) for word in stroke.split()] for stroke in text.split(";")]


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
