"""Reads as much of a compiled file as its cost in memory depends on. The format is MicroPython's sixth."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

_STR, _BYTES, _TUPLE = 5, 6, 10


@dataclass
class Code:
    name: str
    size: int
    last_line: int
    frame: int  # the bytes of Python's stack that a call takes
    children: list["Code"]

    def family(self) -> Iterator["Code"]:
        yield self
        for child in self.children:
            yield from child.family()


class Mpy:
    def __init__(self, content: bytes) -> None:
        self._file = io.BytesIO(content[4:])
        names, constants = _number(self._file), _number(self._file)
        self.names = [self._name() for _ in range(names)]  # "" for one that every MicroPython has
        self.constants = [self._constant() for _ in range(constants)]  # the sizes of each one's parts
        self.code = self._code()

    def _name(self) -> str:
        length = _number(self._file)
        return "" if length & 1 else self._file.read(length // 2 + 1)[:-1].decode()

    def _constant(self) -> list[int]:
        kind = self._file.read(1)[0]
        length = _number(self._file) if kind >= _STR else 0
        if kind == _TUPLE:
            return [8 + 4 * length, *(size for _ in range(length) for size in self._constant())]
        self._file.read(length + (kind in (_STR, _BYTES)))
        return [16, length + 1] if kind in (_STR, _BYTES) else []

    def _code(self) -> Code:
        header = _number(self._file)
        name, line, frame = _prelude(io.BytesIO(self._file.read(header >> 3)))
        children = [self._code() for _ in range(_number(self._file))] if header & 4 else []
        return Code(self.names[name], header >> 3, line, frame, children)


def _number(file: io.BytesIO) -> int:
    number = 0
    for byte in _run(file):
        number = number << 7 | byte & 127
    return number


def _run(file: io.BytesIO) -> list[int]:
    """Bytes, up to the first that lacks its top bit."""
    found = [*file.read(1)]
    while found[-1] & 128:
        found += file.read(1)
    return found


def _prelude(code: io.BytesIO) -> tuple[int, int, int]:
    """The place of a function's name among the file's, its last line, and the size of its frame."""
    first, *more = _run(code)
    slots = 1 + (first >> 3 & 15) + sum((byte & 0x30) << 2 * n for n, byte in enumerate(more))
    handlers = (first >> 2 & 1) + sum((byte & 2) << n for n, byte in enumerate(more))
    parameters = (first & 3) + sum((byte & 4) << n for n, byte in enumerate(more))
    parameters += sum((byte >> 3 & 1) << n for n, byte in enumerate(more))  # those that are keywords only
    info = io.BytesIO(code.read(sum((byte >> 1 & 63) << 6 * n for n, byte in enumerate(_run(code)))))
    name, *_ = [_number(info) for _ in range(1 + parameters)]
    line = 1
    while step := info.read(1):
        line += (step[0] & 0x70) << 4 | info.read(1)[0] if step[0] & 128 else step[0] >> 5
    return name, line, -(-(20 + 4 * slots + 12 * handlers) // 8) * 8
