"""The browser's `PixelPlayer`. It hands each window's records to page/glass.js, through a file in /dev."""

from __future__ import annotations

from struct import pack_into

from spit.screens.stream import LONGEST_RUN, WINDOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_HEADER = 10  # bytes
_ports = {name: open("/dev/" + name, "wb") for name in ("window", "piece")}


class PixelPlayer:
    most_pixels = LONGEST_RUN
    is_plain = False

    def __init__(self, port: str) -> None:
        self._port = _ports[port]

    def send(self, command: int, data: bytes) -> None:
        """Does nothing, since a canvas has no controller."""

    def prepare(self, stream: memoryview, lengths: Sequence[int]) -> None:
        self._stream = stream[WINDOW - _HEADER :]

    def play(
        self, order: int, x: int, y: int, width: int, height: int, size: int, inks: list[int] | None
    ) -> None:
        stream = self._stream
        if inks:
            for at in range(_HEADER + 2, _HEADER + size, 4):
                pack_into("<H", stream, at, inks[stream[at]])
        pack_into("<5h", stream, 0, order, x, y, width, height)
        self._port.write(stream[: _HEADER + size])
