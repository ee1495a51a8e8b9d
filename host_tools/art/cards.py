"""The cards. A row's has one rank, for its owner, and a centre card has one for each end."""

from dataclasses import replace

from PIL import Image

from host_tools.art.lettering import Pen, fitted, inked, lettered
from host_tools.art.paints import AMBER, BLACK, EDGE, GOLD, RED, WHITE, Look, slab
from host_tools.art.pieces import Picture, around, at_rest, border, cut, on_a_press, trimmed, whole
from host_tools.art.shapes import Colour, rounded, shape, stamp, tile
from host_tools.languages.catalogue import LETTERED
from spit.catalogue import pictures
from spit.rules.cards import RANKS, SUITS
from spit.screens.layout import Layout

Size = tuple[int, int]


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    row, centre, inset = (layout.card_w, layout.card_h), (layout.centre_w, layout.centre_h), 2 * layout.line
    ranks = [rank(layout, name, ink) for ink in (BLACK, RED) for name in RANKS]
    as_numbers = [rank(layout, name, ink) for ink in (BLACK, RED) for name in ("1", "11", "12", "13")]
    left = (layout.card_w - layout.rank_w) // 2
    return {
        pictures.RANK: [on_a_press(whole(image)) for image in ranks],
        pictures.AS_NUMBER: [on_a_press(whole(image)) for image in as_numbers],
        pictures.NO_RANK: [whole(Image.new("RGB", ranks[0].size, look.well))],
        pictures.ROW_SUIT: [on_a_press(_row_suit(layout, suit)) for suit in SUITS],
        pictures.CENTRE_SUIT: [on_a_press(_centre_suit(layout, suit)) for suit in SUITS],
        pictures.ROW_CARD: [
            around(_row_card(look, layout), (left, inset, left + layout.rank_w, inset + layout.rank_h)),
            whole(_well(look, layout, row)),
            whole(back(look, layout, row)),
            whole(look.cloth(*row)),
            whole(_row_card(look, layout)),
        ],
        pictures.CENTRE_CARD: [whole(card(look, layout, centre)) for card in (blank, _well)],
        pictures.ROW_RIM: [border(card, layout.rim, inset) for card in _rims(look, layout, row, row[1])],
        pictures.CENTRE_RIM: [
            border(card, layout.rim, inset) for card in _rims(look, layout, centre, centre[1] // 2)
        ],
        pictures.OUT_LETTER: [
            at_rest(_out_letter(look, layout, look.words[pictures.OUT_LETTER + at]))
            for at in range(len(LETTERED[pictures.OUT_LETTER]))
        ],
        pictures.DEPTH: [on_a_press(_depth(look, layout, under)) for under in range(pictures.DEPTHS)],
        pictures.EDGES: _edges(look, layout),
        pictures.HAND: [
            at_rest(_hand(look, layout, colour, size)) for colour in look.seats for size in (0.6, 1)
        ],
    }


def ink_of(suit: str) -> Colour:
    return RED if suit in "DH" else BLACK


def rank(layout: Layout, name: str, ink: Colour) -> Image.Image:
    width, cap = layout.rank_w, layout.cap
    pen, image = Pen(cap, round(cap / 5.6), 1.1), Image.new("RGB", (width, layout.rank_h), WHITE)
    if name == "11":
        one = inked(lettered("1", replace(pen, weight=pen.weight - 1, stretch=0.55)))
        for x in (width - layout.rim) // 2 - one.width, (width + layout.rim) // 2:
            image.paste(ink, (x, -1), one)
        return image
    if name in ("T", "12", "13"):  # a narrow 1 leaves the other digit room to be round
        pen = replace(pen, weight=pen.weight - 1)
        one = inked(lettered("1", replace(pen, stretch=0.3)))
        stretch = (width - one.width - layout.line - pen.weight) / 6 / pen.unit
        other = inked(lettered(name[1:] or "0", replace(pen, stretch=stretch)))
        image.paste(ink, (0, -1), one)
        image.paste(ink, (width - other.width, -1), other)
        return image
    mask = inked(fitted(name, pen, width + pen.spacing - 1))
    x = (width - mask.width) // 2
    image.paste(ink, (x, -1), mask)
    if name in ("6", "9"):
        bar = (layout.rank_h - cap + 1) * 3 // 5
        image.paste(ink, (x, layout.rank_h - bar), rounded(mask.width, bar, bar // 2))
    return image


def _foot(layout: Layout) -> tuple[int, int]:
    """The top and the size of the suit under a row card's rank."""
    top = 2 * layout.line + layout.rank_h + (layout.line > 1)
    room = layout.card_h - 2 * layout.line - top
    return top + (room > 17), room - 2 * (room > 17)


def _row_card(look: Look, layout: Layout) -> Image.Image:
    """A row's card, blank but for a rule on either side of where its suit goes."""
    card, (top, size), line = blank(look, layout, (layout.card_w, layout.card_h)), _foot(layout), layout.line
    length = min(size, (card.width - size) // 2 - 4 * line)
    for side in (-1, 1) if line > 1 else ():
        x = card.width / 2 + side * ((size + length) / 2 + line)
        stamp(card, rounded(length, line - 1, 0), AMBER, x, top + size / 2)
    return card


def _row_suit(layout: Layout, suit: str) -> Picture:
    top, size = _foot(layout)
    width = size + size % 2
    return whole(tile(suit, width, size, ink_of(suit), WHITE), (layout.card_w - width) // 2, top)


def _centre_suit(layout: Layout, suit: str) -> Picture:
    """A centre card's suit, beside the rank that is nearest to its reader."""
    left = layout.rank_w + 3 * layout.line
    room = layout.centre_w - left - 2 * layout.line
    size = min(room - layout.line // 2 * 2, layout.cap * 11 // 20)
    baseline = layout.centre_h - 2 * layout.line - (0 if layout.wide else layout.rank_h - layout.cap)
    return whole(
        tile(suit, size, size + layout.line // 2, ink_of(suit), WHITE),
        left + (room - size + 1) // 2,
        baseline - size - layout.line,
    )


def _out_letter(look: Look, layout: Layout, letter: str) -> Picture:
    """One letter of the word for going out, in an empty place of the row."""
    place, cap = Image.new("RGB", (layout.card_w, layout.card_h), look.well), layout.card_h * 3 // 5
    mask = inked(fitted(letter, Pen(cap, cap // 4), layout.card_w - 4 * layout.line))
    place.paste(GOLD, ((place.width - mask.width) // 2, (place.height - cap) // 2 - 1), mask)
    return trimmed(whole(place), look.well)


def blank(look: Look, layout: Layout, size: Size, colour: Colour = WHITE) -> Image.Image:
    return slab(look.cloth(*size), colour, 2 * layout.line)


def _well(look: Look, layout: Layout, size: Size) -> Image.Image:
    return slab(blank(look, layout, size, look.outline), look.well, layout.line, max(1, layout.line - 1))


def _lattice(layout: Layout) -> int:
    """The distance from one diamond on a card's back to the next beside it."""
    return 4 * layout.line + 2


def back(look: Look, layout: Layout, size: Size) -> Image.Image:
    card, inset = blank(look, layout, size), layout.line
    width, height = size[0] - 2 * inset, size[1] - 2 * inset
    pattern, step = Image.new("RGB", (width, height), look.wine), _lattice(layout)
    diamond = shape("D", step * 3 // 5 // 2 * 2, step * 4 // 5 // 2 * 2)
    for row in range(-height // step, height // step + 2):
        for column in range(-width // step, width // step + 1):
            stamp(
                pattern,
                diamond,
                look.lattice,
                width / 2 + (column + row % 2 / 2) * step,
                height / 2 + row * step * 0.6,
            )
    card.paste(pattern, (inset, inset), rounded(width, height, layout.line))
    return card


def _rims(look: Look, layout: Layout, size: Size, reach: int) -> list[Image.Image]:
    """A card with a plain rim, a hint's double line, and each seat's, which goes `reach` up from its side."""
    glow = slab(blank(look, layout, size, GOLD), BLACK, layout.line, layout.rim - 1)
    seats = [blank(look, layout, size, colour) for colour in look.seats]
    for card in seats:
        card.paste(blank(look, layout, size).crop((0, 0, size[0], size[1] - reach)))
    return [
        slab(card, WHITE, layout.line - 1, layout.rim) for card in (blank(look, layout, size), glow, *seats)
    ]


def _hair(layout: Layout) -> int:
    """The thickness of the line between two cards' edges."""
    return max(1, layout.line // 3)


def _depth(look: Look, layout: Layout, under: int) -> Picture:
    """Something to count for each card under the top one. Past four, which takes a stack, some turn gold."""
    line, length = layout.line, (layout.card_h if layout.wide else layout.card_w) - 2 * layout.rim
    strip = look.cloth(length, 4 * line)
    hair = _hair(layout)
    for card in reversed(range(min(under, 4))):
        colour = GOLD if card < under - 4 else WHITE
        if line == 1:  # edges would be too fine to count
            x = (length - 5 * min(under, 4)) // 2 + 5 * card + 1
            strip.paste(colour, (x, 1, x + 3, 3))
        else:
            edge = rounded(length - 2 * card * hair, 4 * line, line * (hair > 1))
            strip.paste(colour, (card * hair, (card - 3) * line), edge)
            strip.paste(look.shade, (card * hair, (card - 4) * line + hair), edge)
    if layout.wide:
        return whole(strip.rotate(90, expand=True), layout.card_w, layout.rim)
    return whole(strip, layout.rim, layout.card_h)


def spread(layout: Layout) -> int:
    """How far the thickest centre pile reaches: half a pixel a card on the smallest panels, and up to two."""
    room = layout.across // 2 - layout.centre_w - 3 * layout.line - layout.cap
    if layout.face_y < layout.lane_y:
        room = min(room, layout.centre_x - layout.face_x - layout.face)
    return max(step for step in (1, 2, 4) if step * pictures.MOST_EDGES <= 2 * room or step == 1) * (
        pictures.MOST_EDGES // 2
    )


def _edges(look: Look, layout: Layout) -> list[Picture]:
    """The edges that a centre pile adds as it grows. It spreads to its owner's left, a little untidily."""
    width, height = spread(layout), layout.centre_h
    strip, step = look.cloth(width, height), width / pictures.MOST_EDGES
    frames = [whole(strip.copy(), -width)]
    for edge in range(pictures.MOST_EDGES):
        left, right = width - int(edge * step + max(1, step)), width - int(edge * step)
        pair = int(edge * step) // (2 * _hair(layout))
        taper = 2 * layout.line + pair * _hair(layout) // 3
        top = taper + (0, 1, -1, 2, 0, -1, 1)[pair % 7] * layout.line // 2
        bottom = top + height - 2 * taper
        if step < 1 and edge % 2 == 0:
            top, bottom = height // 3, height - height // 3
        for x in range(left, right):
            strip.paste(WHITE if (width - x - 1) // _hair(layout) % 2 else EDGE, (x, top, x + 1, bottom))
        group = width - int(edge // pictures.EDGE_GROUP * pictures.EDGE_GROUP * step)
        frames.append(on_a_press(cut(strip, (left, 0, group, height), -width)))
    return frames


def _hand(look: Look, layout: Layout, colour: Colour, size: float) -> Picture:
    """A hand on the bare place of the pile that it has taken."""
    card = Image.new("RGB", (layout.centre_w, layout.centre_h), look.well)
    width = (layout.centre_w - 2 * layout.rim) * size
    stamp(card, shape("hand", round(width), round(width * 1.1)), colour, card.width / 2, card.height / 2)
    return trimmed(whole(card), look.well)


def face(look: Look, layout: Layout, name: str) -> Image.Image:
    """A whole row card, with its corners clear."""
    card = _row_card(look, layout)
    card.paste(rank(layout, name[0], ink_of(name[1])), ((card.width - layout.rank_w) // 2, 2 * layout.line))
    for piece in _row_suit(layout, name[1]):
        card.paste(piece.image, (piece.x, piece.y))
    card.putalpha(rounded(*card.size, 2 * layout.line))
    return card
