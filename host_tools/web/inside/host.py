"""What the page's scripts call. Each call returns at once, since the browser can draw only between calls."""

from __future__ import annotations

import gc
import json

import browser  # type: ignore[import-not-found]

from host_tools import backup
from host_tools.web.inside.device import HandheldDevice, TabletApp, TabletDevice
from host_tools.web.inside.panel import TabletPanel
from host_tools.web.inside.presenter import HtmlPresenter
from host_tools.web.inside.tablet import SHAPES, Tablet
from host_tools.web.inside.touch import Touch
from spit import Problem, config
from spit.app import App
from spit.boards import load_board
from spit.pages import TITLE
from spit.scenes.table import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.scenes import SceneName

_SETTINGS = {"SPIT_START": "rules", "SPIT_SEED": "seed", "SPIT_DEMO": "demo"}  # and their names in an address
_NEEDS_THE_SAVES = -1  # as in page/main.js
_MOST_TURNS = 200  # in one call
_GARBAGE_BYTES = 256 * 1024  # between collections

gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]


class Host:
    app: App
    device: HandheldDevice

    def __init__(self) -> None:
        self._nvm, self._stored = bytearray(backup.BLANK), backup.BLANK
        self._start: Terms | None = None
        self._wanted_scene: tuple[SceneName, object] | None = None  # for which a visitor is leaving
        self._seed = 0
        self._reading = False  # whether anything has been chosen by the focus, as with a screen reader
        self._choice: tuple[int, int] | None = None  # that is waiting for the screen to wake
        self._fingers: dict[str, int] = {}  # the key that each went down on
        self._shown: tuple[object, ...] = ()  # the state that the scripts were last given
        self._described: object = None  # and all that the last HTML depended on
        self.touch: Touch | None = None  # at a tablet's table. A handheld has only its buttons

    def read_address(self, address: str, noise: str) -> str:
        """Reads the address's values as a board reads its settings. Returns the name of any that is wrong."""
        given = json.loads(address)
        read = config.Reader(lambda name: given.get(_SETTINGS[name]))
        try:
            self._start = config.chosen_start(read)
            self._seed = config.chosen_seed(read, bytes.fromhex(noise))
        except Problem as problem:
            return _SETTINGS[str(problem).split()[0]]
        return ""

    def is_visiting(self) -> bool:
        """Whether the address skips the title screen, for matches that are never saved."""
        return self._start is not None

    def power_on(self, name: str, width: int, height: int, saves: str, keyboard: bool) -> None:
        """Starts the game. It is called again when the screen changes shape, or the saves change hands."""
        self._nvm[:] = self._stored = bytes.fromhex(saves)
        self._fingers.clear()
        if HtmlPresenter.sitting == (1,):  # someone alone has turned the screen, or picked it up
            HtmlPresenter.sitting = (0,)
        if hasattr(self, "app"):
            self._start, self._seed = None, self.app.seed
            self.app.panel.art.close()
        if name in SHAPES:
            self.device = TabletDevice(Tablet(name, (width, height), keyboard), "browser", self._nvm)
        else:
            self.device = HandheldDevice(load_board(name), name, self._nvm)
        self._shown = ()
        self.app = (TabletApp if name in SHAPES else App)(self.device, self._start, self._seed)  # type: ignore[arg-type]
        self.app.visiting = self.is_visiting()
        if self._wanted_scene:
            self.app.go(*self._wanted_scene)
            self._wanted_scene = None

    def save_match(self) -> None:
        """Saves a match in progress just as it stands, since this tab may never run again."""
        self.app.scene.keep()
        self._store()

    def is_unreadable(self, saves: str) -> bool:
        return backup.is_unreadable(bytes.fromhex(saves))

    def backup_of(self, saves: str) -> str:
        return backup.text_of(bytes.fromhex(saves))

    def saves_in(self, text: str) -> str:
        """Reads a backup. Returns JSON with its `saves`, or with a `fault` and its `blanks`."""
        try:
            return json.dumps({"saves": backup.saves_in(text).hex()})
        except backup.Refused as refusal:
            return json.dumps({"fault": refusal.fault, "blanks": refusal.blanks})

    def touch_table(self, finger: str, ms: int, x: int, y: int, least: int) -> None:
        if self._is_awake(ms) and self.touch:
            self.touch.land(finger, ms, x, y, least)

    def drag(self, finger: str, ms: int, x: int, y: int) -> None:
        if self.touch:
            self.touch.drag(finger, ms, x, y)

    def touch_page(self, finger: str, ms: int, far: int, at: int) -> None:
        """Puts a finger on one of an end's choices, or with -1 on the rest of a page."""
        presenter = self._presenter()
        if self._is_awake(ms) and presenter:
            presenter.land(finger, far, at, self.app.touched(ms))

    def choose(self, finger: str, ms: int, far: int, at: int) -> None:
        """Chooses by a key or a screen reader, whose user may not see the screen dim. So it waits to wake."""
        self._reading = True
        self._choice = None if self._is_awake(ms) else (far, at)
        if self._choice:
            return
        if self._presenter():
            self.touch_page(finger, ms, far, at)
            self.lift(finger, ms, True)
        elif self.touch:
            self.touch.choose(at, ms)

    def depth(self) -> int:
        """How many of the browser's Backs lead to the title. A match takes one to pause, and one to leave."""
        presenter = self._presenter()
        is_played = self.touch and self.app.seating.people and self._doing() != "demo"
        return presenter.depth() if presenter else 2 * bool(is_played)

    def go_back(self, finger: str, ms: int) -> None:
        """Goes back a page, or pauses. It is for the browser's Back, and for Escape at the table."""
        presenter = self._presenter()
        self._is_awake(ms)
        self.app.touched(ms)
        if presenter:
            presenter.go_back()
        elif self.touch:
            self.touch.go_back(ms)

    def press(self, finger: str, ms: int, key: int) -> None:
        self._fingers[finger] = key
        self.device.scanner.put(key, True, ms)

    def lift(self, finger: str, ms: int, on_purpose: bool) -> None:
        presenter = self._presenter()
        if presenter and not self.app.is_dozing():
            presenter.lift(finger, self.app.touched(ms), on_purpose)
        if self.touch:
            self.touch.lift(finger, ms, on_purpose)
        key = self._fingers.pop(finger, None)
        if key is not None and key not in self._fingers.values():
            self.device.scanner.put(key, False, ms)

    def look_away(self) -> None:
        """Pauses a match, when the tab is hidden or has lost the focus."""
        self.app.look_away()

    def run(self) -> int:
        """Takes the turns that are due, and returns the milliseconds until the next.

        In a match it stops once a press has been drawn, so that the frame is not kept waiting.
        """
        app, wait_ms = self.app, 0
        pressed = len(self.device.scanner)
        if isinstance(app.panel, TabletPanel):
            app.panel.calm = browser.calm()
            # A demo would be unwanted motion, or would take the page away from someone who is reading it.
            self.device.shows_demo = not (app.panel.calm or self._reading)
        for _ in range(_MOST_TURNS):
            wait_ms = app.turn()
            if wait_ms and app.is_waiting():
                self._wanted_scene = app.leaving()
                return _NEEDS_THE_SAVES
            if wait_ms or (
                pressed and app.scene.doing() == "match" and not (self.device.scanner or app.leaving())
            ):
                break
        if self._choice and not app.is_dozing():
            self.choose("", browser.ticks(), *self._choice)
            wait_ms = 0
        self._store()
        people = "".join(["ab"[seat] for seat in app.seating.people])
        shown = self._doing(), people, self.device.brightness
        if shown != self._shown:
            self._shown = shown
            browser.show_state(*shown)
        if isinstance(app.panel, TabletPanel):
            self._follow(app.panel, wait_ms > 0)
        return wait_ms

    def _doing(self) -> str:
        dialogue = self.app.scene.dialogue
        at_the_title = dialogue and all(end.page.kind == TITLE for end in dialogue.ends)
        return "title" if at_the_title else self.app.scene.doing()

    def _presenter(self) -> HtmlPresenter | None:
        """The presenter, if the menus are on show as HTML."""
        dialogue = self.app.scene.dialogue
        return dialogue.presenter if dialogue and isinstance(dialogue.presenter, HtmlPresenter) else None

    def _follow(self, panel: TabletPanel, is_settled: bool) -> None:
        """Brings the HTML up to date. Until the app `is_settled`, it does only what the next frame needs."""
        scene, presenter, touch = self.app.scene, self._presenter(), self.touch
        if touch:
            touch.follow()
        if not (touch and touch.scene is scene):
            touch = self.touch = (
                Touch(scene, panel, self.device.scanner) if isinstance(scene, TableScene) else None
            )
        state = (presenter, presenter.changes) if presenter else (touch, touch and touch.state())
        if is_settled and state != self._described:
            self._described = state
            shown = presenter.described() if presenter else touch.described(browser.ticks()) if touch else {}
            browser.show_html(json.dumps(shown))

    def _is_awake(self, ms: int) -> bool:
        """Whether the screen is awake. If it is not, this starts to wake it."""
        if self.app.is_dozing():
            for pressed in True, False:
                self.device.scanner.put(0, pressed, ms)
        return not self.app.is_dozing()

    def _store(self) -> None:
        if self._nvm != self._stored:
            self._stored = bytes(self._nvm)
            browser.save(self._stored.hex())


host = Host()
