"""The words that are pictures: those that the table and the results say."""

from PIL import Image

from host_tools.art.lettering import Pen, fitted
from host_tools.art.paints import BLACK, CREAM, FELT, GOLD, MINT, RED, SHADE, WHITE, felt, slab
from host_tools.art.pieces import Picture, cut, hung, packed, thinned, trimmed, whole
from host_tools.art.shapes import Colour, shape, stamp
from spit.screens import sheets
from spit.screens.colours import SEAT_NAMES
from spit.screens.layout import Layout

Style = tuple[Colour, Colour | None]  # ink, and the pill behind it
PLAIN: Style = (CREAM, None)
SOFT: Style = (MINT, None)
GOLDEN: Style = (GOLD, None)
CALM: Style = (CREAM, SHADE)
LOUD: Style = (BLACK, GOLD)
PALE: Style = (BLACK, WHITE)
ALARM: Style = (WHITE, RED)

IN_PLAY = {
    sheets.QUIET + 1: ("1", CALM),
    sheets.QUIET + 2: ("2", CALM),
    sheets.QUIET + 3: ("3", CALM),
    sheets.SAY_SPIT: ("SPIT!", LOUD),
    sheets.SAY_STUCK: ("Stuck!", CALM),
    sheets.SAY_OOPS: ("Oops!", ALARM),
    sheets.SAY_BEATEN: ("Just too late!", PALE),
    sheets.SAY_LOOK: ("You can go!", PLAIN),
    sheets.SAY_STEADY: ("Wait for it...", PLAIN),
    sheets.SAY_SLAP: ("SLAP!", LOUD),
    sheets.SAY_PICK: ("Pick a pile!", LOUD),
    sheets.SAY_THEY_PICK: ("They pick", SOFT),
    sheets.SAY_PASS: ("Pass a card", SOFT),
    sheets.SAY_SAFE: ("Safe!", LOUD),
    sheets.SAY_GRAB: ("Grab!", LOUD),
    sheets.SAY_ON_SPOONS: ("\x1c Spoon \x1c", CALM),
}
AT_REST = {  # these are packed
    sheets.SAY_PRESS: ("Press a button", PLAIN),
    sheets.SAY_READY: ("Ready!", SOFT),
    sheets.SAY_OUT: ("OUT!", LOUD),
    sheets.SAY_AHEAD: ("You lead!", LOUD),
    sheets.SAY_BEHIND: ("Catch up!", CALM),
    sheets.SAY_LEVEL: ("All level", CALM),
    sheets.SAY_NO_SPOON: ("No spoon!", ALARM),
    sheets.SAY_TOO_SOON: ("Too soon!", ALARM),
    sheets.SAY_PAUSED: ("PAUSED", LOUD),
    sheets.SAY_GIVE_UP: ("Give up?", ALARM),
    sheets.SAY_WOULD_LOSE: ("You would lose", PLAIN),
    sheets.SAY_NEXT: ("Next", SOFT),
    sheets.SAY_CHOOSE: ("Pick", SOFT),
    sheets.SAY_WIN: ("YOU WIN!", LOUD),
    sheets.SAY_SEAT_WINS: (f"{SEAT_NAMES[0]} wins", PALE),
    sheets.SAY_SEAT_WINS + 1: (f"{SEAT_NAMES[1]} wins", PALE),
    sheets.SAY_SIDE_WINS: ("Left seat wins", PALE),
    sheets.SAY_SIDE_WINS + 1: ("Right seat wins", PALE),
    sheets.SAY_COMPUTER_WINS: ("Computer wins", PALE),
    sheets.SAY_DRAW: ("A draw!", PALE),
    sheets.SAY_LOSE: ("Good try!", PLAIN),
    sheets.SAY_WELL_PLAYED: ("Well played!", PLAIN),
    sheets.SAY_YOU_GAVE_UP: ("You gave up", PLAIN),
    sheets.SAY_GAVE_UP: (f"{SEAT_NAMES[0]} gave up", PLAIN),
    sheets.SAY_GAVE_UP + 1: (f"{SEAT_NAMES[1]} gave up", PLAIN),
    sheets.SAY_FEWEST_LETTERS: ("Fewest letters", PLAIN),
    sheets.SAY_TIE_BROKEN: ("Tie: first to grab", PLAIN),
    sheets.SAY_TIE_BROKEN + 1: ("Tie: loser's left", PLAIN),
    sheets.SAY_BEST_WIN: ("Quickest win yet!", GOLDEN),
    sheets.SAY_BEST_PLAY: ("Fastest yet!", GOLDEN),
    sheets.SAY_CARDS_LEFT: ("cards left", PLAIN),
    sheets.SAY_LETTERS: ("letters", PLAIN),
    sheets.SAY_PACE: ("cards a minute", SOFT),
    sheets.SAY_FASTEST: ("fastest, in secs", SOFT),
    sheets.SAY_RACES: ("races won", SOFT),
    sheets.SAY_AGAIN: ("Play again?", CALM),
    sheets.SAY_MENU: ("Menu", SOFT),
}
CHOICES = ("Go on", "Leave for now", "Give up", "Yes, give up", "No")


