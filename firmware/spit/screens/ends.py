"""A screen that speaks to whoever is playing: the same words at both ends, or one end filling it."""

from __future__ import annotations

from spit.catalogue import words
from spit.catalogue.pictures import LOGO
from spit.screens.colours import CREAM, FELT, MINT, SEAT_COLOURS, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Box, Panel
    from spit.screens.text import Said, Text


class Ends:
    """Lines are stacked from the top of an end's room. Its foot is a strip in the seat's colour."""

    def __init__(self, panel: Panel, text: Text, seats: list[int], shared: bool = False) -> None:
        """One seat that has `shared` the screen leaves the far half as it is."""
        self.panel, self.text, self.seats = panel, text, seats
        layout = panel.layout
        self.middle = layout.width // 2
        self.strip_h = text.height + 2 * layout.rim
        self.top = layout.height // 2 if len(seats) > 1 or shared else 0
        self.y = self._air = 0
        panel.face(seats[0])
        panel.fill(0, self.top * shared, layout.width, layout.height - self.top * shared, FELT)
        if self.top:
            panel.fill(0, self.top - 1, layout.width, 2, SHADE)

    def has_room(self, lines: int, picture_h: int) -> bool:
        return self._spare(lines, picture_h) >= 0

    def plan(self, lines: int, picture_h: int) -> None:
        """Spreads a picture, so many lines and the hint that follows them evenly over the room."""
        spare = self._spare(lines, picture_h)
        items = lines + 1 + (picture_h > 0)
        self._air = min(spare // (items + 1), self.text.height * 2 // 3)
        self.y = self.top + (spare - self._air * (items - 1)) // 2

    def to_all(self) -> None:
        self.panel.face(self.seats[0])
        self.panel.both_ends = len(self.seats) > 1

    def to_one(self, seat: int) -> None:
        self.panel.both_ends = False
        self.panel.face(seat)

    def next_line(self, height: int) -> int:
        y = self.y
        self.y += height + self._air
        return y

    def logo(self) -> None:
        self.to_all()
        self.panel.draw(LOGO, self.middle, self.next_line(self.panel.layout.logo_h))

    def line(self, said: Said, ink: int = CREAM) -> None:
        self.to_all()
        self.text.draw(said, self.middle, self.next_line(self.text.height), ink)

    def ask(self, yes: Said, no: int, keys: list[int]) -> None:
        """No is one button, whose cap `keys` has for each of the seats. Yes is at each foot."""
        self.hint(keys, no, self.middle)
        self.strips(yes)

    def no_box(self, no: int, at: tuple[int, int] | None = None) -> Box:
        """Of the last hint, or of one whose top's middle is `at` a place."""
        width, height = self.text.hint_width(no), self.text.height
        x, y = at or (self.middle, self.y)
        return x - width // 2 - height // 2, y - height // 4, width + height, height * 3 // 2

    def ready(self, seat: int, said: int = words.READY, ink: int = 0) -> None:
        """Changes the words at one foot. They are in the seat's colour, unless another is given."""
        layout, ink = self.panel.layout, ink or SEAT_COLOURS[seat]
        self.to_one(seat)
        self._clear_strip()
        self.text.draw(said, self.middle, layout.height - self.strip_h + layout.rim, ink, SHADE)

    def hint(self, keys: list[int], said: int, middle: int) -> None:
        x = middle - self.text.hint_width(said) // 2
        same = keys[0] == keys[-1]
        for at in range(1 if same else len(keys)):
            if same:
                self.to_all()
            else:
                self.to_one(self.seats[at])
            self.text.hint(keys[at], said, x, self.y, MINT)

    def strips(self, said: Said) -> None:
        layout, rim = self.panel.layout, self.panel.layout.rim
        for seat in self.seats:
            self.to_one(seat)
            self.panel.fill(0, layout.height - self.strip_h, layout.width, self.strip_h, SEAT_COLOURS[seat])
            self._clear_strip()
        self.to_all()
        self.text.draw(said, self.middle, layout.height - self.strip_h + rim, CREAM, SHADE)
        self.panel.both_ends = False

    def _spare(self, lines: int, picture_h: int) -> int:
        return self.panel.layout.height - self.strip_h - self.top - (lines + 1) * self.text.height - picture_h

    def _clear_strip(self) -> None:
        layout, line = self.panel.layout, self.panel.layout.line
        width, y = layout.card_w * 4, layout.height - self.strip_h + line
        self.panel.fill(self.middle - width // 2, y, width, self.strip_h - 2 * line, SHADE)
