"""The pixel player for an RP2040 or RP2350, whose PIO plays the records with the program in player.pio."""

from __future__ import annotations

from struct import pack_into
from time import sleep

import microcontroller
import pwmio
import rp2pio
from digitalio import DigitalInOut
from ulab import numpy

from spit.screens.commands import BACKLIGHT_HZ, COLUMNS, ORIENTATION, ROWS, WRITE
from spit.screens.stream import COMMAND, LONGEST_RUN, SHADES, WINDOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from spit.boards import Board


class PioPlayer:
    most_pixels = LONGEST_RUN
    is_plain = False

    def __init__(self, board: Board, pin: Callable[[str], microcontroller.Pin]) -> None:
        idle, cpu_hz = int(not board.cs), microcontroller.cpu.frequency  # with no chip select, SPI mode 3
        with open("/spit/player.bin", "rb") as file:  # for mode 0, and then for mode 3
            both = file.read()
        selects = board.dc[2:].isdigit() and board.cs == "GP%d" % (int(board.dc[2:]) + 1)  # the program can
        self._machine = rp2pio.StateMachine(
            both[len(both) // 2 :] if idle else both[: len(both) // 2],
            cpu_hz // -(-cpu_hz // (2 * board.spi_hz)),  # rounded down to a whole divisor, as SPI is
            first_out_pin=pin(board.mosi),
            first_set_pin=pin(board.dc),
            set_pin_count=1 + selects,
            first_sideset_pin=pin(board.sck),
            initial_sideset_pin_state=idle,
            sideset_enable=True,
            pull_threshold=8,
            out_shift_right=False,
            in_shift_right=False,
            wait_for_txstall=False,  # so that a last long run goes out while Python works
            user_interruptible=False,  # half a record would put it out of step
        )
        self._on_high = board.backlight_on_high
        self._light = pwmio.PWMOut(pin(board.backlight), frequency=BACKLIGHT_HZ) if board.backlight else None
        self.light(0)
        self._select = DigitalInOut(pin(board.cs)) if board.cs and not selects else None
        self._reset = DigitalInOut(pin(board.reset)) if board.reset else None
        if self._select:
            self._select.switch_to_output(True)
        for level in (False, True) if self._reset else ():
            self._reset.switch_to_output(level)  # type: ignore[union-attr]
            sleep(0.002)

    def send(self, command: int, data: bytes) -> None:
        self._select_afresh()
        self._machine.write(bytes((COMMAND, command)) + b"".join([bytes((1, byte)) for byte in data]))

    def prepare(self, stream: memoryview, lengths: Sequence[int]) -> None:
        self._stream = stream
        self._words: Any = numpy.frombuffer(stream[WINDOW:], dtype=numpy.uint16)  # type: ignore[attr-defined]
        self._shades = [numpy.array([n], dtype=numpy.uint16) for n in range(1, SHADES)]  # quicker than ints

    def play(
        self, order: int, x: int, y: int, width: int, height: int, size: int, inks: list[int] | None
    ) -> None:
        if inks:
            runs, shades = self._words[1 : size // 2 : 2], self._shades
            faint, strong, full = runs == shades[0], runs == shades[1], runs == shades[2]
            runs[:], runs[faint], runs[strong], runs[full] = inks
        # A command is two bytes, COMMAND and itself. Before its data comes their count.
        pack_into(
            ">HBBHBHHHBHHH", self._stream, 0, ORIENTATION, 1, order,
            COLUMNS, 4, x, x + width - 1, ROWS, 4, y, y + height - 1, WRITE,
        )  # fmt: skip
        if self._select:
            self._select_afresh()
        self._machine.write(self._stream, end=WINDOW + size)

    def light(self, brightness: float) -> None:
        if self._light:
            self._light.duty_cycle = int(0xFFFF * (brightness if self._on_high else 1 - brightness))

    def release(self) -> None:
        while not self._machine.txstall:
            pass
        for part in self._select, self._machine, self._reset, self._light:
            if part:
                part.deinit()

    def _select_afresh(self) -> None:
        """Pulses chip select, so that the panel counts bits afresh and a glitch spoils only one window."""
        if self._select:
            while not self._machine.txstall:
                pass
            self._select.value = True
            self._select.value = False
