"""A backup of the saves, as docs/formats.md defines it. The page runs this module too, on MicroPython."""

from __future__ import annotations

from binascii import crc32

from spit.saves import Saves

SAVES_BYTES = 4096
BLANK = b"\xff" * SAVES_BYTES
MOST_BYTES = 256 * 1024  # of a file: a backup takes 9 KB, and a mail may have more around it
NAME, VERSION = "spit-backup", "1"
_END = "checksum"
_AS_SPACES = ">\xa0\ufeff\ufffd"  # what mail programs and editors put around its words
_LINE = 64  # digits: short enough that no mail program breaks a line


def fitted(content: bytes) -> bytes:
    """Cut or filled out to the size of the saves."""
    return (content + BLANK)[:SAVES_BYTES]


def is_unreadable(saves: bytes) -> bool:
    return Saves(bytearray(saves), True, memoryview(bytearray(0))).unreadable  # type: ignore[arg-type]


def text_of(saves: bytes) -> str:
    """Whether or not the game can read them."""
    digits = saves.rstrip(b"\xff").hex()
    lines = "".join([digits[at : at + _LINE] + "\n" for at in range(0, len(digits), _LINE)])
    return f"{NAME} {VERSION}\n{lines}{_END} {crc32(saves):08x}\n"


def saves_in(text: str) -> bytes:
    """Checks all of it, and raises ValueError with the reason why it cannot be restored."""
    if text.startswith("{\\rtf"):
        raise ValueError("it is rich text. Save it as plain text")
    for mark in _AS_SPACES:
        text = text.replace(mark, " ")
    words = text.lower().split()
    starts = [at for at in range(len(words) - 1) if words[at] == NAME and words[at + 1].isdigit()]
    found = {_saves_from(words, at) for at in starts}
    if not found:
        raise ValueError(f"it is not a backup of Spit's saves, which has the line '{NAME} {VERSION}'")
    if len(found) > 1:
        raise ValueError("it has several different backups in it. Keep only the one that you want")
    saves = found.pop()
    if saves == BLANK:
        raise ValueError("it has no saves in it")
    if is_unreadable(saves):
        raise ValueError("the saves in it were already damaged, or are from a later Spit")
    return saves


def _saves_from(words: list[str], start: int) -> bytes:
    if words[start + 1] != VERSION:
        raise ValueError(f"its version is {words[start + 1][:9]}, and this Spit reads {VERSION}. Update Spit")
    if _END not in words[start:-1]:
        raise ValueError(f"it is cut short, and lacks its last line, '{_END}'")
    end = words.index(_END, start)
    try:
        content = bytes.fromhex("".join(words[start + 2 : end]))
    except ValueError:
        raise ValueError("it is damaged: its lines are no longer pairs of hexadecimal digits") from None
    if len(content) > SAVES_BYTES or words[end + 1] != f"{crc32(fitted(content)):08x}":
        raise ValueError("it is damaged: its checksum does not match")
    return fitted(content)
