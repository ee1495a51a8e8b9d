"""Keys go by their places, which are named as on a US keyboard, and show what this keyboard has there."""

import functools
from typing import Any

import pygame

from host_tools.window import paint
from host_tools.window.navigator import ENTER, ESCAPE
from host_tools.window.seating import ARROW_KEYS, WindowSeating

_NAMED = {"UP": 0, "RIGHT": 1, "DOWN": 2, "LEFT": 3}
PLACES: dict[int, str] = {
    **{getattr(pygame, f"KSCAN_{char}"): char for char in "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789"},
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
BY_MEANING = {  # these go by what they are, wherever somebody has moved them
    **{getattr(pygame, f"K_{name}"): ARROW_KEYS[at] for name, at in _NAMED.items()},
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), ENTER),
    pygame.K_ESCAPE: ESCAPE,
}
LAST_LETTER = 0x2000  # past every alphabet that a keyboard has
SCANCODES = 512


def place_of(event: pygame.event.Event) -> str:
    if event.key in BY_MEANING:
        return BY_MEANING[event.key]
    if scancode := getattr(event, "scancode", 0):
        return PLACES.get(scancode, "")
    # An on-screen keyboard may give no place.
    return chr(event.key).upper() if event.key < 128 else ""


def is_the_desktops(event: pygame.event.Event) -> bool:
    """Whether it is a modifier or part of a shortcut, and so was never meant for the game."""
    shortcut = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI)
    return bool(shortcut) or event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT)


@functools.cache
def labels() -> dict[str, str]:
    """What is printed at each place. Clear the cache when the layout changes."""
    # pygame has no call for this, but its table of pressed keys turns a character into its place.
    table: Any = type(pygame.key.get_pressed())
    scancode_of = table(range(SCANCODES))
    printed = (char for char in map(chr, range(LAST_LETTER, 32, -1)) if char.isprintable())
    found = {scancode_of[ord(char)]: char if len(char.upper()) > 1 else char.upper() for char in printed}
    # A keyboard in a script that we cannot draw has the Latin letters on it too.
    return {place: found[at] for at, place in PLACES.items() if at in found and paint.can_draw(found[at])}


def label(place: str) -> str:
    return labels().get(place, place) if pygame.display.get_init() else place


def keys(seating: WindowSeating) -> dict[int, str]:
    """Each button's place. Alone, a button marked A is the key marked A, wherever that is."""
    places = seating.keys()
    if not seating.alone:
        return places
    marked = {label(place): place for place in PLACES.values() if place.isalpha()}
    moved = {button: marked.get(place, place) for button, place in places.items()}
    return moved if len(set(moved.values())) == len(moved) else places
