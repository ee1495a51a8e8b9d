"""Puts the source's files, lines and names back into a linked build's traceback. See docs/linking.md."""

from __future__ import annotations

import io
import zlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_LIST = "/spit/linked.gz"
_GZIP = 31
_HEADING = ["spit-linked", "2"]


def as_in_the_source(report: list[str]) -> list[str]:
    """The report with the source's files, lines and names. An unlinked build's is returned as it is."""
    real = list(report)
    quotes_names = report[-1].split(":")[0] in ("AttributeError", "TypeError")
    names = report[-1].split("'") if quotes_names else []
    borrowed, linked = list(names), ""
    try:
        with open(_LIST, "rb") as file:
            rows = _rows(file)
            if next(rows) != _HEADING:
                return report
            for words in rows:
                if len(words) == 1:
                    linked = words[0]
                elif len(words) == 3:
                    _move(report, real, linked, *words)
                elif real != report:  # or the files that ran are not those of this list
                    _rename(report, real, *words)
                    if words[0] in borrowed:
                        names[borrowed.index(words[0])] = words[1]
                        real[-1] = "'".join(names)
    except Exception:  # a raw report is better than none
        return report
    return real


def _rows(file: BinaryIO) -> Iterator[list[str]]:
    """Yields the list's rows. It is packed in pieces, each with its length where gzip has a date."""
    while head := file.read(8):
        piece = head + file.read(int.from_bytes(head[4:], "little") - len(head))
        for row in io.BytesIO(zlib.decompress(piece, _GZIP)):
            yield row.decode().split()


def _move(report: list[str], real: list[str], file: str, first: str, source: str, line: str) -> None:
    """Points frames of this file, from its `first` line on, at the source. A later row may correct them."""
    for at, frame in enumerate(report):
        if file in frame:
            before, _, after = frame.partition('"' + file + '"')
            # The words round it are in CircuitPython's language.
            number = "".join([char if char.isdigit() else " " for char in after]).split()[:1]
            if number and int(number[0]) >= int(first):
                moved = str(int(number[0]) - int(first) + int(line))
                real[at] = before + '"spit/' + source + '"' + after.replace(number[0], moved, 1)


def _rename(report: list[str], real: list[str], borrowed: str, name: str) -> None:
    """Gives a frame its function's real name, which ends the frame but for a carriage return on a board."""
    for at, frame in enumerate(report):
        if frame.rstrip().endswith(" " + borrowed) and '"spit/' in frame:
            real[at] = real[at].rstrip()[: -len(borrowed)] + name
