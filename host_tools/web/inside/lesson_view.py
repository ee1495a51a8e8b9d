"""The lesson's view in the page. It shows what a finger does, or at a keyboard where to name the keys."""

from __future__ import annotations

from spit.boards import ARROWS
from spit.catalogue import pictures, words
from spit.play.roles import PAUSE
from spit.screens.lesson_view import AT_KEYS, AT_MIDDLE, LessonView
from spit.screens.panel import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import TabletPanel
    from spit.screens.lesson_view import Instruction

_FIRST_KEY = pictures.KEYCAP + len(ARROWS)


class TabletLessonView(LessonView):
    _panel: TabletPanel
    keys: tuple[tuple[int, int, int], ...] = ()  # each of the board's buttons that it has, and its x and y

    def show(self, instruction: Instruction) -> None:
        """Shows an instruction. By touch, a finger stands in for any button."""
        if not self._panel.board.keyboard and max(instruction[1:]) >= _FIRST_KEY:
            signs = [each for each in instruction[1:] if each < _FIRST_KEY and each != pictures.SIGN_FINGER]
            instruction = (instruction[0], pictures.SIGN_FINGER) + tuple(signs)
        if instruction != self.shown:
            self.keys = ()
            LessonView.show(self, instruction)

    def point(self, hand: int, x: int, keys: list[int]) -> None:
        """Draws the hand, with no keys: the HTML names those, and itself points at Pause and the pads."""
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
        LessonView.point(self, hand | panel.calm, x, [])

    def _draw(self, picture: int, x: int, y: int) -> None:
        if picture >= _FIRST_KEY:
            self.keys += ((picture - _FIRST_KEY, x, y),)
        LessonView._draw(self, picture, x, y)
