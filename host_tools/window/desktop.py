"""The computer's own display and clock."""

import contextlib
import os
import time
from collections.abc import Iterator
from ctypes.util import find_library

import pygame

from host_tools.window import paint

FRAME_MS = 1000 / 60
LONGEST_STEP_MS = 250  # of the clock: a computer that has been asleep does not play on meanwhile
NO_SCREEN = ("dummy", "offscreen", "evdev")  # the drivers that SDL falls back on, without a word
USUAL_ROOM = (1728, 972)

_window: pygame.Window


def has_display() -> bool:
    # Without these, Windows and XWayland stretch the window on a dense display, and so blur it.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if "WAYLAND_DISPLAY" in os.environ and find_library("decor-0"):  # which gives it a title bar
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    try:
        with no_stderr():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in NO_SCREEN


@contextlib.contextmanager
def no_stderr() -> Iterator[None]:
    """Hides what the C libraries of SDL's drivers, such as Wayland's and ALSA's, write to stderr."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def room() -> paint.Size:
    """The largest size that a new window should have."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return width * 9 // 10, height * 9 // 10


def open_window(title: str, size: paint.Size) -> None:
    """Opens it at a size in points. On a dense display the screen has more pixels than that."""
    global _window
    _window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
    pygame.register_quit(_window.destroy)  # or it is freed after SDL has, and takes a later window with it
    _window.set_icon(paint.cap(64, paint.SEAT_COLOURS[0], "S", "", False))
    pygame.key.stop_text_input()  # or a held key may bring up a menu of accents


def screen() -> pygame.Surface:
    return _window.get_surface()


def flip() -> None:
    _window.flip()


def retitle(title: str) -> None:
    _window.title = title


def in_pixels(point: tuple[int, int]) -> tuple[int, int]:
    """Turns the mouse's position, which is in points, into pixels."""
    density = screen().get_width() / _window.size[0]
    return round(point[0] * density), round(point[1] * density)


def show_hand(wanted: bool) -> None:
    with contextlib.suppress(pygame.error):  # not every driver has the system's pointers
        pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if wanted else pygame.SYSTEM_CURSOR_ARROW)


def now_ms() -> float:
    return time.perf_counter() * 1000


def next_event(within_ms: float, resting: bool = False) -> pygame.event.Event:
    """The next event, or NOEVENT. pygame waits by looking every millisecond, so at rest this sleeps."""
    if resting:
        time.sleep(FRAME_MS / 1000)
        return pygame.event.poll()
    return pygame.event.wait(max(1, round(within_ms)))


class Pacer:
    """Hands out the time that has passed, and says when a frame is due."""

    def __init__(self) -> None:
        self._counted = self._frame_at = now_ms()

    def elapsed_ms(self) -> int:
        whole = int(now_ms() - self._counted)
        self._counted += whole
        return min(whole, LONGEST_STEP_MS)

    def until_frame_ms(self) -> float:
        return self._frame_at - now_ms()

    def frame_due(self) -> bool:
        now = now_ms()
        if now < self._frame_at:
            return False
        self._frame_at = max(self._frame_at + FRAME_MS, now)
        return True
