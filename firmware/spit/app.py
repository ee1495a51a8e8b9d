"""The whole game, a turn at a time. Whoever hosts it calls `turn`, and does the waiting."""

from __future__ import annotations

from micropython import const

from spit import Problem, memory, scenes
from spit.catalogue import sounds
from spit.catalogue.pictures import TUNES
from spit.play.keys import TICKS, Keys
from spit.saves import Saves
from spit.scenes.scene import Scene
from spit.seating import Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device import Device
    from spit.doze import Doze
    from spit.play.terms import Terms
    from spit.scenes import SceneName

_LOG_MS = const(30)  # between tries at a terminal that has lines waiting
_CHORES_MS = const(240)  # between looks at the terminal
_DIM_MS = const(90_000)
_ROOM_FOR_A_MATCH = const(2048)  # in the saves


class App:
    seating: Seating
    visiting = False  # its host sets this while the saves are another window's or tab's

    def __init__(self, device: Device, start: Terms | None, seed: int, waking: bool = False) -> None:
        """Draws the first screen. With `start`, that is a match."""
        self.device, self.log = device, device.log
        try:
            self.panel = device.open_panel()
        except OSError:
            raise Problem("The art is missing or damaged. Run spit flash again.") from None
        self.panel.find(TUNES)
        self.sound = device.open_sound(self.panel.art)
        self.keys = Keys(device.scanner, device.event, len(device.board.buttons), device.ticks())
        self.brightness = 1.0
        self.seed = seed  # of the next match
        self.saves = Saves(device.nvm, device.board.nvm_appends, self.panel.buffer, device.spare)
        self.log.warnings = memory.load("saves.reading").warnings(self.saves)
        self.warned = False  # whether the players have been told that the saves cannot be read
        memory.load("saves.setup").apply_to_device(self)
        self.scene = Scene(self)
        self._events = device.scanner.events
        self._doze: Doze | None = None
        self._next: tuple[SceneName, object] | None = None
        self._wake = self._active_at = 0
        if self.keys.down() and not waking:  # the button that wakes it may still be down
            self.go(scenes.HARDWARE_TEST)
        elif start:
            self.go(scenes.MATCH, (start, None))
        else:
            self.go(scenes.TITLE)
        at_the_title = self._next == (scenes.TITLE, None)
        self._change_scene()
        if at_the_title:
            self.sound.play(sounds.START)
        self.log.announce()

    def turn(self) -> int:
        """Does one short job, and returns the milliseconds until the next. A press brings that forward."""
        if self._next:
            if self.is_waiting():
                self._events.clear()
                self.log.poll()
                return _LOG_MS
            self._change_scene()
            return 0
        if self._doze:
            return self._keep_dozing(self._doze)
        scene, events = self.scene, self._events
        if events:
            self.keys.drain(scene.listener)
            scene.show_press()
            if self._next or (events and not scene.overdue()):
                return 0
            self._wake, self._active_at = 0, self.now()
            if events.overflowed:  # or a lost release would look like a key held for ever
                self.keys.rescan(self.device.ticks())
        now = self.now()
        if now >= self._wake:
            self._wake = scene.step(now)
            if scene.dialogue:
                scene.show_press()
        if now >= self.sound.due and not self._next:
            self.sound.step(now)
        if self._wake <= now or events or self._next:
            return 0
        if scene.busy:
            self._active_at = now
        elif now - self._active_at > _DIM_MS:
            self._doze = memory.load("doze").Doze(self.device, now)
        return min(self._wake - now, self.sound.due - now, _LOG_MS if self.log.poll() else _CHORES_MS)

    def now(self) -> int:
        """Milliseconds since the scene opened."""
        return (self.device.ticks() - self.keys.origin) & TICKS

    def idle_ms(self) -> int:
        """Milliseconds since the last press, in whichever scene that was."""
        return self.now() - self._active_at

    def go(self, scene_name: SceneName, detail: object = None) -> None:
        """Asks for another scene. `detail` is plain data, because this scene's modules may be about to go."""
        self._next = scene_name, detail

    def touched(self, ticks: int) -> int:
        """Notes a touch on a page that has no buttons. Returns its time as the scene counts it."""
        self._wake, self._active_at = 0, self.now()
        return self._active_at - ((self.device.ticks() - ticks) & TICKS)

    def look_away(self) -> None:
        """Tells the scene that the host's screen has been hidden."""
        if not self._doze:
            self.scene.unwatched(self.now())
            self._wake = 0

    def is_dozing(self) -> bool:
        return self._doze is not None

    def is_asleep(self) -> bool:
        """Whether a doze has gone as far as putting the panel to sleep."""
        return self._doze is not None and self._doze.is_asleep()

    def leaving(self) -> tuple[SceneName, object] | None:
        """The scene and detail that `go` has asked for, until the next turn opens it."""
        return self._next

    def is_waiting(self) -> bool:
        """Whether it is `visiting`, and has stopped short of a scene that may write the saves."""
        return bool(self.visiting and self._next and self._next[0] not in (scenes.MATCH, scenes.RESULTS))

    def seat(self, people: tuple[int, ...]) -> None:
        self.arrange(Seating(self.device.board, people))

    def arrange(self, seating: Seating) -> None:
        """Shares out the buttons and turns the picture."""
        self.seating = seating
        self.keys.share(seating.seats, seating.roles)
        self.panel.set_home(seating.board.upright + seating.turn)

    def light(self, brightness: float) -> None:
        self.brightness = brightness
        self.device.light(brightness)

    def _change_scene(self) -> None:
        assert self._next
        (scene_name, detail), self._next = self._next, None
        finished: list[object] = [self.scene.view, self.scene]
        self.scene = Scene(self)
        self.log.follow(None)
        self.sound.stop()
        self._wake, self._active_at = 0, -self.idle_ms()
        self.keys.origin = self.device.ticks()
        if scene_name == scenes.MATCH and isinstance(detail, tuple) and detail[0].is_saved():
            self.saves.battery_is_low = bool(self.device.battery and self.device.battery() == 0)
            self.saves.make_room(_ROOM_FOR_A_MATCH)
        self.scene = memory.swap_to(scene_name, finished).open_scene(self, detail)
        if self.scene.dialogue:
            self.scene.show_press()
        self.light(self.brightness)  # not sooner, so that nobody sees what the panel held at power-on

    def _keep_dozing(self, doze: Doze) -> int:
        """Gives the doze its turn. The scene's clock stands still, and the waking press does nothing else."""
        self.log.poll()
        wait_ms = doze.step(self.now())
        if not wait_ms:
            ticks, self._doze, self._active_at = self.device.ticks(), None, doze.since
            self.keys.origin = (ticks - doze.since) & TICKS
            self.keys.rescan(ticks)
            self.light(self.brightness)
        return wait_ms
