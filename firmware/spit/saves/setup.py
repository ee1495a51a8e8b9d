"""The device's own two settings. A pause changes the sound, and has no room for the rest of `settings`."""

from __future__ import annotations

from micropython import const

from spit.saves import SETUP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

SOUND_BYTE = const(20)  # on, off or quiet
BRIGHTNESS_BYTE = const(21)
QUIETLY = const(2)
BRIGHTNESSES = 1.0, 0.6, 0.35, 0.2


def sound_of(app: App) -> int:
    return QUIETLY if app.sound.quiet else int(app.sound.muted)


def step_sound(app: App) -> None:
    _set_sound(app, (sound_of(app) + 1) % (QUIETLY + 1))
    if not app.visiting:
        setup = bytearray(app.saves.get(SETUP))
        setup += bytes(max(0, SOUND_BYTE + 1 - len(setup)))
        setup[SOUND_BYTE] = sound_of(app)
        app.saves.put({SETUP: bytes(setup)})


def apply_to_device(app: App) -> None:
    """Sets the saved sound and brightness, which hold for every screen and match."""
    _set_sound(app, _saved(app, SOUND_BYTE, QUIETLY))
    app.brightness = BRIGHTNESSES[_saved(app, BRIGHTNESS_BYTE, len(BRIGHTNESSES) - 1)]


def _set_sound(app: App, value: int) -> None:
    app.sound.muted, app.sound.quiet = value == 1, value == QUIETLY


def _saved(app: App, byte: int, most: int) -> int:
    value = sum(app.saves.get(SETUP)[byte : byte + 1])
    return value if value <= most else 0
