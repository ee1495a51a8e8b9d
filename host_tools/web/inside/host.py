"""What the page calls. Each call comes straight back, because only then can the page draw or collect."""

from __future__ import annotations

import gc
import json
import os
import sys

import page  # type: ignore[import-not-found]

import spit.app
from host_tools import backup
from host_tools.web.inside import displayio, touch
from host_tools.web.inside.panel import NOTHING, WatchedPanel
from host_tools.web.inside.parts import Parts
from host_tools.web.inside.tablet import SHAPES, Tablet
from spit import Problem, config, memory, scenes
from spit.boards import load_board
from spit.play.roles import PAUSE
from spit.play.stages import PAUSED
from spit.rules.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.play.terms import Terms
    from spit.scenes import Door

_SETTINGS = {"SPIT_START": "rules", "SPIT_SEED": "seed", "SPIT_DEMO": "demo"}  # and their names in an address
_NEEDS_THE_TURN = -1  # as in page/main.js
_MOST_TURNS = 200  # in one call
_GARBAGE_BYTES = 256 * 1024  # between collections

gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]
sys.modules["displayio"] = sys.modules["bitmaptools"] = displayio
memory.free_all_but = lambda needed: None  # a page has room, and compiling a scene again would show
spit.app.Panel = WatchedPanel  # type: ignore[attr-defined]


class Host:
    app: spit.app.App
    parts: Parts

    def __init__(self) -> None:
        self._nvm, self._kept = bytearray(backup.BLANK), backup.BLANK
        self._start: Terms | None = None
        self._door: tuple[Door, object] | None = None  # by which a visitor is leaving its matches
        self._seed = 0
        self._fingers: dict[str, int] = {}  # the key that each went down on
        self._shown: tuple[object, ...] = ()

    def configure(self, address: str, noise: str) -> str:
        """Reads the address's values as a board reads its settings. Returns what is wrong, if anything."""
        given = json.loads(address)
        os.getenv = lambda name: given.get(_SETTINGS[name])  # type: ignore[assignment]
        os.urandom = lambda count: bytes.fromhex(noise)[:count]
        try:
            self._start, self._seed = config.chosen_start(), config.chosen_seed()
        except Problem as problem:
            name, _, rest = str(problem).partition(" ")
            return f"{_SETTINGS[name]} {rest}"
        return ""

    def is_visiting(self) -> bool:
        """Whether the address skips the title screen, for matches that are never saved."""
        return self._start is not None

    def power_on(self, name: str, width: int, height: int, saves: str) -> None:
        """The page calls it again when the screen has changed its shape, or the saves have changed hands."""
        self._nvm[:] = self._kept = bytes.fromhex(saves)
        self._fingers.clear()
        if hasattr(self, "app"):
            self._start, self._seed = None, self.app.seed
            self.app.panel.art.close()
        board = Tablet(name, (width, height)) if name in SHAPES else load_board(name)
        self.parts = Parts(board, "browser" if name in SHAPES else name, self._nvm, page)
        self._shown = ()
        self.app = spit.app.App(self.parts, self._start, self._seed)  # type: ignore[arg-type]
        if self._door:
            self.app.go(*self._door)
            self._door = None

    def keep(self) -> None:
        """Saves a match in progress just as it stands, since this tab may never run again."""
        self.app.scene.keep()
        self._store()

    def is_unreadable(self, saves: str) -> bool:
        return backup.is_unreadable(bytes.fromhex(saves))

    def backup_of(self, saves: str) -> str:
        return backup.text_of(bytes.fromhex(saves))

    def saves_in(self, text: str) -> str:
        """As JSON: a backup's `saves`, or its `fault`."""
        try:
            return json.dumps({"saves": backup.saves_in(text).hex()})
        except ValueError as error:
            return json.dumps({"fault": str(error)})

    def tap(self, finger: str, ms: int, x: int, y: int, least: int) -> None:
        self.press(finger, ms, touch.key_at(self.app, x, y, least, list(self._fingers.values())))

    def press(self, finger: str, ms: int, key: int) -> None:
        if key != NOTHING:
            self._fingers[finger] = key
            self.parts.scanner.put(key, True, ms)

    def press_pause(self, finger: str, ms: int, end: int) -> None:
        """An end's control pauses even if the computer sits there."""
        people, buttons = self.app.seating.people, self.parts.board.buttons
        seat = people[0] if len(people) == 1 else end
        self.press(finger, ms, [(each.seat, each.role) for each in buttons].index((seat, PAUSE)))

    def lift(self, finger: str, ms: int) -> None:
        key = self._fingers.pop(finger, NOTHING)
        if key != NOTHING and key not in self._fingers.values():
            self.parts.scanner.put(key, False, ms)

    def hide(self, ms: int) -> None:
        """Pauses a match, at nobody's cost. The page's clock stops too, which is all that a lesson needs."""
        scene: Any = self.app.scene
        if self._doing() == "match" and not (scene.referee.unattended or scene.referee.is_over()):
            scene.match.controls.pause(NOBODY, self.app.now())
            self.parts.scanner.put(0, False, ms)  # wakes the scene

    def run(self) -> int:
        """Takes the turns that are due, and returns the milliseconds until the next.

        In a match it stops once a press has been drawn, so that the frame is not kept waiting.
        A visitor stops short of any scene that may write the saves.
        """
        app, wait_ms = self.app, 0
        pressed = len(self.parts.scanner)
        for _ in range(_MOST_TURNS):
            if self.is_visiting() and app._next and app._next[0] not in (scenes.GAME, scenes.RESULTS):
                self._door = app._next
                app.log.poll()
                return _NEEDS_THE_TURN
            wait_ms = app.turn()
            if wait_ms or (
                pressed and self._doing() == "match" and not (self.parts.scanner or app.leaving())
            ):
                break
        self._store()
        people = "".join(["ab"[seat] for seat in app.seating.people])
        shown = self._doing(), people, app.device.display.brightness
        if shown != self._shown:
            self._shown = shown
            page.show(*shown)
        return wait_ms

    def _store(self) -> None:
        if self._nvm != self._kept:
            self._kept = bytes(self._nvm)
            page.keep(self._kept.hex())

    def _doing(self) -> str:
        scene: Any = self.app.scene
        name: str = type(scene).__module__.split(".")[-1]
        if name == "game":
            return "paused" if scene.referee.stage == PAUSED else "match"
        return name


host = Host()
