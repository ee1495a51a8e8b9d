"""All that the app needs of whatever it runs on. Only the type checker loads this module."""

from collections.abc import Callable
from io import BufferedIOBase
from typing import Protocol

from keypad import Event, Keys, ShiftRegisterKeys
from nvm import ByteArray

from spit.boards import Board
from spit.log import Log


class Spare(Protocol):
    """Room for a second copy of the saves, which an erase of nvm does not touch."""

    fault: str  # why it could not be written at the start: "missing", "in pieces" or "read-only". Else ""

    def read(self, at: int, buffer: memoryview) -> bool:
        """False if there is no spare."""

    def write(self, blocks: memoryview) -> None:
        """Puts whole blocks of 512 bytes at its start, unless that could harm something else."""


class Bus(Protocol):
    def send(self, command: int, data: bytes | bytearray | memoryview, /) -> None:
        """To the panel's controller."""


class Device(Protocol):
    board: Board
    bus: Bus
    scanner: Keys | ShiftRegisterKeys  # has the queue of `events`, and `reset`
    event: Event  # a spare one, for the queue to fill in
    tone: Callable[[int, bool], None] | None  # sounds so many hertz, perhaps quietly, or with 0 stops
    ticks: Callable[[], int]  # milliseconds, wrapping at 2**29
    battery: Callable[[], int | None] | None  # its bars, from 4 down to 0 for low. None while on USB
    nvm: ByteArray  # holds the saves
    log: Log

    @property
    def spare(self) -> Spare | None:
        """None where a write to `nvm` cannot be torn."""

    def open_art(self) -> BufferedIOBase: ...

    def light(self, brightness: float) -> None:
        """Sets the backlight, from 0 to 1."""
