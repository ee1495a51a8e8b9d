"""A pack is a binary file of the site, compressed and then written as text. `page/files.js` unpacks it."""

import base64
import lzma


def compressed(content: bytes, stride: int = 1) -> bytes:
    """Compresses by xz, because with zlib the art for both ways up would not fit in a first visit."""
    aligned = {"pb": 2, "lp": 2, "lc": 2} if stride == 4 else {"pb": 1}
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 21, "nice_len": 273, **aligned}]
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)


def as_text(pack: bytes) -> bytes:
    """One line of base 64, which every server will serve and none alters. Their gzip wins the extra back."""
    return base64.b64encode(pack)
