"""The words that are pictures: those that the table says."""

from PIL import Image

from host_tools.art.lettering import Pen, fitted
from host_tools.art.paints import BLACK, CREAM, GOLD, RED, WHITE, Look, slab
from host_tools.art.pieces import Picture, at_rest, cut, hung, trimmed, whole
from host_tools.art.shapes import Colour, shape, stamp
from host_tools.languages.catalogue import BANNERS
from spit.catalogue import pictures, words
from spit.play.terms import PLAYERS
from spit.screens.layout import Layout

Style = tuple[Colour, Colour | None]  # ink, and the pill behind it
# These show only outside a round, like all from SAY_WIN on.
AT_REST = (
    *(pictures.SAY_PRESS, pictures.SAY_READY, pictures.SAY_OUT, pictures.SAY_AHEAD, pictures.SAY_BEHIND),
    *(pictures.SAY_LEVEL, pictures.SAY_NO_SPOON, pictures.SAY_TOO_SOON),
    *(pictures.SAY_STEADY, pictures.SAY_PICK, pictures.SAY_THEY_PICK, pictures.SAY_MATCH_POINT),
)


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    names = range(words.NAME + 2, words.NAME + 2 + PLAYERS)
    oops = fitted(look.words[pictures.SAY_OOPS], banner_pen(layout), banner_width(layout) // 3)
    hourglass = shape("hourglass", layout.banner_h // 2, layout.banner_h * 2 // 3)
    return {
        pictures.QUIET: [hung(look.cloth(banner_width(layout), layout.banner_h))],
        **{
            first: [
                worded(look, layout, number, look.words[number])
                for number in range(first, first + len(texts))
            ]
            for first, texts in BANNERS.items()
        },
        pictures.SAY_NAME: [
            at_rest(_banner(look, layout, look.words[name], (look.mint, None))) for name in names
        ],
        pictures.GIFT_COUNT: [_gift(look, layout, "")],
        pictures.GIFT_LETTER: [_gift(look, layout, look.words[pictures.LETTERS][0])],
        pictures.SAY_RUN: [_stars(look, layout, count) for count in range(2, pictures.LONGEST_RUN + 1)],
        pictures.SAY_WAIT: _wait(look, layout, hourglass, look.shade, look.mint),
        pictures.SAY_LOCKED: _wait(look, layout, oops, RED, WHITE),
    }


def worded(look: Look, layout: Layout, number: int, text: str) -> Picture:
    if pictures.SAY_GIFT <= number < pictures.GIFT_COUNT:
        return _before_a_gift(look, layout, text)
    picture = _banner(look, layout, text, _style(look, number))
    return at_rest(picture) if number in AT_REST or number >= pictures.SAY_WIN else picture


def _style(look: Look, number: int) -> Style:
    styles: dict[Style, tuple[int, ...]] = {
        (look.mint, None): (
            pictures.SAY_READY,
            pictures.SAY_THEY_PICK,
            pictures.SAY_PASS,
        ),
        (CREAM, look.shade): (
            *range(pictures.SAY_COUNT, pictures.SAY_SPIT),
            *(pictures.SAY_STUCK, pictures.SAY_BEHIND, pictures.SAY_LEVEL, pictures.SAY_ON_SPOONS),
            pictures.SAY_GOOD_PICK + 1,
        ),
        (BLACK, GOLD): (
            *(pictures.SAY_SPIT, pictures.SAY_SLAP, pictures.SAY_PICK, pictures.SAY_OUT, pictures.SAY_AHEAD),
            *(pictures.SAY_SAFE, pictures.SAY_GRAB, pictures.SAY_WIN),
            *(pictures.SAY_MATCH_POINT, pictures.SAY_GOOD_PICK),
        ),
        (BLACK, WHITE): (pictures.SAY_BEATEN, pictures.SAY_DRAW),
        (WHITE, RED): (pictures.SAY_OOPS, pictures.SAY_NO_SPOON, pictures.SAY_TOO_SOON),
        **{(BLACK, colour): (pictures.SAY_LAST_CARD + seat,) for seat, colour in enumerate(look.seats)},
    }
    return next((style for style in styles if number in styles[style]), (CREAM, None))


def body_pen(layout: Layout) -> Pen:
    return Pen(layout.card_w * 3 // 11 + 2 - layout.line, layout.line)


def banner_pen(layout: Layout) -> Pen:
    return Pen(min(body_pen(layout).cap, layout.banner_h * 7 // 10), layout.line - layout.line // 3)


def banner_width(layout: Layout) -> int:
    return banner_pen(layout).cap * 5 * 2 + 4


def _banner(look: Look, layout: Layout, text: str, style: Style) -> Picture:
    (ink, pill), pen, most, height = style, banner_pen(layout), banner_width(layout), layout.banner_h
    if text.upper() == text:
        pen = Pen(height - 2 * max(pen.weight, height // 5), pen.weight + 1)
    margin = height if pill else 0  # of which long words may take a third
    line = fitted(text, pen, most - margin * 2 // 3)
    image = look.cloth(min(most, max(height * 3 // 2, line.width + margin + 1 & ~1)), height)
    if pill:
        slab(image, pill, height / 2)
    top = pen.top_in(height) if text.upper() == text else min(pen.top_in(height), height - pen.height)
    image.paste(ink, ((image.width - line.width) // 2, top), line)
    return trimmed(hung(image), look.felt)


def gift_room(layout: Layout) -> int:
    """The width for the words that come before a gift."""
    return banner_width(layout) // 2 + layout.gift_x - layout.banner_h


def _before_a_gift(look: Look, layout: Layout, text: str) -> Picture:
    pen, height = banner_pen(layout), layout.banner_h
    line, image = fitted(text, pen, gift_room(layout)), look.cloth(gift_room(layout), height)
    image.paste(CREAM, (image.width - line.width, min(pen.top_in(height), height - pen.height)), line)
    return trimmed(whole(image, -(banner_width(layout) // 2)), look.felt)


def _gift(look: Look, layout: Layout, letter: str) -> Picture:
    """A badge with a letter on it. With no letter, it has room for two of the stock's digits."""
    pen, height = banner_pen(layout), layout.banner_h
    width = height if letter else height * 8 // 5 & ~1
    image = slab(look.cloth(width, height), look.shade, 2 * layout.line)
    if letter:
        mask = fitted(letter, pen, width)
        image.paste(GOLD, ((width - mask.width) // 2, pen.top_in(height)), mask)
    return whole(image, layout.gift_x - (height * 8 // 5 & ~1) // 2)


def _stars(look: Look, layout: Layout, count: int) -> Picture:
    strip, size = look.cloth(banner_width(layout), layout.banner_h), layout.banner_h * 3 // 4
    for star in range(count):
        x = strip.width / 2 + (star - (count - 1) / 2) * (size + 1)
        stamp(strip, shape("star", size, size), GOLD, x, strip.height / 2)
    return trimmed(hung(strip), look.felt)


def _wait(look: Look, layout: Layout, sign: Image.Image, pill: Colour, ink: Colour) -> list[Picture]:
    """A bar that drains towards a sign."""
    height, start = layout.banner_h, sign.width + layout.banner_h * 3 // 4
    step = (banner_width(layout) - start - height // 2) // pictures.WAIT_STEPS
    top, bottom = height // 3, height - height // 3
    bar = slab(look.cloth(start + pictures.WAIT_STEPS * step + height // 2, height), pill, height / 2)
    bar.paste(CREAM, (height * 5 // 12, (height - sign.height + 1) // 2), sign)
    drained = bar.copy()
    bar.paste(ink, (start, top, start + pictures.WAIT_STEPS * step, bottom))
    lefts = [start + gone * step for gone in reversed(range(pictures.WAIT_STEPS))]
    return [hung(bar), *(cut(drained, (x, top, x + step, bottom), -(bar.width // 2)) for x in lefts)]
