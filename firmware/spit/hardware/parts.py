"""A board as the app's `Device`, and the loop that gives the app its turns. `wiring` starts the parts."""

from __future__ import annotations

import os
from time import sleep

import keypad
import microcontroller
import supervisor
from micropython import const
from watchdog import WatchDogMode

from spit.memory import load
from spit.screens.commands import ORIENTATION, PANEL_WAIT_MS, SLEEP_OUT
from spit.screens.panel import ART_FILE, Panel
from spit.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedIOBase, BufferedRandom

    from spit.app import App
    from spit.boards import Board
    from spit.device import Presenter, Spare
    from spit.hardware.pio import PioPlayer
    from spit.hardware.plain import PlainPlayer
    from spit.log import Log
    from spit.scenes.dialogue import Dialogue

_NAPS = (0.001, 0.001, 0.002)
_NAPS_MS = const(4)
_WATCHDOG_SECONDS = const(8)
SPARE_FILE = "/spit-spare/saves/copy.bin"
SPARE_PADDING = const(4096)  # on each side of the copy, which has as much room again


class SpareFile:
    def __init__(self) -> None:
        # Never flushed or closed, since either would rewrite its folder's listing.
        self._file: BufferedRandom | None = None

    def read(self, at: int, buffer: memoryview) -> bool:
        try:
            with open(SPARE_FILE, "rb") as file:
                file.seek(SPARE_PADDING + at)
                return file.readinto(buffer) == len(buffer)
        except OSError:
            return False

    def write(self, blocks: memoryview) -> None:
        self._file = self._file or load("hardware.spare_file").opened(SPARE_FILE, 3 * SPARE_PADDING)
        if self._file:
            self._file.seek(SPARE_PADDING)
            self._file.write(blocks)
            os.sync()


class Parts:
    player: PioPlayer | PlainPlayer
    reset_at: int  # when the panel was, by the board's clock
    scanner: keypad.Keys | keypad.ShiftRegisterKeys
    log: Log
    slate = None
    shows_demo = True

    def __init__(self, board: Board) -> None:
        assert microcontroller.nvm
        self.board, self.nvm = board, microcontroller.nvm
        self.spare: Spare | None = SpareFile()
        self.ticks: Callable[[], int] = supervisor.ticks_ms
        self.tone: Callable[[int, bool], None] | None = None
        self.battery: Callable[[], int | None] | None = self._bars if board.battery else None
        self.event = keypad.Event()
        self.has_panel = self.has_buttons = False  # a wrong pin stops either from starting
        self.pressed = False  # whether anything has been since power-on

    def open_panel(self) -> Panel:
        return Panel(self.board, self.player, open(ART_FILE, "rb"))

    def open_sound(self, art: BufferedIOBase) -> Sound:
        return Sound(self.tone, art)

    def presenter(self, dialogue: Dialogue) -> Presenter:
        presenter: Presenter = load("presenter").Presenter(dialogue)
        return presenter

    def light(self, brightness: float) -> None:
        self.player.light(brightness)

    def host(self, app: App) -> None:
        """Gives the app its turns for ever, and sleeps between them."""
        events, watchdog, reasons = self.scanner.events, microcontroller.watchdog, microcontroller.ResetReason
        # After a hang the watchdog waits for a press, so that a hang at start-up cannot loop.
        # A SAMD51 never says why it was reset.
        if microcontroller.cpu.reset_reason not in (reasons.WATCHDOG, reasons.UNKNOWN):
            _start_watchdog()
        while True:
            if not self.pressed and events:
                self.pressed = True
                _start_watchdog()
            wait_ms = app.turn()
            if wait_ms:
                if watchdog and watchdog.mode:
                    watchdog.feed()
                if self.board.battery and app.is_asleep():
                    load("hardware.asleep").wait(self, app, self.board.battery[1])
                _wait(events, wait_ms)

    def _bars(self) -> int | None:
        bars: int | None = load("hardware.battery").bars(*self.board.battery or ())
        return bars

    def hand_back(self) -> None:
        """Leaves the watchdog off, the piezo quiet, and the picture lit and as displayio expects it."""
        if microcontroller.watchdog and microcontroller.watchdog.mode:
            microcontroller.watchdog.mode = None
        if self.has_panel:
            self.player.send(SLEEP_OUT, b"")
            sleep(PANEL_WAIT_MS / 1000)
            self.light(1)
            self.player.send(ORIENTATION, bytes([self.board.address_order(self.board.upright)]))
        if self.tone:
            self.tone(0, False)


def _start_watchdog() -> None:
    if microcontroller.watchdog and not microcontroller.watchdog.mode:
        microcontroller.watchdog.timeout = _WATCHDOG_SECONDS
        microcontroller.watchdog.mode = WatchDogMode.RESET


def _wait(events: keypad.EventQueue, ms: int) -> None:
    """Sleeps until a press or for about so long.

    CircuitPython 10 spins from the last key scan to the end of a sleep. With one longer nap among them, the
    naps drift until they end on a scan, which takes the share of time asleep from two thirds to over 80%.
    """
    while ms > 0:
        for seconds in _NAPS:
            if events:
                return
            sleep(seconds)
        ms -= _NAPS_MS
