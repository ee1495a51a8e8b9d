"""The firmware's panel, watched so that what is drawn on it can be tapped."""

from __future__ import annotations

from spit.screens.panel import Panel
from spit.screens.sheets import KEYCAP, OPPONENT, PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.layout import Layout

NOTHING = -1


class WatchedPanel(Panel):
    """Remembers where buttons' caps and players' pictures are on show, since those can be tapped."""

    shown: tuple[tuple[int, int, int, int], ...] = ()  # each one's seat, x, y and picture
    facing = 0

    def face(self, seat: int) -> None:
        self.facing = seat
        Panel.face(self, seat)

    def draw(self, picture: int, x: int, y: int) -> None:
        if picture >= KEYCAP or PLAYER <= picture < OPPONENT:
            places = [(seat, x, y) for seat in self._seats()]
            kept = [each for each in self.shown if each[:3] not in places]
            self.shown = tuple(kept + [(seat, x, y, picture) for seat in self._seats()])
        Panel.draw(self, picture, x, y)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        kept = []
        for seat, left, top, picture in self.shown:
            across, down = seen_by(self.layout, seat not in self._seats(), left, top)
            if not (x <= across < x + width and y <= down < y + height):
                kept.append((seat, left, top, picture))
        self.shown = tuple(kept)
        Panel.fill(self, x, y, width, height, colour)

    def picture_at(self, seat: int, x: int, y: int, least: int, words_w: int = 0) -> int:
        """Or NOTHING. With `words_w`, the words on a picture's right count as part of it."""
        under = []
        for end, left, top, picture in self.shown:
            across, down, width, height = self.find(picture)[1:5]
            right, off = x - left - across - width // 2, abs(y - top - down - height // 2)
            reach = max(width, least) // 2
            if end == seat and -reach <= right <= reach + words_w and off <= max(height * 5 // 4, least) // 2:
                under.append((abs(right), picture))
        return min(under)[1] if under else NOTHING

    def _seats(self) -> tuple[int, ...]:
        return (0, 1) if self.both_ends else (self.facing,)


def seen_by(layout: Layout, far: int, x: int, y: int) -> tuple[int, int]:
    return (layout.width - 1 - x, layout.height - 1 - y) if far else (x, y)
