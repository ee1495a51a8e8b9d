"""How the site's binary files travel. `page/files.js` undoes it."""

import base64
import lzma
import struct
from array import array
from itertools import groupby

LONGEST_RUN = 255


def squeezed(content: bytes) -> bytes:
    """By xz, because with zlib the art for both ways up would not fit in a first visit."""
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 21, "pb": 1, "nice_len": 273}]
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)


def as_text(pack: bytes) -> bytes:
    """Every host serves text, and none alters a single line of it. A host's gzip wins the extra back."""
    return base64.b64encode(pack)


def runs(art: bytes) -> bytes:
    """Its length and how many runs of like pixels it has, then each run's colour, then each run's length.

    That is a tenth of the size, and so much quicker to squeeze and to unsqueeze.
    """
    colours, lengths = array("H"), bytearray()
    for colour, run in groupby(array("H", art + bytes(len(art) % 2))):
        left = len(list(run))
        while left > 0:
            colours.append(colour)
            lengths.append(min(left, LONGEST_RUN))
            left -= LONGEST_RUN
    return struct.pack("<II", len(art), len(lengths)) + colours.tobytes() + lengths
