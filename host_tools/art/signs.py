"""Everything on the table that is not a card: banners, badges, marks and the logo."""

from PIL import Image, ImageFilter

from host_tools.art import cards
from host_tools.art.cards import BLACK, CREAM, GOLD, MINT, OUTLINE, RED, SEATS, SHADE, SILVER, WHITE, felt
from host_tools.art.lettering import Pen, fitted, lettered
from host_tools.art.shapes import Colour, rgb, rounded, shape, stamp
from spit.rules.spoons import WORD
from spit.screens import colours, sheets
from spit.screens.layout import Layout

Style = tuple[Colour, Colour | None]  # ink, and the pill behind it
PLAIN: Style = (CREAM, None)
SOFT: Style = (MINT, None)
CALM: Style = (CREAM, SHADE)
LOUD: Style = (BLACK, GOLD)
ALARM: Style = (WHITE, RED)

BANNERS = {
    sheets.QUIET: ("", PLAIN),
    1: ("1", CALM),
    2: ("1   2", CALM),
    3: ("1   2   3", CALM),
    sheets.SAY_SPIT: ("SPIT!", LOUD),
    sheets.SAY_PRESS: ("Press a button", PLAIN),
    sheets.SAY_READY: ("Ready!", SOFT),
    sheets.SAY_STUCK: ("Stuck!", CALM),
    sheets.SAY_OOPS: ("Oops!", ALARM),
    sheets.SAY_WAIT: ("Wait...", SOFT),
    sheets.SAY_LOOK: ("You can go!", PLAIN),
    sheets.SAY_STEADY: ("Wait for it...", CALM),
    sheets.SAY_SLAP: ("SLAP!", LOUD),
    sheets.SAY_PICK: ("Pick a pile!", LOUD),
    sheets.SAY_THEY_PICK: ("They pick", SOFT),
    sheets.SAY_OUT: ("Out first!", LOUD),
    sheets.SAY_AHEAD: ("You lead!", LOUD),
    sheets.SAY_BEHIND: ("Catch up!", CALM),
    sheets.SAY_LEVEL: ("All level", CALM),
    sheets.SAY_PASS: ("Pass a card", SOFT),
    sheets.SAY_SAFE: ("Safe!", LOUD),
    sheets.SAY_NO_SPOON: ("No spoon!", ALARM),
    sheets.SAY_TOO_SOON: ("Too soon!", ALARM),
    sheets.SAY_GRAB: ("Grab!", LOUD),
    sheets.SAY_ON_SPOONS: ("\x1c Spoon \x1c", CALM),
    sheets.SAY_PAUSED: ("PAUSED", LOUD),
    sheets.SAY_GO_ON: ("Press to go on", PLAIN),
    sheets.SAY_QUIT: ("Hold two to quit", SOFT),
    sheets.SAY_WIN: ("YOU WIN!", LOUD),
    sheets.SAY_LOSE: ("Good try!", CALM),
    sheets.SAY_DRAW: ("A draw!", CALM),
    sheets.SAY_SEAT_WINS: (f"{colours.SEAT_NAMES[0]} wins!", LOUD),
    sheets.SAY_SEAT_WINS + 1: (f"{colours.SEAT_NAMES[1]} wins!", LOUD),
    sheets.SAY_FEATS: ("cards a minute", SOFT),
    sheets.SAY_FEATS + 1: ("fastest, in secs", SOFT),
    sheets.SAY_FEATS + 2: ("races won", SOFT),
    sheets.SAY_AGAIN: ("Play again?", CALM),
}


