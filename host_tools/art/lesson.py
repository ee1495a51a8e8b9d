"""The lesson's pointing hand and its signs."""

from collections.abc import Callable

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from host_tools.art.lettering import Point, trace
from host_tools.art.paints import BLACK, CREAM, GOLD, PINK, SILVER, WHITE, Look
from host_tools.art.pieces import Picture, at_rest, centred, trimmed, whole
from host_tools.art.shapes import SIDE, Colour, shape
from spit.boards import Board
from spit.catalogue import pictures
from spit.screens.layout import Layout

Draw = ImageDraw.ImageDraw
GREEN = (96, 232, 104)
SHADES = 8  # of a sign. So few pack to half the size


def paint(look: Look, board: Board) -> dict[int, list[Picture]]:
    layout = Layout(board, board.upright)
    ways = [Layout(board, board.upright + turn) for turn in (0, board.facing)]
    ways.sort(key=lambda way: way.height)
    hands = [hand for way in ways for hand in _hands(look, min(way.row_y - way.lane_y, way.card_w))]
    size = layout.card_w - 2 * layout.line
    return {pictures.POINTER: list(map(at_rest, hands))} | {
        number: [at_rest(trimmed(centred(_reduced(look, image, size)), look.felt))]
        for number, image in _signs(look).items()
    }


def _reduced(look: Look, image: Image.Image, size: int) -> Image.Image:
    """Shrinks a picture to a few colours, of which the felt's stays exact."""
    small = image.resize((size, size), Image.Resampling.BOX)
    few = small.quantize(SHADES, Image.Quantize.MAXCOVERAGE).convert("RGB")
    bare = ImageChops.difference(few, Image.new("RGB", few.size, few.getpixel((0, 0)))).convert("L")
    few.paste(look.felt, (0, 0), bare.point(lambda v: 0 if v else 255))
    return few


def _glove(look: Look) -> Image.Image:
    """A glove that points up, with room below it to draw back."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    trace(draw, [(104, 26), (104, 140)], 48, 255)
    for x, y in (142, 124), (176, 130), (206, 140):
        trace(draw, [(x, y), (x - 6, 160)], 40, 255)
    trace(draw, [(42, 136), (96, 180)], 42, 255)
    draw.rounded_rectangle((80, 134, 224, 204), 34, 255)
    glove = look.cloth(SIDE, SIDE)
    glove.paste(BLACK, (0, 0), mask.filter(ImageFilter.MaxFilter(9)))
    glove.paste(WHITE, (0, 0), mask)
    draw = ImageDraw.Draw(glove)
    for x, y in (128, 112), (160, 118), (192, 126):
        trace(draw, [(x, y), (x - 2, 148)], 7, BLACK)
    draw.rounded_rectangle((92, 196, 208, 216), 8, GOLD)
    return glove


def _hands(look: Look, size: int) -> list[Picture]:
    """The glove pointing down, up and right. Each is drawn back, and then reaches out."""
    glove, frames = _glove(look), [look.cloth(SIDE, SIDE), look.cloth(SIDE, SIDE)]
    for frame, y in zip(frames, (24, 0), strict=True):
        frame.paste(glove, (6, y))
    return [whole(_reduced(look, frame.rotate(turn), size)) for turn in (180, 0, 270) for frame in frames]


def _signs(look: Look) -> dict[int, Image.Image]:
    images = {number: look.cloth(SIDE, SIDE) for number in (*_stamps(look), *_drawings(look))}
    for number, (name, ink, width, height) in _stamps(look).items():
        images[number].paste(ink, ((SIDE - width) // 2, (SIDE - height) // 2), shape(name, width, height))
    for number, drawing in _drawings(look).items():
        drawing(ImageDraw.Draw(images[number]))
    return images | {pictures.SIGN_FINGER: _glove(look).rotate(270)}


def _arrow(draw: Draw, path: list[Point], ink: Colour) -> None:
    (x0, y0), (x, y) = path[-2:]
    way = complex(x - x0, y - y0) / abs(complex(x - x0, y - y0))
    trace(draw, path, 30, ink)
    corners = [complex(x, y) + way * reach for reach in (52, -12 + 48j, -12 - 48j)]
    draw.polygon([(corner.real, corner.imag) for corner in corners], ink)


def _stairs(look: Look, draw: Draw, heights: tuple[int, int], path: list[Point]) -> None:
    """One step, with an arrow that takes it."""
    for x, top in zip((16, 120), heights, strict=True):
        draw.rectangle((x, top, x + 104, 232), look.mint)
    _arrow(draw, path, GOLD)


def _turn(draw: Draw) -> None:
    draw.arc((20, 50, 196, 226), 170, 360, GOLD, 30)
    _arrow(draw, [(181, 136), (181, 146)], GOLD)


def _pile(look: Look, draw: Draw, cards: int) -> None:
    """Draws a pile from the side, with its top card's back on show."""
    for card in range(cards):
        y = 226 - 17 * card - (50 if cards < 5 else 0)
        top = [(8, y), (172, y), (232, y - 56), (68, y - 56)]
        draw.polygon([(x, down + 11) for x, down in top], WHITE)
        draw.polygon(top, look.wine)
    draw.polygon([(56, y - 15), (160, y - 15), (186, y - 41), (82, y - 41)], look.lattice)


