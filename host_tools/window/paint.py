"""Words, caps, boxes and the panel's picture, as pygame surfaces. None of it needs a display."""

import functools
import math
import re
from itertools import accumulate

import pygame
from PIL import Image

from host_tools.art.lettering import Pen, can_letter, lettered
from host_tools.art.shapes import rgb, shape
from host_tools.art.strokes import STROKES
from spit.screens import colours

BACKGROUND = pygame.Color(22, 25, 31)
BODY = pygame.Color(52, 58, 71)
BEZEL = pygame.Color(8, 9, 12)
GREY = pygame.Color(160, 168, 184)
CREAM = pygame.Color(rgb(colours.CREAM))
GOLD = pygame.Color(rgb(colours.GOLD))
SEAT_COLOURS = [pygame.Color(rgb(colour)) for colour in colours.SEAT_COLOURS]
OVERSAMPLE = 3  # a round thing is drawn this many times too big, and then shrunk
WHOLE_ZOOM_WASTE = 0.12  # the share of its size that a picture gives up for pixels that are all alike
Size = tuple[int, int]


def zoom_to_fit(size: tuple[float, float], room: Size) -> float:
    zoom = min(room[0] / size[0], room[1] / size[1])
    return math.floor(zoom) if math.floor(zoom) >= zoom * (1 - WHOLE_ZOOM_WASTE) else zoom


def enlarged(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """Scales a picture up with sharp pixels. Between whole zooms only their edges blend."""
    large = pygame.transform.scale_by(picture, max(1, math.ceil(size[0] / picture.get_width())))
    return large if large.get_size() == size else pygame.transform.smoothscale(large, size)


def surface_of(picture: Image.Image) -> pygame.Surface:
    surface = pygame.Surface(picture.size, depth=32)
    surface.blit(pygame.image.frombuffer(picture.tobytes(), picture.size, "RGB"))
    return surface


def words(text: str, height: float, ink: pygame.Color) -> pygame.Surface:
    """Letters a line whose capitals have this height. It has as much room above them as below, to centre."""
    cap = max(6, round(height))
    if not all(map(can_letter, text)):  # as on a keyboard in another alphabet
        parts = [
            _in_pygames_font(run, cap, ink) if at % 2 else words(run, cap, ink) for at, run in _runs(text)
        ]
        line = pygame.Surface((sum(part.get_width() for part in parts), 2 * cap), pygame.SRCALPHA)
        for part, right in zip(parts, accumulate(part.get_width() for part in parts), strict=True):
            line.blit(part, part.get_rect(midright=(right, cap)))
        return line
    pen = Pen(cap, max(1, round(cap / 5.6)))
    mask = lettered(text, pen)
    return _inked(mask.crop((0, cap + 2 - pen.height, mask.width, pen.height)), ink)


def _inked(mask: Image.Image, ink: pygame.Color) -> pygame.Surface:
    image = Image.new("RGBA", mask.size, (ink.r, ink.g, ink.b))
    image.putalpha(mask)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def _runs(text: str) -> list[tuple[int, str]]:
    """Splits text into numbered runs. The odd ones are those that our own lettering lacks."""
    runs = re.split(f"([^ {re.escape(''.join(STROKES))}]+)", text)
    return [(at, run) for at, run in enumerate(runs) if run]


def _font(size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(None, size)


def can_draw(char: str) -> bool:
    font = _font(16)
    looks = (pygame.image.tobytes(font.render(each, True, "white"), "RGBA") for each in (char, "\uffff"))
    return char in STROKES or (font.size(char)[0] > 0 and len(set(looks)) == 2)


def _in_pygames_font(text: str, cap: int, ink: pygame.Color) -> pygame.Surface:
    return _font(2 * cap).render(text, True, ink)


def box(screen: pygame.Surface, where: pygame.Rect, radius: float, colour: pygame.Color) -> None:
    """Fills a box with smooth round corners."""
    corner = max(1, min(round(radius), where.width // 2, where.height // 2))
    disc = _disc(2 * corner, tuple(colour))
    for name in "topleft", "topright", "bottomleft", "bottomright":
        screen.blit(disc, disc.get_rect(**{name: getattr(where, name)}))
    pygame.draw.rect(screen, colour, where.inflate(-2 * corner, 0))
    pygame.draw.rect(screen, colour, where.inflate(0, -2 * corner))


@functools.lru_cache(maxsize=16)
def ring(size: Size, radius: int, width: int, colour: tuple[int, ...]) -> pygame.Surface:
    large = pygame.Surface((size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    pygame.draw.rect(large, colour, large.get_rect(), width * OVERSAMPLE, radius * OVERSAMPLE)
    return pygame.transform.smoothscale(large, size)


def key(name: str, height: float, lit: bool) -> pygame.Surface:
    """A picture of one of the keyboard's keys."""
    face = words(name, height * 0.42, BEZEL if lit else CREAM)
    width = max(height, face.get_width() + height * 0.6)
    surface = pygame.Surface((max(1, round(width)), max(1, round(height))), pygame.SRCALPHA)
    box(surface, surface.get_rect(), height * 0.22, GOLD if lit else BODY)
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


def cap(size: int, colour: pygame.Color, key: str, legend: str, lit: bool, mark: str = "") -> pygame.Surface:
    """A button with its keyboard key, and in a corner what the real one has on it: a legend or a shape."""
    surface = pygame.Surface((size, size), pygame.SRCALPHA)

    def centre(part: pygame.Surface, x: float, y: float) -> None:
        surface.blit(part, part.get_rect(center=(round(x * size), round(y * size))))

    face, y = (colour.lerp("white", 0.55), 0.5) if lit else (colour.lerp("black", 0.12), 0.46)
    centre(_disc(size, tuple(pygame.Color("white") if lit else BEZEL)), 0.5, 0.5)
    centre(_disc(round(size * 0.88), tuple(colour if lit else colour.lerp("black", 0.5))), 0.5, 0.5)
    centre(_disc(round(size * (0.72 if lit else 0.8)), tuple(face)), 0.5, y)
    if key:
        centre(words(key, size * 0.4, BEZEL), 0.5, y)
    if legend or mark:
        centre(_disc(round(size * 0.38), tuple(BEZEL)), 0.81, 0.81)
    if mark:
        side = max(1, round(size * 0.24))
        centre(_inked(shape(mark, side, side), colour), 0.81, 0.81)
    elif legend:
        centre(words(legend, size * 0.21, CREAM), 0.81, 0.81)
    return surface


@functools.lru_cache(maxsize=64)
def _disc(size: int, colour: tuple[int, ...]) -> pygame.Surface:
    large = pygame.Surface((size * OVERSAMPLE, size * OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    pygame.draw.ellipse(large, colour, large.get_rect())
    return pygame.transform.smoothscale(large, (size, size))
