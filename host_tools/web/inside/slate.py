"""The lesson's slate in the page. It shows what a finger does, or at a keyboard where to name the keys."""

from __future__ import annotations

from spit.boards import ARROWS
from spit.catalogue import pictures
from spit.play.roles import PAUSE
from spit.screens.panel import WIDTH
from spit.screens.slate import AT_KEYS, AT_MIDDLE, Slate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import PagePanel
    from spit.screens.slate import Telling

    Key = tuple[int, int, int]  # one of the board's buttons, and the middle of its place


class PageSlate(Slate):
    _panel: PagePanel

    def __init__(self, panel: PagePanel, numbers: bool) -> None:
        Slate.__init__(self, panel, numbers)
        self._drawn: list[Key] = []
        self._on_the_slate: list[Key] = []
        self._by_the_hand: list[Key] = []

    def keys(self) -> list[Key]:
        return self._on_the_slate + self._by_the_hand

    def show(self, telling: Telling) -> None:
        """By touch a finger stands for any button."""
        if not self._panel.board.keyboard and max(telling[1:]) >= pictures.KEYCAP:
            signs = [each for each in telling[1:] if each < pictures.KEYCAP and each != pictures.SIGN_FINGER]
            telling = (telling[0], pictures.SIGN_FINGER) + tuple(signs)
        if telling != self.shown:
            self._drawn = self._on_the_slate = []
            Slate.show(self, telling)

    def point(self, hand: int, x: int, keys: list[int]) -> None:
        """The page lights its own Pause, and the words that start a deal are a button already."""
        panel, layout, board = self._panel, self._panel.layout, self._panel.board
        size = panel.find(pictures.POINTER)[WIDTH]
        if hand >= AT_KEYS:
            if board.buttons[self._key(keys[0])].role == PAUSE:
                return
            x = (layout.width - panel.find(pictures.QUIET)[WIDTH] - size) // 2
        elif hand >= AT_MIDDLE and keys and layout.wide:  # there the pad is to one side
            x = layout.pads[1][0] + size // 2
        if hand < AT_KEYS and not self._width:
            panel.face(0)
            panel.draw(pictures.QUIET, layout.width // 2, layout.banner_y)
        self._drawn = self._by_the_hand = []
        Slate.point(self, hand | panel.calm, x, keys if board.keyboard and hand < AT_KEYS else [])

    def clear(self) -> None:
        Slate.clear(self)
        self._by_the_hand = []

    def _draw(self, picture: int, x: int, y: int) -> None:
        if picture >= pictures.KEYCAP or pictures.MARK <= picture < pictures.CURSOR:
            self._drawn.append((self._key(picture), x, y))
        else:
            Slate._draw(self, picture, x, y)

    def _key(self, picture: int) -> int:
        """The learner's button that has this picture."""
        if picture >= pictures.KEYCAP:
            return picture - pictures.KEYCAP - len(ARROWS)
        return picture - pictures.MARK + self._panel.is_far(0) * len(self._panel.board.buttons) // 2
