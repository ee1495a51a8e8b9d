"""Runs a device in the window, or with no screen."""

import io
import math
import signal
from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image

from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_output
from host_tools.window import desktop, keyboard
from host_tools.window.device import Device
from host_tools.window.inputs import Inputs
from host_tools.window.navigator import Overlay
from host_tools.window.renderer import Renderer, best_size, window_size
from host_tools.window.speaker import Speaker

TURN_MS = 5  # the longest that the device goes without running, which is how true its tones' lengths are
HEADLESS_TURN_MS = 200
REST_AFTER_MS = 5000  # of a still picture. No race is on by then, since a missed play blinks sooner

COMING_BACK = (pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class Window:
    def __init__(self, device: Device, size: tuple[int, int]) -> None:
        title = device.seating.board.title
        desktop.open_window(title if title.startswith("Spit") else f"Spit: {title}", size)
        keyboard.labels.cache_clear()
        self._device = device
        self._inputs = Inputs(device)
        self._drawn: Hashable = None
        self._drawn_at = device.now
        self._cached_overlay: tuple[Hashable, Overlay] | None = None  # and the picture that it was for
        self.renderer = Renderer(device.seating, desktop.screen().get_size(), device.theme)

    def run(self, until_ms: float) -> None:
        """Runs until that time by the device's clock, or until the window is closed."""
        device, pacer = self._device, desktop.Pacer()
        while device.now < until_ms:
            resting = device.now - self._drawn_at > REST_AFTER_MS and not device.navigator.is_busy()
            event = desktop.next_event(min(TURN_MS, pacer.until_frame_ms()), resting)
            # The device catches up first, so a press is stamped with when it came and not with a frame.
            device.advance(math.ceil(min(pacer.elapsed_ms(), until_ms - device.now)))
            events = [each for each in (event, *pygame.event.get()) if each.type != pygame.NOEVENT]
            for each in events:
                if each.type == pygame.QUIT:
                    return
                if each.type == pygame.WINDOWEXPOSED:
                    self._drawn = None
                if each.type == pygame.KEYMAPCHANGED:
                    keyboard.labels.cache_clear()
                    self.renderer, self._drawn = (
                        Renderer(device.seating, self.renderer.size, device.theme),
                        None,
                    )
                if each.type in COMING_BACK:
                    device.come_back()
                self._inputs.handle(each, self.renderer)
            if events or device.navigator.is_busy():
                self._cached_overlay = None
            self._inputs.follow_navigator()
            if pacer.frame_due() and self._version() != self._drawn:
                self.draw()

    def draw(self) -> None:
        device, inputs, screen = self._device, self._inputs, desktop.screen()
        if (device.seating, screen.get_size()) != (self.renderer.seating, self.renderer.size):
            self.renderer = Renderer(device.seating, screen.get_size(), device.theme)
        self._drawn, self._drawn_at = self._version(), device.now
        if device.notice:
            self.renderer.draw_notice(screen, device.notice)
        else:
            self.renderer.draw(screen, device.picture(), self._overlay(), inputs.lit, inputs.pointed_at)
        desktop.flip()

    def _overlay(self) -> Overlay:
        """The overlay, worked out only after input or a new picture, so that an idle window is cheap."""
        version, note = self._device.picture_version(), self._inputs.note
        if not self._cached_overlay or self._cached_overlay[0] != version:
            self._cached_overlay = version, self._device.navigator.overlay()
        return replace(self._cached_overlay[1], note=note) if note else self._cached_overlay[1]

    def _version(self) -> Hashable:
        device, inputs, size = self._device, self._inputs, desktop.screen().get_size()
        shown = device.picture_version(), device.seating, device.notice, self._overlay()
        return shown, inputs.lit, inputs.pointed_at, size


def _close_with_the_terminal() -> None:
    """Closing the terminal then closes the window, which keeps the match. Under `nohup` it stays open."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: pygame.event.post(pygame.event.Event(pygame.QUIT)))


def choose_display(until_ms: float) -> bool:
    """Whether there is a display. Without one, only a run that ends by itself is any use."""
    display = desktop.has_display()
    if not display and until_ms == math.inf:
        raise Failure("There is no display for the window. To run without one, give --for or --screenshot.")
    return display


def run(device: Device, display: bool, until_ms: float, screenshot: Path | None) -> None:
    try:
        if display:
            window = Window(device, window_size(device.seating, desktop.room()))
            device.tone = Speaker().tone
            _close_with_the_terminal()
            window.run(until_ms)
            size = desktop.screen().get_size()
        else:
            while device.now < until_ms:
                device.advance(math.ceil(min(HEADLESS_TURN_MS, until_ms - device.now)))
            size = best_size(device.seating, desktop.USUAL_ROOM)
        if screenshot:
            _save_screenshot(device, size, screenshot)
    finally:
        pygame.quit()
    if device.trouble:
        raise Failure(f"The game went wrong ({device.trouble}). The log says more.")


def _save_screenshot(device: Device, size: tuple[int, int], path: Path) -> None:
    surface = pygame.Surface(size, depth=32)
    Renderer(device.seating, size, device.theme).draw(surface, device.picture(), device.navigator.overlay())
    png = io.BytesIO()
    Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB")).save(png, "PNG")
    write_output(path, png.getvalue(), "--screenshot")
