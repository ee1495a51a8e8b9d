"""The pixel player for any chip. It turns runs into pixels, and sends them over displayio's bus."""

from __future__ import annotations

from struct import pack_into

import bitmaptools
import busdisplay
import busio
import displayio
import fourwire

from spit.screens.commands import BACKLIGHT_HZ, COLUMNS, ORIENTATION, ROWS, WRITE
from spit.screens.stream import COMMAND, COUNT, LONG, MOST_PIXELS, RUN, WINDOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from microcontroller import Pin

    from spit.boards import Board


class PlainPlayer:
    most_pixels = MOST_PIXELS
    is_plain = True

    def __init__(self, board: Board, pin: Callable[[str], Any]) -> None:
        self.display: Any = self._start(board, pin) if board.controller else pin("DISPLAY")
        self.display.auto_refresh, self.display.brightness = False, 0
        self.send = self.display.bus.send

    def prepare(self, stream: memoryview, lengths: Sequence[int]) -> None:
        self._records, self._order, self._span = stream[WINDOW:], bytearray(1), memoryview(bytearray(8))
        self._columns, self._rows = self._span[:4], self._span[4:]
        self._canvas = displayio.Bitmap(MOST_PIXELS, 1, 0x10000)
        self._pixels = memoryview(self._canvas)  # type: ignore[arg-type]
        self._cuts = {length: self._cut(length) for length in lengths}  # now, because slicing allocates
        self.send(ORIENTATION, self._order)

    def play(
        self, order: int, x: int, y: int, width: int, height: int, size: int, inks: list[int] | None
    ) -> None:
        send, length = self.send, 2 * width * height
        if inks or size != length + 2:  # or else it is one record, with every pixel
            length = -length
            if inks:
                self._letter(size, inks)
            elif self._records[0] != COMMAND:
                self._expand(size)
        if order != self._order[0]:
            self._order[0] = order
            send(ORIENTATION, self._order)
        pack_into(">HHHH", self._span, 0, x, x + width - 1, y, y + height - 1)
        send(COLUMNS, self._columns)
        send(ROWS, self._rows)
        send(WRITE, self._cuts[length] if length in self._cuts else self._cut(length))

    def light(self, brightness: float) -> None:
        self.display.brightness = brightness

    def release(self) -> None:
        displayio.release_displays()

    def _cut(self, length: int) -> memoryview:
        return self._records[2 : 2 + length] if length > 0 else self._pixels[: -length // 2]

    def _expand(self, size: int) -> None:
        """Turns the records into pixels on a canvas. It starts in the last colour, whose runs are skipped."""
        records, pixels = self._records, self._pixels
        at = to = 0
        ground = records[size - 2] | records[size - 1] << 8
        self._canvas.fill(ground)
        while at < size:
            head = records[at]
            count = head & COUNT
            if head & LONG:
                at += 1
                count = count << 8 | records[at]
            end = to + (count + 1 if head & RUN else count >> 1)
            while to < end:
                colour = records[at + 1] | records[at + 2] << 8
                at += 2
                if head & RUN and count:
                    if colour != ground:
                        bitmaptools.fill_region(self._canvas, to, 0, end, 1, colour)
                    to = end
                else:
                    pixels[to] = colour
                    to += 1
            at += 1
        records[0] = COMMAND  # which starts no piece, and so marks one that the canvas has

    def _letter(self, size: int, inks: list[int]) -> None:
        records, pixels, to = self._records, self._pixels, 0
        self._canvas.fill(inks[0])
        for at in range(2, size, 4):
            end = to + records[at - 1] + 1
            if records[at]:
                ink = inks[records[at]]
                while to < end:
                    pixels[to] = ink
                    to += 1
            to = end

    def _start(self, board: Board, pin: Callable[[str], Pin]) -> busdisplay.BusDisplay:
        sck, mosi, turn = pin(board.sck), pin(board.mosi), board.upright
        try:
            spi = self._spi = busio.SPI(sck, mosi)  # kept, or it would be collected while the bus is using it
        except ValueError as error:  # which does not say what they were
            raise ValueError(f"{board.sck} and {board.mosi}: {error}") from None
        # With no chip select a panel needs SPI mode 3, and its clock idle before FourWire resets it.
        mode = 0 if board.cs else 1
        if mode and spi.try_lock():
            spi.configure(polarity=mode, phase=mode)
            spi.unlock()
        bus = fourwire.FourWire(
            spi,
            command=pin(board.dc),
            chip_select=pin(board.cs) if board.cs else None,
            reset=pin(board.reset) if board.reset else None,
            baudrate=board.spi_hz,
            polarity=mode,
            phase=mode,
        )
        return busdisplay.BusDisplay(
            bus,
            b"",
            width=board.glass[turn & 1],
            height=board.glass[1 - (turn & 1)],
            colstart=board.offset(turn, 0),
            rowstart=board.offset(turn, 1),
            backlight_pin=pin(board.backlight) if board.backlight else None,
            backlight_pwm_frequency=BACKLIGHT_HZ,  # type: ignore[call-arg]
            backlight_on_high=board.backlight_on_high,
            brightness=0,
            auto_refresh=False,
        )
