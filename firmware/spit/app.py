"""The main loop: presses go to the scene, the scene draws, and the processor sleeps until either is due."""

from __future__ import annotations

import sys
from time import sleep

import keypad
import microcontroller
from micropython import const
from supervisor import ticks_ms
from watchdog import WatchDogMode

from spit import Problem, load, unload
from spit.boards import ARROWS, UNUSED
from spit.play.keys import TICKS, Keys
from spit.play.setup import DIM, MUTE, SETUP_BYTES, people_in
from spit.screens.panel import ART_FILE, Panel
from spit.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.hardware.device import Device
    from spit.log import Log
    from spit.saves import Saves
    from spit.scenes import Scene
    from spit.screens.text import Text

_NAPS_MS = const(3)  # what one turn of `_wait` takes
_LOG_MS = const(30)  # between tries at a terminal that has lines waiting
_CHORES_MS = const(240)  # between looks at the terminal and the watchdog
_DIM_MS = const(90_000)
_WATCHDOG_SECONDS = const(8)
_BRIGHTNESS = (1.0, 0.6, 0.35, 0.2)
_TABLES = ("game", "lesson")  # the scenes that have the memory to themselves


class App:
    def __init__(self, device: Device, log: Log, seed: int) -> None:
        self.device = device
        self.board = device.board
        self.log = log
        self.seed = seed  # of the next match
        try:
            self.panel = Panel(device.board, device.bus, open(ART_FILE, "rb"))
        except OSError:
            raise Problem("The art is missing or damaged. Run spit flash again.") from None
        self.sound = Sound(device.tone)
        self.events = device.scanner.events
        self.keys = Keys(self.events, keypad.Event(), len(self.board.buttons), ticks_ms())
        self.setup = bytearray(SETUP_BYTES)
        self.scheme = self.board.scheme
        self.turn = 0  # of the picture, from the device's usual way up
        self.alone = False  # whether one person has all the buttons
        self.saves: Saves | None = None  # loaded by the title screen, which SPIT_START skips
        self.gap_ms = 0  # what "even it up" has learnt
        self.demo = self.pressed = False
        self._text: Text | None = None
        self._scene: Scene | None = None
        self._name = ""
        self._next: tuple[str, object] | None = None
        self._core = set(sys.modules)

    def go(self, scene: str, detail: object = None) -> None:
        """Asks for another scene. `detail` is plain data, because this scene's modules are about to go."""
        self._next = scene, detail

    def leaving(self) -> bool:
        return self._next is not None

    def text(self) -> Text:
        if not self._text:
            self._text = load("screens", "text").Text(self.panel, self.device.display)
        assert self._text
        return self._text

    def keep(self, module: str) -> None:
        self._core.add(module)

    def seat_players(self, setup: bytearray) -> None:
        """Turns the picture and shares out the buttons: by ends, or all to one person holding the device."""
        board, people = self.board, people_in(setup)
        alone = len(people) < 2 and board.buttons[0][4] != UNUSED
        seat = people[0] if people else 0
        for key, button in enumerate(board.buttons):
            self.keys.seats[key], self.keys.roles[key] = (seat, button[4]) if alone else button[2:4]
        self.keys.held[0] = self.keys.held[1] = 0  # a button that is down would let go of another role
        self.scheme = 4 if alone else board.scheme
        self.turn = (2 * seat if alone else board.facing) & 3
        self.alone = alone
        self.panel.set_home(board.upright + self.turn)

    def keycap(self, seat: int, role: int) -> int:
        """The KEYCAP frame of a seat's button. A direction is an arrow, pointing as that player sees it."""
        key = 0
        while self.keys.seats[key] != seat or self.keys.roles[key] != role:
            key += 1
        name = self.board.buttons[key][1]
        return (ARROWS.index(name) - self.turn - 2 * seat) & 3 if name in ARROWS else len(ARROWS) + key

    def apply_settings(self) -> None:
        self.sound.muted = bool(self.setup[MUTE])
        self.device.display.brightness = _BRIGHTNESS[self.setup[DIM]]

    def run(self, start: bytearray | None) -> None:
        self.events.clear()
        self.device.scanner.reset()  # makes a button that is being held report a press
        if self.events:
            self.go("hardware_test")
        elif start:
            self.setup, self.demo = start, not people_in(start)
            self.go("game")
        else:
            self.go("title", "power-on")
        self.events.clear()
        self._change_scene()
        self.log.announce()
        # After a hang the watchdog waits for a press, so that a hang at start-up cannot loop.
        # A SAMD51 never says why it was reset.
        reasons = microcontroller.ResetReason
        if microcontroller.cpu.reset_reason not in (reasons.WATCHDOG, reasons.UNKNOWN):
            self._start_watchdog()
        while True:
            self._run_scene()
            # Wipes the interpreter's stack, where a stale word could keep the old scene from being freed.
            max(*bytes(256))
            self._change_scene()

    def stop(self) -> None:
        self._scene = None  # frees the memory that saying why will take
        if microcontroller.watchdog and microcontroller.watchdog.mode:
            microcontroller.watchdog.mode = None

    def _start_watchdog(self) -> None:
        if microcontroller.watchdog and not microcontroller.watchdog.mode:
            microcontroller.watchdog.timeout = _WATCHDOG_SECONDS
            microcontroller.watchdog.mode = WatchDogMode.RESET

    def _feed_watchdog(self) -> None:
        if microcontroller.watchdog and microcontroller.watchdog.mode:
            microcontroller.watchdog.feed()

    def _change_scene(self) -> None:
        assert self._next
        (name, detail), self._next, self._scene = self._next, None, None
        self.log.follow(None)
        self.sound.stop()
        self._feed_watchdog()
        if name == "game":  # it has no words that are not in the art, and needs the room
            self._text = self.device.display.root_group = None  # type: ignore[assignment]
        if name in _TABLES or self._name in _TABLES:
            spared = ("spit.screens.text", "adafruit") if self._text else ()
            unload([m for m in sys.modules if m not in self._core and not any(map(m.startswith, spared))])
        elif self._name not in ("", "menu"):  # what screens of words share is kept, so that they open quickly
            unload([m for m in sys.modules if m.endswith("." + self._name)])
        self._name = name
        self.keys.origin = ticks_ms()
        self._scene = load("scenes", name).open_scene(self, detail)
        self.apply_settings()

    def _run_scene(self) -> None:
        scene, keys, events, sound, log = self._scene, self.keys, self.events, self.sound, self.log
        assert scene
        wake = pressed_at = 0
        drain, listener, show_press = keys.drain, scene.listener, scene.show_press
        while True:
            if events:
                if not self.pressed:
                    self.pressed = True
                    self._start_watchdog()
                drain(listener)
                show_press()
                if self._next:
                    return
                if events and not scene.overdue():
                    continue
                wake, pressed_at = 0, (ticks_ms() - keys.origin) & TICKS
                if events.overflowed:
                    self._rescan()  # or a lost release would look like a key held for ever
            now = (ticks_ms() - keys.origin) & TICKS
            if now >= wake:
                wake = scene.step(now)
                if self._next:
                    return
            if now >= sound.due:
                sound.step(now)
            if wake <= now or events:
                continue
            wait_ms = min(wake - now, sound.due - now, _LOG_MS if log.poll() else _CHORES_MS)
            self._feed_watchdog()
            if scene.busy:
                pressed_at = now
            elif now - pressed_at > _DIM_MS:
                self._doze()
                pressed_at = now
            _wait(events, wait_ms)

    def _rescan(self) -> None:
        self.events.clear()
        self.keys.forget(ticks_ms())
        self.device.scanner.reset()

    def _doze(self) -> None:
        """The button that wakes it does nothing else, and the scene's clock stands still meanwhile."""
        began = ticks_ms()
        load("hardware", "doze").doze(self.device, self.log, self._feed_watchdog)
        self.apply_settings()
        self._rescan()
        self.keys.origin = (self.keys.origin + (ticks_ms() - began)) & TICKS


def _wait(events: keypad.EventQueue, ms: int) -> None:
    """Sleeps until a press or for about so long.

    CircuitPython 10 wakes at each key scan, and spins from the last one to the end of the sleep. These two
    naps together are a little shorter than three scans, so they drift until they end on one and stay there.
    Anything added to this loop can undo that: `spit bench` shows the share of time asleep.
    """
    while ms > 0 and not events:
        sleep(0.001)
        if events:
            return
        sleep(0.002)
        ms -= _NAPS_MS
