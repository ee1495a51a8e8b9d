"""The cards. Each reads the same from both ends."""

from PIL import Image

from host_tools.art.lettering import Pen, fitted
from host_tools.art.shapes import Colour, rgb, rounded, shape, stamp
from spit.rules.cards import PACK, card_name
from spit.screens import colours, sheets
from spit.screens.layout import Layout

FELT, SHADE, GOLD, MINT, CREAM = map(
    rgb, (colours.FELT, colours.SHADE, colours.GOLD, colours.MINT, colours.CREAM)
)
SEATS = [rgb(colour) for colour in colours.SEAT_COLOURS]
WHITE, RED, BLACK = (255, 252, 248), (216, 24, 40), (24, 24, 40)
EDGE, RULE, WINE, LATTICE, SILVER = (
    (120, 136, 136),
    (216, 212, 200),
    (136, 24, 48),
    (200, 72, 88),
    (224, 232, 240),
)
OUTLINE = (48, 128, 96)


def felt(width: int, height: int) -> Image.Image:
    return Image.new("RGB", (width, height), FELT)


def faces(layout: Layout) -> list[Image.Image]:
    return [face(layout, card_name(card)) for card in range(PACK)]


def face(layout: Layout, name: str) -> Image.Image:
    rank, suit = name.replace("T", "10")[:-1], name[-1]
    ink = RED if suit in "DH" else BLACK
    width, height = layout.card_w - 2 * layout.rim, layout.card_h // 2 - layout.rim
    half = Image.new("RGB", (width, height), WHITE)
    cap = height - 3 * layout.line + (layout.line == 1) - (height > 24)
    pen = Pen(cap, round(cap / 5.6))
    pip = width * (36 if rank == "10" else 42) // 100 | 1
    if rank in "69":
        pen = Pen(cap - layout.line - 1, pen.weight, 1.15)
    digits = fitted(rank, pen, width - pip - 1)
    x = max(0, (width - pip - digits.width - layout.line) // 3)
    half.paste(ink, (x, layout.line - 2), digits)
    if rank in "69":
        half.paste(ink, (x, cap - 1, x + digits.width, cap - 1 + layout.line))
    stamp(half, shape(suit, pip, pip + 1), ink, width - pip / 2 - x // 2, layout.line - 1 + cap / 2)
    whole = Image.new("RGB", (width, 2 * height))
    whole.paste(half)
    whole.paste(half.rotate(180), (0, height))
    if layout.line > 1:
        whole.paste(GOLD if rank in "JQK" else RULE, (2, height - 1, width - 2, height + 1))
    return whole


def blank(layout: Layout, rim: Colour = WHITE, inside: Colour = WHITE, inset: int = 0) -> Image.Image:
    width, height, inset = layout.card_w, layout.card_h, inset or layout.rim
    card = felt(width, height)
    card.paste(rim, (0, 0), rounded(width, height, 2 * layout.line))
    card.paste(
        inside,
        (inset, inset),
        rounded(width - 2 * inset, height - 2 * inset, layout.line * (inset < layout.rim)),
    )
    return card


def back(layout: Layout) -> Image.Image:
    card, inset = blank(layout), layout.line
    width, height = layout.card_w - 2 * inset, layout.card_h - 2 * inset
    pattern, step = Image.new("RGB", (width, height), WINE), 4 * layout.line + 2
    for row in range(-8, 9):
        for column in range(-4, 5):
            x, y = width / 2 + (column + row % 2 / 2) * step, height / 2 + row * step * 0.6
            stamp(pattern, shape("D", step * 3 // 5 // 2 * 2, step * 4 // 5 // 2 * 2), LATTICE, x, y)
    card.paste(pattern, (inset, inset), rounded(width, height, layout.line))
    return card


def wholes(layout: Layout, digit: Image.Image) -> list[Image.Image]:
    """The CARD sheet."""
    width, height = layout.card_w, layout.card_h

    def showing(card: Image.Image, mask: Image.Image, colour: Colour, y: float = height / 2) -> Image.Image:
        stamp(card, mask, colour, width / 2, y)
        return card

    window = rounded(2 * digit.width + 2 * layout.rim, digit.height + 2 * layout.line, layout.rim)
    upper = height - layout.banner_h - layout.line
    spoon = shape("spoon", width * 5 // 11, height)
    frames = {
        sheets.BLANK: blank(layout),
        sheets.GLOW: blank(layout, (255, 176, 0)),
        sheets.EMPTY: blank(layout, OUTLINE, FELT, layout.line),
        sheets.BACK: back(layout),
        sheets.COUNTED_BACK: showing(back(layout), window, SHADE),
        sheets.BARE: felt(width, height),
        sheets.SPOON: showing(felt(width, height), spoon, SILVER),
        sheets.SIDE_SEAT: showing(
            felt(width, height), shape("robot", upper * 4 // 5, upper * 4 // 5), MINT, upper / 2
        ),
        sheets.SPOON_HELD: showing(
            felt(width, height), shape("spoon", upper * 2 // 5, upper), GOLD, upper / 2
        ),
    }
    for seat, colour in enumerate(SEATS):
        for frame, size in enumerate((0.6, 1.0, 0.86)):
            hand = shape("hand", round((width - 4) * size), round((width - 2) * size)).rotate(180 * seat)
            frames[sheets.HAND + seat * sheets.HAND_FRAMES + frame] = showing(
                blank(layout, colour, SHADE), hand, colour
            )
    return [frames[number] for number in range(len(frames))]


def depths(layout: Layout) -> list[Image.Image]:
    """Something to count for each card under the top one."""
    frames = [
        _edges(layout, under) if layout.line > 1 else _spots(layout, under) for under in range(sheets.DEPTHS)
    ]
    return frames + [strip.rotate(180) for strip in frames]


def _edges(layout: Layout, under: int) -> Image.Image:
    """Past four, which takes a stack, there is a spot for each more."""
    strip, line = felt(layout.card_w - 2 * layout.rim, layout.depth_h), layout.line
    for card in range(min(under, 4)):
        strip.paste(SHADE, (card, card * line, strip.width - card, (card + 1) * line))
        strip.paste(WHITE, (card, (card + 1) * line - 1, strip.width - card, (card + 1) * line))
    for spot in range(under - 4):
        x = strip.width // 2 + (2 * spot - under + 4) * 2 * line + line
        strip.paste(RED, (x, line, x + 2 * line, 3 * line))
    return strip


def _spots(layout: Layout, under: int) -> Image.Image:
    """Where edges would be too fine to count. Past four, each gold one counts twice."""
    strip, shown = felt(layout.card_w - 2 * layout.rim, layout.depth_h), min(under, 4)
    for spot in range(shown):
        x = (strip.width - 5 * shown) // 2 + 5 * spot + 1
        strip.paste(GOLD if spot < under - 4 else WHITE, (x, 1, x + 3, strip.height))
    return strip


def thicknesses(layout: Layout) -> list[Image.Image]:
    frames, line = [], layout.line
    for thickness in range(sheets.THICKNESSES):
        strip = felt(layout.arrow_w, layout.card_h)
        for edge in range(thickness):
            x, inset = strip.width - (edge + 1) * line, line + edge
            strip.paste(SHADE if line > 1 else EDGE, (x, inset, x + line, strip.height - inset))
            if line > 1 or edge % 2:
                strip.paste(WHITE, (x, inset, x + 1, strip.height - inset))
        frames.append(strip)
    return frames + [strip.rotate(180) for strip in frames]
