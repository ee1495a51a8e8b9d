"""A board's parts, once they are running. `hardware.wiring` starts them."""

from __future__ import annotations

import time

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay
    from busio import SPI
    from fourwire import FourWire
    from keypad import Keys, ShiftRegisterKeys

    from spit.boards import Board

SLEEP_OUT = const(0x11)
PANEL_WAIT = 0.122  # seconds that the controllers need between a reset or a change of sleep and the next


class Device:
    board: Board
    bus: FourWire
    display: BusDisplay
    spi: SPI  # only to keep it from being collected while the bus is using it
    reset_at: int  # when the panel was, by the board's clock
    scanner: Keys | ShiftRegisterKeys
    tone: Callable[[int], None] | None  # sounds so many hertz, or with 0 stops

    def hand_back(self) -> None:
        """Leaves the picture lit and the way up that displayio believes it to be, and the piezo quiet."""
        self.bus.send(SLEEP_OUT, b"")
        time.sleep(PANEL_WAIT)
        self.display.brightness = 1
        self.bus.send(0x36, bytes([self.board.address_order(self.board.upright)]))
        if self.tone:
            self.tone(0)
