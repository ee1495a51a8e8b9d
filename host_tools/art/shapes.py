"""Suits and other small pictures, as masks of any size."""

import cmath
import functools
import math
from collections.abc import Callable

from PIL import Image, ImageDraw

from host_tools.art.lettering import FINE, Point, trace

Colour = tuple[int, int, int]
SIDE = 240  # a shape is drawn in a square of this size


def rgb(colour: int) -> Colour:
    return colour >> 16, colour >> 8 & 255, colour & 255


def stamp(image: Image.Image, mask: Image.Image, colour: Colour, x: float, y: float) -> None:
    """Paints a mask with its centre here."""
    image.paste(colour, (math.floor(x - mask.width / 2 + 0.5), math.floor(y - mask.height / 2 + 0.5)), mask)


@functools.cache
def rounded(width: int, height: int, radius: float) -> Image.Image:
    mask = Image.new("L", (width * FINE, height * FINE))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * FINE, 255)
    return mask.reduce(FINE)


@functools.cache
def shape(name: str, width: int, height: int) -> Image.Image:
    mask = Image.new("L", (SIDE, SIDE))
    SHAPES[name](ImageDraw.Draw(mask))
    return mask.resize((width, height), Image.Resampling.BOX)


def tile(name: str, width: int, height: int, ink: Colour, ground: Colour) -> Image.Image:
    """A shape that fills a box of its own."""
    image = Image.new("RGB", (width, height), ground)
    image.paste(ink, (0, 0), shape(name, width, height))
    return image


def _disc(draw: ImageDraw.ImageDraw, x: float, y: float, radius: float, ink: int = 255) -> None:
    draw.ellipse((x - radius, y - radius, x + radius, y + radius), ink)


def _heart_outline() -> list[Point]:
    lobe = [
        (62 + 62 * math.cos(a), 66 - 62 * math.sin(a)) for a in (math.radians(d) for d in range(20, 216, 5))
    ]
    return [*lobe, (120, 240), *((SIDE - x, y) for x, y in reversed(lobe))]


def _foot(draw: ImageDraw.ImageDraw) -> None:
    draw.polygon([(110, 130), (130, 130), (134, 200), (168, 240), (72, 240), (106, 200)], 255)


def _club(draw: ImageDraw.ImageDraw) -> None:
    for x, y in (120, 49), (49, 146), (191, 146):
        _disc(draw, x, y, 49)
        draw.line((x, y, 120, 130), 255, 26)
    _foot(draw)


def _spade(draw: ImageDraw.ImageDraw) -> None:
    draw.polygon([(10 + x * 11 / 12, 196 - y * 49 / 60) for x, y in _heart_outline()], 255)
    _foot(draw)


def _crown(draw: ImageDraw.ImageDraw) -> None:
    draw.polygon([(14, 60), (72, 130), (120, 24), (168, 130), (226, 60), (202, 236), (38, 236)], 255)
    for x, y in (18, 56), (120, 22), (222, 56):
        _disc(draw, x, y, 19)


def _spoon(draw: ImageDraw.ImageDraw) -> None:
    draw.ellipse((0, 0, 239, 98), 255)
    draw.polygon([(96, 80), (144, 80), (166, 224), (74, 224)], 255)
    draw.ellipse((74, 210, 166, 239), 255)


def _hand(draw: ImageDraw.ImageDraw) -> None:
    for root, tip in (
        ((92, 140), (70, 38)),
        ((124, 130), (122, 18)),
        ((154, 134), (172, 32)),
        ((178, 156), (218, 78)),
    ):
        trace(draw, [root, tip], 36, 255)
    trace(draw, [(92, 200), (22, 136)], 38, 255)
    draw.ellipse((68, 104, 198, 238), 255)


def _robot(draw: ImageDraw.ImageDraw) -> None:
    draw.rounded_rectangle((10, 64, 230, 236), 44, 255)
    draw.line((120, 20, 120, 70), 255, 18)
    _disc(draw, 120, 22, 22)
    for x in 74, 166:
        _disc(draw, x, 130, 25, 0)
    draw.rounded_rectangle((74, 184, 166, 204), 10, 0)


def _cross(draw: ImageDraw.ImageDraw) -> None:
    for x in 30, 210:
        trace(draw, [(x, 30), (SIDE - x, 210)], 60, 255)


def _star(draw: ImageDraw.ImageDraw) -> None:
    reaches = [(130 if point % 2 == 0 else 60, math.pi * point / 5) for point in range(10)]
    draw.polygon([(120 + far * math.sin(a), 132 - far * math.cos(a)) for far, a in reaches], 255)


def _cup(draw: ImageDraw.ImageDraw) -> None:
    for x in 0, 160:
        draw.ellipse((x, 20, x + 79, 116), outline=255, width=17)
    draw.rounded_rectangle((46, 0, 194, 152), 72, 255, corners=(False, False, True, True))
    draw.polygon([(108, 140), (132, 140), (134, 186), (156, 206), (84, 206), (106, 186)], 255)
    draw.rounded_rectangle((62, 210, 178, 239), 10, 255)


def _cards(draw: ImageDraw.ImageDraw) -> None:
    """Two cards, the front one with a gap round it and a pip. They are to be stretched by a third."""

    def card(x: int, tilt: float, corners: list[complex], weight: int, ink: int) -> None:
        path = [complex(x, 120) + cmath.rect(1, tilt) * corner for corner in [*corners, corners[0]]]
        outline = [(point.real * 3 / 4, point.imag) for point in path]
        draw.polygon(outline, ink)
        trace(draw, outline, weight, ink)

    corners = [-58 - 92j, 58 - 92j, 58 + 92j, -58 + 92j]
    card(100, -0.26, corners, 28, 255)
    card(222, 0.16, corners, 62, 0)
    card(222, 0.16, corners, 28, 255)
    card(222, 0.16, [-52j, 36, 52j, -36], 4, 0)


PILE_SHAPES = ("disc", "up", "square", "D", "star")  # go with the colours, which some eyes cannot tell apart
SHAPES: dict[str, Callable[[ImageDraw.ImageDraw], None]] = {
    "C": _club,
    "D": lambda draw: draw.polygon([(120, -6), (220, 120), (120, 246), (20, 120)], 255),
    "H": lambda draw: draw.polygon(_heart_outline(), 255),
    "S": _spade,
    "crown": _crown,
    "spoon": _spoon,
    "hand": _hand,
    "robot": _robot,
    "cross": _cross,
    "up": lambda draw: draw.polygon([(120, -10), (250, 240), (-10, 240)], 255),
    "star": _star,
    "cup": _cup,
    "cards": _cards,
    "disc": lambda draw: _disc(draw, 120, 120, 120),
    "square": lambda draw: draw.rectangle((18, 18, 222, 222), 255),
    "hourglass": lambda draw: draw.polygon(
        [(0, 0), (240, 0), (135, 120), (240, 240), (0, 240), (105, 120)], 255
    ),
}
