"""Reads settings.toml as the board reads it, and sets SPIT_BOARD, leaving the rest as it is.

The board's reader is not a TOML parser. It goes a line at a time, does not skip a byte-order mark,
stops at the first [table], takes the first of two equal keys, and knows only double quotes.
"""

import codecs
import re
from dataclasses import dataclass, field

from host_tools.plumbing.errors import Failure

NAME = "settings.toml"
MAX_BYTES = 64 << 10
COMMENT = "# The board that Spit runs on."  # first, so that an editor's byte-order mark hides no key
TABLE = re.compile(r"^[ \t\f\v]*\[", re.MULTILINE)
ENTRY = re.compile(r"""^[^\S\r\n]*(["']?SPIT_BOARD["']?[^\S\r\n]*=([^#\r\n]*))""", re.MULTILINE)
LONE_RETURN = re.compile(r"\r(?!\n)")
QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(#.*)?')
ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|[brntvf]|(.))")


@dataclass(frozen=True)
class Undo:
    """What `with_board` changes, other than by adding its two lines."""

    bom: bool = False
    entry: str = ""  # the owner's own SPIT_BOARD
    returns: list[int] = field(default_factory=list)  # where lines ended with a carriage return alone


def board_in(content: bytes) -> str:
    """The board that the owner meant, however it is quoted. Empty if there is none."""
    entry = _entry(text_of(content))
    return entry[2].strip().strip("\"'\u2018\u2019\u201c\u201d ").lower() if entry else ""


def with_board(content: bytes, board: str) -> bytes:
    text, line = text_of(content), f'SPIT_BOARD = "{board}"'
    entry = _entry(text)
    if entry is None:
        newline = "\r\n" if "\r\n" in text else "\n"
        text = COMMENT + newline + line + newline + text
    elif not re.fullmatch(rf'[ \t]*SPIT_BOARD[ \t]*=[ \t]*"{board}"[ \t]*', entry[0]):
        gap = " " * text.startswith("#", entry.end())
        text = text[: entry.start()] + line + gap + text[entry.end() :]
    return text.encode(errors="surrogateescape")


def undo_for(content: bytes) -> Undo:
    entry = _entry(text_of(content))
    returns = [found.start() for found in LONE_RETURN.finditer(_decoded(content))]
    return Undo(content.startswith(codecs.BOM_UTF8), entry[0] if entry else "", returns)


def without_board(content: bytes, undo: Undo) -> bytes:
    """Undoes `with_board`. Whatever else the owner has changed since the install stays."""
    text = _decoded(content)
    entry = _entry(text)
    if entry and undo.entry:
        text = text[: entry.start()] + undo.entry + text[entry.end() :]
    elif entry and COMMENT in text:
        text = text[: entry.start()] + re.sub(r"\A\r?\n", "", text[entry.end() :])
        text = re.sub(rf"{re.escape(COMMENT)}\r?\n", "", text, count=1)
    if all(text[at : at + 1] == "\n" for at in undo.returns):
        returns = set(undo.returns)
        text = "".join("\r" if at in returns else char for at, char in enumerate(text))
    bom = undo.bom or content.startswith(codecs.BOM_UTF8)
    return codecs.BOM_UTF8 * bom + text.encode(errors="surrogateescape")


def getenv(content: bytes, name: str, bare_words: bool) -> str | int | None:
    """CircuitPython's os.getenv. From 10.2 it gives any bare value as text, and skips a bad one."""
    text = content.decode(errors="replace")
    found = re.compile(rf"^[ \t\f\v]*{name}[ \t]*=(.*)", re.MULTILINE).search(text, 0, table_at(text))
    if found is None:
        return None
    value = found[1].strip()
    if quoted := QUOTED.fullmatch(value):
        return ESCAPE.sub(lambda code: code[2] or code[0].encode().decode("unicode_escape"), quoted[1])
    if not value or value.startswith('"'):
        if bare_words:
            return None
        raise ValueError(name)
    value = value.partition("#")[0].strip()
    return value if bare_words else int(value, 10 if value.isdigit() else 0)


def table_at(text: str) -> int:
    """Where the board stops reading."""
    table = TABLE.search(text)
    return table.start() if table else len(text)


def text_of(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise Failure(f"{NAME} is over {MAX_BYTES >> 10} KB. Shorten it, or move it off the drive.")
    if b"\0" in content:
        raise Failure(f"{NAME} is not UTF-8 text, so the board cannot read it. Save it as UTF-8.")
    return LONE_RETURN.sub("\n", _decoded(content))


def _decoded(content: bytes) -> str:
    return content.decode("utf-8-sig", errors="surrogateescape")


def _entry(text: str) -> re.Match[str] | None:
    return ENTRY.search(text, 0, table_at(text))
