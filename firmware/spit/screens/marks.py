"""What stands under a row: each pile's shape and colour, or the cursor, and the answer to a press."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel

NO_CURSOR = const(7)


class Marks:
    def __init__(self, panel: Panel, seat: int, xs: list[int], coloured: bool) -> None:
        self._panel, self._seat, self._xs, self._coloured = panel, seat, xs, coloured
        self.forget()

    def forget(self) -> None:
        """Forgets the marks, after felt has been drawn over them."""
        self._state, self._shown = -1, bytearray([pictures.UNMARKED] * len(self._xs))

    def show(self, cursor: int, answer: int, answered: int) -> None:
        """Draws the marks. An `answer` goes under the place `answered`, or under all if there is no such."""
        state = answer << 6 | (answered + 1 if answer else 0) << 3 | cursor
        if state == self._state:
            return
        self._state, places = state, len(self._xs)
        self._panel.face(self._seat)
        for place in range(places):
            mark = pictures.MARK + place if self._coloured else pictures.UNMARKED
            if answer and (place == answered or not 0 <= answered < places):
                mark = answer
            elif place == cursor:
                mark = pictures.CURSOR + self._seat
            if mark != self._shown[place]:
                self._shown[place] = mark
                self._panel.draw(mark, self._xs[place], self._panel.layout.mark_y)
