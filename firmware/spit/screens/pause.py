"""One end's choices in a pause. The cards are hidden meanwhile, so it has all of that end's room."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.play.pause import GO_ON, NOT_REALLY, REALLY
from spit.screens.colours import FELT, GOLD, SHADE
from spit.screens.panel import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.pause import Pause
    from spit.screens.panel import Box, Panel

_ROWS = const(5)  # a heading, three choices, and what the buttons do


class PauseView:
    def __init__(self, panel: Panel, pause: Pause, end: int, caps: list[int], room: int) -> None:
        """`caps` has those of the buttons that move down and pick."""
        self._panel, self._pause, self._end, self._caps = panel, pause, end, caps
        self._room = room
        self._heading = self._first = self._pointed_at = -1

    def show(self, ready: bool) -> None:
        panel, pause, end = self._panel, self._pause, self._end
        first, pointed_at, middle = pause.first(end), pause.pointed_at[end], panel.layout.width // 2
        heading = (
            pictures.SAY_GIVE_UP if first == REALLY else pictures.SAY_READY if ready else pictures.SAY_PAUSED
        )
        panel.face(end)
        if self._heading < 0:
            self._hint(0, pictures.SAY_NEXT)
            self._hint(1, pictures.SAY_CHOOSE)
        if heading != self._heading:
            self._heading = heading
            panel.draw(pictures.QUIET, middle, self._words_y(0))
            panel.draw(heading, middle, self._words_y(0))
        if first != self._first:
            self._first = first
            if first == REALLY:
                panel.fill_all([self.box(GO_ON)], FELT)
                panel.draw(pictures.SAY_WOULD_LOSE, middle, self._words_y(1))
            for choice in range(first, pause.last(end) + 1):
                _, y, _, height = box = self.box(choice)
                panel.fill_all([box], SHADE)
                panel.draw(pictures.CHOICE + choice, middle, y + height // 2)
        if pointed_at != self._pointed_at:
            if self._pointed_at >= 0:
                panel.surround(self.box(self._pointed_at), FELT)
            panel.surround(self.box(pointed_at), GOLD)
            self._pointed_at = pointed_at

    def box(self, choice: int) -> Box:
        """No goes where Give up was, so that a second tap in one place changes nothing."""
        layout, row = self._panel.layout, 1 + (choice if choice < REALLY else choice - NOT_REALLY + 2)
        width, pitch = 3 * layout.card_w + layout.cap // 2, self._pitch()
        return (layout.width - width) // 2, self._top(row) + layout.line, width, pitch - 2 * layout.line

    def _pitch(self) -> int:
        layout = self._panel.layout
        return min((self._room - 2 * layout.line) // _ROWS, 2 * layout.banner_h)

    def _top(self, row: int) -> int:
        return self._panel.layout.height + ((2 * row - _ROWS) * self._pitch() - self._room) // 2

    def _words_y(self, row: int) -> int:
        return self._top(row) + (self._pitch() - self._panel.layout.banner_h) // 2

    def _hint(self, side: int, words: int) -> None:
        panel, layout, cap = self._panel, self._panel.layout, pictures.KEYCAP + self._caps[side]
        width, height = panel.find(cap)[WIDTH : HEIGHT + 1]
        x, y = layout.width // 2 + (2 * side - 1) * layout.card_w - width - layout.line, self._words_y(4)
        panel.draw(cap, x, y + (layout.banner_h - height) // 2)
        panel.draw(words, x + width * 5 // 4 + panel.find(words)[WIDTH] // 2, y)
