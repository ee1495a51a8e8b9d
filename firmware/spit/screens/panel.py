"""Sends ready-made pixels straight to the panel, which is many times quicker than composing them."""

from __future__ import annotations

from struct import pack, pack_into, unpack

from micropython import const

from spit.screens.commands import COLUMNS, ORIENTATION, ROWS, WRITE
from spit.screens.layout import Layout
from spit.screens.sheets import FONT, SHEETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedIOBase

    from fourwire import FourWire

    from spit.boards import Board

    Stamp = Callable[[int, bytes, bytes], None]

ART_FILE = "/spit/art.bin"
ART_MAGIC = b"SPITART1"

_LEAST_BUFFER = const(4096)  # the saves borrow it, to blank a sector
_ENTRY = const(6)


class Panel:
    def __init__(self, board: Board, bus: FourWire, art: BufferedIOBase) -> None:
        self._board = board
        self._send = bus.send
        self._window = bytearray(4)
        self._facing = self._left = self._top = 0
        self.both_ends = False  # whether everything is drawn a second time, turned round for the far end
        self.set_home(board.upright)

        self.art = art
        head = art.read(len(ART_MAGIC) + 4)
        index = art.read(SHEETS * _ENTRY)
        if head != ART_MAGIC + art.seek(0, 2).to_bytes(4, "little"):
            raise OSError("not the art, or not all of it")
        entries = [unpack("<IBB", index[at : at + _ENTRY]) for at in range(0, SHEETS * _ENTRY, _ENTRY)]
        sizes = [2 * width * height for _, width, height in entries[:FONT]]
        self.buffer = memoryview(bytearray(max(_LEAST_BUFFER, *sizes)))
        sizes += [0] * (SHEETS - FONT)
        # For each sheet: where it starts, a frame's width and height, and just enough buffer for one.
        self.sheets: list[tuple[int, int, int, memoryview]] = [
            (at, w, h, self.buffer[:size]) for (at, w, h), size in zip(entries, sizes)
        ]

    def set_home(self, turn: int) -> None:
        """Chooses which way up the picture is for seat a, in clockwise quarter turns."""
        board, self._facing = self._board, -1
        self.layout = Layout(board, turn)
        self._ways = [
            (bytes([board.address_order(t)]), board.offset(t, 0), board.offset(t, 1))
            for t in (turn, turn + 2)
        ]
        self.face(0)

    def face(self, seat: int) -> None:
        """What is drawn from now on is the right way up for this seat. Nothing already drawn moves."""
        if seat != self._facing:
            self._facing = seat
            order, self._left, self._top = self._ways[seat]
            self._send(ORIENTATION, order)

    def draw(self, sheet: int, frame: int, x: int, y: int) -> None:
        start, width, height, pixels = self.sheets[sheet]
        art = self.art
        art.seek(start + frame * len(pixels))
        art.readinto(pixels)
        self.send(x, y, width, height, pixels)

    def read(self, sheet: int, frame: int) -> memoryview:
        """A frame's pixels, to `send` to several places before anything else is drawn."""
        start, _, _, pixels = self.sheets[sheet]
        self.art.seek(start + frame * len(pixels))
        self.art.readinto(pixels)
        return pixels

    def span(self, axis: int, start: int, length: int) -> bytes:
        """Columns (axis 0) or rows, ready for a `stamp`."""
        start += self._top if axis else self._left
        return pack(">HH", start, start + length - 1)

    def stamp(self, sheet: int) -> Stamp:
        """`draw` for one sheet, with all that can be looked up beforehand looked up: it is for a press."""
        start, _, _, pixels = self.sheets[sheet]

        # Defaults and not a closure, because calling one with this many variables allocates.
        def stamp(
            frame: int,
            columns: bytes,
            rows: bytes,
            start: int = start,
            pixels: memoryview = pixels,
            size: int = len(pixels),
            seek: Callable[[int], int] = self.art.seek,
            read: Callable[[memoryview], int] = self.art.readinto,
            send: Callable[[int, bytes | memoryview], None] = self._send,
        ) -> None:
            seek(start + frame * size)
            read(pixels)
            send(COLUMNS, columns)
            send(ROWS, rows)
            send(WRITE, pixels)

        return stamp

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        send, window = self._send, self._window
        left, top = x + self._left, y + self._top
        pack_into(">HH", window, 0, left, left + width - 1)
        send(COLUMNS, window)
        pack_into(">HH", window, 0, top, top + height - 1)
        send(ROWS, window)
        send(WRITE, pixels)
        if self.both_ends and not self._facing:
            self.face(1)
            self.send(x, y, width, height, pixels)
            self.face(0)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.fill_all([(x, y, width, height)], colour)

    def fill_all(self, boxes: list[tuple[int, int, int, int]], colour: int) -> None:
        """This allocates a little, so it is not for use in play."""
        buffer, done = self.buffer, 2
        needed = min(len(buffer), 2 * max([width * height for _, _, width, height in boxes]))
        pack_into(">H", buffer, 0, colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x1F)
        while done < needed:
            more = done if 2 * done < needed else needed - done
            buffer[done : done + more] = buffer[:more]
            done += more
        for x, y, width, height in boxes:
            while width > 0 and height > 0:
                rows = needed // (2 * width)
                if rows > height:
                    rows = height
                self.send(x, y, width, rows, buffer[: 2 * width * rows])
                y, height = y + rows, height - rows
