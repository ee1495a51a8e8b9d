"""The words that are pictures: those that the table says."""

from PIL import Image

from host_tools import words
from host_tools.art.lettering import Pen, fitted
from host_tools.art.paints import BLACK, CREAM, FELT, GOLD, MINT, RED, SEATS, SHADE, WHITE, felt, slab
from host_tools.art.pieces import Picture, cut, hung, packed, thinned, trimmed, whole
from host_tools.art.shapes import Colour, shape, stamp
from spit import words as numbers
from spit.play.terms import PLAYERS
from spit.screens import sheets
from spit.screens.layout import Layout

Style = tuple[Colour, Colour | None]  # ink, and the pill behind it
PLAIN: Style = (CREAM, None)
SOFT: Style = (MINT, None)
CALM: Style = (CREAM, SHADE)
LOUD: Style = (BLACK, GOLD)
PALE: Style = (BLACK, WHITE)
ALARM: Style = (WHITE, RED)

STYLES: dict[Style, tuple[int, ...]] = {  # any other is PLAIN
    SOFT: (sheets.SAY_READY, sheets.SAY_THEY_PICK, sheets.SAY_PASS, sheets.SAY_NEXT, sheets.SAY_CHOOSE),
    CALM: (
        *range(sheets.QUIET + 1, sheets.SAY_SPIT),
        *(sheets.SAY_STUCK, sheets.SAY_BEHIND, sheets.SAY_LEVEL, sheets.SAY_ON_SPOONS),
        sheets.SAY_GOOD_PICK + 1,
    ),
    LOUD: (
        *(sheets.SAY_SPIT, sheets.SAY_SLAP, sheets.SAY_PICK, sheets.SAY_OUT, sheets.SAY_AHEAD),
        *(sheets.SAY_SAFE, sheets.SAY_GRAB, sheets.SAY_PAUSED, sheets.SAY_WIN),
        *(sheets.SAY_MATCH_POINT, sheets.SAY_GOOD_PICK),
    ),
    PALE: (sheets.SAY_BEATEN, sheets.SAY_DRAW),
    ALARM: (sheets.SAY_OOPS, sheets.SAY_NO_SPOON, sheets.SAY_TOO_SOON, sheets.SAY_GIVE_UP),
    **{(BLACK, colour): (sheets.SAY_LAST_CARD + seat,) for seat, colour in enumerate(SEATS)},
}
# These show only outside a round, like all from the pause on.
AT_REST = (
    *(sheets.SAY_PRESS, sheets.SAY_READY, sheets.SAY_OUT, sheets.SAY_AHEAD, sheets.SAY_BEHIND),
    *(sheets.SAY_LEVEL, sheets.SAY_NO_SPOON, sheets.SAY_TOO_SOON),
    *(sheets.SAY_STEADY, sheets.SAY_PICK, sheets.SAY_THEY_PICK, sheets.SAY_MATCH_POINT),
)


def pictures(layout: Layout) -> dict[int, list[Picture]]:
    names = range(numbers.PLAYER + 1, numbers.PLAYER + 1 + PLAYERS)
    return {
        sheets.QUIET: [thinned(hung(banner_room(layout)))],
        **{number: [worded(layout, number, text)] for number, text in words.each(words.BANNERS).items()},
        sheets.SAY_NAME: [packed(_banner(layout, words.said(name), SOFT)) for name in names],
        sheets.SAY_RUN: [_stars(layout, count) for count in range(2, sheets.LONGEST_RUN + 1)],
        sheets.SAY_WAIT: _wait(layout, _hourglass(layout), SHADE, MINT),
        sheets.SAY_LOCKED: _wait(
            layout,
            fitted(words.said(sheets.SAY_OOPS), banner_pen(layout), banner_room(layout).width // 3),
            RED,
            WHITE,
        ),
    }


def worded(layout: Layout, number: int, text: str) -> Picture:
    if sheets.CHOICE <= number < sheets.SAY_WIN:
        return packed(_choice(layout, text))
    picture = _banner(layout, text, next((style for style in STYLES if number in STYLES[style]), PLAIN))
    return packed(picture) if number in AT_REST or number >= sheets.SAY_PAUSED else picture


def body_pen(layout: Layout) -> Pen:
    return Pen(layout.card_w * 3 // 11 + 2 - layout.line, layout.line)


def banner_pen(layout: Layout) -> Pen:
    return Pen(min(body_pen(layout).cap, layout.banner_h * 7 // 10), layout.line - layout.line // 3)


def banner_room(layout: Layout) -> Image.Image:
    return felt(banner_pen(layout).cap * 5 * 2 + 4, layout.banner_h)


def _banner(layout: Layout, text: str, style: Style) -> Picture:
    (ink, pill), pen, (most, height) = style, banner_pen(layout), banner_room(layout).size
    if text.upper() == text:
        pen = Pen(height - 2 * pen.weight, pen.weight + 1)
    margin = height * 2 // 3 if pill else 0
    line = fitted(text, pen, most - margin)
    image = felt(min(most, max(height * 3 // 2, line.width + margin + 1 & ~1)), height)
    if pill:
        slab(image, pill, height / 2)
    top = (height - pen.cap) // 2 - 1
    image.paste(
        ink,
        ((image.width - line.width) // 2, top if text.upper() == text else min(top, height - pen.height)),
        line,
    )
    return trimmed(hung(image), FELT)


def _choice(layout: Layout, text: str) -> Picture:
    """For a row of the pause, which is already dark."""
    pen = banner_pen(layout)
    line = fitted(text, pen, banner_room(layout).width)
    image = Image.new("RGB", line.size, SHADE)
    image.paste(CREAM, (0, 0), line)
    return whole(image, -(line.width // 2), -(pen.cap // 2) - 1)


def _stars(layout: Layout, count: int) -> Picture:
    strip, size = banner_room(layout), layout.banner_h * 3 // 4
    for star in range(count):
        x = strip.width / 2 + (star - (count - 1) / 2) * (size + 1)
        stamp(strip, shape("star", size, size), GOLD, x, strip.height / 2)
    return trimmed(hung(strip), FELT)


def _hourglass(layout: Layout) -> Image.Image:
    return shape("hourglass", layout.banner_h // 2, layout.banner_h * 2 // 3)


def _wait(layout: Layout, sign: Image.Image, pill: Colour, ink: Colour) -> list[Picture]:
    """A bar that drains towards a sign."""
    height, start = layout.banner_h, sign.width + layout.banner_h * 3 // 4
    step = (banner_room(layout).width - start - height // 2) // sheets.WAIT_STEPS
    top, bottom = height // 3, height - height // 3
    bar = slab(felt(start + sheets.WAIT_STEPS * step + height // 2, height), pill, height / 2)
    bar.paste(CREAM, (height * 5 // 12, (height - sign.height + 1) // 2), sign)
    drained = bar.copy()
    bar.paste(ink, (start, top, start + sheets.WAIT_STEPS * step, bottom))
    lefts = [start + gone * step for gone in reversed(range(sheets.WAIT_STEPS))]
    return [hung(bar), *(cut(drained, (x, top, x + step, bottom), -(bar.width // 2)) for x in lefts)]
