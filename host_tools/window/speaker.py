"""The piezo, through the computer's speaker."""

import array
import contextlib

import pygame

from host_tools.window.desktop import no_stderr

RATE = 44_100
LEVEL = 900  # of 32767: a square wave is loud
CYCLES = 20  # in the loop that is played, so that its whole number of samples is still in tune


class Speaker:
    """Plays tones, or nothing where there is no audio device."""

    def __init__(self) -> None:
        with contextlib.suppress(pygame.error), no_stderr():
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)

    def tone(self, hertz: int, loudness: float = 1) -> None:
        """Starts a tone, or with 0 stops it."""
        if not pygame.mixer.get_init():
            return
        pygame.mixer.stop()
        if hertz:
            pygame.mixer.Sound(buffer=square_wave(hertz)).play(loops=-1).set_volume(loudness)


def square_wave(hertz: int) -> bytes:
    samples = round(CYCLES * RATE / hertz)
    return array.array(
        "h", (-LEVEL if at * 2 * CYCLES // samples & 1 else LEVEL for at in range(samples))
    ).tobytes()
