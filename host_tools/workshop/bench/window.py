"""The window's figures for `spit bench`."""

import os
import time
from dataclasses import dataclass
from unittest import mock

import pygame

from host_tools.window import desktop
from host_tools.window.live import REST_AFTER_MS, Window
from host_tools.window.renderer import best_size
from host_tools.window.simulated import SimulatedDevice
from host_tools.window.speaker import Speaker

WARM_UP_MS = 3000  # past the deal and the count


@dataclass(frozen=True)
class WindowFigures:
    frames_a_second: float  # in a demo, if every frame had to be drawn
    idle_cpu_share: float  # of one core, from 0 to 1, once the first screen has been left alone


def measure_window(seconds: float = 2.0) -> WindowFigures:
    """Measures each figure for this long. It draws to memory, so a real display's cost is left out."""
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"):
        pygame.quit()
        pygame.display.init()
        try:
            return WindowFigures(_frames_a_second(seconds), _idle_cpu_share(seconds))
        finally:
            pygame.quit()


def _open(settings: dict[str, str | int]) -> tuple[SimulatedDevice, Window]:
    device = SimulatedDevice("duel", settings, lambda line: None)
    device.advance(WARM_UP_MS)
    device.tone = Speaker().tone
    window = Window(device, best_size(device.seating, desktop.USUAL_ROOM))
    window.draw()
    return device, window


def _frames_a_second(seconds: float) -> float:
    device, window = _open({"SPIT_DEMO": 5, "SPIT_SEED": 1})
    frames, began = 0, time.perf_counter()
    while (took := time.perf_counter() - began) < seconds:
        pygame.event.pump()
        device.advance(round(desktop.FRAME_MS))
        window.draw()
        frames += 1
    return frames / took


def _idle_cpu_share(seconds: float) -> float:
    device, window = _open({})
    device.advance(REST_AFTER_MS)
    began, used = time.perf_counter(), time.process_time()
    window.run(device.now + 1000 * seconds)
    return (time.process_time() - used) / (time.perf_counter() - began)
