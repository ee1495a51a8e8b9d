"""What lies on the table beside the cards: marks, spoons, and the small cards that fly."""

from dataclasses import replace

from PIL import Image

from host_tools.art.lettering import lettered
from host_tools.art.paints import (
    CREAM,
    FELT,
    GOLD,
    LATTICE,
    MINT,
    OUTLINE,
    PILES,
    PINK,
    RED,
    SEATS,
    SHADE,
    SILVER,
    WELL,
    WHITE,
    WINE,
    felt,
    slab,
)
from host_tools.art.pieces import Picture, centred, hung, packed, whole
from host_tools.art.shapes import PILE_SHAPES, Colour, shape, stamp
from host_tools.art.words import banner_pen, body_pen
from host_tools.words import said
from spit.screens import sheets
from spit.screens.layout import Layout


def pictures(layout: Layout, has_cursor: bool) -> dict[int, list[Picture]]:
    return _marks(layout, has_cursor) | _spoons(layout) | _badges(layout) | _flyers(layout)


def _marks(layout: Layout, has_cursor: bool) -> dict[int, list[Picture]]:
    size, large = layout.mark_h, body_pen(layout).cap * 4 // 3
    widest = (3 * size if has_cursor else size) + size % 2

    def mark(name: str, colour: Colour, width: int = size) -> Picture:
        image = felt(widest, size)
        stamp(image, shape(name, width, size), colour, image.width / 2, size / 2)
        return hung(image)

    def touched() -> Picture:
        """A small ring, like no button's shape."""
        image = felt(widest, size)
        for colour, across in (CREAM, size), (FELT, size - 2 * max(1, size // 6)):
            stamp(image, shape("disc", across, across), colour, image.width / 2, size / 2)
        return hung(image)

    in_menus = [Image.new("RGB", (large, large), SHADE) for _ in PILES]
    for image, name, colour in zip(in_menus, PILE_SHAPES, PILES, strict=True):
        image.paste(colour, (0, 0), shape(name, large, large))
    return {
        sheets.MARK: [mark(name, colour) for name, colour in zip(PILE_SHAPES, PILES, strict=True)],
        sheets.CURSOR: [mark("up", colour, widest) for colour in SEATS],
        sheets.CROSSED: [mark("cross", PINK), touched(), mark("cross", FELT)],
        sheets.MENU_MARK: [packed(centred(image)) for image in in_menus],
    }


def _spoons(layout: Layout) -> dict[int, list[Picture]]:
    """A side seat has a place of its own, with its letters at the foot."""
    width, height = layout.card_w, layout.centre_h
    upper, inset = height - layout.banner_h, 2 * layout.line
    head = min(width, upper - 2 * inset) * 4 // 5

    def showing(mask: Image.Image, ink: Colour, ground: Colour, across: int, room: int) -> Picture:
        image = Image.new("RGB", (across, mask.height), ground)
        stamp(image, mask, ink, across / 2, mask.height / 2)
        return whole(image, (width - across) // 2, (room - mask.height) // 2)

    spoon = shape("spoon", height // 4, height * 7 // 8)
    return {
        sheets.SPOON: [showing(spoon, ink, FELT, spoon.width, height) for ink in (SILVER, WELL)],
        sheets.SIDE_PLACE: [packed(whole(slab(felt(width, height - 2 * inset), SHADE, inset), 0, inset))],
        sheets.SIDE_SEAT: [
            packed(showing(shape("robot", head, head), MINT, SHADE, head, upper)),
            showing(shape("spoon", head * 2 // 5, head), GOLD, SHADE, head, upper),
        ],
    }


def _badges(layout: Layout) -> dict[int, list[Picture]]:
    width, height = layout.card_w, layout.banner_h
    pen = replace(banner_pen(layout), stretch=1.2 if layout.wide else 0.85)
    spelt = said(sheets.LETTERS)
    word, letters = lettered(spelt, pen), []
    at = (width - word.width) // 2, (height - pen.cap) // 2 - 1
    for count in range(len(spelt) + 1):
        badge = slab(felt(width, height), SHADE, 2 * layout.line)
        badge.paste(SHADE, (0, 0, width, height // 2))
        badge.paste(OUTLINE, at, word)
        badge.paste(GOLD, at, lettered(spelt[:count], pen))
        letters.append(packed(hung(badge)))
    return {sheets.LETTERS: letters}


def _flyers(layout: Layout) -> dict[int, list[Picture]]:
    height = layout.flyer_h
    width, frames = height * 3 // 4, []
    for colour, ink in (SEATS[0], WHITE), (SEATS[1], WHITE), (WHITE, RED), (GOLD, RED), (WINE, LATTICE):
        card, trail = slab(felt(width, height), WHITE, layout.line), felt(width, height)
        slab(card, colour, layout.line / 2, 1)
        stamp(card, shape("D", width // 2 | width % 2, height // 2), ink, width / 2, height / 2)
        stamp(trail, shape("disc", width * 2 // 3, width * 2 // 3), colour, width / 2, height / 2)
        frames += [centred(card), centred(trail)]
    return {sheets.FLYER: [*frames, centred(felt(width, height))]}
