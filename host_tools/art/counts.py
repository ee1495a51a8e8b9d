"""The numbers on the table: each seat's stock and tally, and the round."""

from PIL import Image

from host_tools.art import cards
from host_tools.art.lettering import Pen, fitted, inked
from host_tools.art.paints import CREAM, GOLD, WHITE, Look, slab
from host_tools.art.pieces import Picture, whole
from host_tools.art.shapes import Colour, rounded, shape, stamp, tile
from spit.catalogue import pictures
from spit.screens.layout import Layout


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    """Paints the stock, which is on a seat's left, the tally of the cards it has to clear, and the round."""
    line = layout.line
    room = layout.across // 2 - layout.centre_w - 3 * line - 1 - cards.spread(layout)
    size = min(room - line, layout.card_w) & ~1, (layout.centre_h - line) // 2
    x, top = min((room - size[0]) // 2, 5 * line), -(layout.centre_h // 2)
    stock = size
    if layout.wide:  # it shares its place with the seat's picture
        size, x = (layout.face_x + layout.face - line & ~1, size[1]), line
        stock = layout.face_x - 2 * line & ~1, size[1]
    return (
        _stock(look, layout, stock, x, top)
        | _tally(look, layout, size, x, -top - size[1])
        | _round(look, layout)
    )


def _numbers(
    pen: Pen, width: int, ink: Colour, paper: Colour, middle: int, top: int, barred: bool = True
) -> list[Picture]:
    """The ten digits, a barred 6 and 9, and a blank. Each is placed as if it stood alone."""
    bar = (pen.weight + 1) // 2 * barred
    height, frames = pen.cap + 2 * bar, []
    for at, digit in enumerate("012345678969"):
        cell, mask = Image.new("RGB", (width, height), paper), inked(fitted(digit, pen, width))
        left = (width - mask.width) // 2
        cell.paste(ink, (left, -1), mask)
        if at >= pictures.BARRED:
            cell.paste(ink, (left, height - bar, left + mask.width, height))
        frames.append(whole(cell, middle - width // 2, top))
    return [*frames, whole(Image.new("RGB", (2 * width, height), paper), middle - width, top)]


def _stock(look: Look, layout: Layout, size: cards.Size, x: int, y: int) -> dict[int, list[Picture]]:
    (width, height), line = size, layout.line
    pen = Pen(max(7, height * 3 // 10), line - line // 3)
    digit = min(pen.cap * 3 // 4 + 1, width // 2 - line - 1)
    stock, window = (
        cards.back(look, layout, size),
        rounded(2 * (digit + line - 1), pen.cap + 3 * line + 1, line),
    )
    stamp(stock, window, look.shade, width / 2, height // 2 + 0.5)
    return {
        pictures.NO_STOCK: [whole(slab(look.cloth(*size), look.well, 2 * line), x, y)],
        pictures.STOCK: [whole(stock, x, y)],
        pictures.STOCK_COUNT: _numbers(
            pen, digit, CREAM, look.shade, x + width // 2, y + height // 2 - pen.cap // 2
        ),
    }


def _tally(look: Look, layout: Layout, size: cards.Size, x: int, y: int) -> dict[int, list[Picture]]:
    """The tally's box, signs and digits. A sign is over the number, or on a wide table beside it."""
    (width, height), line, edge = size, layout.line, max(1, layout.line // 2)
    pen = Pen(max(7, height * (10 if layout.wide else 8) // 19), max(1, round(height / 13)))
    foot = edge + (pen.weight + 1) // 2 * 2 + line // 2  # has room for the bar of a 6 or 9
    digit = min(pen.cap * 3 // 4 + 1, width // 3 - line if layout.wide else width // 2 - edge - 1)
    if layout.wide:
        middle, top = width - digit - 2 * line, (height - pen.cap) // 2
        sign_w = middle - digit - 7 * line // 2
        sign_x, sign_y = 2 * line, (height - sign_w * 3 // 4) // 2
    else:
        middle, top, sign_y = width // 2, height - foot - pen.cap, edge + line
        sign_w = (top - sign_y - line) * 4 // 3 + 1 & ~1
        sign_x = (width - sign_w) // 2
    bodies, heads = [], []
    for colour in look.seats:
        body = slab(slab(look.cloth(*size), colour, 2 * line), look.shade, 2 * line - edge, edge)
        bodies.append(whole(body, x, y))
        for name, ink in ("cards", colour), ("crown", GOLD):
            sign = tile(name, sign_w, sign_w * 3 // 4, ink, look.shade)
            heads.append(whole(sign, x + sign_x, y + sign_y))
    return {
        pictures.TALLY: bodies,
        pictures.TALLY_HEAD: heads,
        pictures.TALLY_COUNT: _numbers(pen, digit, WHITE, look.shade, x + middle, y + top),
    }


def _round(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    """The round's words and digits, sideways on the felt, so that neither end has the better view."""
    pen = Pen(4 * layout.line + 1, (layout.line + 1) // 2)
    cell, top = pen.cap * 3 // 4 + 1 + (pen.cap < 7), -(pen.cap // 2)

    def printed(mask: Image.Image, ink: Colour, shift: int = 0) -> Picture:
        label = look.cloth(mask.width, pen.cap)
        label.paste(ink, (0, 0), mask)
        return whole(label, -(mask.width // 2) + shift, top)

    def written(text: str, room: int, shift: int = 0) -> Picture:
        word = inked(fitted(text, pen, room))
        return printed(word.crop((0, 1, word.width, 1 + pen.cap)), look.mint, shift)

    star = shape("star", cell, cell).crop((0, (cell - pen.cap) // 2, cell, (cell + pen.cap) // 2))
    upright = {
        pictures.ROUND_COUNT: _numbers(pen, cell, CREAM, look.felt, 0, top, barred=False),
        pictures.ROUND: [written(look.words[pictures.ROUND], layout.centre_h - 3 * cell, -cell)],
        pictures.ROUND_OF: [written(look.words[pictures.ROUND_OF], 2 * cell - 2)],
        pictures.ROUND_COLON: [written(":", cell)],
        pictures.ROUND_STAR: [printed(star, GOLD), printed(star, look.well)],
    }
    turned = {
        number: [
            whole(piece.image.rotate(90, expand=True), piece.y, -piece.x - piece.image.width)
            for (piece,) in run
        ]
        for number, run in upright.items()
    }
    return turned | {pictures.NO_ROUND: [whole(look.cloth(pen.cap, layout.centre_h), top)]}
