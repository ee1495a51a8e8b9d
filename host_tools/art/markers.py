"""What lies on the table beside the cards: marks, spoons, and the small cards that fly."""

from dataclasses import replace

from PIL import Image

from host_tools.art.banners import banner_pen, body_pen
from host_tools.art.lettering import lettered
from host_tools.art.paints import CREAM, GOLD, PILES, PINK, RED, SILVER, WHITE, Look, slab
from host_tools.art.pieces import Picture, at_rest, centred, cut, hung, on_a_press, whole
from host_tools.art.shapes import PILE_SHAPES, Colour, shape, stamp, tile
from spit.catalogue import pictures
from spit.screens.layout import Layout


def paint(look: Look, layout: Layout, has_cursor: bool) -> dict[int, list[Picture]]:
    return (
        _marks(look, layout, has_cursor)
        | _spoons(look, layout)
        | _badges(look, layout)
        | _flyers(look, layout)
    )


def _marks(look: Look, layout: Layout, has_cursor: bool) -> dict[int, list[Picture]]:
    size, large = layout.mark_h, body_pen(layout).cap * 7 // 6
    widest = (3 * size if has_cursor else size) + size % 2

    def mark(name: str, colour: Colour, width: int = size) -> Picture:
        image = look.cloth(widest, size)
        stamp(image, shape(name, width, size), colour, image.width / 2, size / 2)
        return hung(image)

    def touched() -> Picture:
        """A small ring, like no button's shape."""
        image = look.cloth(widest, size)
        for colour, across in (CREAM, size), (look.felt, size - 2 * max(1, size // 6)):
            stamp(image, shape("disc", across, across), colour, image.width / 2, size / 2)
        return hung(image)

    piles = list(zip(PILE_SHAPES, PILES, strict=True))
    in_menus = [tile(name, large, large, colour, look.shade) for name, colour in piles]
    return {
        pictures.MARK: [mark(name, colour) for name, colour in piles],
        pictures.CURSOR: [mark("up", colour, widest) for colour in look.seats],
        pictures.CROSSED: [mark("cross", PINK)],
        pictures.TOUCHED: [touched()],
        pictures.UNMARKED: [mark("cross", look.felt)],
        pictures.MENU_MARK: [at_rest(centred(image)) for image in in_menus],
    }


def _spoons(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    """The spoons, and the place of a seat at the side, which has its letters under it."""
    width, height = layout.card_w, layout.centre_h
    upper, inset = height - layout.banner_h - 3 * layout.line, 2 * layout.line
    head = min(width, upper) * 3 // 4

    def showing(mask: Image.Image, ink: Colour, ground: Colour, across: int, room: int) -> Picture:
        image = Image.new("RGB", (across, mask.height), ground)
        stamp(image, mask, ink, across / 2, mask.height / 2)
        return whole(image, (width - across) // 2, (room - mask.height) // 2)

    def on_the_felt(ink: Colour) -> Picture:
        """A spoon in two pieces, bowl and handle, to save storing the felt beside the handle."""
        mask = shape("spoon", height // 4, height * 7 // 8)
        (spoon,), neck = showing(mask, ink, look.felt, mask.width, height), mask.height * 3 // 7
        left, _, right, _ = mask.crop((0, neck, *mask.size)).getbbox() or (0, 0, 0, 0)
        boxes = (0, 0, mask.width, neck), (left, neck, right, mask.height)
        return [piece for box in boxes for piece in cut(spoon.image, box, spoon.x, spoon.y)]

    return {
        pictures.SPOON: [on_the_felt(SILVER), on_the_felt(look.well)],
        pictures.SIDE_PLACE: [at_rest(whole(slab(look.cloth(width, upper), look.shade, inset)))],
        pictures.SIDE_SEAT: [
            at_rest(showing(shape("robot", head, head), look.mint, look.shade, head, upper)),
            showing(shape("spoon", head * 2 // 5, head), GOLD, look.shade, head, upper),
        ],
    }


def _badges(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    width, height = layout.card_w, layout.banner_h
    pen = replace(banner_pen(layout), stretch=1.2 if layout.wide else 0.85)
    spelt = look.words[pictures.LETTERS]
    word, letters = lettered(spelt, pen), []
    at = (width - word.width) // 2, pen.top_in(height)
    for count in range(len(spelt) + 1):
        badge = slab(look.cloth(width, height), look.shade, 2 * layout.line)
        badge.paste(look.outline, at, word)
        badge.paste(GOLD, at, lettered(spelt[:count], pen))
        letters.append(at_rest(hung(badge)))
    return {pictures.LETTERS: letters}


def _flyers(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    height = layout.flyer_h
    width, frames = height * 3 // 4, []
    for colour, ink in (
        (look.seats[0], WHITE),
        (look.seats[1], WHITE),
        (WHITE, RED),
        (GOLD, RED),
        (look.wine, look.lattice),
    ):
        card, trail = slab(look.cloth(width, height), WHITE, layout.line), look.cloth(width, height)
        slab(card, colour, layout.line / 2, 1)
        stamp(card, shape("D", width // 2 | width % 2, height // 2), ink, width / 2, height / 2)
        stamp(trail, shape("disc", width * 2 // 3, width * 2 // 3), colour, width / 2, height / 2)
        frames += [centred(card), centred(trail)]
    return {
        pictures.FLYER: list(map(on_a_press, frames)),
        pictures.NO_FLYER: [centred(look.cloth(width, height))],
    }
