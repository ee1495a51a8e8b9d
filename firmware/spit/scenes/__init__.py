"""One module for each thing that the device can be doing.

Each has `open_scene(app, detail)`, which draws its first picture and returns a `Scene`.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    SceneName = str

# Each scene's name is its module's.
TITLE = "scenes.title"
DEMO = "scenes.demo"
MENU = "scenes.menu"
HARDWARE_TEST = "scenes.hardware_test"
LESSON = "scenes.lesson"
MATCH = "scenes.match"
RESULTS = "scenes.results"
