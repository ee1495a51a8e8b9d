"""Reads the text files that people hand in, as their editors and shells save them."""

import io
import re
import unicodedata
from pathlib import Path

import webencodings

from host_tools.plumbing.errors import Failure, explaining_os_errors
from host_tools.plumbing.files import read_start

_QUOTED_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|(^|\s)#(\s.*|$)""")
_QUOTE = re.compile(r"QUOTATION MARK|APOSTROPHE|PRIME|^ACUTE ACCENT")


def decoded(content: bytes) -> str:
    """Decodes UTF-8, or the UTF-16 that PowerShell writes. A byte that is neither becomes U+FFFD."""
    text: str = webencodings.decode(content, "utf-8")[0]
    return text


def plain(content: bytes, kind: str, most_bytes: int) -> str:
    """Decodes a plain text file. A ValueError says why it cannot be that kind of file."""
    if len(content) > most_bytes:
        size = f"{most_bytes >> 20} MiB" if most_bytes >> 20 else f"{most_bytes >> 10} KiB"
        raise ValueError(f"it is over {size}, which no {kind} is")
    text = decoded(content)
    if text.startswith("{\\rtf"):
        raise ValueError("it is rich text. Save it as plain text (in TextEdit: Format, Make Plain Text)")
    if "\0" in text[:16]:  # further on, it is noise in a log
        raise ValueError(f"it is not plain text, as a {kind} is. If it is a document, save it as plain text")
    return text


def typed(content: bytes, name: str, kind: str, most_bytes: int) -> str:
    """As `plain`, but it refuses a byte that it cannot decode, and ends every line with a newline alone."""
    try:
        text = io.StringIO(plain(content, kind, most_bytes), None).read()
    except ValueError as error:
        raise Failure(f"{name} cannot be used, because {error}.") from error
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise Failure(f"{name}, line {line}: this is not UTF-8 text. Save the {kind} as that.")
    return text


def content_of(path: Path, kind: str, most_bytes: int) -> bytes:
    """Reads up to one byte past the limit, which is enough to tell that a file is too large."""
    with explaining_os_errors(lambda error: f"Could not read the {kind} {path} ({error.strerror})."):
        return read_start(path, most_bytes + 1)


def read_typed(path: Path, kind: str, most_bytes: int) -> str:
    return typed(content_of(path, kind, most_bytes), str(path), kind, most_bytes)


def lookalike(line: str) -> str:
    """Why a line that looks right was refused, if a word processor or a web page has had a hand in it."""
    for char in _QUOTED_OR_COMMENT.sub("", line):
        name = "" if char.isascii() else unicodedata.name(char, "")
        if _QUOTE.search(name):
            return f"{char} is a curly quote. Turn off the editor's smart quotes, and type a straight \""
        if name and unicodedata.category(char) in ("Zs", "Cf"):
            return f"it has a {name.lower()}, which does not show. Type the line afresh"
    return ""
