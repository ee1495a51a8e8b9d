"""A board as the app's `Device`, and the loop that gives the app its turns. `wiring` starts the parts."""

from __future__ import annotations

from time import sleep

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

    import keypad
    from nvm import ByteArray

    from spit.app import App
    from spit.boards import Board
    from spit.device import Presenter
    from spit.hardware.pio import PioPlayer
    from spit.hardware.plain import PlainPlayer
    from spit.log import Log
    from spit.scenes.dialogue import Dialogue

_NAPS = (0.001, 0.001, 0.002)
_NAPS_MS = const(4)
_WATCHDOG_SECONDS = const(8)


class SpareFile:
    fault: str
    left_open: BufferedRandom | None = None

    def read(self, at: int, buffer: memoryview) -> bool:
        return load("hardware.spare_file").read(at, buffer)  # type: ignore[no-any-return]

    def write(self, blocks: memoryview) -> None:
        self.left_open = load("hardware.spare_file").write(blocks, self.left_open)


class Parts:
    """A board's running parts. `power_on` and `wiring` fill it in, and are then freed to save heap."""

    board: Board
    nvm: ByteArray
    spare: SpareFile
    ticks: Callable[[], int]
    tone: Callable[[int, bool], None] | None
    battery: Callable[[], int | None] | None
    event: keypad.Event
    has_panel: bool  # a wrong pin stops it from starting
    has_buttons: bool
    pressed: bool  # whether anything has been since power-on
    pixel_player: PioPlayer | PlainPlayer
    reset_at: int  # when the panel was, by the board's clock
    scanner: keypad.Keys | keypad.ShiftRegisterKeys
    log: Log
    lesson_view = None
    shows_demo = True

    def open_panel(self) -> Panel:
        return Panel(self.board, self.pixel_player, open(ART_FILE, "rb"))

    def open_sound(self, art: BufferedIOBase) -> Sound:
        return Sound(self.tone, art)

    def presenter(self, dialogue: Dialogue) -> Presenter:
        presenter: Presenter = load("presenter").Presenter(dialogue)
        return presenter

    def light(self, brightness: float) -> None:
        self.pixel_player.light(brightness)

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
            # Closed any later, it would write where its listing was, which a computer may have reused.
            if self.spare.left_open and supervisor.runtime.usb_connected:
                self.spare.left_open.close()
                self.spare.left_open = None
            wait_ms = app.turn()
            if wait_ms:
                if watchdog and watchdog.mode:
                    watchdog.feed()
                if self.board.battery and app.is_asleep():
                    load("hardware.asleep").wait(self, app, self.board.battery[1])
                _wait(events, wait_ms)

    def bars(self) -> int | None:
        bars: int | None = load("hardware.battery").bars(*self.board.battery or ())
        return bars

    def hand_back(self) -> None:
        """Leaves the watchdog off, the piezo quiet, and the picture lit and as displayio expects it."""
        if microcontroller.watchdog and microcontroller.watchdog.mode:
            microcontroller.watchdog.mode = None
        if self.has_panel:
            self.pixel_player.send(SLEEP_OUT, b"")
            sleep(PANEL_WAIT_MS / 1000)
            self.light(1)
            self.pixel_player.send(ORIENTATION, bytes([self.board.address_order(self.board.upright)]))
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
