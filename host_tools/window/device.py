"""What the window needs of a running board, be it simulated or emulated."""

from collections.abc import Callable, Hashable

from PIL import Image

from host_tools.art.theme import PLAIN, Theme
from host_tools.plumbing.errors import printable
from host_tools.record.log.lines import Line
from host_tools.window.navigator import Navigator
from host_tools.window.seating import WindowSeating

SETTLE_MS = 15  # between two changes of one button. The firmware takes anything quicker for bounce


class Device:
    def __init__(self, seating: WindowSeating, say: Callable[[str], None], theme: Theme = PLAIN) -> None:
        self.seating, self.theme = seating, theme
        self.navigator = Navigator(self)
        self.tone: Callable[[int, float], None] = lambda hertz, loudness: None
        self.trouble = ""  # the end of the latest crash report, or the problem
        self.notice: tuple[str, ...] = ()  # the lines that say why it is standing by, if it is
        self._say = say
        self._changed_at: dict[int, int] = {}
        self._pressed_at = 0

    @property
    def now(self) -> int:
        """Milliseconds, by the board's clock."""
        raise NotImplementedError

    def advance(self, ms: int) -> None:
        """Runs for this long, or for less if that would hold up the window."""
        raise NotImplementedError

    def picture(self) -> Image.Image:
        """The screen, with the device the usual way up."""
        raise NotImplementedError

    def picture_version(self) -> Hashable:
        """A value that changes whenever the picture may have."""
        raise NotImplementedError

    def come_back(self) -> None:
        """Called when somebody turns to this window."""

    def button(self, button: int, down: bool) -> None:
        """Plans a press or release. Changes are spread out, so that none is lost and the first press wins."""
        at = max(self.now + 1, self._changed_at.get(button, 0) + SETTLE_MS)
        if down:
            at = self._pressed_at = max(at, self._pressed_at + 1)
        self._changed_at[button] = at
        self._plan(at, button, down)

    def _plan(self, at: int, button: int, down: bool) -> None:
        raise NotImplementedError

    def _hear(self, text: str) -> Line:
        line = Line(printable(text))
        self._say(line.text)
        if line.is_crash or line.kind == "problem":
            self.trouble = line.rest.strip()
        return line
