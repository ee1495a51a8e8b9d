"""The browser as the app's `Device`. Bytes reach it through files in /dev, which page/python.js makes."""

from __future__ import annotations

import browser  # type: ignore[import-not-found]

from host_tools.web.inside.lesson_view import TabletLessonView
from host_tools.web.inside.panel import TabletPanel
from host_tools.web.inside.pixel_player import PixelPlayer
from host_tools.web.inside.presenter import HtmlPresenter
from spit import scenes
from spit.app import App
from spit.catalogue import sounds
from spit.log import Log
from spit.memory import load
from spit.play.keys import TICKS
from spit.screens.panel import ART_FILE, Panel
from spit.sound import LOUDSPEAKER, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase

    from host_tools.web.inside.tablet import Tablet
    from spit.boards import Board
    from spit.scenes import SceneName
    from spit.scenes.dialogue import Dialogue
    from spit.screens.lesson_view import LessonView
    from spit.seating import Seating

_console = open("/dev/log", "wb")
_CARDS = [sounds.CARD, sounds.GO, sounds.OUT, sounds.WINNING] + list(range(sounds.LAST_CARD, sounds.OPPONENT))
_NOISES = dict.fromkeys(_CARDS, "card") | {sounds.SLAP: "slap", sounds.TAKE: "slap", sounds.DEAL: "deal"}
_TUNELESS = sounds.CARD, sounds.SLAP, sounds.DEAL  # whose tunes only stand in for those noises


class TabletApp(App):
    """Turns the table to face someone who is alone at it."""

    panel: TabletPanel
    far_chose = 0  # whether the last choice on a page was made at the far end

    def go(self, scene_name: SceneName, detail: object = None) -> None:
        App.go(self, scene_name, detail)
        self._scene_name = scene_name
        if scene_name == scenes.DEMO:  # which does not call `arrange` itself
            self.arrange(self.seating)

    def arrange(self, seating: Seating) -> None:
        people, name = seating.people, self._scene_name
        if name == scenes.MATCH and len(people) == 1 and not self.panel.board.keyboard:
            seating.turn = 2 * (people[0] ^ self.far_chose)  # a kept match may be from the other end
        App.arrange(self, seating)
        people = people if people and name != scenes.LESSON else (0,)
        self.panel.set_reader(people[0] if len(people) == 1 or name == scenes.DEMO else None)


class Console:
    connected = True

    def write(self, data: bytearray, start: int, length: int) -> int:
        return _console.write(data[start : start + length])

    def reset_input_buffer(self) -> None:
        """Does nothing, since nobody can type at it."""


class Event:
    key_number = timestamp = 0
    pressed = False


class Scanner:
    """Stands in for keypad's scanner, and for its queue of `events`."""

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
        """Does nothing, since a finger that is already down has done its work."""


class HandheldDevice:
    """The device when the page shows a handheld, with that board's own screens."""

    lesson_view: type[LessonView] | None = None
    shows_demo = True
    spare = None  # a browser writes its storage whole or not at all

    def __init__(self, board: Board, name: str, nvm: bytearray) -> None:
        # A canvas is wired the plain way, and is no larger than its picture.
        board.order, board.memory, board.margin = 0, board.glass, (0, 0)
        self.board, self.nvm = board, nvm
        self.pixel_player, self.brightness = PixelPlayer("window"), 0.0
        self.scanner, self.event = Scanner(), Event()
        self.ticks = browser.ticks
        self.tone = self._tone if board.piezo or board.speaker or board.touch else None
        self.battery = None
        self.log = Log(Console(), name)  # type: ignore[arg-type]

    def open_panel(self) -> Panel:
        return Panel(self.board, self.pixel_player, open(ART_FILE, "rb"))

    def open_sound(self, art: BufferedIOBase) -> Sound:
        return Sound(self.tone, art)

    def presenter(self, dialogue: Dialogue) -> object:
        return load("presenter").Presenter(dialogue)

    def _tone(self, hertz: int, quiet: bool) -> None:
        browser.tone(hertz // LOUDSPEAKER, quiet)

    def light(self, brightness: float) -> None:
        self.brightness = brightness


class CardSound(Sound):
    """Plays the noises of cards in place of their notes."""

    def play(self, cue: int, seat: int = 0, run: int = 0) -> None:
        if cue in _NOISES and not self.muted:
            browser.noise(_NOISES[cue], seat, run * (cue == sounds.CARD), self.quiet)
        if cue not in _TUNELESS:
            Sound.play(self, cue, seat, run)


class TabletDevice(HandheldDevice):
    """The device when the page shows no handheld: a bare table, and menus in HTML."""

    board: Tablet
    lesson_view = TabletLessonView

    def open_panel(self) -> Panel:
        return TabletPanel(self.board, self.pixel_player, open(ART_FILE, "rb"))

    def open_sound(self, art: BufferedIOBase) -> Sound:
        return CardSound(self.tone, art)

    def presenter(self, dialogue: Dialogue) -> HtmlPresenter:
        assert isinstance(dialogue.app, TabletApp)
        return HtmlPresenter(dialogue, dialogue.app)