def _none(look: Look, draw: Draw) -> None:
    """The place where a card was."""
    draw.rounded_rectangle((34, 6, 206, 234), 24, outline=look.mint, width=12)
    for y in 52, 108, 164:
        draw.rectangle((0, y, SIDE, y + 24), look.felt)
    for x in 78, 138:
        draw.rectangle((x, 0, x + 24, SIDE), look.felt)


def _face(draw: Draw, ink: Colour, mouth: tuple[int, int, int, int], start: int) -> None:
    draw.ellipse((14, 14, 226, 226), ink)
    for x in 70, 142:
        draw.ellipse((x, 70, x + 28, 112), BLACK)
    draw.arc(mouth, start, start + 140, BLACK, 16)


def _eye(draw: Draw) -> None:
    for x in 6, 124:
        draw.ellipse((x, 44, x + 110, 196), WHITE)
        draw.ellipse((x + 44, 90, x + 104, 160), BLACK)


def _strokes(ink: Colour, weight: int, *paths: list[Point]) -> Callable[[Draw], None]:
    def paint(draw: Draw) -> None:
        for path in paths:
            trace(draw, path, weight, ink)

    return paint


def _stamps(look: Look) -> dict[int, tuple[str, Colour, int, int]]:
    return {
        pictures.SIGN_CROSS: ("cross", PINK, 170, 170),
        pictures.SIGN_CUP: ("cup", GOLD, 228, 228),
        pictures.SIGN_ROBOT: ("robot", look.mint, 190, 190),
        pictures.SIGN_SPOON: ("spoon", SILVER, 84, 236),
        pictures.SIGN_GLASS: ("hourglass", CREAM, 120, 170),
    }


def _drawings(look: Look) -> dict[int, Callable[[Draw], None]]:
    return {
        pictures.SIGN_RISE: lambda draw: _stairs(look, draw, (196, 144), [(36, 146), (126, 56)]),
        pictures.SIGN_FALL: lambda draw: _stairs(look, draw, (144, 196), [(84, 44), (168, 128)]),
        pictures.SIGN_RISE_BACK: lambda draw: _stairs(look, draw, (196, 144), [(156, 44), (72, 128)]),
        pictures.SIGN_TURN: _turn,
        pictures.SIGN_RING: lambda draw: draw.ellipse((4, 4, 236, 236), outline=GOLD, width=18),
        pictures.SIGN_TO: lambda draw: _arrow(draw, [(54, 120), (150, 120)], CREAM),
        pictures.SIGN_PLUS: _strokes(CREAM, 28, [(70, 120), (170, 120)], [(120, 70), (120, 170)]),
        pictures.SIGN_TICK: _strokes(GREEN, 44, [(40, 130), (94, 184), (200, 56)]),
        pictures.SIGN_HEAP: lambda draw: _pile(look, draw, 10),
        pictures.SIGN_FEW: lambda draw: _pile(look, draw, 2),
        pictures.SIGN_NONE: lambda draw: _none(look, draw),
        pictures.SIGN_HAPPY: lambda draw: _face(draw, GOLD, (56, 70, 184, 190), 20),
        pictures.SIGN_SAD: lambda draw: _face(draw, PINK, (66, 142, 174, 240), 200),
        pictures.SIGN_EYE: _eye,
        pictures.SIGN_BARS: _strokes(GOLD, 50, [(78, 56), (78, 184)], [(162, 56), (162, 184)]),
    }