def body_pen(layout: Layout) -> Pen:
    return Pen(layout.card_w * 3 // 11 + 2 - layout.line, layout.line)


def _write(image: Image.Image, text: str, pen: Pen, ink: Colour, margin: int = 0) -> None:
    line = fitted(text, pen, image.width - margin)
    top = min((image.height - pen.cap) // 2 - 1, image.height - pen.height)
    image.paste(ink, ((image.width - line.width) // 2, top), line)


def banners(layout: Layout) -> list[Image.Image]:
    frames = []
    for number in range(len(BANNERS)):
        text, (ink, pill) = BANNERS[number]
        banner, pen = felt(layout.banner_w, layout.banner_h), body_pen(layout)
        if pill:
            banner.paste(pill, (0, 0), rounded(*banner.size, banner.height / 2))
        if text.upper() == text:
            pen = Pen(banner.height - 2 * layout.line, layout.line + 1, 1.2)
            line = lettered(text, pen)
            banner.paste(ink, ((banner.width - line.width) // 2, layout.line - 1), line)
        else:
            _write(banner, text, pen, ink, 4 * layout.line if pill else 0)
        frames.append(banner)
    return frames


def digits(layout: Layout) -> list[Image.Image]:
    pen, frames = body_pen(layout), []
    for digit in "0123456789 .":
        frames.append(Image.new("RGB", (lettered("0", pen).width + layout.line, pen.cap), SHADE))
        line = fitted(digit, pen, frames[0].width - 1)
        frames[-1].paste(CREAM, ((frames[0].width - line.width) // 2, -1), line)
    return frames


def badges(layout: Layout) -> list[Image.Image]:
    width, height = layout.card_w, layout.banner_h
    frames = [felt(width, height) for _ in range(sheets.LETTERS + len(WORD) + 1)]
    stamp(frames[sheets.CROWN], shape("crown", height * 6 // 5, height - 2), GOLD, width / 2, height / 2)
    spoon = shape("spoon", height * 3 // 4, width - 4).rotate(90, expand=True)
    stamp(frames[sheets.HAS_SPOON], spoon, SILVER, width / 2, height / 2)
    _write(frames[sheets.MENU], "Menu", body_pen(layout), MINT)
    for frame in frames[sheets.TALLY :]:
        frame.paste(SHADE, (0, 0), rounded(width, height, 2 * layout.line))
    for seat, colour in enumerate(SEATS):
        card = rounded(width // 5, height * 3 // 5, layout.line / 2)
        stamp(frames[sheets.TALLY + seat], card, colour, width / 5, height / 2)
    pen = Pen(body_pen(layout).cap, layout.line, 0.85)
    word = lettered(WORD, pen)
    for count in range(len(WORD) + 1):
        at = (width - word.width) // 2, (height - pen.cap) // 2 - 1
        frames[sheets.LETTERS + count].paste(OUTLINE, at, word)
        frames[sheets.LETTERS + count].paste(GOLD, at, lettered(WORD[:count], pen))
    return frames


def marks(layout: Layout) -> list[Image.Image]:
    width, height = layout.card_w * 3 // 4 // 2 * 2, layout.mark_h
    frames = [felt(width, height) for _ in range(sheets.UNMARKED + 1)]
    for frame, colour in zip(frames, colours.PILE_COLOURS, strict=False):
        frame.paste(rgb(colour), (0, 0), rounded(width, height, height / 2))
    for seat, ink in enumerate(SEATS):
        frames[sheets.CURSOR + seat].paste(ink, (0, 0), shape("up", width, height))
    stamp(frames[sheets.CROSSED], shape("cross", height, height), (255, 96, 96), width / 2, height / 2)
    return frames


def movers(layout: Layout) -> list[Image.Image]:
    width, height = layout.arrow_w - 2, 2 * layout.arrow_w - 2 * layout.rim
    frames = [felt(width, height)]
    for colour in SEATS:
        arrow = felt(width, height)
        arrow.paste(colour, (0, 0), shape("left", width, height))
        frames += [arrow, arrow.rotate(180)]
    return frames


def logo(layout: Layout) -> Image.Image:
    """The name, between two tilted cards."""
    zoom, height = 4, layout.card_h // sheets.LOGO_BANDS * sheets.LOGO_BANDS
    width = layout.card_w * 9 // 2
    picture = felt(width * zoom, height * zoom)
    for name, tilt, x in ("7H", 14, 0.115), ("8S", -14, 0.885):
        card = cards.blank(layout)
        card.paste(cards.face(layout, name), (layout.rim, layout.rim))
        size = round(card.width * zoom * 0.78), round(card.height * zoom * 0.78)
        card = card.resize(size, Image.Resampling.LANCZOS).rotate(
            tilt, Image.Resampling.BICUBIC, True, fillcolor=cards.FELT
        )
        picture.paste(card, (round(picture.width * x - card.width / 2), (picture.height - card.height) // 2))
    picture = picture.reduce(zoom)
    pen = Pen(layout.card_w * 4 // 5, layout.card_w // 6)
    name_mask = Image.new("L", picture.size)
    word = fitted("SPIT", pen, width // 2)
    name_mask.paste(word, ((width - word.width) // 2, (height - pen.cap) // 2 - 2))
    picture.paste(SHADE, (0, layout.line), name_mask.filter(ImageFilter.MaxFilter(3)))
    picture.paste(GOLD, (0, 0), name_mask)
    return picture


def logo_bands(layout: Layout) -> list[Image.Image]:
    picture = logo(layout)
    band = picture.height // sheets.LOGO_BANDS
    return [picture.crop((0, top, picture.width, top + band)) for top in range(0, picture.height, band)]


def sparkles(layout: Layout) -> list[Image.Image]:
    size, height, frames = layout.banner_h * 4 // 5, layout.banner_h, []
    for suit, colour in zip("HSDC", ((255, 96, 96), CREAM, GOLD, SEATS[1]), strict=True):
        for lift in 1, 0, 0.5:
            frames.append(felt(size, height))
            frames[-1].paste(colour, (0, round((height - size) * lift)), shape(suit, size, size))
    return frames


def keycaps(layout: Layout, names: list[str]) -> list[Image.Image]:
    pen, frames = body_pen(layout), []
    height = pen.height + 2 * (layout.line - 1)
    for letter in [chr(sheets.FIRST_GLYPH + arrow) for arrow in range(4)] + [
        name[0].upper() for name in names
    ]:
        cap = felt(height + 2 * layout.line, height)
        cap.paste(SHADE, (0, 0), rounded(*cap.size, layout.rim))
        mask = lettered(letter, pen)
        cap.paste(CREAM, ((cap.width - mask.width) // 2, (height - pen.cap) // 2 - 1), mask)
        frames.append(cap)
    return frames
