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
# Why a backup is refused. The page has these in each language.
FAULTS = {
    "rich_text": "it is rich text. Save it as plain text",
    "no_backup": "it is not a backup of Spit's saves, which has the line '{line}'",
    "several": "it has several different backups in it. Keep only the one that you want",
    "blank": "it has no saves in it",
    "bad_saves": "the saves in it were already damaged, or are from a later Spit",
    "later": "its version is {version}, and this Spit reads {ours}. Update Spit",
    "cut_short": "it is cut short, and lacks its last line, '{line}'",
    "bad_digits": "it is damaged: its lines are no longer pairs of hexadecimal digits",
    "bad_checksum": "it is damaged: its checksum does not match",
}


class Refused(ValueError):
    def __init__(self, fault: str, **blanks: str) -> None:
        super().__init__(FAULTS[fault].format(**blanks))
        self.fault, self.blanks = fault, blanks


def fitted(content: bytes) -> bytes:
    """Cuts these bytes, or fills them out, to the size of the saves."""
    return (content + BLANK)[:SAVES_BYTES]


def is_unreadable(saves: bytes) -> bool:
    return Saves(bytearray(saves), True, memoryview(bytearray(0))).unreadable  # type: ignore[arg-type]


def text_of(saves: bytes) -> str:
    """Makes a backup of these saves, whether or not the game can read them."""
    digits = saves.rstrip(b"\xff").hex()
    lines = "".join([digits[at : at + _LINE] + "\n" for at in range(0, len(digits), _LINE)])
    return f"{NAME} {VERSION}\n{lines}{_END} {crc32(saves):08x}\n"


def saves_in(text: str) -> bytes:
    """Reads a backup's saves. It raises `Refused` with the reason if they cannot be restored."""
    if text.startswith("{\\rtf"):
        raise Refused("rich_text")
    for mark in _AS_SPACES:
        text = text.replace(mark, " ")
    words = text.lower().split()
    starts = [at for at in range(len(words) - 1) if words[at] == NAME and words[at + 1].isdigit()]
    found = {_saves_from(words, at) for at in starts}
    if not found:
        raise Refused("no_backup", line=f"{NAME} {VERSION}")
    if len(found) > 1:
        raise Refused("several")
    saves = found.pop()
    if saves == BLANK:
        raise Refused("blank")
    if is_unreadable(saves):
        raise Refused("bad_saves")
    return saves


def _saves_from(words: list[str], start: int) -> bytes:
    if words[start + 1] != VERSION:
        raise Refused("later", version=words[start + 1][:9], ours=VERSION)
    if _END not in words[start:-1]:
        raise Refused("cut_short", line=_END)
    end = words.index(_END, start)
    try:
        content = bytes.fromhex("".join(words[start + 2 : end]))
    except ValueError:
        raise Refused("bad_digits") from None
    if len(content) > SAVES_BYTES or words[end + 1] != f"{crc32(fitted(content)):08x}":
        raise Refused("bad_checksum")
    return fitted(content)
