"""Writes the art file. `spit.screens.panel` describes it, and `spit.screens.stream` its records."""

import struct
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, groupby

from PIL import Image, ImageChops

from host_tools.art.paints import Look
from host_tools.art.pieces import AT_REST, Picture, Piece
from host_tools.boards.hardware import HARDWARE
from spit.boards import Board
from spit.screens.panel import ART_MAGIC
from spit.screens.stream import COUNT, LONG, LONGEST_RUN, MOST_BYTES, MOST_PIXELS, RUN

HEADER = struct.Struct("<6h")
SECTOR = 512
_RED, _BLUE = bytes(level & 0xF8 for level in range(256)), bytes(level >> 3 for level in range(256))
_HIGH_GREEN = bytes(level >> 5 for level in range(256))
_LOW_GREEN = bytes(level << 3 & 0xE0 for level in range(256))


@dataclass(frozen=True)
class Storage:
    """How pictures are stored for a device.

    The plain player is slow over each record, and quick over a piece that has all its pixels in one. So a
    piece has runs only if they save so many bytes for each record.
    """

    least_saved: tuple[int, int, int]  # on a press, in play and at rest
    has_pio: bool = False  # which gets a picture of its own wherever runs would be any shorter
    for_download: bool = False  # long runs alone, in large pieces. Four bytes to each, they squeeze the best


FOR_THE_PIO = Storage((0, 0, 0))
FOR_EITHER = Storage(
    (100, 0, 0), has_pio=True
)  # as much for the plain player as a Pico W's drive has room for
FOR_PLAIN = Storage((300, 300, 0))
FOR_A_LARGE_DRIVE = Storage((300, 300, 300))
FOR_A_BROWSER = Storage((0, 0, 0), for_download=True)


def storage_for(board: Board) -> Storage:
    if not board.controller:
        return FOR_A_LARGE_DRIVE
    has_pio = any(HARDWARE[name].chip.startswith("RP2") for name in board.runs_on if name in HARDWARE)
    return FOR_EITHER if has_pio and board.pio else FOR_PLAIN


def rgb565(image: Image.Image) -> bytes:
    """An image's pixels in 16 bits, high byte first, as the panels take them."""

    def bits(channel: Image.Image, table: bytes) -> Image.Image:
        """As `point` would, but that takes longer over its table than over a small picture."""
        return Image.frombytes("L", channel.size, channel.tobytes().translate(table))

    red, green, blue = image.split()
    high = ImageChops.add(bits(red, _RED), bits(green, _HIGH_GREEN))
    low = ImageChops.add(bits(green, _LOW_GREEN), bits(blue, _BLUE))
    return Image.merge("LA", (high, low)).tobytes()


def records(pixels: bytes) -> list[bytes]:
    """Encodes pixels as records. Like pixels become a run, and those between runs share a record."""
    found: list[bytes] = []
    at = loose = 0
    for _, alike in groupby(array("H", pixels)):
        count = len(list(alike))
        if count > 1:
            found += [_head(0, at - loose) + pixels[loose:at]] * (at > loose)
            found.append(_head(RUN, count - 1) + pixels[at : at + 2])
            loose = at + 2 * count
        at += 2 * count
    return found + [_head(0, at - loose) + pixels[loose:]] * (at > loose)


def art_file(look: Look, pictures: list[Picture], storage: Storage) -> bytes:
    """The whole file, in which pictures that are alike are stored once."""
    (start,), rest = art_in_parts(look, [pictures], storage)
    return start + rest


