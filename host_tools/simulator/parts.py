"""The parts of a board that keep state. Each refuses what CircuitPython's own would."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from spit.boards import Board
from spit.play.keys import TICKS
from spit.saves import SETUP, Saves
from spit.settings import LESSON_OFFERED, SETUP_BYTES, Setting

FIRST_TICK = TICKS + 1 - 65_536  # as on a board, the clock wraps 65.5 seconds after power-on
BLANK = 0xFF


class PowerCut(BaseException):
    """Stops the firmware wherever it is."""


class Reload(BaseException):
    """CircuitPython's ReloadException. A computer's write to the drive raises it too."""


@dataclass
class DeepSleep(BaseException):
    """Ends the program. The board starts again once one of these pins has its level."""

    alarms: list[tuple["Pin", bool]]


@dataclass
class Pin:
    name: str
    in_use: bool = False
    driven: bool | None = None


def claim(*pins: Pin | None) -> None:
    for pin in filter(None, pins):
        if not isinstance(pin, Pin):
            raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
        if pin.in_use:
            raise ValueError(f"{pin.name} in use")
        pin.in_use = True


def release(*pins: Pin | None) -> None:
    for pin in filter(None, pins):
        pin.in_use = False


@dataclass(slots=True)
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0


class EventQueue:
    def __init__(self, most: int) -> None:
        self._events: deque[Event] = deque()
        self._most = most
        self.overflowed = False

    def __len__(self) -> int:
        return len(self._events)

    def record(self, event: Event) -> None:
        if len(self._events) < self._most:
            self._events.append(event)
        else:
            self.overflowed = True  # it is the new one that is lost

    def get(self) -> Event | None:
        return self._events.popleft() if self._events else None

    def get_into(self, event: Event) -> bool:
        if not self._events:
            return False
        first = self._events.popleft()
        event.key_number, event.pressed, event.timestamp = first.key_number, first.pressed, first.timestamp
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False


class Scanner:
    """keypad's scanner. One scan's events share a time, and a key down at the start gives no press."""

    deinit: Callable[[], None]

    def __init__(self, pins: list[str], down: set[str], ticks: Callable[[], int], most: int) -> None:
        self.events = EventQueue(most)
        self._pins, self._down, self._ticks = pins, down, ticks
        self._seen = [pin in down for pin in pins]

    def scan(self) -> None:
        for key, pin in enumerate(self._pins):
            if (pin in self._down) != self._seen[key]:
                self._seen[key] = not self._seen[key]
                self.events.record(Event(key, self._seen[key], self._ticks()))

    def reset(self) -> None:
        self._seen = [False] * len(self._pins)
        self.scan()


class Flash:
    """Bytes that are erased and programmed one by one, so that the power can fail at any of them."""

    def __init__(self, content: bytes) -> None:
        self.content = bytearray(content)
        self.erases = 0
        self.cut_after: int | None = None  # bytes erased or programmed before the power fails
        self.erases_backwards = False  # a real chip promises no order

    def rewrite(self, span: range, wanted: bytes) -> None:
        self.erases += 1
        self._change(span, bytes([BLANK]) * len(span), self.erases_backwards)
        self._change(span, wanted)

    def _change(self, span: range, wanted: bytes, backwards: bool = False) -> None:
        done = len(span) if self.cut_after is None else min(len(span), self.cut_after)
        skip = len(span) - done if backwards else 0
        self.content[span.start + skip : span.start + skip + done] = wanted[skip : skip + done]
        if done < len(span):
            self.cut_after = None
            raise PowerCut
        if self.cut_after is not None:
            self.cut_after -= done


class Nvm(Flash):
    """The saves' flash. A write to any but blank bytes erases it all first, as any does on a SAMD51."""

    def __init__(self, appends: bool) -> None:
        super().__init__(bytes([BLANK]) * (4096 if appends else 8192))
        self.writes = 0
        self.appends = appends

    def __len__(self) -> int:
        return len(self.content)

    def __getitem__(self, where: int | slice) -> int | bytearray:
        return self.content[where]

    def __setitem__(self, where: slice, data: bytes) -> None:
        span = range(*where.indices(len(self)))
        if len(span) != len(data):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        if self.appends and min(self.content[where]) == BLANK:
            self._change(span, bytes(data))
        else:
            wanted = bytearray(self.content)
            wanted[where] = data
            self.rewrite(range(len(self)), bytes(wanted))


def saves_in(nvm: Nvm) -> Saves:
    return Saves(nvm, nvm.appends, memoryview(bytearray(4096)))  # type: ignore[arg-type]


def setup_with(choices: Mapping[Setting, object]) -> bytearray:
    setup = bytearray(SETUP_BYTES)
    for setting, value in choices.items():
        setting.choose(setup, value)
    return setup


def nvm_with_setup(board: Board, choices: Mapping[Setting, object]) -> Nvm:
    """Saves in which the lesson has been offered, and the menus left with these choices."""
    nvm = Nvm(board.nvm_appends)
    saves_in(nvm).put({SETUP: bytes(setup_with({LESSON_OFFERED: True, **choices}))})
    return nvm


class Console:
    """The USB console, and the terminal at the other end of it."""

    FIFO = 256

    def __init__(self) -> None:
        self.connected = True
        self.reading = True
        self.write_timeout: float | None = None
        self.typed = b""  # at the terminal, and still waiting on the board
        self._unread = b""
        self._heard = bytearray()

    def reset_input_buffer(self) -> None:
        self.typed = b""

    def write(self, data: bytes, start: int = 0, length: int | None = None) -> int:
        data = bytes(data[start:][:length])
        self._read()
        if self.write_timeout is None and not self.reading:
            raise TimeoutError("a write with no timeout would wait for ever")
        taken = data[: self.FIFO - len(self._unread)]
        self._unread += taken
        return len(taken)

    def take_lines(self) -> list[str]:
        """The whole lines that the terminal has read since it was last asked."""
        self._read()
        *lines, rest = self._heard.split(b"\r\n")
        self._heard = rest
        return [line.decode() for line in lines]

    def _read(self) -> None:
        if not self.connected:
            self._unread, self._heard = b"", bytearray()
        elif self.reading:
            self._heard += self._unread
            self._unread = b""


class Watchdog:
    MOST_SECONDS = 8

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._mode: str | None = None
        self.timeout = 0.0
        self.resets_at: float = float("inf")

    @property
    def mode(self) -> str | None:
        return self._mode

    @mode.setter
    def mode(self, mode: str | None) -> None:
        if mode and not 0 < self.timeout <= self.MOST_SECONDS:
            raise ValueError(f"timeout must be <= {self.MOST_SECONDS}")
        self._mode = mode
        self.resets_at = self._now() + 1000 * self.timeout if mode else float("inf")

    def feed(self) -> None:
        if not self._mode:
            raise ValueError("WatchDogTimer is not initialized")
        self.mode = self._mode
