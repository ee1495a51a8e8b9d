"""Writes the files out, with a list of where their lines and names came from.

`spit.hardware.origins` reads that list on the board, so a crash is always told by the build that had it.
"""

import ast
import gzip
from collections.abc import Iterator

from host_tools.packing.linking.merging import File
from host_tools.packing.linking.program import Definition
from host_tools.packing.trees import statements, walk, written

LIST = "spit/linked.gz"
_HEADING = "spit-linked 2"
_ROWS = 250  # that a board unpacks at a time, since a crash may leave it little heap


def write(files: list[File], spellings: dict[str, str]) -> dict[str, bytes]:
    sources, rows = {}, [_HEADING]
    for file in files:
        sources[file.path], lines = _source(file)
        rows += [file.path.removesuffix(".py") + ".mpy", *_runs(lines)] if lines else []
    # A frame names a function, and an error may quote an attribute or a class. Every global is there.
    nodes = [node for file in files for _, body in file.parts for top in body for node in walk(top)]
    quoted = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    quoted |= {node.name for node in nodes if isinstance(node, Definition)}
    rows += sorted(f"{new} {old}" for old, new in spellings.items() if new in quoted)
    return sources | {LIST: b"".join(_piece(rows[at : at + _ROWS]) for at in range(0, len(rows), _ROWS))}


def _piece(rows: list[str]) -> bytes:
    """Packs rows as one of a gzip file's many members, with its length in place of its date."""
    text = "\n".join([*rows, ""]).encode()
    return gzip.compress(text, mtime=len(gzip.compress(text)))


def _source(file: File) -> tuple[bytes, dict[int, tuple[str, int]]]:
    """A file's source, and each statement's real file and line. Spacing is kept, so runs are long."""
    real, offset = {}, 0
    for path, body in file.parts:
        for node in statements(body):
            real[node] = path, node.lineno
            node.lineno += offset
        offset = max([offset, *(node.lineno for node in statements(body))])
    text, numbers = written(ast.Module([node for _, body in file.parts for node in body], []))
    lines = {1 + number: real[node] for node, number in numbers.items()}
    if file.parts:
        lines[1] = file.parts[-1][0], 1  # its imports stand for those at the top of its chief module
    return f"{file.opening}\n{text}{file.closing}\n".encode(), lines


def _runs(lines: dict[int, tuple[str, int]]) -> Iterator[str]:
    """Rows that each say: from this line on, the lines are those of that file from that line on."""
    last = None
    for number, (path, line) in sorted(lines.items()):
        if last != (path, line - number):
            last = path, line - number
            yield f"{number} {path.removeprefix('spit/')} {line}"
