"""The simulated board, for the window."""

import contextlib
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path

from PIL import Image

from host_tools.errors import Failure
from host_tools.simulator.machine import Machine, Stuck
from host_tools.window.device import Device
from host_tools.window.seating import Seating
from host_tools.window.store import Store


class Simulated(Device):
    def __init__(
        self, board: str, settings: Mapping[str, str | int], say: Callable[[str], None], folder: Path | None
    ) -> None:
        """With no folder, nothing is loaded or kept."""
        self.machine = Machine(board, settings, noise_seed=None)
        self.machine.sound = lambda hertz: self.tone(hertz)
        super().__init__(Seating(self.machine.board, () if "SPIT_DEMO" in settings else (0, 1)), say)
        self._store = Store(folder, board, self.machine.nvm) if folder else None

    @property
    def now(self) -> int:
        return self.machine.now

    def advance(self, ms: int) -> None:
        drawn = self.picture_version()
        try:
            with self._store.saves() if self._store else contextlib.nullcontext() as changed:
                if changed and (app := self.machine.app) and app.saves:
                    app.saves.read()
                self.machine.run(ms)
        except Stuck as error:
            raise Failure(f"The game hung: {error}. Please report it, with the log.") from error
        for line in map(self._hear, self.machine.console.take_lines()):
            if self._store:
                self._store.hear(line)
        if self.picture_version() != drawn:
            self._follow_seats()

    def picture(self) -> Image.Image:
        return self.machine.glass.picture()

    def picture_version(self) -> Hashable:
        glass = self.machine.glass
        return self.machine.boots, glass.pixels_written, glass.backlight, glass.awake

    def close(self) -> None:
        if self._store:
            self._store.close()

    def _plan(self, at: int, button: int, down: bool) -> None:
        self.machine.button(button, down, at - self.now)

    def _follow_seats(self) -> None:
        """The menu's choice of players counts only from when the firmware turns the picture for them."""
        if app := self.machine.app:
            self.seating = Seating(self.machine.board, app.seating.people)
