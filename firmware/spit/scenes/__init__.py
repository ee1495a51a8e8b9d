"""One module for each thing that the device can be doing.

Each has `open_scene(app, detail)`, which draws its first picture and returns a `Scene`.
"""

from __future__ import annotations

from spit import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    Door = tuple[str, tuple[str, ...]]

TEXT = "spit.screens.text"
_ALWAYS = ("spit.saves", "spit.play.terms")  # the app holds objects of theirs
_TEXT = _ALWAYS + (TEXT, "adafruit_display_text", "adafruit_display_text.bitmap_label", "adafruit_ticks")
_WORDS = _TEXT + ("spit.settings", "spit.saves.setup", "spit.games", "spit.screens.colours")
_MENUS = _WORDS + ("spit.scenes.menu", "spit.screens.menu")

# The way into each scene: its module, and what it needs of those that may be loaded. All others are freed.
TITLE = "scenes.title", _WORDS
KEPT = "scenes.kept", _WORDS
MENU = "scenes.menu", _MENUS
SCORES = "scenes.scores", _MENUS
PLAYERS = "scenes.players", _WORDS
LADDER = "scenes.ladder", _WORDS
HARDWARE_TEST = "scenes.hardware_test", _TEXT
LESSON = "scenes.lesson", _ALWAYS
GAME = "scenes.game", _ALWAYS
RESULTS = "scenes.results", _ALWAYS


def enter(door: Door) -> ModuleType:
    """Frees what the last scene needed and this one does not, and loads this one's module."""
    memory.free_all_but(door[1])
    return memory.load(door[0])
