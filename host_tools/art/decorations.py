"""The pictures that are shown away from the table: the logo, the trophy and the buttons' caps."""

import functools
import itertools
from dataclasses import replace

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from host_tools.art import cards
from host_tools.art.banners import body_pen
from host_tools.art.lettering import Pen, fitted, lettered
from host_tools.art.paints import AMBER, CREAM, GOLD, PINK, RED, WHITE, Look, slab
from host_tools.art.pieces import Picture, at_rest, centred, cut, hung, trimmed, whole
from host_tools.art.shapes import shape, stamp, tile
from spit.catalogue import pictures
from spit.screens.layout import Layout
from spit.screens.text import FIRST_GLYPH

ZOOM = 4  # for what is tilted
_NEARLY = 20  # levels from a colour, within which a pixel is that colour


def paint(look: Look, layout: Layout, buttons: list[str]) -> dict[int, list[Picture]]:
    corner = -(3 * layout.card_w // 2), -(3 * layout.face // 2)
    trophy = coarser(look, _trophy(look, layout), 24)
    *scraps, no_scrap = map(at_rest, _confetti(look, layout))
    return {
        pictures.TROPHY: [at_rest(whole(trophy, *corner))],
        pictures.ROUND_THE_FACE: [_round_the_face(layout, trophy, *corner)],
        pictures.UNDER_TROPHY: [
            at_rest(whole(_legend(look, layout), corner[0], corner[1] + 2 * layout.face))
        ],
        pictures.LOGO: [
            at_rest(trimmed(hung(coarser(look, logo(look, layout), 10 * layout.line)), look.felt))
        ],
        pictures.CONFETTI: scraps,
        pictures.NO_CONFETTI: [no_scrap],
        pictures.KEYCAP: _keycaps(look, layout, buttons),
    }


def coarser(look: Look, picture: Image.Image, shades: int) -> Image.Image:
    """Reduces the shades, so that it packs smaller. Red and the felt stay exact, or edges would show."""
    drawn = (
        ImageChops.difference(picture, look.cloth(*picture.size)).convert("L").point(lambda v: 255 * (v > 0))
    )
    fewer = picture.quantize(shades, Image.Quantize.MAXCOVERAGE if shades < 16 else None).convert("RGB")
    off_red = ImageChops.difference(picture, Image.new("RGB", picture.size, RED)).convert("L")
    fewer.paste(RED, (0, 0), off_red.point(lambda v: 255 * (v < _NEARLY)))
    return Image.composite(fewer, picture, drawn)


def _emboss(look: Look, picture: Image.Image, layout: Layout, word: Image.Image, y: int) -> None:
    mask = Image.new("L", picture.size)
    mask.paste(word, ((picture.width - word.width) // 2, y))
    picture.paste(look.shade, (0, layout.line), mask.filter(ImageFilter.MaxFilter(3)))
    picture.paste(GOLD, (0, 0), mask)


@functools.lru_cache(maxsize=2)
def _tilted_cards(look: Look, layout: Layout) -> Image.Image:
    """The logo's two cards. They are slow to paint, and the same in every language."""
    width = min(layout.card_w * 4, layout.across - 2 * layout.face - 6 * layout.line)  # between two faces
    height = layout.logo_h
    picture = look.cloth(width * ZOOM, height * ZOOM)
    for name, tilt, x in ("7H", 14, 0.12), ("8S", -14, 0.88):
        card = cards.face(look, layout, name)
        card = card.resize(
            [round(side * ZOOM * 0.175 * width / layout.card_w) for side in card.size],
            Image.Resampling.LANCZOS,
        )
        card = card.rotate(tilt, Image.Resampling.BICUBIC, True)
        picture.paste(
            card, (round(picture.width * x - card.width / 2), (picture.height - card.height) // 2), card
        )
    return picture.reduce(ZOOM)


def logo(look: Look, layout: Layout) -> Image.Image:
    """The name, between two tilted cards."""
    picture = _tilted_cards(replace(look, words={}, by_touch={}), layout).copy()
    width, height = picture.size
    pen = Pen(min(width // 5, height * 2 // 3), width // 24)
    name = fitted(look.words[pictures.LOGO], pen, width // 2)
    _emboss(look, picture, layout, name, pen.top_in(height) - 1)
    return picture


def _trophy(look: Look, layout: Layout) -> Image.Image:
    """The cup and its rays. With its legend it is three cards by three faces, which confetti avoids."""
    picture, size = look.cloth(3 * layout.card_w, 2 * layout.face), 2 * layout.face - layout.line
    rays, x = Image.new("L", (picture.width * ZOOM, picture.height * ZOOM)), picture.width // 2
    for ray in range(12):
        ImageDraw.Draw(rays).pieslice((0, 0, *rays.size), 30 * ray - 7, 30 * ray + 7, 255)
    picture.paste(look.outline, (0, 0), rays.reduce(ZOOM))
    cup = shape("cup", size * 9 // 8, size)
    stamp(picture, cup, GOLD, x, size / 2)
    stamp(picture, ImageChops.subtract(cup, ImageChops.offset(cup, -size // 14, 0)), AMBER, x, size / 2)
    stamp(picture, shape("star", size // 3, size // 3), WHITE, x, size * 0.28)
    return picture


def _round_the_face(layout: Layout, trophy: Image.Image, x: int, y: int) -> Picture:
    """Strips that put the cup back in the corners of the winner's face, where that has felt."""
    size = layout.face
    left, top, disc, pieces = -x - size // 2, 2 * layout.line, shape("disc", size, size), []
    widths = [list(disc.crop((0, row, size // 2, row + 1)).tobytes()).count(0) for row in range(size)]
    row = top
    for width, rows in itertools.groupby(widths):
        height = len(list(rows))
        for edge in (left, left + size - width) if width else ():
            pieces += cut(trophy, (edge, row, edge + width, row + height), x, y)
        row += height
    return at_rest(pieces)


def _legend(look: Look, layout: Layout) -> Image.Image:
    picture, cap = look.cloth(3 * layout.card_w, layout.face), layout.cap * 3 // 4
    words = fitted(look.words[pictures.UNDER_TROPHY], Pen(cap, (cap + 2) // 5), picture.width - 4)
    _emboss(look, picture, layout, words, layout.line)
    return picture


def _confetti(look: Look, layout: Layout) -> list[Picture]:
    size, names = layout.cap // 2, ("H", "star", "S", "D", "star", "C")
    inks = PINK, GOLD, CREAM, look.seats[0], WHITE, look.seats[1]
    scraps = [tile(name, size, size, ink, look.felt) for name, ink in zip(names, inks, strict=True)]
    return [centred(frame) for frame in (*scraps, look.cloth(size, size))]


def _keycaps(look: Look, layout: Layout, names: list[str]) -> list[Picture]:
    pen, frames = body_pen(layout), []
    lane = layout.row_y - layout.lane_y  # where the lesson puts one
    height = min(pen.height + 2 * (layout.line > 1), lane)
    arrows = [chr(FIRST_GLYPH + arrow) for arrow in range(4)]
    for letter in arrows + [name[0].upper() for name in names]:
        cap = slab(look.cloth(height + 2 * layout.line, height), look.shade, layout.rim)
        mask = lettered(letter, pen)
        cap.paste(CREAM, ((cap.width - mask.width) // 2, pen.top_in(height)), mask)
        frames.append(at_rest(whole(cap)))
    return frames
