"""A panel as its controller sees it. It refuses what a real one would draw wrongly."""

import functools
import struct
from collections.abc import Iterator, Sequence

from PIL import Image

from spit.boards import Board
from spit.screens.commands import (
    COLUMNS,
    DISPLAY_ON,
    INVERSION_OFF,
    INVERSION_ON,
    ORIENTATION,
    PIXEL_FORMAT,
    RESET,
    ROWS,
    SLEEP_IN,
    SLEEP_OUT,
    WRITE,
)
from spit.screens.stream import COMMAND, COUNT, LONG, LONGEST_RUN, RUN, WINDOW

FIRST_TUNING = 0xB0  # from here on, commands set voltages and gamma
MIRROR_Y, MIRROR_X, SWAP_XY, BGR = 0x80, 0x40, 0x20, 0x08
Flip = Image.Transpose


def messages(stream: bytes) -> Iterator[tuple[int, bytes]]:
    """Each command in a stream of records, with its data."""
    command, data, at = None, [], 0
    while at < len(stream):
        head, at = stream[at], at + 1
        count = head & COUNT
        if head & LONG:
            count, at = count << 8 | stream[at], at + 1
        if head & RUN:
            data.append(stream[at : at + 2] * (count + 1))
            at += 2
        elif count:
            data.append(stream[at : at + count])
            at += count
        else:
            if command is not None:
                yield command, b"".join(data)
            command, data, at = stream[at], [], at + 1
    if command is None or at != len(stream):
        raise ValueError("a stream has to have a command, and whole records")
    yield command, b"".join(data)


class Glass:
    """The panel's controller and pixels. It is also a `PixelPlayer`, for a host that draws with no board."""

    most_pixels = LONGEST_RUN
    is_plain = False

    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory = Image.new("RGB", board.glass, "magenta")  # stands for the noise at power-on
        self.pixels_written = 0
        self.backlight = 0.0
        self._columns = self._rows = (0, 0)
        # Where CircuitPython owns the panel, it has been started already.
        self.awake = self._on = self._sixteen_bits = not board.controller
        self._inverted = board.inverted and not board.controller
        self._order = board.address_order(board.upright)

    def send(self, command: int, data: bytes | bytearray | memoryview) -> None:
        if command == COLUMNS:
            self._columns = struct.unpack(">HH", data)
        elif command == ROWS:
            self._rows = struct.unpack(">HH", data)
        elif command == WRITE:
            self._write(bytes(data))
        elif command == ORIENTATION:
            (self._order,) = data
        elif command == PIXEL_FORMAT:
            self._sixteen_bits = data[0] & 7 == 5
        elif command == RESET:
            self.awake = self._on = self._sixteen_bits = self._inverted = False
        elif command in (SLEEP_IN, SLEEP_OUT):
            self.awake = command == SLEEP_OUT
        elif command in (INVERSION_OFF, INVERSION_ON):
            self._inverted = command == INVERSION_ON
        elif command == DISPLAY_ON:
            self._on = True
        elif command < FIRST_TUNING and bytes([command, *data]) not in self.board.tuning:
            raise ValueError(f"the panel has no command {command:#x}")

    def prepare(self, stream: memoryview, lengths: Sequence[int]) -> None:
        self._records = stream[WINDOW:]

    def play(
        self, order: int, x: int, y: int, width: int, height: int, size: int, inks: list[int] | None
    ) -> None:
        records = bytearray(self._records[:size])
        for at in range(2, size, 4) if inks else ():
            struct.pack_into("<H", records, at, (inks or [])[records[at]])
        self._order, self._columns, self._rows = order, (x, x + width - 1), (y, y + height - 1)
        self.send(*next(messages(bytes([COMMAND, WRITE]) + records)))

    def picture(self) -> Image.Image:
        """What a person sees, with the device the usual way up."""
        seen = self.memory.rotate(90 * self.board.upright, expand=True)
        if self._inverted != self.board.inverted:
            seen = seen.point(lambda level: 255 - level)
        light = self.backlight**0.45 if self.awake and self._on else 0
        return seen if light == 1 else seen.point(lambda level: level * light)

    def _write(self, data: bytes) -> None:
        (left, right), (top, bottom), order = self._columns, self._rows, self._order
        width, height = right - left + 1, bottom - top + 1
        if not self._sixteen_bits or len(data) != 2 * width * height:
            raise ValueError(f"{len(data)} bytes do not fill a window of {width}x{height} at 16 bits a pixel")
        wiring = order ^ self.board.order  # the glass's own mirroring and colour order cancel out
        patch = _patch(data, width, height, order & SWAP_XY, wiring)
        if order & SWAP_XY:
            left, top = top, left
        if wiring & MIRROR_X:
            left = self.board.memory[0] - left - patch.width
        if wiring & MIRROR_Y:
            top = self.board.memory[1] - top - patch.height
        left, top = left - self.board.offset(0, 0), top - self.board.offset(0, 1)
        if (
            min(left, top) < 0
            or left + patch.width > self.memory.width
            or top + patch.height > self.memory.height
        ):
            raise ValueError(f"{patch.width}x{patch.height} pixels at {left},{top} are off the glass")
        self.memory.paste(patch, (left, top))
        self.pixels_written += width * height


@functools.lru_cache(maxsize=2048)
def _patch(data: bytes, width: int, height: int, is_swapped: int, wiring: int) -> Image.Image:
    """These pixels as they lie on the glass. The same cards, fills and words are sent again and again."""
    swapped = bytearray(len(data))
    swapped[::2], swapped[1::2] = data[1::2], data[::2]
    patch = Image.frombytes(
        "RGB", (width, height), bytes(swapped), "raw", "RGB;16" if wiring & BGR else "BGR;16"
    )
    if is_swapped:
        patch = patch.transpose(Flip.TRANSPOSE)
    if wiring & MIRROR_X:
        patch = patch.transpose(Flip.FLIP_LEFT_RIGHT)
    return patch.transpose(Flip.FLIP_TOP_BOTTOM) if wiring & MIRROR_Y else patch
