"""The page as the app's `Device`. Bytes reach it through files in /dev, which page/python.js makes."""

from __future__ import annotations

from spit.log import Log
from spit.play.keys import TICKS
from spit.screens.commands import COLUMNS, ORIENTATION, ROWS, WRITE
from spit.screens.panel import ART_FILE
from spit.sound import LOUDSPEAKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase
    from typing import Any

    from spit.boards import Board

_PORTS = {COLUMNS: "columns", ROWS: "rows", WRITE: "pixels", ORIENTATION: "orientation"}
_ports = {command: open("/dev/" + name, "wb") for command, name in _PORTS.items()}
_console = open("/dev/log", "wb")


class Bus:
    def send(self, command: int, data: bytes) -> None:
        if command in _ports:  # a page has no sleep
            _ports[command].write(data)


class Console:
    connected = True

    def write(self, data: bytearray, start: int, length: int) -> int:
        return _console.write(data[start : start + length])

    def reset_input_buffer(self) -> None:
        """Nobody can type at it."""


class Event:
    key_number = timestamp = 0
    pressed = False


class Scanner:
    """It is its own queue of events."""

    overflowed = False

    def __init__(self) -> None:
        self.events = self
        self._edges: list[tuple[int, bool, int]] = []

    def __len__(self) -> int:
        return len(self._edges)

    def put(self, key: int, pressed: bool, ms: int) -> None:
        self._edges.append((key, pressed, ms & TICKS))

    def get_into(self, event: Event) -> bool:
        if not self._edges:
            return False
        event.key_number, event.pressed, event.timestamp = self._edges.pop(0)
        return True

    def clear(self) -> None:
        self._edges.clear()

    def reset(self) -> None:
        """A finger that is already down has done its work."""


class Parts:
    spare = None  # a browser writes its storage whole or not at all

    def __init__(self, board: Board, name: str, nvm: bytearray, page: Any) -> None:  # noqa: ANN401
        # A canvas is wired the plain way, and is no larger than its picture.
        board.order, board.memory, board.margin = 0, board.glass, (0, 0)
        self.board, self.nvm = board, nvm
        self.bus, self.brightness = Bus(), 0.0
        self.scanner, self.event = Scanner(), Event()
        self.ticks, self._page = page.ticks, page
        self.tone = self._tone if board.piezo or board.speaker or name == "browser" else None
        self.battery = None
        self.log = Log(Console(), name)  # type: ignore[arg-type]

    def open_art(self) -> BufferedIOBase:
        return open(ART_FILE, "rb")

    def _tone(self, hertz: int, quiet: bool) -> None:
        self._page.tone(hertz // LOUDSPEAKER, quiet)

    def light(self, brightness: float) -> None:
        self.brightness = brightness
