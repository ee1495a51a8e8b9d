"""What the page calls. Each call comes straight back, because only then can the page draw or collect."""

from __future__ import annotations

import gc
import json

import page  # type: ignore[import-not-found]

from host_tools import backup
from host_tools.web.inside.parts import Parts
from host_tools.web.inside.tablet import SHAPES, Tablet
from spit import Problem, config
from spit.app import App
from spit.boards import load_board
from spit.play.roles import PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.touch import Touch
    from spit.play.terms import Terms
    from spit.scenes import Door

_SETTINGS = {"SPIT_START": "rules", "SPIT_SEED": "seed", "SPIT_DEMO": "demo"}  # and their names in an address
_NEEDS_THE_TURN = -1  # as in page/main.js
_MOST_TURNS = 200  # in one call
_GARBAGE_BYTES = 256 * 1024  # between collections

gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]


class Host:
    app: App
    parts: Parts

    def __init__(self) -> None:
        self._nvm, self._kept = bytearray(backup.BLANK), backup.BLANK
        self._start: Terms | None = None
        self._door: tuple[Door, object] | None = None  # by which a visitor is leaving its matches
        self._seed, self._choice = 0, -1
        self._fingers: dict[str, int] = {}  # the key that each went down on
        self._shown: tuple[object, ...] = ()
        self.touch: Touch | None = None  # a handheld has only its buttons

    def configure(self, address: str, noise: str) -> str:
        """Reads the address's values as a board reads its settings. Returns what is wrong, if anything."""
        given = json.loads(address)
        read = config.Reader(lambda name: given.get(_SETTINGS[name]))
        try:
            self._start, self._seed = (
                config.chosen_start(read),
                config.chosen_seed(read, bytes.fromhex(noise)[:4]),
            )
        except Problem as problem:
            name, _, rest = str(problem).partition(" ")
            return f"{_SETTINGS[name]} {rest}"
        return ""

    def is_visiting(self) -> bool:
        """Whether the address skips the title screen, for matches that are never saved."""
        return self._start is not None

    def power_on(self, name: str, width: int, height: int, saves: str, keyboard: bool) -> None:
        """The page calls it again when the screen has changed its shape, or the saves have changed hands."""
        self._nvm[:] = self._kept = bytes.fromhex(saves)
        self._fingers.clear()
        if hasattr(self, "app"):
            self._start, self._seed = None, self.app.seed
            self.app.panel.art.close()
        board = Tablet(name, (width, height)) if name in SHAPES else load_board(name)
        self.parts = Parts(board, "browser" if name in SHAPES else name, self._nvm, page)
        self._shown = ()
        if name in SHAPES:  # importing these refits the screens, so a handheld must not
            from host_tools.web.inside import fitted_scenes, fittings, touch  # noqa: F401

            fittings.Wishes.keyboard = keyboard
        self.app = App(self.parts, self._start, self._seed)  # type: ignore[arg-type]
        self.app.visiting = self.is_visiting()
        if name in SHAPES:
            self.touch = touch.Touch(self.app, self.parts.scanner)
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
        if self._is_awake(ms) and self.touch:
            self.touch.land(finger, ms, x, y, least)

    def drag(self, finger: str, ms: int, x: int, y: int) -> None:
        if self.touch:
            self.touch.drag(finger, x, y)

    def choose(self, finger: str, ms: int, at: int) -> None:
        """Someone who cannot see the screen cannot see it dim, so their choice waits for it to wake."""
        self._choice = -1 if self._is_awake(ms) else at
        if self.touch and self._choice < 0:
            self.touch.choose(at, ms)

    def go_back(self, finger: str, ms: int) -> None:
        if self._is_awake(ms) and self.touch:
            self.touch.go_back(ms)

    def press(self, finger: str, ms: int, key: int) -> None:
        self._fingers[finger] = key
        self.parts.scanner.put(key, True, ms)

    def press_pause(self, finger: str, ms: int, end: int) -> None:
        """An end's control pauses even if the computer sits there."""
        people, buttons = self.app.seating.people, self.parts.board.buttons
        seat = people[0] if len(people) == 1 else end
        if self.touch:
            self.touch.offers.tapped(end, ms)
        self.press(finger, ms, [(each.seat, each.role) for each in buttons].index((seat, PAUSE)))

    def lift(self, finger: str, ms: int, on_purpose: bool) -> None:
        if self.touch:
            self.touch.lift(finger, ms, on_purpose)
        key = self._fingers.pop(finger, None)
        if key is not None and key not in self._fingers.values():
            self.parts.scanner.put(key, False, ms)

    def hide(self) -> None:
        """Or the window has lost the focus. A lesson needs no pause, since it waits for the learner."""
        self.app.look_away()

    def run(self) -> int:
        """Takes the turns that are due, and returns the milliseconds until the next.

        In a match it stops once a press has been drawn, so that the frame is not kept waiting.
        """
        app, wait_ms = self.app, 0
        pressed = len(self.parts.scanner)
        for _ in range(_MOST_TURNS):
            wait_ms = app.turn()
            if wait_ms and app.is_waiting():
                self._door = app.leaving()
                return _NEEDS_THE_TURN
            if wait_ms or (
                pressed and app.scene.doing() == "match" and not (self.parts.scanner or app.leaving())
            ):
                break
        if self._choice >= 0 and not app.is_dozing():
            self.choose("", page.ticks(), self._choice)
            wait_ms = 0
        self._store()
        people = "".join(["ab"[seat] for seat in app.seating.people])
        shown = app.scene.doing(), people, self.parts.brightness
        if shown != self._shown:
            self._shown = shown
            page.show(*shown)
        if self.touch:
            self.touch.follow(page.ticks(), wait_ms > 0)
        return wait_ms

    def _is_awake(self, ms: int) -> bool:
        """If not, this wakes it and does nothing else."""
        if self.app.is_dozing():
            for pressed in True, False:
                self.parts.scanner.put(0, pressed, ms)
        return not self.app.is_dozing()

    def _store(self) -> None:
        if self._nvm != self._kept:
            self._kept = bytes(self._nvm)
            page.keep(self._kept.hex())


host = Host()