def art_in_parts(look: Look, editions: list[list[Picture]], storage: Storage) -> tuple[list[bytes], bytes]:
    """How each edition's file starts, with the pictures that are its own, and the rest, which all share."""
    shared_lengths: set[int] = set()
    shared = {
        number: _for_each_player(first, storage, shared_lengths)
        for number, (first, *others) in enumerate(zip(*editions, strict=True))
        if all(other == first for other in others)
    }
    themed = (look.felt, look.shade, look.mint, *look.seats)  # as `spit.screens.colours.THEMED` lists them
    colours = b"".join(struct.pack("3Bx", *reversed(colour)) for colour in themed)
    rest, beginnings = dict.fromkeys(chain(*shared.values())), []
    for pictures in editions:
        lengths = set(shared_lengths)
        pairs = [shared.get(n) or _for_each_player(each, storage, lengths) for n, each in enumerate(pictures)]
        stored = list(chain(*zip(*pairs, strict=True)))
        own = [content for content in dict.fromkeys(stored) if content not in rest]
        at, starts = len(ART_MAGIC) + 8 + len(colours) + 2 * len(lengths) + 4 * len(stored), {}
        if len(editions) == 1 and not storage.for_download:
            rest = dict.fromkeys(_in_fewest_sectors(list(rest), at))
        for content in [*own, *rest]:
            starts[content], at = at, at + len(content)
        counts = struct.pack("<IHH", at, len(lengths), len(pictures))
        index = struct.pack(f"<{len(lengths)}h{len(stored)}I", *sorted(lengths), *map(starts.get, stored))
        beginnings.append(ART_MAGIC + counts + colours + index + b"".join(own))
    return beginnings, b"".join(rest)


def _for_each_player(picture: Picture, storage: Storage, lengths: set[int]) -> tuple[bytes, bytes]:
    """A picture's bytes for the PIO or a browser, and then for the plain player."""
    plain = _stored(picture, storage, lengths)
    differs = storage.has_pio and any(storage.least_saved[piece.when] for piece in picture)
    return _stored(picture, FOR_THE_PIO, set()) if differs else plain, plain


def _in_fewest_sectors(contents: list[bytes], at: int) -> Iterator[bytes]:
    """Orders the pictures so that few straddle an extra sector, since a board reads whole ones."""
    while contents:
        fitting = (each for each in contents if at % SECTOR + len(each) % SECTOR <= SECTOR)
        content = next(fitting, contents[-1])
        contents.remove(content)
        at += len(content)
        yield content


def _head(kind: int, count: int, long: bool = False) -> bytes:
    return struct.pack(">H", (kind | LONG) << 8 | count) if long or count > COUNT else bytes([kind | count])


def _stored(picture: Picture, storage: Storage, lengths: set[int]) -> bytes:
    """A picture's bytes. It adds to the `lengths` that `spit.device.PixelPlayer.prepare` is given."""
    bands, stored = [band for piece in picture for band in _bands(piece, storage)], b""
    for done, (band, content) in enumerate(bands):
        size, length = 0 if band.content else len(content), 2 * band.image.width * band.image.height
        if not (band.when == AT_REST or band.content or storage.for_download):
            lengths.add(length if size == length + 2 else -length)
        stored += HEADER.pack(len(bands) - done, band.x, band.y, *band.image.size, size) + content
    return stored + bytes(-len(stored) % 4 * storage.for_download)


def _bands(piece: Piece, storage: Storage, count: int = 0) -> list[tuple[Piece, bytes]]:
    """Cuts a piece into `count` bands, or into as few as a player can take, each with its records."""
    if piece.content:
        return [(piece, piece.content)]
    (width, height), most = piece.image.size, LONGEST_RUN if storage.for_download else MOST_PIXELS
    rows, found = -(-height // (count or -(-height // (most // width)))), []
    for top in range(0, height, rows):
        band = replace(
            piece, image=piece.image.crop((0, top, width, min(height, top + rows))), y=piece.y + top
        )
        pixels = rgb565(band.image)
        content = (
            _long_runs(pixels) if storage.for_download else _content(pixels, storage.least_saved[piece.when])
        )
        found += [(band, content)] if len(content) <= MOST_BYTES else _bands(band, storage, 2)
    return found


def _long_runs(pixels: bytes) -> bytes:
    runs = groupby(array("H", pixels))
    return b"".join(
        _head(RUN, len(list(run)) - 1, True) + array("H", [colour]).tobytes() for colour, run in runs
    )


def _content(pixels: bytes, least_saved: int) -> bytes:
    parts = records(pixels)
    runs = b"".join(parts)
    is_worth_it = len(pixels) - len(runs) >= least_saved * len(parts)
    return runs if is_worth_it else _head(0, len(pixels), True) + pixels
