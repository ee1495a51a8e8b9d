"""The lesson's slate in the page. It shows what a finger does, or at a keyboard where to name the keys."""

from __future__ import annotations

from spit.boards import ARROWS
from spit.catalogue import pictures, words
from spit.play.roles import PAUSE
from spit.screens.panel import WIDTH
from spit.screens.slate import AT_KEYS, AT_MIDDLE, Slate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import PagePanel
    from spit.screens.slate import Telling

_FIRST_KEY = pictures.KEYCAP + len(ARROWS)


class PageSlate(Slate):
    _panel: PagePanel
    keys: tuple[tuple[int, int, int], ...] = ()  # each of the board's buttons that it has, and its x and y

    def show(self, telling: Telling) -> None:
        """By touch a finger stands for any button."""
        if not self._panel.board.keyboard and max(telling[1:]) >= _FIRST_KEY:
            signs = [each for each in telling[1:] if each < _FIRST_KEY and each != pictures.SIGN_FINGER]
            telling = (telling[0], pictures.SIGN_FINGER) + tuple(signs)
        if telling != self.shown:
            self.keys = ()
            Slate.show(self, telling)

    def point(self, hand: int, x: int, keys: list[int]) -> None:
        """Whatever it points at has its key on it already. The page points at its own Pause and pads."""
        panel, layout = self._panel, self._panel.layout
        size = panel.find(pictures.POINTER)[WIDTH]
        if hand >= AT_KEYS:
            if panel.board.buttons[keys[0] - _FIRST_KEY].role == PAUSE:
                return
            x = (layout.width - panel.find(pictures.QUIET)[WIDTH] - size) // 2  # beside "Ready?"
        elif hand >= AT_MIDDLE and keys and self.shown[0] != words.TELL_CHOOSE_A_PILE:
            return
        if hand < AT_KEYS and not self._width:
            panel.face(0)
            panel.draw(pictures.QUIET, layout.width // 2, layout.banner_y)
        Slate.point(self, hand | panel.calm, x, [])

    def _draw(self, picture: int, x: int, y: int) -> None:
        if picture >= _FIRST_KEY:
            self.keys += ((picture - _FIRST_KEY, x, y),)
        Slate._draw(self, picture, x, y)
