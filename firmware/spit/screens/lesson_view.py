"""What the lesson draws: a row of pictures where the far seat would sit, and a hand that points."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.rules.cards import NO_CARD
from spit.screens.colours import FELT, GOLD
from spit.screens.panel import ACROSS, DOWN, HEIGHT, WIDTH
from spit.screens.places import rank_pictures
from spit.screens.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel

    Instruction = tuple[int, ...]  # a caption, then up to five cards or other pictures

# What the hand points at. Each has two frames.
AT_ROW = const(0)
AT_MIDDLE = const(2)
AT_KEYS = const(4)
_FRAMES = const(6)  # which come twice: for a wide panel, and for a tall one


class LessonView:
    def __init__(self, panel: Panel, numbers: bool) -> None:
        self._panel, self._text, self._ranks = panel, Text(panel), rank_pictures(numbers)
        self.shown: Instruction = ()
        self._left = self._width = 0

    def show(self, instruction: Instruction) -> None:
        if instruction == self.shown:
            return
        self.shown, panel, layout = instruction, self._panel, self._panel.layout
        line, width, height = layout.line, layout.width, layout.centre_y - 2 * layout.line
        panel.face(0)
        panel.fill(0, 0, width, height, FELT)
        panel.fill(0, height, width, line, GOLD)
        row = instruction[1:]
        gap = (height - max(layout.banner_h, self._text.height) - layout.card_h) // 3
        self._text.draw(instruction[0], width // 2, gap)
        step, y = min(layout.pitch, layout.card_w * 5 // 4), height - gap - (layout.card_h + 1) // 2
        for at, picture in enumerate(row):
            x = (width + (2 * at + 1 - len(row)) * step) // 2
            if picture <= NO_CARD:
                self._draw_card(picture, x - layout.card_w // 2, y - layout.card_h // 2)
            elif pictures.SIGN_RING <= picture < pictures.KEYCAP:
                panel.draw(picture, x, y)
            else:
                if picture >= pictures.KEYCAP:
                    panel.draw(pictures.SIGN_RING, x, y)
                self._draw(picture, x, y)

    def point(self, hand: int, x: int, keys: list[int]) -> None:
        """Draws the hand in the lane, with the buttons to press on the side that has more room."""
        panel, layout = self._panel, self._panel.layout
        first = pictures.POINTER + _FRAMES * (layout.height > layout.width)
        size = panel.find(first)[WIDTH]
        y = layout.lane_y + (layout.row_y - layout.lane_y - size) * (2, 0, 1)[hand // 2] // 2
        panel.face(0)
        if keys and not self._width:
            panel.draw(pictures.QUIET, layout.width // 2, layout.banner_y)
        left = max(0, x - size // 2)
        right = left + size
        panel.draw(first + hand, left, y)
        for key in keys:
            width = panel.find(key)[WIDTH] + 2 * layout.line
            if 2 * x > layout.width:
                left -= width
                self._draw(key, left + width // 2, y + size // 2)
            else:
                self._draw(key, right + width // 2, y + size // 2)
                right += width
        self._left, self._width = left, right - left

    def clear(self) -> None:
        """Takes the hand away."""
        layout = self._panel.layout
        if self._width:
            self._panel.face(0)
            self._panel.fill(self._left, layout.lane_y, self._width, layout.row_y - layout.lane_y, FELT)
        self._width = 0

    def forget(self) -> None:
        """Forgets what it has drawn, after something else has been drawn over it."""
        self.shown, self._width = (), 0

    def _draw(self, picture: int, x: int, y: int) -> None:
        """Draws a picture with its middle here."""
        header = self._panel.find(picture)
        is_a_badge = pictures.LETTERS <= picture < pictures.QUIET  # which may be in several pieces
        height = self._panel.layout.banner_h if is_a_badge else header[HEIGHT]
        x, y = x - header[ACROSS] - header[WIDTH] // 2, y - header[DOWN] - height // 2
        self._panel.draw(picture, x, y)

    def _draw_card(self, card: int, x: int, y: int) -> None:
        """Draws a card, or for NO_CARD one that is face down."""
        panel, layout = self._panel, self._panel.layout
        panel.draw(pictures.ROW_CARD + (pictures.FACE_DOWN if card == NO_CARD else pictures.BLANK), x, y)
        if card != NO_CARD:
            rank = self._ranks[card]
            panel.draw(rank, x + (layout.card_w - layout.rank_w) // 2, y + 2 * layout.line)
            panel.draw(pictures.ROW_SUIT + card % 4, x, y)
