"""How the site's binary files travel. `page/files.js` undoes it."""

import base64
import lzma


def squeezed(content: bytes) -> bytes:
    """By xz, because with zlib the art for both ways up would not fit in a first visit."""
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 21, "pb": 0, "nice_len": 273}]
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)


def as_text(pack: bytes) -> bytes:
    """Every host serves text, and none alters a single line of it. A host's gzip wins the extra back."""
    return base64.b64encode(pack)
