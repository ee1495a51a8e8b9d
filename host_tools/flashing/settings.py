"""Reads and sets SPIT_BOARD in settings.toml, as the board reads it and leaving the rest as it is.

The board's reader is not a TOML parser. It goes a line at a time, does not skip a byte-order mark,
stops at the first [table], takes the first of two equal keys, and knows only double quotes.
"""

import re

from host_tools.errors import Failure

NAME = "settings.toml"
MAX_BYTES = 64 << 10
COMMENT = "# The board that Spit runs on."  # first, so that an editor's byte-order mark hides no key
TABLE = re.compile(r"^[ \t\f\v]*\[", re.MULTILINE)
ENTRY = re.compile(r"""^[^\S\r\n]*(["']?SPIT_BOARD["']?[^\S\r\n]*=([^#\r\n]*))""", re.MULTILINE)


def board_in(content: bytes) -> str:
    """The board that the owner meant, however it is quoted. Empty if there is none."""
    entry = _entry(_text(content))
    return entry[2].strip().strip("\"'\u2018\u2019\u201c\u201d ").lower() if entry else ""


def with_board(content: bytes, board: str) -> bytes:
    text, line = _text(content), f'SPIT_BOARD = "{board}"'
    entry = _entry(text)
    if entry is None:
        newline = "\r\n" if "\r\n" in text else "\n"
        text = COMMENT + newline + line + newline + text
    elif not re.fullmatch(rf'[ \t]*SPIT_BOARD[ \t]*=[ \t]*"{board}"[ \t]*', entry[0]):
        gap = " " * text.startswith("#", entry.end())
        text = text[: entry.start()] + line + gap + text[entry.end() :]
    return text.encode(errors="surrogateescape")


def _text(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise Failure(f"{NAME} is over {MAX_BYTES >> 10} KB. Shorten it, or move it off the drive.")
    if b"\0" in content:
        raise Failure(f"{NAME} is not UTF-8 text, so the board cannot read it. Save it as UTF-8.")
    return re.sub(r"\r(?!\n)", "\n", content.decode("utf-8-sig", errors="surrogateescape"))


def _entry(text: str) -> re.Match[str] | None:
    table = TABLE.search(text)
    return ENTRY.search(text, 0, table.start() if table else len(text))
