"""The pictures that are shown away from the table: the logo, the results' and the buttons' caps."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from host_tools.art import cards
from host_tools.art.lettering import Pen, fitted, inked, lettered
from host_tools.art.paints import (
    AMBER,
    CREAM,
    FELT,
    GOLD,
    MINT,
    OUTLINE,
    PINK,
    SEATS,
    SHADE,
    WHITE,
    felt,
    slab,
)
from host_tools.art.pieces import Picture, centred, hung, packed, trimmed, whole
from host_tools.art.shapes import Colour, shape, stamp
from host_tools.art.words import banner_pen, body_pen
from host_tools.words import said
from spit.screens import sheets
from spit.screens.layout import Layout
from spit.screens.text import FIRST_GLYPH

ZOOM = 4  # for what is tilted


def pictures(layout: Layout, buttons: list[str]) -> dict[int, list[Picture]]:
    wins = [(said(sheets.UNDER_TROPHY + at), ink) for at, ink in enumerate((GOLD, *SEATS))]
    corner = -(3 * layout.card_w // 2), -(3 * layout.cap // 2)
    return {
        sheets.FIGURE_BOX: [
            *(_figure_box(layout, layout.card_w, colour) for colour in SEATS),
            _figure_box(layout, layout.card_w // 4 * 2, MINT),
        ],
        sheets.TROPHY: [packed(whole(_coarser(_trophy(layout)), *corner))],
        sheets.UNDER_TROPHY: [
            packed(whole(_legend(layout, *win), corner[0], corner[1] + 2 * layout.cap)) for win in wins
        ],
        sheets.LOGO: [packed(trimmed(hung(logo(layout)), FELT))],
        sheets.DIGIT: [packed(digit) for digit in _digits(layout)],
        sheets.CONFETTI: [packed(scrap) for scrap in _confetti(layout)],
        sheets.KEYCAP: _keycaps(layout, buttons),
    }


def _coarser(picture: Image.Image) -> Image.Image:
    """With fewer shades it packs smaller. The felt stays exact, or its edge would show."""
    drawn = ImageChops.difference(picture, felt(*picture.size)).convert("L").point(lambda v: 255 * (v > 0))
    return Image.composite(picture.quantize(24).convert("RGB"), picture, drawn)


def _emboss(picture: Image.Image, layout: Layout, word: Image.Image, y: int, ink: Colour) -> None:
    mask = Image.new("L", picture.size)
    mask.paste(word, ((picture.width - word.width) // 2, y))
    picture.paste(SHADE, (0, layout.line), mask.filter(ImageFilter.MaxFilter(3)))
    picture.paste(ink, (0, 0), mask)


def logo(layout: Layout) -> Image.Image:
    """The name, between two tilted cards."""
    width, height = layout.card_w * 4, layout.logo_h
    picture = felt(width * ZOOM, height * ZOOM)
    for name, tilt, x in ("7H", 14, 0.12), ("8S", -14, 0.88):
        card = cards.face(layout, name)
        card = card.resize([round(side * ZOOM * 0.7) for side in card.size], Image.Resampling.LANCZOS)
        card = card.rotate(tilt, Image.Resampling.BICUBIC, True)
        picture.paste(
            card, (round(picture.width * x - card.width / 2), (picture.height - card.height) // 2), card
        )
    picture = picture.reduce(ZOOM)
    pen = Pen(min(layout.card_w * 4 // 5, height * 2 // 3), layout.card_w // 6)
    _emboss(
        picture, layout, fitted(said(sheets.LOGO), pen, width * 13 // 25), (height - pen.cap) // 2 - 2, GOLD
    )
    return picture


def _trophy(layout: Layout) -> Image.Image:
    """With its legend it is three cards wide and three ranks high, which the confetti keeps clear of."""
    picture, size = felt(3 * layout.card_w, 2 * layout.cap), 2 * layout.cap - 2 * layout.line
    rays, x = Image.new("L", (picture.width * ZOOM, 2 * layout.cap * ZOOM)), picture.width // 2
    for ray in range(12):
        ImageDraw.Draw(rays).pieslice((0, 0, *rays.size), 30 * ray - 7, 30 * ray + 7, 255)
    picture.paste(OUTLINE, (0, 0), rays.reduce(ZOOM))
    cup = shape("cup", size, size)
    stamp(picture, cup, GOLD, x, size / 2)
    stamp(picture, ImageChops.subtract(cup, ImageChops.offset(cup, -size // 10, 0)), AMBER, x, size / 2)
    stamp(picture, shape("star", size // 3, size // 3), WHITE, x, size * 0.28)
    return picture


def _legend(layout: Layout, words: str, ink: Colour) -> Image.Image:
    picture = felt(3 * layout.card_w, layout.cap)
    cap = layout.cap * (3 if words.isupper() else 2) // 4
    _emboss(picture, layout, fitted(words, Pen(cap, (cap + 2) // 5), picture.width - 4), 0, ink)
    return picture


def _figure_box(layout: Layout, width: int, colour: Colour) -> Picture:
    box = slab(felt(width, layout.banner_h), colour, layout.rim)
    return packed(hung(slab(box, SHADE, layout.line, 1)))


def _digits(layout: Layout) -> list[Picture]:
    pen, frames = banner_pen(layout), []
    for digit in "0123456789.-":
        mask = inked(fitted(digit, pen, layout.card_w // 4 - 1))
        cell = Image.new("RGB", (mask.width + pen.weight, pen.cap), SHADE)
        cell.paste(CREAM, (pen.weight // 2, -1), mask)
        frames.append(whole(cell, 0, (layout.banner_h - pen.cap) // 2))
    return frames


def _confetti(layout: Layout) -> list[Picture]:
    size, frames = layout.cap // 2, []
    for name, ink in zip(
        ("H", "star", "S", "D", "star", "C"), (PINK, GOLD, CREAM, SEATS[0], WHITE, SEATS[1]), strict=True
    ):
        frames.append(felt(size, size))
        frames[-1].paste(ink, (0, 0), shape(name, size, size))
    return [centred(frame) for frame in (*frames, felt(size, size))]


def _keycaps(layout: Layout, names: list[str]) -> list[Picture]:
    pen, frames = body_pen(layout), []
    height = min(
        pen.height + 2 * (layout.line > 1), layout.row_y - layout.lane_y
    )  # the lesson puts one there
    arrows = [chr(FIRST_GLYPH + arrow) for arrow in range(4)]
    for letter in arrows + [name[0].upper() for name in names]:
        cap, mask = slab(felt(height + 2 * layout.line, height), SHADE, layout.rim), lettered(letter, pen)
        cap.paste(CREAM, ((cap.width - mask.width) // 2, (height - pen.cap) // 2 - 1), mask)
        frames.append(packed(whole(cap)))
    return frames
