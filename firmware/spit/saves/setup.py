"""The menus' choices, in the saves."""

from __future__ import annotations

from spit.saves import SETUP
from spit.settings import BRIGHTNESS, QUIETLY, SOUND, setup_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App


def saved_setup(app: App) -> bytearray:
    return setup_from(app.saves.get(SETUP))


def save_setup(app: App, setup: bytearray) -> None:
    app.saves.put({SETUP: bytes(setup)})


def suit_device(app: App, setup: bytearray | None = None) -> None:
    """Sound and brightness hold for every screen and match, however it was started."""
    setup = setup or saved_setup(app)
    app.sound.muted, app.brightness = not SOUND.of(setup), BRIGHTNESS.of(setup)
    app.sound.quiet = SOUND.of(setup) == QUIETLY
