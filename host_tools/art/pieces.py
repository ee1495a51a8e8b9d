"""A picture is a few boxes of pixels around an anchor. This cuts them out, and writes the art file."""

import math
import struct
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby

from PIL import Image, ImageChops

from host_tools.art.paints import Look
from spit.screens.canvas import INKS, LONGEST_STEP, STEP_BITS
from spit.screens.panel import ART_MAGIC

LONGEST = 4096  # bytes in a piece: the board keeps a buffer of this size, and a press may wait for it
LEAST_COPIED = 1000  # bytes: reading fewer than this again is quicker than sending them again
CANVAS = 512  # pixels in a packed piece: the board keeps room for so many
HEADER = struct.Struct("<7h")
_RED, _BLUE = bytes(level & 0xF8 for level in range(256)), bytes(level >> 3 for level in range(256))
_HIGH_GREEN = bytes(level >> 5 for level in range(256))
_LOW_GREEN = bytes(level << 3 & 0xE0 for level in range(256))


@dataclass(frozen=True)
class Piece:
    image: Image.Image
    x: int = 0  # from the anchor
    y: int = 0
    packed: bool = False
    copies: int = 1  # one under another
    content: bytes = b""  # in place of the image's pixels


Picture = list[Piece]


def whole(image: Image.Image, x: int = 0, y: int = 0) -> Picture:
    return [Piece(image, x, y)]


