"""The simulated board, for the window."""

from collections.abc import Callable, Hashable, Mapping

from PIL import Image

from host_tools.art.theme import PLAIN, Theme
from host_tools.plumbing.errors import Failure
from host_tools.simulator.machine import Machine, Stuck
from host_tools.window import showing
from host_tools.window.device import Device
from host_tools.window.page_navigator import PageNavigator
from host_tools.window.seating import WindowSeating
from spit.sound import LOUDSPEAKER


class SimulatedDevice(Device):
    """A simulated board that keeps no saves or records."""

    def __init__(
        self, board: str, settings: Mapping[str, str | int], say: Callable[[str], None], theme: Theme = PLAIN
    ) -> None:
        self._board, self._now, self.theme = board, 0, theme
        self._power_on(settings)
        people = () if "SPIT_DEMO" in settings else (0, 1)
        super().__init__(WindowSeating(self.machine.board, people, (0,)), say, theme)
        self.navigator = PageNavigator(self)

    @property
    def now(self) -> int:
        return self._now

    def advance(self, ms: int) -> None:
        drawn = self.picture_version()
        try:
            self.machine.run(ms)
        except Stuck as error:
            raise Failure(f"The game hung: {error}. Please report it, with the log.") from error
        self._now += ms
        for text in self.machine.console.take_lines():
            self._hear(text)
        if self.picture_version() != drawn:
            self._follow_seats()

    def picture(self) -> Image.Image:
        return self.machine.glass.picture()

    def picture_version(self) -> Hashable:
        glass = self.machine.glass
        return glass, self.machine.boots, glass.pixels_written, glass.backlight, glass.awake

    def _power_on(self, settings: Mapping[str, str | int]) -> None:
        self.machine = Machine(self._board, settings, noise_seed=None, theme=self.theme)
        self.machine.sound = self._sound

    def _sound(self, hertz: int) -> None:
        """Plays a note at a loudspeaker's pitch, to which a board that has one has lowered it already."""
        self.tone(hertz // LOUDSPEAKER if self.machine.board.piezo else hertz, self.machine.loudness)

    def _plan(self, at: int, button: int, down: bool) -> None:
        self.machine.button(button, down, at - self.now)

    def _follow_seats(self) -> None:
        """Takes the seating from the firmware, once that has turned the picture for the players."""
        if app := self.machine.app:
            self.seating = WindowSeating(self.machine.board, app.seating.people, showing.viewers(app))
