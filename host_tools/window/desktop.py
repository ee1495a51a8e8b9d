"""The computer's own display and clock."""

import contextlib
import os
import time
from collections.abc import Iterator

import pygame

from host_tools.window import paint

FRAME_MS = 1000 / 60
LONGEST_STEP_MS = 250  # of the clock: a computer that has been asleep does not play on meanwhile
NO_SCREEN = ("dummy", "offscreen", "evdev")  # the drivers that SDL falls back on, without a word
USUAL_ROOM = (1728, 972)


def has_display() -> bool:
    try:
        with no_stderr():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in NO_SCREEN


@contextlib.contextmanager
def no_stderr() -> Iterator[None]:
    """The C libraries of the drivers that SDL tries, such as Wayland's and ALSA's, complain there."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def room() -> paint.Size:
    """The most that a new window should take."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return width * 9 // 10, height * 9 // 10


def open_window(title: str, size: paint.Size) -> None:
    pygame.display.set_caption(title)
    pygame.display.set_icon(paint.cap(64, paint.SEAT_COLOURS[0], "S", "", False))
    pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.key.stop_text_input()  # or a held key may bring up a menu of accents
    pygame.event.set_blocked(pygame.MOUSEMOTION)


def screen() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface
    return surface


def now_ms() -> float:
    return time.perf_counter() * 1000


def next_event(within_ms: float, resting: bool = False) -> pygame.event.Event:
    """NOEVENT if none comes. pygame waits by looking every millisecond, so at rest it looks only once."""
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