def pictures(layout: Layout) -> dict[int, list[Picture]]:
    return {
        sheets.QUIET: [thinned(hung(_strip(layout)))],
        **{number: [banner(layout, *said)] for number, said in IN_PLAY.items()},
        **{number: [packed(banner(layout, *said))] for number, said in AT_REST.items()},
        sheets.CHOICE: [packed(_choice(layout, text)) for text in CHOICES],
        sheets.SAY_RUN: [_stars(layout, count) for count in range(2, sheets.LONGEST_RUN + 1)],
        sheets.SAY_WAIT: _wait(layout),
    }


def body_pen(layout: Layout) -> Pen:
    return Pen(layout.card_w * 3 // 11 + 2 - layout.line, layout.line)


def banner_pen(layout: Layout) -> Pen:
    return Pen(min(body_pen(layout).cap, layout.banner_h * 7 // 10), layout.line - layout.line // 3)


def _strip(layout: Layout) -> Image.Image:
    """The room for a banner."""
    return felt(banner_pen(layout).cap * 5 * 2 + 4, layout.banner_h)


def banner(layout: Layout, text: str, style: Style) -> Picture:
    (ink, pill), pen, (most, height) = style, banner_pen(layout), _strip(layout).size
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
    line = fitted(text, pen, _strip(layout).width)
    image = Image.new("RGB", line.size, SHADE)
    image.paste(CREAM, (0, 0), line)
    return whole(image, -(line.width // 2), -(pen.cap // 2) - 1)


def _stars(layout: Layout, count: int) -> Picture:
    strip, size = _strip(layout), layout.banner_h * 3 // 4
    for star in range(count):
        x = strip.width / 2 + (star - (count - 1) / 2) * (size + 1)
        stamp(strip, shape("star", size, size), GOLD, x, strip.height / 2)
    return trimmed(hung(strip), FELT)


def _wait(layout: Layout) -> list[Picture]:
    """An hourglass, and a bar that drains towards it."""
    height, step = layout.banner_h, (_strip(layout).width - 2 * layout.banner_h) // sheets.WAIT_STEPS
    start, top, bottom = height * 5 // 4, height // 3, height - height // 3
    bar = slab(felt(start + sheets.WAIT_STEPS * step + height // 2, height), SHADE, height / 2)
    stamp(bar, shape("hourglass", height // 2, height * 2 // 3), CREAM, height * 2 / 3, height / 2)
    drained = bar.copy()
    bar.paste(MINT, (start, top, start + sheets.WAIT_STEPS * step, bottom))
    lefts = [start + gone * step for gone in reversed(range(sheets.WAIT_STEPS))]
    return [hung(bar), *(cut(drained, (x, top, x + step, bottom), -(bar.width // 2)) for x in lefts)]
