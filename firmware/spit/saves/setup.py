"""The menus' choices, in the saves."""

from __future__ import annotations

from spit.saves import SETUP, Saves
from spit.settings import BRIGHTNESS, SOUND, setup_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.settings import Setting


def open_saves(app: App) -> Saves:
    if not app.saves:
        app.saves = Saves.of(app.device, app.panel.buffer)
        suit_device(app, setup_from(app.saves.get(SETUP)))
    return app.saves


def saved_setup(app: App) -> bytearray:
    return setup_from(open_saves(app).get(SETUP))


def save_choice(app: App, setting: Setting, value: object) -> None:
    setup = saved_setup(app)
    setting.choose(setup, value)
    open_saves(app).put({SETUP: bytes(setup)})


def save_changes(app: App, before: bytes, after: bytearray) -> None:
    """Only what has been changed, in case another window has changed something else."""
    choices = [new if new != old else kept for old, new, kept in zip(before, after, saved_setup(app))]
    open_saves(app).put({SETUP: bytes(choices)})


def suit_device(app: App, setup: bytearray) -> None:
    app.sound.muted, app.brightness = not SOUND.of(setup), BRIGHTNESS.of(setup)
