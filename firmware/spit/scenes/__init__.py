"""One module for each thing that the device can be doing.

Each has `open_scene(app, detail)`, which draws its first picture and returns a `Scene`.
"""

from __future__ import annotations

from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.app import App
    from spit.play.keys import Listener

    Door = tuple[str, tuple[str, ...]]

TEXT = "spit.screens.text"
_ALWAYS = ("spit.saves", "spit.play.terms")  # the app holds objects of theirs
_TEXT = _ALWAYS + (TEXT, "adafruit_display_text", "adafruit_display_text.bitmap_label", "adafruit_ticks")
_WORDS = _TEXT + ("spit.settings", "spit.saves.setup", "spit.games", "spit.screens.colours")
_MENUS = _WORDS + ("spit.scenes.menu", "spit.screens.menu")

# The way into each scene: its module, and what it needs of those that may be loaded. All others are freed.
TITLE = "scenes.title", _WORDS
MENU = "scenes.menu", _MENUS
SCORES = "scenes.scores", _MENUS
PLAYERS = "scenes.players", _WORDS
LADDER = "scenes.ladder", _WORDS
HARDWARE_TEST = "scenes.hardware_test", _TEXT
LESSON = "scenes.lesson", _ALWAYS
GAME = "scenes.game", _ALWAYS
RESULTS = "scenes.results", _ALWAYS


def _nothing() -> None:
    pass


class Scene:
    busy = False  # whether it must stay awake though nobody is pressing

    def __init__(self, app: App) -> None:
        self.app = app
        self.listener: Listener = self
        self.show_press: Callable[[], object] = _nothing  # draws what cannot wait for `step`

    def favoured(self) -> int:
        return 0

    def press(self, seat: int, role: int, ms: int) -> None:
        """A press, with its time since the scene opened."""

    def overdue(self) -> bool:
        """Whether `step` has to run even though more presses are waiting."""
        return True

    def step(self, now: int) -> int:
        """Runs after any press and at the time that it last returned."""
        return NEVER