def hung(image: Image.Image) -> Picture:
    """Anchored at the middle of its top edge."""
    return whole(image, -(image.width // 2))


def centred(image: Image.Image) -> Picture:
    return whole(image, -(image.width // 2), -(image.height // 2))


def cut(image: Image.Image, box: tuple[int, int, int, int], x: int = 0, y: int = 0) -> Picture:
    return whole(image.crop(box), x + box[0], y + box[1])


def trimmed(picture: Picture, ground: tuple[int, int, int]) -> Picture:
    """Without any margin of this colour, for drawing where that colour already is."""
    (piece,) = picture
    image = piece.image
    box = ImageChops.difference(image, Image.new("RGB", image.size, ground)).getbbox()
    return cut(image, box, piece.x, piece.y) if box else []


def around(image: Image.Image, hole: tuple[int, int, int, int]) -> Picture:
    (width, height), (left, top, right, bottom) = image.size, hole
    boxes = [(0, 0, width, top), (0, bottom, width, height)]
    boxes += [(0, top, left, bottom), (right, top, width, bottom)]
    return [piece for box in boxes for piece in cut(image, box)]


def border(image: Image.Image, side: int, end: int) -> Picture:
    """Only so much of its sides, and of its top and bottom."""
    return around(image, (side, end, image.width - side, image.height - end))


def packed(picture: Picture) -> Picture:
    """As spots: about a quarter of the size. That is slow to draw, so it is not for use in play."""
    return [replace(piece, packed=True) for piece in picture]


def thinned(picture: Picture, period: int = 1, least: int = LEAST_COPIED) -> Picture:
    """Stores only a part of its tallest run of like rows, or of a pattern that is so many rows high."""
    (piece,) = picture
    image, (width, height) = piece.image, piece.image.size
    lines = [image.crop((0, y, width, y + 1)).tobytes() for y in range(height)]
    runs = groupby(range(height - period), lambda y: lines[y] == lines[y + period])
    run = max((list(rows) for alike, rows in runs if alike), key=len, default=[0])
    repeats = (len(run) + period) // period
    copies = max(1, min(repeats, 2 * width * period * repeats // least))
    copies = min(
        range(1, copies + 1), key=lambda count: repeats // count + repeats % count
    )  # the fewest rows
    top, rows = run[0], repeats // copies * period
    bands = [(0, top, 1), (top, top + rows, copies), (top + rows * copies, height, 1)]
    return [
        Piece(image.crop((0, start, width, end)), piece.x, piece.y + start, copies=count)
        for start, end, count in bands
        if start < end
    ]


def rgb565(image: Image.Image) -> bytes:
    """High byte first, as the panels take it."""

    def bits(channel: Image.Image, table: bytes) -> Image.Image:
        """As `point` would, but that takes longer over its table than over a small picture."""
        return Image.frombytes("L", channel.size, channel.tobytes().translate(table))

    red, green, blue = image.split()
    high = ImageChops.add(bits(red, _RED), bits(green, _HIGH_GREEN))
    low = ImageChops.add(bits(green, _LOW_GREEN), bits(blue, _BLUE))
    return Image.merge("LA", (high, low)).tobytes()


def spots(inks: bytes) -> bytes:
    """From each pixel's ink. `spit.screens.canvas` says what a spot is."""
    found, last, run = bytearray(), -1, 0
    for at, ink in enumerate(inks.rstrip(b"\0")):
        if ink and at and ink == inks[at - 1]:
            if 0 < run < INKS - 1:
                found.pop()
            run = run % (INKS - 1) + 1
            found.append(run << STEP_BITS)
        elif ink or at - last == LONGEST_STEP:
            found.append(ink << STEP_BITS | at - last)
            run = 0
        else:
            continue
        last = at
    return bytes(found)


def art_file(look: Look, pictures: list[Picture], longest: int = LONGEST, canvas: int = CANVAS) -> bytes:
    """`spit.screens.panel` describes the format. Pictures that are alike are stored once."""
    (start,), rest = art_in_parts(look, [pictures], longest, canvas)
    return start + rest


def art_in_parts(
    look: Look, editions: list[list[Picture]], longest: int, canvas: int
) -> tuple[list[bytes], bytes]:
    """How each edition's file starts, with the pictures that are its own, and the rest, which all share."""

    def store(picture: Picture, lengths: list[int]) -> bytes:
        bands = [band for piece in picture for band in _bands(piece, 2 * canvas if piece.packed else longest)]
        return _stored(bands, lengths)

    shared_lengths: list[int] = []
    shared = {
        number: store(first, shared_lengths)
        for number, (first, *others) in enumerate(zip(*editions, strict=True))
        if all(other == first for other in others)
    }
    themed = (look.felt, look.shade, look.mint, *look.seats)  # as `spit.screens.colours.THEMED` lists them
    colours = b"".join(struct.pack("3Bx", *reversed(colour)) for colour in themed)
    rest, beginnings = dict.fromkeys(shared.values()), []
    for pictures in editions:
        lengths = list(shared_lengths)
        stored = [shared[n] if n in shared else store(each, lengths) for n, each in enumerate(pictures)]
        own = [content for content in dict.fromkeys(stored) if content not in rest]
        at, starts = len(ART_MAGIC) + 10 + len(colours) + 2 * len(lengths) + 4 * len(pictures), {}
        for content in [*own, *rest]:
            starts[content], at = at, at + len(content)
        counts = struct.pack("<IHHH", at, len(lengths), len(pictures), canvas)
        index = struct.pack(f"<{len(lengths)}H{len(pictures)}I", *lengths, *(starts[each] for each in stored))
        beginnings.append(ART_MAGIC + counts + colours + index + b"".join(own))
    return beginnings, b"".join(rest)


def _bands(piece: Piece, longest: int) -> list[Piece]:
    if piece.content:
        return [piece]
    width, height = piece.image.size
    most = max(1, longest // (2 * width))
    rows = -(-height // -(-height // most))
    return [
        replace(piece, image=piece.image.crop((0, top, width, min(height, top + rows))), y=piece.y + top)
        for top in range(0, height, rows)
    ]


def _stored(pieces: list[Piece], lengths: list[int]) -> bytes:
    stored = b""
    for done, piece in enumerate(pieces):
        content, length, copies = piece.content, 0, piece.copies
        if piece.packed:
            inks, content = _inked(piece.image)
            content, length, copies = b"".join(inks) + content, -len(content), len(inks)
        elif not content:
            content = rgb565(piece.image)
            if len(content) not in lengths:
                lengths.append(len(content))
            length = lengths.index(len(content))
        stored += (
            HEADER.pack(len(pieces) - done, piece.x, piece.y, *piece.image.size, length, copies) + content
        )
    return stored


def _inked(image: Image.Image) -> tuple[list[bytes], bytes]:
    """Its inks, with the commonest first, and its spots. With too many colours, the least missed ones go."""
    content = rgb565(image)
    pixels = [content[at : at + 2] for at in range(0, len(content), 2)]
    counts = Counter(pixels)
    colours = dict(zip(pixels, struct.iter_unpack("3B", image.tobytes()), strict=True))
    ink_of, errors = dict.fromkeys(counts, 0), dict.fromkeys(counts, 1000.0)
    inks: list[bytes] = []
    while len(inks) < min(INKS, len(counts)):
        ink = max(counts, key=lambda colour: counts[colour] * errors[colour] ** 2)
        for colour in counts:
            if (error := math.dist(colours[colour], colours[ink])) < errors[colour]:
                ink_of[colour], errors[colour] = len(inks), error
        inks.append(ink)
    return inks, spots(bytes(map(ink_of.__getitem__, pixels))) or b"\1"  # no spots at all would read as raw
