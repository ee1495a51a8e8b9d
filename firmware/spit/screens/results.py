"""The end of a match. Its words are in the art, so that a whole match never needs the text library."""

from __future__ import annotations

from micropython import const

from spit.screens import sheets
from spit.screens.colours import FELT
from spit.screens.panel import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Box, Panel

_MOST_ROWS = const(7)  # a heading, its reason, the final counts, three feats and a prompt
_FASTEST = const(1)
_SIDE_SEATS = const(2)  # their box
_CONFETTI = const(26)
_FALL = const(36)  # frames in which the slowest piece drops all the way


class ResultsView:
    """One end of the panel, or all of it for one person."""

    def __init__(self, panel: Panel, seat: int, ends: int) -> None:
        self._panel, self._seat, layout = panel, seat, panel.layout
        self._room = room = layout.height // ends
        self._rows = min(_MOST_ROWS, room // layout.banner_h)  # the last feat goes where there is no room
        self._step = min(room // self._rows, layout.banner_h * 7 // 4)
        self._top = layout.height - (room + (self._rows - 1) * self._step + layout.banner_h) // 2
        self._reach = min(2 * layout.pitch, 2 * layout.card_w + layout.cap)  # from the middle to a figure

    def cheer(self, legend: int) -> None:
        self._wipe()
        for picture in sheets.TROPHY, legend:
            self._panel.draw(
                picture, self._panel.layout.width // 2, self._panel.layout.height - self._room // 2
            )

    def scatter(self, frame: int) -> None:
        """Confetti rains down behind the trophy."""
        self._panel.face(self._seat)
        for piece in range(_CONFETTI):
            self._drop(sheets.NO_CONFETTI, piece, frame - 1)
            self._drop(sheets.CONFETTI + piece * 5 // 4 % sheets.CONFETTI_KINDS, piece, frame)

    def show(
        self, rows: tuple[int, ...], scores: list[int], feats: list[tuple[int, int, int]], key: int
    ) -> None:
        """`rows` has each one's words. The seat's own figures are on its left, and the other end's right."""
        panel, layout, seat = self._panel, self._panel.layout, self._seat
        middle, y = layout.width // 2, self._top + 2 * self._step
        self._wipe()
        for row, words in enumerate(rows[: self._rows - 1]):
            panel.draw(words, middle, self._top + row * self._step)
        for side in range(2):
            self._box(str(scores[seat ^ side]), middle + (2 * side - 1) * self._reach, y, seat ^ side)
        for other in range(2, len(scores)):
            side = 1 if (other ^ seat) & 1 else -1
            self._box(str(scores[other]), middle + side * layout.card_w * 9 // 8, y, _SIDE_SEATS)
        for feat in range(self._rows - 4):
            y += self._step
            for side in range(2):
                figure = feats[seat ^ side][feat]
                text = _seconds(figure) if feat == _FASTEST else str(min(figure, 999))
                self._box(text, middle + (2 * side - 1) * self._reach, y, seat ^ side)
        x, y = middle - self._reach - layout.card_w // 2, y + self._step
        width, height = panel.find(sheets.KEYCAP + key)[WIDTH : HEIGHT + 1]
        panel.draw(sheets.KEYCAP + key, x, y + (layout.banner_h - height) // 2)
        panel.draw(sheets.SAY_MENU, x + width + layout.card_w // 2, y)
        self.prompt(sheets.SAY_AGAIN)

    def menu_box(self) -> Box:
        layout, y = self._panel.layout, self._top + (self._rows - 1) * self._step
        return layout.width // 2 - self._reach - layout.card_w // 2, y, 2 * layout.card_w, layout.banner_h

    def prompt(self, banner: int) -> None:
        panel, layout = self._panel, self._panel.layout
        x, y = layout.width // 2 + self._reach - layout.card_w, self._top + (self._rows - 1) * self._step
        panel.face(self._seat)
        panel.draw(sheets.QUIET, x, y)
        panel.draw(banner, x, y)

    def _wipe(self) -> None:
        layout = self._panel.layout
        self._panel.face(self._seat)
        self._panel.fill(0, layout.height - self._room, layout.width, self._room, FELT)

    def _drop(self, picture: int, piece: int, frame: int) -> None:
        """Each piece has its own column, start and speed, and sways as it falls."""
        layout, age = self._panel.layout, frame * (4 + piece % 3) // 4 - piece * piece * 7 % 31
        edge, middle = layout.cap // 4 + 1, layout.height - self._room // 2
        x = (layout.width - 4 * edge) * (2 * piece + 1 - _CONFETTI) // (2 * _CONFETTI)
        x += edge * (abs((age + piece) % 16 - 8) - 4) // 4
        y = (self._room - 2 * edge) * (age % _FALL - _FALL // 2) // _FALL
        if age >= 0 and (abs(x) >= 3 * layout.card_w // 2 + edge or abs(y) >= 3 * layout.cap // 2 + edge):
            self._panel.draw(picture, layout.width // 2 + x, middle + y)

    def _box(self, figure: str, x: int, y: int, colour: int) -> None:
        panel = self._panel
        panel.draw(sheets.FIGURE_BOX + colour, x, y)
        digits = [sheets.DIGIT + "0123456789.-".index(digit) for digit in figure]
        x -= sum([panel.find(digit)[WIDTH] for digit in digits]) // 2
        for digit in digits:
            panel.draw(digit, x, y)
            x += panel.find(digit)[WIDTH]


def _seconds(ms: int) -> str:
    return ("%d.%02d" % (min(ms // 1000, 99), ms % 1000 // 10))[:4].rstrip(".") if ms else "-"
