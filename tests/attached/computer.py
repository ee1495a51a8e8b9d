"""A computer that mounts an emulated board's drive whenever it is offered, and can run `spit` on it."""

import contextlib
import shutil

import pytest

from .cable import Cable
from .volume import Volume, is_ready

POLL_MS = 1000
needs_mtools = pytest.mark.skipif(not shutil.which("mcopy"), reason="needs mtools")


class Computer:
    """It notices things only during its own methods. While a test runs the board, the computer is idle."""

    def __init__(self, pico, folder, debounce_ms=100):
        self.pico, self.folder, self.cable = pico, folder, Cable(pico, debounce_ms)
        self.volume = None  # while the drive is mounted
        self.connection = 0
        self._next_poll = 0
        folder.mkdir(parents=True, exist_ok=True)

    def attend(self, ms):
        end = self.pico.state.ms + ms
        while self.pico.state.ms < end:
            self.turn(20)

    def attend_until(self, condition, limit_ms=10_000):
        end = self.pico.state.ms + limit_ms
        while not (result := condition()):
            assert self.pico.state.ms < end, f"It never happened. The board said: {self.pico.lines[-8:]}"
            self.turn(20)
        return result

    def hear(self, text, limit_ms=10_000):
        """The next line on the console that has this text."""
        lines, seen = self.pico.lines, len(self.pico.lines)
        return self.attend_until(lambda: [line for line in lines[seen:] if text in line], limit_ms)[0]

    def mounted(self):
        self.turn(0)
        return self.attend_until(lambda: self.volume)

    def eject(self):
        self.volume.eject()
        self.volume = None

    def turn(self, ms):
        self.pico.run(ms)
        if (connection := self.cable.connection()) != self.connection:
            self.connection, self.volume, self._next_poll = connection, None, 0
        if connection and self.pico.state.ms >= self._next_poll:
            self._next_poll = self.pico.state.ms + POLL_MS
            if not is_ready(self.cable):
                self.volume = None
            elif not self.volume:
                with contextlib.suppress(OSError):  # it went again
                    self.volume = Volume(self.cable, self.folder / "cache.img")

    def spit(self, *words, status=0):
        """Runs a command as another process, which finds the drive and the port. Gives what it printed."""
        from .desktop import Desktop  # only this needs FUSE

        with Desktop(self) as desktop:
            code, said = desktop.run(*map(str, words))
        assert code == status, said
        return said
