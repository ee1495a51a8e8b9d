"""A whole pretend board. It runs the drive's code.py on a virtual clock, which moves only in `run`."""

import contextlib
import heapq
import itertools
import random
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeVar

from greenlet import GreenletExit, greenlet

from host_tools.art.theme import PLAIN, Theme
from host_tools.boards import BOARDS
from host_tools.boards.glass import Glass
from host_tools.packing import payload, spare
from host_tools.simulator.disk import Disk
from host_tools.simulator.importer import Importer
from host_tools.simulator.modules import built_in
from host_tools.simulator.parts import (
    FIRST_TICK,
    Console,
    DeepSleep,
    Nvm,
    Pin,
    PowerCut,
    Reload,
    Scanner,
    Watchdog,
)
from spit.play.keys import TICKS

if TYPE_CHECKING:
    from spit.app import App

Self = TypeVar("Self", bound="Machine")
MOST_TURNS = 20_000  # looks at the clock with no sleep between them, past which the firmware is stuck


class WatchdogReset(BaseException):
    """The firmware has not fed the watchdog in time."""


class CtrlC(KeyboardInterrupt):
    """Ctrl-C on the board's console, as against one at this computer's."""


class Stuck(BaseException):
    """The firmware is looping without ever sleeping."""


_STOPS = PowerCut, WatchdogReset, GreenletExit


class Machine:
    def __init__(
        self,
        board: str,
        settings: Mapping[str, str | int] | None = None,
        noise_seed: int | None = 0,
        theme: Theme = PLAIN,
    ) -> None:
        self.board = BOARDS[board]
        self.drive = payload.files(board, compiled=False, theme=theme) | spare.files()
        self.disk = Disk()  # which has the spare's content
        self.settings: dict[str, str | int] = {"SPIT_BOARD": board, **(settings or {})}
        self.noise = random.Random(noise_seed)
        self.nvm = Nvm(self.board.nvm_appends)
        self.console = Console()
        self.down: set[str] = set()  # the pins of the buttons that are pressed
        self.sound: Callable[[int], None] = lambda hertz: None
        self.loudness = 1.0  # of the last note, against a usual one
        self.battery_mv: int | None = None  # what the board measures of its battery. None is USB power
        self.scanner: Scanner | None = None
        self.now = self.boots = self.spi_hz = 0
        self.has_free_pio = self.has_free_dma = True
        self.origins = payload.sources(board)
        self._planned: list[tuple[int, int, str, bool]] = []
        self._order = itertools.count()
        self._until = self._turns = self._pixels_seen = 0
        self._power_on("power on")
        self.importer = Importer(self.drive, self.origins, {}, self.disk)
        self._firmware = greenlet(self._run_for_ever)

    def run(self: Self, ms: int) -> Self:
        self._until = self.now + ms
        self._firmware.parent = greenlet.getcurrent()
        self._firmware.switch()
        return self

    def button(self, key: int, down: bool, after_ms: int = 1) -> None:
        """Plans a change of a button, by its place in the board's file."""
        heapq.heappush(
            self._planned, (self.now + after_ms, next(self._order), self.board.buttons[key].pin, down)
        )

    def interrupt(self, cause: type[BaseException] = PowerCut) -> None:
        """Raises this inside the firmware, where it sleeps."""
        self._firmware.parent = greenlet.getcurrent()
        self._firmware.throw(cause)

    def close(self) -> None:
        """Stops it for good. Python never frees a firmware that is still running."""
        self.interrupt(GreenletExit)

    def drawn(self) -> None:
        """For a subclass that watches: the picture has changed, and the firmware is about to sleep."""

    @property
    def app(self) -> "App | None":
        """The running firmware's app, for a look at its state."""
        return getattr(self.importer.modules.get("spit.start"), "app", None)

    # The firmware calls these, through its built-in modules.

    def ticks(self) -> int:
        return (FIRST_TICK + self.now - self._powered_at) & TICKS

    def read_clock(self) -> int:
        self._turns += 1
        if self._turns > MOST_TURNS:
            raise Stuck("the firmware never sleeps")
        return self.ticks()

    def sleep(self, seconds: float) -> None:
        if isinstance(sys.exc_info()[1], _STOPS):
            return  # in a `finally` that a real board would never reach
        if self._pixels_seen != self.glass.pixels_written:
            self._pixels_seen = self.glass.pixels_written
            self.drawn()
        end, planned, self._turns = self.now + round(seconds * 1000), self._planned, 0
        if end < self._until and not (planned and planned[0][0] <= end):  # as nearly every nap is
            self.now = end
        while self.now < end:
            while self.now >= self._until:
                assert self._firmware.parent
                self._firmware.parent.switch()
            self.now = min(end, self._until, planned[0][0] if planned else end)
            if planned and planned[0][0] == self.now:
                self._scan()
        if self.now >= self.watchdog.resets_at:
            raise WatchdogReset

    @property
    def usb_connected(self) -> bool:
        return self.battery_mv is None

    def level(self, pin: Pin) -> bool:
        """The level of an output, of a button, or else of the pin that is high on USB power."""
        if pin.driven is not None:
            return pin.driven
        if any(button.pin == pin.name for button in self.board.buttons):
            return (pin.name in self.down) == bool(self.board.value_when_pressed)
        return self.usb_connected

    def reload(self) -> None:
        raise Reload

    def _scan(self) -> None:
        while self._planned and self._planned[0][0] == self.now:
            _, _, pin, down = heapq.heappop(self._planned)
            (self.down.add if down else self.down.discard)(pin)
        if self.scanner:
            self.scanner.scan()

    def _power_on(self, reason: str) -> None:
        self.reset_reason, self._powered_at = reason, self.now
        self.run_reason = "startup"
        self.disk.power_on()
        self.glass = Glass(self.board)
        self.watchdog = Watchdog(lambda: self.now)

    def _stand_by(self, alarms: list[tuple[Pin, bool]]) -> None:
        """Waits for an alarm. Only its pins keep their levels, and a backlight that nothing drives is lit."""
        kept = {pin.name: pin.driven for pin, _ in alarms}
        self.glass.backlight = float(kept.get(self.board.backlight) in (None, self.board.backlight_on_high))
        self.scanner = None
        try:
            while not any(self.level(pin) == value for pin, value in alarms):
                self.sleep(0.02)
        except PowerCut:
            self._power_on("power on")
        else:
            self._power_on("software")

    def _run_code(self) -> None:
        """Runs code.py until it is stopped. It then starts again, as after Ctrl-D."""
        with contextlib.suppress(Reload, CtrlC):
            self.importer.run("code.py")
            while True:
                self.sleep(1)
        self.run_reason = "reload"
        self.disk.close_files()

    def _run_for_ever(self) -> None:
        while True:
            self.boots += 1
            self.scanner = None
            self.importer = Importer(self.drive, self.origins, built_in(self), self.disk)
            try:
                self._run_code()
            except DeepSleep as request:
                self._stand_by(request.alarms)
            except PowerCut:
                self._power_on("power on")
            except WatchdogReset:
                self._power_on("watchdog")
