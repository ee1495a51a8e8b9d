"""How the site's binary files travel. `page/files.js` undoes it."""

import base64
import lzma


def squeezed(content: bytes, stride: int = 1) -> bytes:
    """By xz, because with zlib the art for both ways up would not fit in a first visit."""
    aligned = {"pb": 2, "lp": 2, "lc": 2} if stride == 4 else {"pb": 1}
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 21, "nice_len": 273, **aligned}]
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)


def as_text(pack: bytes) -> bytes:
    """Every host serves text, and none alters a single line of it. A host's gzip wins the extra back."""
    return base64.b64encode(pack)
