"""All that the app needs of whatever it runs on. Only the type checker loads this module."""

from collections.abc import Callable, Sequence
from io import BufferedIOBase
from typing import Protocol

from keypad import Event, Keys, ShiftRegisterKeys
from nvm import ByteArray

from spit.boards import Board
from spit.log import Log
from spit.scenes.dialogue import Dialogue, End
from spit.screens.lesson_view import LessonView
from spit.screens.panel import Panel
from spit.sound import Sound


class Spare(Protocol):
    """Room for a second copy of the saves, which an erase of nvm does not touch."""

    fault: str  # why it could not be written at the start: "missing", "in pieces" or "read-only". Else ""

    def read(self, at: int, buffer: memoryview) -> bool:
        """Fills the buffer from this offset. Returns False if there is no spare."""

    def write(self, blocks: memoryview) -> None:
        """Puts whole blocks of 512 bytes at its start, unless that could harm something else."""


class PixelPlayer(Protocol):
    """Plays the records of `screens.stream` to the panel."""

    most_pixels: int  # in one window
    is_plain: bool  # whether it is slow over runs, and so wants pictures with few

    def send(self, command: int, data: bytes, /) -> None:
        """Sends one command to the panel's controller."""

    def prepare(self, stream: memoryview, lengths: Sequence[int]) -> None:
        """Gets ready to play records, which will be in `stream` after its WINDOW.

        Playing a window that takes one of these `lengths` in bytes must not allocate. A length is negative
        for a window that has runs.
        """

    def play(
        self, order: int, x: int, y: int, width: int, height: int, size: int, inks: list[int] | None
    ) -> None:
        """Fills a window from so many bytes of records, which may be played again. Glyphs have `inks`."""


class Presenter(Protocol):
    """Shows a dialogue's pages. For each choice it asks if that end `listens`, and then calls `choose`."""

    def show(self, end: End, is_new: bool) -> None:
        """Shows the end's page. If it is not new, only its values or the end's readiness have changed."""

    def paint(self) -> None:
        """Draws whatever waits. The app calls it directly, since Python's stack has no room under `step`."""

    def press(self, seat: int, role: int, ms: int) -> None: ...

    def step(self, now: int) -> int:
        """Runs after any button changes, and at the time that it last returned."""

    def close(self) -> None:
        """Tidies up when the dialogue is over."""


class Device(Protocol):
    board: Board
    pixel_player: PixelPlayer
    lesson_view: type[LessonView] | None  # the lesson's, if it has one of its own
    shows_demo: bool  # whether a title that is left alone may give way to one
    scanner: Keys | ShiftRegisterKeys  # has the queue of `events`, and `reset`
    event: Event  # a spare one, for the queue to fill in
    tone: Callable[[int, bool], None] | None  # sounds so many hertz, perhaps quietly, or with 0 stops
    ticks: Callable[[], int]  # milliseconds, wrapping at 2**29
    battery: Callable[[], int | None] | None  # its bars, from 4 down to 0 for low. None while on USB
    nvm: ByteArray  # holds the saves
    log: Log

    @property
    def spare(self) -> Spare | None:
        """The spare copy of the saves, or None where a write to `nvm` cannot be torn."""

    def open_panel(self) -> Panel:
        """Opens the panel with its art. Raises OSError if the art is missing or damaged."""

    def open_sound(self, art: BufferedIOBase) -> Sound: ...

    def presenter(self, dialogue: Dialogue) -> Presenter: ...

    def light(self, brightness: float) -> None:
        """Sets the backlight, from 0 to 1."""
