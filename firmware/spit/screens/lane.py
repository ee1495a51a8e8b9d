"""The strip of felt between a row and the centre. Words show there, and small cards fly along it."""

from __future__ import annotations

from micropython import const

from spit.catalogue.pictures import (
    FLYER,
    GIFT_COUNT,
    GIFT_LETTER,
    NO_FLYER,
    QUIET,
    SAY_SPIT,
    STOCK_COUNT,
    WAIT_STEPS,
)
from spit.play import NEVER
from spit.screens.numbers import draw_number
from spit.screens.panel import ACROSS, DOWN, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Panel

FILL = const(2)  # what flies, after the two seats' own cards
SPAT = const(3)
GIFT = const(4)

_FRAME_MS = const(24)
_HOPS = const(4)
_TRAIL = const(3)  # frames until a place that it has passed is bare again
_LAST_FRAME = const(_HOPS + _TRAIL)
FLIGHT_MS = const(_LAST_FRAME * _FRAME_MS)


class Flight:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._sprite = self._x = self._y = self._across = self._down = self._frame = 0
        self.due = NEVER

    def start(self, kind: int, x: int, y: int, to_x: int, to_y: int, now: int) -> None:
        if self.due != NEVER:
            for age in range(_TRAIL):
                self._draw(NO_FLYER, self._frame - age)
        self._sprite, self._frame, self.due = FLYER + 2 * kind, -1, now
        self._x, self._y = x, y
        self._across, self._down = to_x - x, to_y - y

    def step(self) -> None:
        self._frame = frame = self._frame + 1
        self._draw(NO_FLYER, frame - _TRAIL)
        self._draw(self._sprite + 1, frame - 1)
        self.show()
        self.due = self.due + _FRAME_MS if frame < _LAST_FRAME else NEVER

    def show(self) -> None:
        self._draw(self._sprite, self._frame)

    def _draw(self, picture: int, hop: int) -> None:
        if 0 <= hop <= _HOPS:
            x, y = self._x + self._across * hop // _HOPS, self._y + self._down * hop // _HOPS
            self._panel.draw(picture, x, y)


class Lane:
    """One seat's lane. Nothing else is drawn here, so a flight need put back only felt."""

    def __init__(self, panel: Panel, seat: int) -> None:
        self._panel, self._seat, layout = panel, seat, panel.layout
        self.top = layout.lane_y + layout.flyer_h // 2 + 1  # of a flying card's middle
        self.bottom = layout.row_y - (layout.flyer_h + 1) // 2 - (layout.line > 1)
        # Its left end may be the place of the seat's picture.
        self._left = (layout.face + layout.flyer_h // 2) * (layout.face_y >= layout.lane_y)
        self._flights = Flight(panel), Flight(panel)  # a card, and the fill that follows it
        self.flown_at = self.banner = self._steps = self._cards = 0
        self.forget()

    def forget(self) -> None:
        """Forgets its banner and its flights, after felt has been drawn over them."""
        self.banner = QUIET
        self.due = self._flights[0].due = self._flights[1].due = NEVER

    def fly(self, kind: int, x: int, y: int, to_x: int, to_y: int, now: int) -> None:
        panel, self.flown_at = self._panel, now
        if not (panel.calm or (panel.flies_cards and kind <= FILL)):
            panel.face(self._seat)
            self._flights[kind == FILL].start(kind, max(x, self._left), y, max(to_x, self._left), to_y, now)
            self.due = now

    def move(self) -> None:
        """Draws the frame that is `due`."""
        card, fill = self._flights
        self._panel.face(self._seat)
        if fill.due <= card.due:
            fill.step()
        else:
            card.step()
            if fill.due != NEVER:
                fill.show()  # the two cross, and a trail must not cut into a card
        self.due = min(card.due, fill.due)

    def say(self, banner: int) -> None:
        """Shows a banner, once any flight is over. "SPIT!" shows at once, since a spit stops short of it."""
        if self.due != NEVER and banner != SAY_SPIT:
            banner = QUIET
        if banner != self.banner:
            if self.banner != QUIET:
                self._draw(QUIET)
            if banner != QUIET:
                self._draw(banner)
            self.banner, self._steps, self._cards = banner, WAIT_STEPS, -1

    def say_gift(self, banner: int, cards: int) -> None:
        """Shows a banner with a number of cards, in the stock's digits, or for 0 cards with a letter."""
        self.say(banner)
        if self.banner == banner and self._cards != cards:
            self._cards, panel, layout = cards, self._panel, self._panel.layout
            self._draw(GIFT_COUNT if cards else GIFT_LETTER)
            if cards:
                digit = panel.find(STOCK_COUNT)
                x = layout.width // 2 + layout.gift_x - digit[ACROSS] - digit[WIDTH] // 2
                y = layout.banner_y + (layout.banner_h - digit[HEIGHT] + 1) // 2 - digit[DOWN]
                draw_number(panel, STOCK_COUNT, cards, x, y)

    def show_wait(self, bar: int, left_ms: int, whole_ms: int) -> int:
        """Shows how much of a wait is left. Returns the milliseconds until that will look different."""
        steps = min(WAIT_STEPS, max(0, left_ms * WAIT_STEPS // whole_ms))
        if self.banner == bar and steps > self._steps:
            self.say(QUIET)
        self.say(bar)
        while self.banner == bar and self._steps > steps:
            self._steps -= 1
            self._draw(bar + WAIT_STEPS - self._steps)
        return max(0, left_ms - steps * whole_ms // WAIT_STEPS) + 1

    def _draw(self, banner: int) -> None:
        panel = self._panel
        panel.face(self._seat)
        panel.draw(banner, panel.layout.width // 2, panel.layout.banner_y)
