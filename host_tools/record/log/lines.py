"""Turns the console's bytes, however they are split, into clean lines."""

import codecs
import re
from dataclasses import dataclass

from host_tools.plumbing.errors import printable

MAX_LINE = 4096  # characters. A longer line comes out in pieces
MAX_ESCAPE = 256
# The status bar, a cursor or colour code, the tail of a status bar whose start was missed, or a return.
ESCAPE = re.compile(
    rf"\x1b\][^\x1b\x07]{{0,{MAX_ESCAPE}}}(\x1b\\|\x07)|\x1b\[[0-9;?]{{0,32}}[A-Za-z]|\x1b\\|\r"
)
OPEN_ESCAPE = re.compile(rf"\x1b(\][^\x1b\x07]{{0,{MAX_ESCAPE}}}\x1b?|\[[0-9;?]{{0,32}})?\Z")
# A traceback's prose is translated. Its indented, quoted file names and its exceptions' names are not.
TRACEBACK = re.compile(r'  \S[^"]{0,40}"[^"]+\.(py|txt)".{0,40}\d|[A-Z]\w{0,40}Error(:|$)')


@dataclass(frozen=True)
class Line:
    text: str  # safe to print
    whole: bool = True

    @property
    def kind(self) -> str:
        """The word after `@spit`, or nothing."""
        return self.text[6:].partition(" ")[0] if self.text.startswith("@spit ") else ""

    @property
    def rest(self) -> str:
        return self.text[6:].partition(" ")[2] if self.kind else self.text

    @property
    def is_crash(self) -> bool:
        return self.kind == "crash" or TRACEBACK.match(self.text) is not None


class LineReader:
    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""
        self._whole = True

    def feed(self, data: bytes) -> list[Line]:
        *ended, unfinished = (self._held + self._decoder.decode(data)).split("\n")
        lines: list[Line] = []
        for text in ended:
            last = self._split_long(ESCAPE.sub("", text), lines)
            lines.append(Line(printable(last), self._whole))
            self._whole = True
        if len(unfinished) > MAX_LINE:
            text, escape = _split_off_escape(unfinished)
            unfinished = self._split_long(text, lines) + escape
        self._held = unfinished
        return lines

    def finish(self) -> list[Line]:
        """The unfinished last line, if there is one."""
        text, _ = _split_off_escape(self._held + self._decoder.decode(b"", final=True))
        self._held, self._whole = "", True
        return [Line(printable(text), whole=False)] if text else []

    def _split_long(self, text: str, lines: list[Line]) -> str:
        while len(text) > MAX_LINE:
            lines.append(Line(printable(text[:MAX_LINE]), whole=False))
            text, self._whole = text[MAX_LINE:], False
        return text


def _split_off_escape(raw: str) -> tuple[str, str]:
    text = ESCAPE.sub("", raw)
    escape = OPEN_ESCAPE.search(text)
    return (text[: escape.start()], escape[0]) if escape else (text, "")
